import Moon from 'lucide-solid/icons/moon';
import { createSignal, type JSX, Show } from 'solid-js';
import { Dialog } from '../controls/Dialog';
import { Advice } from './Advice';
import './sleep-warning.css';
import { STAYING_AWAKE } from './staying-awake';

const TITLE = 'Screen may sleep';

/** The tap that opens its dialog may itself win the Wake Lock, so the dialog outlives the button. */
export function SleepWarning(props: { shown: boolean }): JSX.Element {
  const [open, setOpen] = createSignal(false);
  return (
    <>
      <Show when={props.shown}>
        <button class="status sleep-warning" aria-label={TITLE} onClick={() => setOpen(true)}>
          <Moon /> <span>{TITLE}</span>
        </button>
      </Show>
      <Show when={open()}>
        <Dialog title={TITLE} onClose={() => setOpen(false)}>
          <p role="status">
            {props.shown
              ? 'The browser is not keeping this screen on, and when it sleeps the phones lose their links.'
              : 'The browser is keeping this screen on again. To be sure of it all evening:'}
          </p>
          <Advice {...STAYING_AWAKE} />
        </Dialog>
      </Show>
    </>
  );
}
