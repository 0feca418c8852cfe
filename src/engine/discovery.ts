import { stillHidden } from '../world/chart';
import type { Place } from './requests';
import type { Turn } from './rule-set';
import type { SceneText } from './scenes';
import { note, type Procedure } from './steps';
import { learn } from './whereabouts';
import { namesOf } from './words';

/** Marks the party's hex as explored. Gives the scene for whatever was hidden there. */
export function* discover(turn: Turn, place: Place): Procedure<SceneText | null> {
  const found = stillHidden(place, place.learnt);
  learn(turn, 'explored', { found: found.map(({ id }) => id) });
  const outcome = found.length > 0 ? `the party found ${namesOf(found)}` : 'nothing more is hidden here';
  yield* note('found', `The hex is explored: ${outcome}.`, { matters: true });
  if (found.length === 0) return null;
  return {
    id: 'discovery',
    about: found.map(({ id }) => id).join(),
    title: namesOf(found),
    when: 'While exploring',
    text: found.map((site) => site.description).join(' '),
    notes: place.notes,
    facts: [],
  };
}
