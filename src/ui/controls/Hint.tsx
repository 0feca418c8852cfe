import { createSignal, type JSX, Show } from 'solid-js';
import { Lightbulb } from './icons';
import { deviceStorage } from '../shell/web-storage';

/** For someone's first time on a screen. Once dismissed, it never shows on this device again. */
export function Hint(props: { id: string; children: JSX.Element }): JSX.Element {
  const [dismissed, setDismissed] = createSignal(false);
  const key = (): string => `hexfare/hint/${props.id}`;
  function dismiss(): void {
    setDismissed(true);
    deviceStorage.set(key(), 'seen');
  }
  return (
    <Show when={!dismissed() && !deviceStorage.get(key())}>
      <div class="hint" role="note">
        <Lightbulb />
        <p class="grow">{props.children}</p>
        <button class="quiet" onClick={dismiss}>
          Got it
        </button>
      </div>
    </Show>
  );
}
