import type { JSX } from 'solid-js';
import { LONGEST_NAME } from '../../campaign/record/values';
import { isolated, withoutDirectionMarks } from '../../engine/text/words';
import { ErrorText } from '../shell/notices';
import { createTypedField } from './typed-field';

export function NameInput(props: {
  label: string;
  value: string;
  onChange: (name: string) => void;
}): JSX.Element {
  const typed = createTypedField({
    text: () => withoutDirectionMarks(props.value),
    read: ({ value }) => isolated(withoutDirectionMarks(value).trim()),
    refuse: (name) => {
      const subject = props.label.endsWith('?') ? 'The name' : props.label;
      if (name.length > LONGEST_NAME) return `${subject} is too long.`;
      return name ? null : `${subject} cannot be blank.`;
    },
    onChange: (name) => props.onChange(name),
  });
  return (
    <div class="field">
      <label>
        {props.label}
        <input ref={typed.ref} type="text" dir="auto" required maxLength={LONGEST_NAME} />
      </label>
      <ErrorText text={typed.refusal()} />
    </div>
  );
}
