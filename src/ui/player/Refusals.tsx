import { For, type JSX } from 'solid-js';
import { useSeat } from './seat';

/** What the GM's device would not take from this phone. Each stays until it has been read. */
export function Refusals(): JSX.Element {
  const { playerState, player } = useSeat();
  return (
    <For each={playerState().refusals.map(({ id }) => id)}>
      {(id) => (
        <p class="alarm spread" role="alert">
          {playerState().refusals.find((refusal) => refusal.id === id)?.text}
          <button onClick={() => player.send({ kind: 'read-refusal', id })}>OK</button>
        </p>
      )}
    </For>
  );
}
