import { expect, test } from 'vitest';
import { type Edition, tryOut } from '../../../src/forecast/try-out';
import type { WholeRules } from '../../../src/rules/own/file';
import { presetNamed } from '../../../src/rules/presets';

const oldSchool = presetNamed('old-school');

function editionOf(file: WholeRules): Edition {
  const characters = ['a', 'b'].map(
    (id) =>
      ({ id, name: id, kind: 'pc', presence: 'present', stats: { movement: 90 }, modifiers: [] }) as const,
  );
  return {
    rules: { id: file.id, file },
    party: { characters, modifiers: [] },
    settings: {},
    numbers: {},
    season: 'summer',
    land: { terrain: 'forest', danger: 1, paths: {}, sites: [], details: {} },
    orders: {},
    roles: {},
  } as Edition;
}

const play = (files: WholeRules[], days: number, seed = 1) =>
  Array.from(tryOut({ editions: files.map(editionOf), days, seed }, []), (read) => read());

test('two editions meet the same dice, so only what was changed differs', () => {
  const swift: WholeRules = {
    ...oldSchool,
    modifiers: [
      ...oldSchool.modifiers,
      { id: 'swift', name: 'Swift', on: { what: 'budget' }, does: 'multiply', amount: { base: 2 } },
    ],
  };
  const reports = play([swift, oldSchool], 120);
  expect(reports.map(({ days }) => days)).toEqual([60, 120]);
  const [mine, original] = reports.at(-1).perDay;
  expect([mine.miles, original.miles]).toEqual([24, 12]);
  expect([mine.encounters, original.encounters]).toEqual([1 / 3, 1 / 3]);
  expect(mine.foraged).toBe(original.foraged);
  // Two eat, and one day in six finds 1d6.
  expect(original['supply/rations']).toBeCloseTo(7 / 12 - 2, 0);
});

test('the sample day is told in words, and another seed tells another', () => {
  const stories = [1, 2, 3].map((seed) => JSON.stringify(play([oldSchool], 1, seed)[0].story));
  expect(stories[0]).toContain('12 miles');
  expect(new Set(stories).size).toBeGreaterThan(1);
});
