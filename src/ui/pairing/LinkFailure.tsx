import { createMemo, type JSX, Show } from 'solid-js';
import { CheckDeviceButton } from '../device/CheckDeviceButton';
import { ErrorText } from '../shell/notices';

/** The button outlives the message, or a retry in the background would close the check under its reader. */
export function LinkFailure(props: { text: string | null | undefined }): JSX.Element {
  const failed = createMemo<boolean>((before) => before || !!props.text, false);
  return (
    <Show when={failed()}>
      <div class="link-failure">
        <ErrorText text={props.text} />
        <CheckDeviceButton />
      </div>
    </Show>
  );
}
