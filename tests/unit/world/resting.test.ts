import { expect, test } from 'vitest';
import * as v from 'valibot';
import { rollTable } from '../../../src/campaign/moves/stepping-in';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { awaited } from '../../../src/campaign/progress';
import { JourneySchema } from '../../../src/campaign/record/schema/party';
import { seededChance } from '../../../src/dice/seeded';
import { drawRested, withResting } from '../../../src/world/resting';
import { seededRandom } from '../support/random';
import { sampleRecord, Solo, usualMove } from '../support/table';
import { editTable } from '../../../src/campaign/moves/tables';
import { idOfRow } from '../../../src/world/tables';

const row = (name: string, more = {}) => ({ name, weight: 1, text: '', ...more });
const ROWS = [
  row('Wolves', { foes: {} }),
  row('Ogre', { foes: {} }),
  ...[...'abcdef'].map((name) => row(name)),
];

/** One draw a day. */
function namesDrawn(table, days = 4000) {
  const [chance, journey] = [seededChance(1), { day: 0 }];
  return Array.from({ length: days }, () => {
    const { name, row: at } = drawRested([{ id: 't', name: '', ...table }], { table: 't' }, journey, chance);
    Object.assign(journey, withResting(journey, [`t:${at}`])).day++;
    return name;
  });
}
const shareOf = (names: string[], ...some: string[]) =>
  names.filter((name) => some.includes(name)).length / names.length;
const runsIn = (names: string[]) => names.filter((name, at) => name === names[at - 1]).length / names.length;

test('an entry rests, and threats keep their share', () => {
  const names = namesDrawn({ entries: ROWS });
  expect(runsIn(names)).toBe(0);
  expect(shareOf(names, 'Wolves', 'Ogre')).toBeCloseTo(0.25, 1);
});

test('a table with dice keeps its odds, and so does a row that outweighs the rest', () => {
  expect(runsIn(namesDrawn({ entries: ROWS, dice: 'd8' }))).toBeCloseTo(1 / 8, 1);
  expect(shareOf(namesDrawn({ entries: [...ROWS, row('Nothing', { weight: 32 })] }), 'Nothing')).toBeCloseTo(
    0.8,
    1,
  );
});

test('a namesake does not rest, and a row still does once it is renamed and moved', () => {
  const random = seededRandom(3);
  const solo = new Solo(random, sampleRecord(random));
  const wilds = () => solo.game.record.world.tables.find(({ id }) => id === 'wilds');
  const met = idOfRow('wilds', wilds().entries[1], 1);
  solo.play(
    editTable('wilds', ({ entries: [, second], ...table }) => ({
      ...table,
      dice: undefined,
      entries: [{ ...row('Twin'), id: second.id }, row('Twin')],
    })),
  );
  const journey = { day: 1, resting: { [met]: 1 } };
  const draws = Array.from({ length: 20 }, () =>
    drawRested([wilds()], { table: 'wilds' }, journey, random.chance),
  );
  expect(new Set(draws.map((drawn) => drawn.row))).toEqual(new Set([1]));
});

test('a rest ends after ten days', () => {
  expect(withResting({ day: 12, resting: { a: 1, b: 2 } }, ['c'])).toEqual({ resting: { b: 2, c: 12 } });
});

test('playing an entry rests it, undo wakes that one alone, and rests are stored', () => {
  const random = seededRandom(3);
  const solo = new Solo(random, sampleRecord(random)).play(rollTable({ table: 'wilds', dark: false }));
  const byHand = solo.game.record.turn.stepIns.asides[0].rests[0];
  const resting = () => Object.keys(solo.game.run.turn.journey.resting);
  solo.finishDay();
  expect(resting()).toContain(byHand);
  const open = () => awaited(solo.game.run, 'scene')[0]?.scene;
  while (!open()?.draws?.length) solo.play(usualMove);
  const [[id], before] = [open().rests, resting()];
  expect(before).not.toContain(id);
  solo.play(usualMove);
  expect(resting()).toContain(id);
  solo.play(undoDecision);
  expect([open().rests[0], resting()]).toEqual([id, before]);
  solo.finishDay();
  expect(v.parse(JourneySchema, solo.game.record.turn.start).resting).toHaveProperty([id]);
});
