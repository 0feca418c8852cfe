import { type JSX, Show } from 'solid-js';
import { counted } from '../../engine/text/words';
import { useGm } from './gm';

/** Takes up the days that a scene interrupted. */
export function DaysLeft(): JSX.Element {
  const gm = useGm();
  return (
    <Show when={gm.daysLeft()}>
      {(days) => <button onClick={() => gm.passDays(days())}>Pass the {counted(days(), 'day')} left</button>}
    </Show>
  );
}
