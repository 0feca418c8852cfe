import { stillHidden } from '../world/chart';
import type { Place } from './requests';
import type { Turn } from './turn';
import type { SceneText } from './scenes';
import { teller } from './happenings';
import type { Procedure } from './steps';
import { learn } from './whereabouts';
import { namesOf } from './words';

const tell = teller({
  explored: {
    topic: 'found',
    matters: true,
    text: ({ found, area }: { found: { name: string }[]; area: string }) =>
      `The ${area} is explored: ${found.length > 0 ? `the party found ${namesOf(found)}` : 'nothing more is hidden here'}.`,
  },
});

/** Marks the party's hex, which is called `area`, as explored. Gives the scene for whatever was hidden there. */
export function* discover(turn: Turn, place: Place, area = 'hex'): Procedure<SceneText | null> {
  const found = stillHidden(place, place.learnt);
  learn(turn, 'explored', { found: found.map(({ id }) => id) });
  yield tell('explored', { found, area });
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
