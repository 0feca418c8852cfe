import { describe, expect, test } from 'vitest';
import { typeDice } from '../../../src/campaign/moves/dice';
import { endScene, pickEntry, rerollEntry, setOut } from '../../../src/campaign/moves/play';
import { endAside, rollTable } from '../../../src/campaign/moves/stepping-in';
import { editTable, setOnceOnly } from '../../../src/campaign/moves/tables';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { answeredOf, awaited } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { spentRows } from '../../../src/campaign/spent-rows';
import { openAside } from '../../../src/campaign/step-ins';
import { project } from '../../../src/campaign/view/projection';
import { tablesLeft } from '../../../src/world/tables';
import { onKeyedPlain, RULES, sceneNow } from '../support/keyed-world';
import { seededRandom } from '../support/random';
import { Solo, usualMove } from '../support/table';

const row = (name, weight, more = {}) => ({ name, text: name, weight, foes: {}, ...more });
const DRAGON = row('Dragon', 1e6, { once: 'the-dragon' });

function onPlain(entries = [DRAGON, row('Elk', 1)], rules = 'half-the-fun', danger = 1) {
  const tables = [{ id: 't', name: 'Plain', where: {}, entries }];
  return onKeyedPlain(rules, {}, { tables }, { danger });
}

/** Calm dice draw the middle of the table, which is the dragon while it lasts. */
function meeting(solo: Solo, faces = [1, 1, 1]) {
  solo.play(setOut, typeDice('encounter-dice', faces));
  return nextScene(solo);
}
function nextScene(solo: Solo) {
  while (!sceneNow(solo) && solo.phase !== 'camp') solo.play(usualMove);
  return solo;
}
const end = (solo: Solo, ending: string) =>
  nextScene(solo.play(endScene(awaited(solo.game.run, 'scene')[0].id, { ending })));
const title = (solo: Solo) => sceneNow(solo).title;
const roll = (solo: Solo, instead?) => solo.play(rollTable({ table: 't', dark: false }, instead));
const endRoll = (solo: Solo, ending) => solo.play(endAside(openAside(solo.game).id, ending));
const lastDraw = (solo: Solo) => answeredOf(solo.game.run, 'draw').at(-1).request;

describe.each(RULES)('%s', (rules) => {
  test('a row that is once only is met once in a month, and the phones never hold its id', () => {
    const solo = new Solo(seededRandom(3, 'later'), onPlain(undefined, rules, 5).game.record);
    const met: string[] = [];
    while (solo.game.record.turn.start.day < 30 && !met.includes('Elk')) {
      met.push(...(sceneNow(solo)?.title.match(/Dragon|Elk/) ?? []));
      solo.play(usualMove);
    }
    expect(met).toEqual(['Dragon', 'Elk']);
    expect(JSON.stringify(project(solo.game))).not.toMatch(/dragon|"spent"/i);
  });
});

test('a row that was dismissed or rerolled away is not spent', () => {
  const solo = meeting(onPlain());
  expect(title(end(solo, 'dismiss'))).toBe('Dragon');
  expect(title(nextScene(solo.play(rerollEntry(lastDraw(solo)))))).toBe('Elk');
  expect(title(roll(end(solo, 'continue')))).toBe('Dragon');
});

test('a draw that was undone gives way once its row is spent, but the GM can pick that row', () => {
  const solo = end(meeting(onPlain()), 'dismiss');
  expect(title(end(nextScene(solo.play(undoDecision)), 'continue'))).toBe('Elk');
  expect(() => solo.play(rerollEntry(lastDraw(solo)))).toThrow('no other entry');
  expect(title(nextScene(solo.play(pickEntry(lastDraw(solo), { ...DRAGON, row: 0 }))))).toBe('Dragon');
});

test('undo and going back in the journal give it back', () => {
  const solo = end(meeting(onPlain(), [1, 6, 6]), 'continue');
  expect(spentRows(solo.game)).toEqual(['the-dragon']);
  expect(spentRows(solo.play(undoDecision).game)).toEqual([]);
  solo.finishDay().finishDay();
  const stored = migrate(JSON.parse(JSON.stringify(solo.game.record)));
  expect(title(roll(new Solo(solo.random, stored)))).toBe('Elk');
  expect(title(meeting(solo.play(undoFrom(0))))).toBe('Dragon');
});

test('it stays spent when it is renamed and moved, until it is restored', () => {
  const solo = end(meeting(onPlain(), [1, 6, 6]), 'continue').finishDay();
  const turned = ({ entries: [dragon, elk], ...table }) => ({
    ...table,
    entries: [
      { ...elk, name: 'Dragon' },
      { ...dragon, name: 'Wyrm' },
    ],
  });
  expect(title(roll(solo.play(editTable('t', turned as never))))).toBe('Dragon');
  expect(title(roll(solo.play(setOnceOnly('t', 1, true))))).toBe('Wyrm');
});

test('the GM’s own roll spends a row, for the rules too, unless it is rerolled or dismissed', () => {
  const solo = roll(onPlain());
  expect(title(roll(solo, openAside(solo.game).id))).toBe('Dragon');
  expect(title(roll(endRoll(solo, 'dismiss')))).toBe('Dragon');
  endRoll(solo, 'done');
  const stored = migrate(JSON.parse(JSON.stringify(solo.game.record)));
  expect(title(meeting(new Solo(solo.random, stored)))).toBe('Elk');
  expect(title(roll(new Solo(solo.random, stored).finishDay()))).toBe('Elk');
  expect(spentRows(solo.play(undoDecision).game)).toEqual([]);
});

test('the GM’s own roll neither repeats the open scene nor rewrites an earlier one', () => {
  const solo = meeting(onPlain(), [1, 6, 6]);
  expect(title(roll(solo))).toBe('Elk');
  const { events } = end(endRoll(solo, 'done'), 'dismiss').game.run;
  expect(title(roll(solo))).toBe('Dragon');
  expect(endRoll(solo, 'done').game.run.events).toEqual(events);
});

test('a table with nothing left says so', () => {
  const solo = end(meeting(onPlain([DRAGON])), 'continue');
  expect(sceneNow(solo).notes).toContain('nothing left');
  expect(() => roll(solo)).toThrow('has been played');
});

test('a row that leads to a table with nothing left is not drawn, and the others keep their odds', () => {
  const tables = [
    { id: 'a', name: 'a', entries: [row('On', 5, { table: 'b' }), row('Elk', 2), row('Boar', 3)] },
    { id: 'b', name: 'b', entries: [row('On', 1, { table: 'c' })] },
    { id: 'c', name: 'c', entries: [DRAGON] },
  ];
  expect(tablesLeft(tables, ['the-dragon'])[0].entries.map(({ weight }) => weight)).toEqual([0, 2, 3]);
});

test.each(RULES)('%s: a row that the GM picks is spent once it is played', (rules) => {
  const rare = { ...DRAGON, weight: 0 };
  const solo = new Solo(seededRandom(3, 'later'), onPlain([rare, row('Elk', 1)], rules, 5).game.record);
  while (solo.game.record.turn.start.day < 30 && !sceneNow(solo)?.title.includes('Elk')) solo.play(usualMove);
  nextScene(solo.play(pickEntry(lastDraw(solo), { ...rare, row: 0 })));
  expect(title(solo)).toContain('Dragon');
  expect(spentRows(solo.finishDay().game)).toEqual(['the-dragon']);
});
