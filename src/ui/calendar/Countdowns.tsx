import { Index, type JSX, Show } from 'solid-js';
import type { Countdown } from '../../campaign/view/countdowns';
import { daysAway } from './days-away';
import './calendar.css';

/** More would push the day itself off a phone's screen. */
const MOST_UNFOLDED = 3;

/** "The ransom is due: in 3 days". They come in order, the soonest first. */
export function Countdowns(props: { countdowns: readonly Countdown[]; today: number }): JSX.Element {
  const list = (label: string, from: number, to?: number): JSX.Element => (
    <ul class="countdowns" aria-label={label}>
      <Index each={props.countdowns.slice(from, to)}>
        {(countdown) => (
          <li>
            <bdi>{countdown().title}</bdi>: <strong>{daysAway(countdown().day - props.today)}</strong>
          </li>
        )}
      </Index>
    </ul>
  );
  return (
    <Show when={props.countdowns.length > 0}>
      <div>
        {list('Countdowns', 0, MOST_UNFOLDED)}
        <Show when={props.countdowns.length > MOST_UNFOLDED}>
          <details class="fold">
            <summary>{props.countdowns.length - MOST_UNFOLDED} more to come</summary>
            {list('Later countdowns', MOST_UNFOLDED)}
          </details>
        </Show>
      </div>
    </Show>
  );
}
