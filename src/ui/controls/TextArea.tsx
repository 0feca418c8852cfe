import { type JSX, Show } from 'solid-js';
import { LONGEST_TEXT } from '../../engine/contract/fields';
import { ErrorText } from '../shell/notices';
import { createTypedField } from './typed-field';

export function TextArea(props: {
  label: string;
  value: string;
  hint?: string;
  /** `onChange` refuses a text that is too long, so the field does not cut a pasted one short. */
  long?: boolean;
  onChange: (text: string) => void;
}): JSX.Element {
  const typed = createTypedField({
    text: () => props.value,
    read: ({ value }) => value,
    onChange: (text) => props.onChange(text),
  });
  return (
    <>
      <label>
        {props.label}
        <textarea
          ref={typed.ref}
          rows={3}
          dir="auto"
          maxLength={props.long ? undefined : Math.max(LONGEST_TEXT, props.value.length)}
        />
      </label>
      <Show when={props.hint}>
        <small>{props.hint}</small>
      </Show>
      <ErrorText text={typed.refusal()} />
    </>
  );
}
