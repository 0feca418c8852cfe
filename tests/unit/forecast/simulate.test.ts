import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../src/dice/seeded';
import { simulate } from '../../../src/forecast/simulate';
import { parseSetup } from '../../../src/formats/setup';

const rates = (setup, days = 3000) => simulate(parseSetup(JSON.stringify(setup)), days, seededChance(4));
/** `spread` is one day's standard deviation; the margin is 3.5 standard errors. */
const expectNear = (actual, exact, spread, days = 3000) =>
  expect(Math.abs(actual - exact)).toBeLessThan((3.5 * spread) / Math.sqrt(days));

test('Half the Fun', () => {
  const party = [{ role: 'navigator', level: 4, stats: { survival: 8 } }];
  const { perDay, weather } = rates({
    rules: 'half-the-fun',
    settings: { weather: false, encounterDice: 6 },
    land: { terrain: 'hills', danger: 2 },
    orders: { pace: 'fast' },
    party,
  });
  expectNear(perDay.miles, 18, 6);
  expectNear(perDay.encounters, 2, 1.16);
  expectNear(perDay.lost, 0.5, 0.5);
  expect([perDay.foraged, weather]).toEqual([0, { normal: 1 }]);
  const outdoors = rates({
    rules: 'half-the-fun',
    land: { terrain: 'hills', path: 'road' },
    party: [{ role: 'forager', stats: { survival: 8 } }],
  });
  for (const [kind, share] of Object.entries({ normal: 0.8, difficult: 0.15, extreme: 0.05 }))
    expectNear(outdoors.weather[kind], share, 0.4);
  expectNear(outdoors.perDay.foraged, 0.5, 0.5);
  expect(outdoors.perDay).toMatchObject({ miles: 12, lost: 0 });
});

describe('Red Hack', () => {
  const party = [{ role: 'leader', stats: { str: 12, dex: 12, con: 12, int: 12, wis: 12, cha: 12 } }];
  const WEATHER = {
    summer: [5 / 8, 27 / 80, 3 / 80],
    spring: [4 / 7, 12 / 35, 3 / 35],
    winter: [1 / 2, 7 / 20, 3 / 20],
  };

  test.each([
    ['plains', 'summer', null, 'foot', 0.7979],
    ['forest', 'spring', null, 'foot', 0.581],
    ['swamp', 'winter', null, 'foot', 0.2833],
    ['tundra', 'spring', 'road', 'foot', 0.731],
    ['plains', 'spring', 'road', 'foot', 1.1143],
    ['plains', 'spring', null, 'mount', 1.6476],
    ['mountains', 'spring', null, 'mount', 0.7143],
  ])('%s in %s, path %s, by %s', (terrain, season, path, travel, hexes) => {
    const { perDay, weather } = rates({
      rules: 'red-hack',
      season,
      land: { terrain, path },
      orders: { travel },
      party,
    });
    expectNear(perDay.miles / 25, hexes, 0.55);
    Object.values(weather).forEach((share, index) => expectNear(share, WEATHER[season][index], 0.6));
  });

  test('exploring tests each column once in six sub-hexes', () => {
    const { perDay } = rates(
      { rules: 'red-hack', land: { terrain: 'forest' }, orders: { activity: 'explore' }, party },
      1500,
    );
    expect(perDay.miles).toBe(20);
    expectNear(perDay.encounters, (4 / 6) * 0.4, 0.5, 1500);
    expectNear(perDay.lost, (4 / 6) * 0.35, 0.5, 1500);
  });
});

describe('HitDice', () => {
  test.each([
    ['plains', null, 4, 4, 16.7],
    ['plains', null, 3, 4, 13.6],
    ['hills', null, 4, 4, 10.06],
    ['hills', null, 4, 5, 7.54],
    ['jungle', null, 5, 4, 9.9],
    ['swamp', null, 4, 4, 5.77],
    ['hills', 'road', 4, 4, 23.48],
    ['hills', 'trail', 4, 4, 21.89],
    ['hills', 'river', 4, 4, 23.48],
    ['hills', 'upstream', 4, 4, 10.05],
  ])('%s, path %s, %i dice, Hits from %i', (terrain, way, travel, hitsFrom, miles) => {
    const afloat = way === 'river' || way === 'upstream';
    const party = ['leader', afloat ? 'navigator' : 'guide'].map((role) => ({
      role,
      stats: { speed: 4, travel },
    }));
    const land = { terrain, path: afloat ? 'river' : way, upstream: way === 'upstream' };
    const { perDay, weather } = rates(
      {
        rules: 'hit-dice',
        settings: { hitsFrom },
        land,
        orders: { travel: afloat ? 'boat' : 'foot' },
        party,
      },
      1200,
    );
    expectNear(perDay.miles, miles, 4.5, 1200);
    expect(weather).toEqual({});
  });
});

describe('a setup file', () => {
  const setup = { rules: 'red-hack', party: [{ role: 'leader' }] };

  test('is read in any letter case', () => {
    const read = parseSetup(
      JSON.stringify({
        rules: 'Red Hack',
        season: 'Winter',
        land: { terrain: 'Deep Forest' },
        orders: { travel: 'Mount' },
        party: [{ role: 'Extra Breaks', level: 3, stats: { STR: 15 } }],
      }),
    );
    expect(read).toMatchObject({
      season: 'winter',
      land: { terrain: 'deep-forest' },
      orders: { travel: 'mount' },
      roles: { c0: 'extra-breaks' },
      party: { characters: [{ stats: { str: 15 } }] },
    });
  });

  test.each([
    [{ rules: 'chess' }, 'rules:'],
    [{ party: [] }, 'party:'],
    [{ party: [{ role: 'cook' }] }, 'no role “cook”'],
    [{ party: [{ stats: { strength: 9 } }] }, 'no “strength”'],
    [{ party: [{ stats: { str: 99 } }] }, 'from 1 to 30'],
    [{ orders: { travel: 'kite' } }, 'Use foot, mount'],
    [{ land: { terrain: 'lake' } }, 'cannot cross this land by foot'],
    [{ lands: {} }, 'lands'],
  ])('refuses %j', (changes, message) => {
    expect(() => parseSetup(JSON.stringify({ ...setup, ...changes }))).toThrow(message);
  });
});
