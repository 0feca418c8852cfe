import { createSignal, type JSX, Show } from 'solid-js';
import { chooseSending } from '../../campaign/moves/inking';
import type { Sending } from '../../campaign/record/ink';
import { optionsOf, select } from '../../engine/contract/fields';
import { FieldControl } from '../controls/FieldControl';
import { useGm } from '../gm/gm';
import { CuttingFailure } from './InkControls';

const LABELS: Record<Sending, string> = {
  whole: 'The players’ map, whole',
  players: 'The players’ map, hex by hex',
  gm: 'Your map, hex by hex',
  nothing: 'Sketches only',
};

const HEX_BY_HEX =
  'New land is a sketch until the party stops in a town or at a landmark that it knows, or you tap Ink the map.';

/** What cannot be unseen is sent only at a second tap. */
const WARNINGS: Partial<Record<Sending, [whose: 'gm' | 'players', text: string, action: string]>> = {
  whole: [
    'players',
    'Every phone will get all of the players’ map, with the land that the party has not seen.',
    'Send all of it',
  ],
  gm: [
    'gm',
    'The players will see all that is drawn or written in each inked hex of your map, its number included. To keep one from them, first hold it back on its card on the Journey page.',
    'Send it hex by hex',
  ],
};

export function SendingChoice(): JSX.Element {
  const gm = useGm();
  const [unconfirmed, setUnconfirmed] = createSignal<Sending>();
  const sending = (): Sending => gm.record().party.ink.sending;
  const shown = (): Sending => unconfirmed() ?? sending();
  const field = (): ReturnType<typeof select> => {
    const { gm: _own, ...others } = LABELS;
    return select(
      'sending',
      'What the phones get',
      optionsOf(gm.record().world.images.gm || sending() === 'gm' ? LABELS : others),
      'whole',
    );
  };
  function send(choice: Sending): void {
    setUnconfirmed();
    gm.play(chooseSending(choice));
  }
  function pick(choice: Sending): void {
    const [whose] = WARNINGS[choice] ?? [];
    if (whose && gm.record().world.images[whose] && choice !== sending()) setUnconfirmed(choice);
    else send(choice);
  }
  return (
    <section class="card stack" aria-label="On the phones">
      <FieldControl field={field()} value={shown()} onChange={(choice) => pick(choice as Sending)} />
      <Show
        when={unconfirmed() && WARNINGS[shown()]}
        fallback={
          <>
            <Show when={sending() === 'gm' || sending() === 'players'}>
              <small>{HEX_BY_HEX}</small>
            </Show>
            <Show when={['whole', 'players'].includes(sending()) && !gm.record().world.images.players}>
              <small>
                There is no players’ map yet, so the phones show sketches. Choose an image for it below.
              </small>
            </Show>
          </>
        }
      >
        {(warning) => (
          <>
            <p role="alert">{warning()[1]}</p>
            <div class="row">
              <button class="primary" onClick={() => send(shown())}>
                {warning()[2]}
              </button>
              <button onClick={() => setUnconfirmed()}>Leave it as it is</button>
            </div>
          </>
        )}
      </Show>
      <CuttingFailure />
    </section>
  );
}
