import { expect, test } from 'vitest';
import { sampleJourney } from '../../../src/content/sample';
import { refuseValue } from '../../../src/engine/contract/fields';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { tableFor } from '../../../src/world/tables';

const { world, characters } = sampleJourney();
const lands = Object.values(world.lands);
const entries = world.tables.flatMap((table) => table.entries);

test('the region has all that a first journey needs', () => {
  expect([lands.length, characters.length]).toEqual([360, 5]);
  expect(new Set(lands.map(({ danger }) => danger))).toEqual(new Set([0, 1, 2, 3, 4]));
  expect(new Set(lands.flatMap(({ paths }) => Object.keys(paths)))).toEqual(
    new Set(['road', 'trail', 'river', 'stream']),
  );
  expect(lands.flatMap(({ sites }) => sites).filter(({ tier }) => tier === 'hidden')).toHaveLength(10);
  expect(lands.filter((land) => !tableFor(world.tables, land))).toEqual([]);
});

test('its table uses every effect, with values that fit', () => {
  const wilds = world.tables.flatMap((table) =>
    ['wilds', 'low-ground'].includes(table.id) ? table.entries : [],
  );
  expect(new Set(wilds.flatMap(({ effect }) => effect?.kind ?? []))).toEqual(
    new Set(Object.keys(halfTheFun.effects)),
  );
  for (const { kind, values } of entries.flatMap(({ effect }) => effect ?? [])) {
    for (const [id, value] of Object.entries(values))
      expect(
        refuseValue(
          halfTheFun.effects[kind].find((field) => field.id === id),
          value,
        ),
      ).toBeNull();
  }
  expect(entries.flatMap(({ table }) => table ?? [])).toEqual(['low-ground', 'ruins']);
});
