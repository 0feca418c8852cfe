import { createMemo, createSignal, type JSX } from 'solid-js';
import { LONGEST_NAME } from '../../campaign/sync/party-document';
import { ErrorText } from './notices';

export function NameInput(props: {
  label: string;
  value: string;
  onChange: (name: string) => void;
}): JSX.Element {
  const [blank, setBlank] = createSignal(false);
  const value = createMemo(() => props.value);
  const offer = (name: string): void => {
    if (!setBlank(name === '')) props.onChange(name);
  };
  return (
    <div class="field">
      <label>
        {props.label}
        <input
          type="text"
          required
          maxLength={LONGEST_NAME}
          value={value()}
          onChange={(event) => offer(event.currentTarget.value.trim())}
        />
      </label>
      <ErrorText text={blank() ? `${props.label} cannot be blank.` : null} />
    </div>
  );
}
