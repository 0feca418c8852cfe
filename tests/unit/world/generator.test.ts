import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, hexToKey, keyToHex, neighbour } from '../../../src/hex/hex';
import { findRoute } from '../../../src/hex/route';
import { generate, generateWithRelief, MAP_CLIMATES } from '../../../src/world/generator/generate';
import { isWater } from '../../../src/world/land';
import { mean } from '../support/day';

const recipes = fc.record({
  seed: fc.nat(999_999),
  size: fc.constantFrom('small', 'medium'),
  climate: fc.constantFrom(...Object.keys(MAP_CLIMATES)),
});
const forWorlds = (check) =>
  fc.assert(
    fc.property(recipes, (recipe) => void check(generateWithRelief(recipe))),
    { numRuns: 20 },
  );

test('a seed gives one map', () => {
  const recipe = { seed: 7, size: 'small', climate: 'temperate' } as const;
  expect(generate(recipe)).toEqual(generate(recipe));
  expect(generate({ ...recipe, seed: 8 })).not.toEqual(generate(recipe));
});

test('rivers run downhill', () =>
  forWorlds(({ lands, relief }) => {
    const surface = (hex) => relief.get(hexToKey(hex)).height;
    for (const [key, { downstream }] of Object.entries(lands))
      if (downstream !== undefined)
        expect(surface(neighbour(keyToHex(key), downstream))).toBeLessThan(surface(keyToHex(key)));
  }));

test('roads join all the towns, over land', () =>
  forWorlds(({ lands, towns }) => {
    const byRoad = (from, side) =>
      lands[hexToKey(from)].paths.road?.includes(side) && !isWater(lands[hexToKey(from)].terrain)
        ? 1
        : Infinity;
    expect(towns.length).toBeGreaterThan(1);
    for (const town of towns.slice(1)) expect(findRoute(towns[0], town, byRoad)?.length).toBeGreaterThan(0);
  }));

test('Danger rises away from towns, and sites have names of their own', () =>
  forWorlds(({ lands, towns }) => {
    const dangerAt = (steps) =>
      mean(
        Object.entries(lands).flatMap(([key, { danger }]) =>
          Math.min(...towns.map((town) => distance(town, keyToHex(key)))) === steps ? danger : [],
        ),
      );
    expect(dangerAt(0)).toBeLessThan(dangerAt(1));
    expect(dangerAt(1)).toBeLessThan(dangerAt(3));
    const names = Object.values(lands).flatMap(({ sites }) => sites.map(({ name }) => name));
    expect(new Set(names).size).toBe(names.length);
  }));
