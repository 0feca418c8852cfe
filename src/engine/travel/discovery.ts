import { stillHidden } from '../../world/chart';
import type { Place } from '../runner/requests';
import type { Turn } from '../state/turn';
import type { SceneText } from '../mechanics/scenes';
import { tell } from '../text/sentences';
import type { Procedure } from '../runner/procedure';
import { learn } from './whereabouts';
import { wordsFor } from './key-scenes';

/** Marks the party's hex as explored. Gives the scene for whatever was hidden there. */
export function* discover(
  turn: Turn,
  place: Place,
  called = turn.gridMiles ? 'area' : 'hex',
): Procedure<SceneText | null> {
  const found = stillHidden(place, place.learnt);
  learn(turn, 'explored', { found: found.map(({ id }) => id) });
  yield tell('explored', { found, called });
  if (found.length === 0) return null;
  return { id: 'discovery', when: 'While exploring', ...(yield* wordsFor('discovery', found, () => true)) };
}
