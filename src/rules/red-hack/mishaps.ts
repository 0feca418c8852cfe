import { adjust, counted, type Fact, listOf, type Procedure } from '../../engine';
import { eaters } from '../../engine/mechanics';
import type { Verdicts } from './columns';
import { encounterByDay } from './encounters';
import type { Column } from './numbers';
import { type Mishap, peril } from './perils';
import { playScene } from './scenes';
import { tell } from './sentences';
import type { Day } from './today';

/** R17, R27, r10, r36 */
function* spoilage(day: Day, face: number): Procedure<Mishap | null> {
  const { supplies } = day.journey;
  const lost = Math.min(supplies.rations ?? 0, eaters(day, {}).length * (face === 1 ? 2 : 1));
  if (lost > 0 && day.preserved) yield tell('preserved');
  if (lost === 0 || day.preserved) return null;
  return {
    about: 'supplies',
    title: 'Spoiled supplies',
    text: 'Damp, vermin or sticky fingers have been at the packs.',
    facts: [{ label: 'Loss', value: counted(lost, 'ration') }],
    *follow() {
      adjust(supplies, 'rations', -lost);
      yield tell('spoiled', { lost });
    },
  };
}

function* mishapOf(day: Day, column: Column, roll: Verdicts): Procedure<Mishap | null> {
  if (column === 'hazard' || column === 'travail') return yield* peril(day, column, roll);
  if (column === 'supplies') return yield* spoilage(day, roll.face);
  return column === 'encounter' ? yield* encounterByDay(day, roll.id, roll.here) : null;
}

/** However many they are, they make one scene. */
export function* playTogether(day: Day, id: string, mishaps: Mishap[], more: Fact[] = []): Procedure {
  const facts = mishaps.flatMap(({ title, facts: own }) =>
    mishaps.length > 1
      ? own.map(({ label, value }) => ({ label: `${title}: ${label.toLowerCase()}`, value }))
      : own,
  );
  const scene = {
    id: `${id}/mishaps`,
    about: mishaps.map(({ about }) => about).join(),
    title: listOf(mishaps.map(({ title }) => title)),
    name: mishaps.find(({ name }) => name)?.name,
    when: mishaps.find(({ when }) => when)?.when ?? 'On the way',
    text: mishaps.map(({ text }) => text).join(' '),
    notes: mishaps.flatMap(({ notes }) => notes || []).join(' '),
    facts: [...facts, ...more],
    meeting: mishaps.find(({ meeting }) => meeting)?.meeting,
    draws: mishaps.flatMap(({ draws }) => draws ?? []),
    once: mishaps.flatMap(({ once }) => once ?? []),
    rests: mishaps.flatMap(({ rests }) => rests ?? []),
  };
  const onward = mishaps.some(({ callsForTests }) => callsForTests) ? 'Continue, with the tests' : undefined;
  const outcome = yield* playScene(day, scene, { dismissible: true, onward });
  if (outcome === 'dismissed') return;
  for (const { follow } of mishaps) if (follow) yield* follow(outcome);
}

/** Bad luck clusters, because the columns share a die. */
export function* playMishaps(day: Day, roll: Verdicts): Procedure {
  const mishaps: Mishap[] = [];
  for (const column of roll.failed) {
    const mishap = yield* mishapOf(day, column, roll);
    if (mishap) mishaps.push(mishap);
  }
  const astray = { label: 'Navigation', value: 'Off course, if they move' };
  if (mishaps.length > 0)
    yield* playTogether(day, roll.id, mishaps, roll.failed.includes('navigation') ? [astray] : []);
}
