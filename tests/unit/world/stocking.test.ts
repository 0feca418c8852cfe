import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { seededChance } from '../../../src/dice/seeded';
import { hexToKey, sameHex } from '../../../src/hex/hex';
import { generate } from '../../../src/world/generator/generate';
import { RUINS } from '../../../src/world/generator/ideas/ruins';
import { rerolled } from '../../../src/world/generator/stocking';
import { splitOnHexes } from '../../../src/world/hex-links';
import { sitesOf } from '../../../src/world/key';

const CLIMATES = ['temperate', 'cold', 'arid', 'tropical'] as const;

test.each([
  [{ seed: 7, size: 'small', climate: 'temperate' }, 'a591f4102b551e60'],
  [{ seed: 2024, size: 'medium', climate: 'arid' }, '1da26bcdfe0d18a1'],
  [{ seed: 999_999, size: 'large', climate: 'cold' }, 'be5cd8b8e3efd394'],
] as const)('%o gives the land, paths, towns and site positions that it always has', (recipe, hash) => {
  const { lands, numbering } = generate(recipe);
  const bare = Object.entries(lands).map(([key, land]) => [
    key,
    { ...land, sites: land.sites.map((site) => (site.kind === 'town' ? site.name : site.tier)) },
  ]);
  expect(
    createHash('sha256')
      .update(JSON.stringify([numbering, bare]))
      .digest('hex')
      .slice(0, 16),
  ).toBe(hash);
});

test.each([1, 2, 3, 4, 12, 14, 15, 16])('large map %i has over 100 whole sites, and no two alike', (seed) => {
  const atlas = generate({ seed, size: 'large', climate: CLIMATES[seed % 4] });
  const placed = sitesOf(atlas.lands);
  expect(placed.length).toBeGreaterThan(100);
  for (const part of ['name', 'description', 'notes'])
    expect(new Set(placed.map(({ site }) => site[part])).size).toBe(placed.length);
  let leads = 0;
  for (const { site, hex } of placed) {
    expect(site.notes).toMatch(
      site.kind === 'town' ? /Person:.+\n.+Trouble:.+\n.+News:/ : /Occupant:.+\n.+Secret:.+\n.+Reward:/,
    );
    expect(site.description + site.notes).not.toMatch(/\{(?:name|place)\}/);
    for (const link of splitOnHexes(site.notes, atlas).filter((part) => typeof part !== 'string')) {
      expect(sameHex(link.hex, hex)).toBe(false);
      expect(site.notes).toContain(`the ${atlas.lands[hexToKey(link.hex)].sites[0].kind} in ${link.label}`);
      if (site.kind !== 'town') leads++;
    }
    if (site.description === RUINS.find(({ country }) => country === 'shore').sight)
      expect(atlas.lands[hexToKey(hex)].terrain).toBe('coast');
  }
  expect(leads).toBeGreaterThan(placed.length / 4);
});

test('a reroll is unlike the rest of the map, and a town keeps its name', () => {
  const atlas = generate({ seed: 3, size: 'small', climate: 'temperate' });
  const placed = sitesOf(atlas.lands);
  for (const [seed, { hex, site }] of placed.entries()) {
    const words = rerolled(atlas, hex, site, seededChance(seed));
    expect(placed.map((each) => each.site.description)).not.toContain(words.description);
    expect([words.kind, words.name === site.name]).toEqual([site.kind, site.kind === 'town']);
  }
});
