import { Index, type JSX, Show } from 'solid-js';
import type { ShownTrip } from '../../campaign/view/trips';
import { useSeat } from './seat';
import './deeds.css';

/** What a character's rolls did in the story; or, between the throw and the telling, when they will hear. */
export function Deeds(props: { character: string }): JSX.Element {
  const seat = useSeat();
  const asks = (): { thrown: boolean }[] =>
    seat.playerState().asks.filter(({ character }) => character === props.character);
  const isMorning = (): boolean => seat.view().today.phase === 'orders';
  const latest = (): ShownTrip['latest'] =>
    (isMorning() && seat.view().trips?.[props.character]?.latest) || [];
  return (
    <div class="deeds" aria-live="polite">
      <Show when={latest().length > 0}>
        <span class="eyebrow">
          {latest()[0]?.day ? 'Lately' : seat.view().standing.part > 0 ? 'Last turn' : 'Yesterday'}
        </span>
        <Index each={latest()}>
          {(deed) => (
            <p classList={{ proud: deed().proud }}>
              {deed().day && `Day ${deed().day}: `}
              {deed().text}
            </p>
          )}
        </Index>
      </Show>
      <Show when={!isMorning() && asks().length > 0 && asks().every(({ thrown }) => thrown)}>
        <p class="muted">Your dice are in. What came of them will be here when the GM ends the turn.</p>
      </Show>
    </div>
  );
}
