import type { JSX } from 'solid-js';
import { ForById } from '../controls/ForById';
import { useSeat } from './seat';

/** What the GM's device would not take from this phone. Each stays until it has been read, or its turn is long past. */
export function Refusals(): JSX.Element {
  const { playerState, player } = useSeat();
  return (
    <ForById each={playerState().refusals}>
      {(refusal) => (
        <p class="alarm spread" role="alert">
          {refusal().text}
          <button onClick={() => player.send({ kind: 'read-refusal', id: refusal().id })}>OK</button>
        </p>
      )}
    </ForById>
  );
}
