import { describe, expect, test } from 'vitest';
import { editByHand } from '../../../src/campaign/moves/edits';
import { passDays } from '../../../src/campaign/moves/passing-days';
import { setOut, tellScene } from '../../../src/campaign/moves/play';
import { amend } from '../../../src/campaign/moves/settings';
import { addScene, endAside, rollTable } from '../../../src/campaign/moves/stepping-in';
import { travelOn } from '../../../src/campaign/moves/travel-on';
import { lastDecision, undoDecision } from '../../../src/campaign/moves/undo';
import { archiveOldTurns, turnsPlayed } from '../../../src/campaign/record/archiving';
import { amended } from '../../../src/campaign/record/record';
import { migrate } from '../../../src/campaign/record/migrate';
import { openAside } from '../../../src/campaign/step-ins';
import { project } from '../../../src/campaign/view/projection';
import { onKeyedPlain, RULES, sceneNow, site } from '../support/keyed-world';
import { seededRandom } from '../support/random';
import { Solo, usualMove } from '../support/table';

const RANSOM = {
  id: 'ransom',
  title: 'The ransom',
  text: 'A rider waits for 2d6 hours.',
  notes: 'SECRET',
  day: 3,
};
const TOWN = { '0,0': [site('Wick', { kind: 'town' })] };
const told = (solo) => project(solo.game).journal.map(({ lines }) => lines.map(({ text }) => text));

describe.each(RULES)('%s', (rules) => {
  test.each(['orders', 'rolls', 'camp'])(
    'a scene added at %s changes nothing on the phones until it is told',
    (phase) => {
      const solo = onKeyedPlain(rules).play(amend({ rollForPhoneless: false }));
      while (solo.phase !== phase) solo.play(usualMove);
      const before = project(solo.game);
      solo.play(addScene({ title: 'SECRET', text: '1d4 wolves howl.', notes: 'SECRET' }));
      expect(sceneNow(solo).text).toBe('Four wolves howl.');
      expect(project(solo.game)).toEqual(before);
      expect(migrate(JSON.parse(JSON.stringify(solo.game.record))).turn.stepIns.asides).toHaveLength(1);
      solo.play(tellScene('Howls.'));
      expect(project(solo.game).today.news.at(-1)).toMatchObject({ text: 'Howls.' });
      solo.play(usualMove);
      expect([sceneNow(solo), solo.phase]).toEqual([undefined, phase]);
      expect(sceneNow(solo.play(undoDecision)).title).toBe('SECRET');
      expect(project(solo.play(undoDecision).game)).toEqual(before);
      solo.play(addScene({ title: 'SECRET', text: '', notes: '' }), tellScene('Howls.')).finishDay();
      expect(told(solo)[0]).toContain('Howls.');
      expect(JSON.stringify(project(solo.game))).not.toContain('SECRET');
    },
  );

  test('a reminder opens a scene once on its day, and stops Travel on and passing days', () => {
    for (const move of [travelOn(9), passDays(9)]) {
      const solo = onKeyedPlain(rules, {}, { reminders: [RANSOM] }).play(move);
      expect([solo.game.record.turn.start.day, sceneNow(solo).title]).toEqual([3, 'The ransom']);
      expect(JSON.stringify(project(solo.game))).not.toMatch(/ransom|rider|SECRET/);
      expect(sceneNow(solo).text).toMatch(
        /^A rider waits for (two|three|four|five|six|seven|eight|nine|ten|eleven|twelve) hours/,
      );
      solo.play(usualMove);
      while (solo.game.record.turn.start.day < 5)
        expect(openAside(solo.play(usualMove).game)).toBeUndefined();
    }
  });

  test('a week in town is one move and one line in any weather, and Undo gives back the morning', () => {
    for (let seed = 1; seed <= 8; seed++) {
      const solo = new Solo(seededRandom(seed, 'later'), onKeyedPlain(rules, TOWN).game.record);
      solo.play(editByHand({ kind: 'supply', supply: 'rations', to: 150 }));
      const [before, { orders }] = [project(solo.game), solo.game.record.party];
      solo.play(passDays(7));
      expect(told(solo)).toEqual([['7 days passed at Wick.']]);
      expect(solo.game.record).toMatchObject({
        turn: { start: { day: 8 }, frozen: null },
        party: { orders },
      });
      expect(lastDecision(solo.game.record)).toBe('Pass days');
      expect(project(solo.play(undoDecision).game)).toEqual(before);
    }
  });
});

test('days in camp are eaten, and what was told on the first morning stays in the journal', () => {
  const solo = onKeyedPlain('hit-dice').play(
    addScene({ title: 'Farewell', text: '', notes: '' }),
    tellScene('They wave.'),
  );
  solo.play(usualMove, passDays(3));
  const left = solo.game.record.turn.start.supplies.rations;
  expect(left).toBeLessThan(200);
  expect(told(solo)).toEqual([
    ['They wave.', `3 days passed in camp, on ${200 - left} rations; ${left} left.`],
  ]);
});

test('days cannot be passed under way', () => {
  expect(() => onKeyedPlain('half-the-fun').play(setOut, passDays(2))).toThrow(/under way/);
});

test('any table can be rolled, down through its sub-tables; a reroll takes its place, and Dismiss leaves no trace', () => {
  const tables = [
    { id: 'outer', name: 'Outer', entries: [{ name: 'Onward', weight: 1, text: 'Ahead,', table: 'inner' }] },
    { id: 'inner', name: 'Inner', entries: [{ name: 'Wolves', weight: 1, text: '1d4 wolves.', foes: {} }] },
    { id: 'empty', name: 'Empty', entries: [] },
  ];
  const solo = onKeyedPlain('half-the-fun', {}, { tables }).play(rollTable({ table: 'outer', dark: false }));
  expect(sceneNow(solo)).toMatchObject({
    title: 'Wolves',
    text: 'Ahead, four wolves.',
    notes: 'How many: 4.',
  });
  solo.play(rollTable({ table: 'inner', dark: false }, openAside(solo.game).id));
  solo.play(endAside(openAside(solo.game).id, 'dismiss'));
  expect(JSON.stringify(solo.finishDay().game.record.history.finished)).not.toContain('Wolves');
  expect(() => solo.play(rollTable({ table: 'empty', dark: false }))).toThrow(/no rows/);
});

/** As if so many more turns had been played before the first. */
const afterTurns =
  (count, turn) =>
  ({ record }) =>
    archiveOldTurns(
      amended(record, { history: { finished: [...Array(count).fill(turn), ...record.history.finished] } }),
    );

test('a reminder does not come up again when the turn in which it did has been archived', () => {
  const solo = onKeyedPlain('hit-dice', {}, { reminders: [{ ...RANSOM, day: 1 }] }).finishDay();
  const [first] = solo.game.record.history.finished;
  const quiet = { ...first, events: [] };
  solo.play(({ record }) => amended(record, { history: { finished: [first, ...Array(4).fill(quiet)] } }));
  solo.play(afterTurns(31, { ...quiet, start: { ...first.start, day: 0 } }));
  expect(solo.game.record).toMatchObject({ history: { archives: [{}] }, turn: { start: { day: 1 } } });
  expect(openAside(solo.game)).toBeUndefined();
});

test.each([33, 34])(
  'days that pass across an archive, after %i more turns, are one line and one Undo',
  (count) => {
    const solo = onKeyedPlain('half-the-fun').finishDay();
    solo.play(afterTurns(count, solo.game.record.history.finished[0]));
    const before = project(solo.game).standing;
    solo.play(passDays(5));
    expect([solo.game.record.history.archives.length, turnsPlayed(solo.game.record)]).toEqual([1, count + 2]);
    expect(told(solo).at(-1)).toEqual([expect.stringMatching(/^5 days passed/)]);
    solo.play(undoDecision);
    expect([project(solo.game).standing, turnsPlayed(solo.game.record)]).toEqual([before, count + 1]);
  },
);
