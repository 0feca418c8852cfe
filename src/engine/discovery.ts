import type { Place } from './requests';
import type { Turn } from './rule-set';
import type { SceneText } from './scenes';
import { note, type Procedure } from './steps';
import { learn } from './whereabouts';
import { namesOf } from './words';

/** Marks the party's hex as explored. Gives the scene for whatever was hidden there. */
export function* discover(turn: Turn, { sites, learnt, notes }: Place): Procedure<SceneText | null> {
  learn(turn, 'explored');
  const found = sites.filter((site) => site.hidden && !learnt?.sites.some(({ id }) => id === site.id));
  const outcome = found.length > 0 ? `the party found ${namesOf(found)}` : 'nothing more is hidden here';
  yield* note('found', `The hex is explored: ${outcome}.`, { matters: true });
  if (found.length === 0) return null;
  return {
    id: 'discovery',
    title: namesOf(found),
    when: 'While exploring',
    text: found.map((site) => site.description).join(' '),
    notes,
    facts: [],
  };
}
