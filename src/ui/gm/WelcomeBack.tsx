import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { Dialog } from '../controls/Dialog';
import { isAfterBreak, noteSitting } from '../journal/sittings';
import { later } from '../shell/lazy-component';
import { untilCleanup } from '../shell/until-cleanup';
import { useGm } from './gm';

const LastTime = later(() => import('../journal/LastTime'), 'LastTime');

/** Offers the recap after a break, until it is read or declined, or another day is played. */
export function WelcomeBack(): JSX.Element {
  const gm = useGm();
  const [now, setNow] = createSignal(Date.now());
  const [answered, setAnswered] = createSignal<number>();
  const [reading, setReading] = createSignal(false);
  // A tablet can sleep for a week with the campaign open.
  document.addEventListener('visibilitychange', () => setNow(Date.now()), { signal: untilCleanup() });
  const day = createMemo(() => gm.view().today.day);
  const id = createMemo(() => gm.record().id);
  const sittings = createMemo(() => noteSitting(id(), day()));
  const answer = (): void => void setAnswered(sittings().at);
  return (
    <>
      <Show when={isAfterBreak(sittings(), now()) && answered() !== sittings().at}>
        <div class="alarm spread">
          <span class="grow" role="status">
            Welcome back. There is a recap to read aloud.
          </span>
          <button class="quiet" onClick={answer}>
            Not now
          </button>
          <button onClick={() => setReading(true)}>Last time</button>
        </div>
      </Show>
      <Show when={reading()}>
        <Dialog
          title="Last time"
          wide
          onClose={() => {
            setReading(false);
            answer();
          }}
        >
          <LastTime campaign={gm.record().id} view={gm.view()} ruleSet={gm.ruleSet} />
        </Dialog>
      </Show>
    </>
  );
}
