import { describe, expect, test } from 'vitest';
import { seededChance } from '../../../../src/dice/seeded';
import { simulate } from '../../../../src/forecast/simulate';
import { parseSetup } from '../../../../src/formats/setup';
import { ruleSetNamed } from '../../../../src/rules';
import { presetNamed } from '../../../../src/rules/presets';
import { faces, playDay, type Scenario, uniformLands } from '../../support/day';

const rulesOf = (id) => ruleSetNamed(id, presetNamed(id));
const ROAD = { road: [0, 3] };
const maps = new Map();
function landsOf(land) {
  const key = JSON.stringify(land);
  if (!maps.has(key)) maps.set(key, uniformLands(land));
  return maps.get(key);
}
const day = (id, scenario: Scenario) =>
  playDay({
    ruleSet: rulesOf(id),
    size: 1,
    lands: landsOf(scenario.land),
    ...scenario,
    journey: { supplies: { rations: 99, water: 30 }, ...scenario.journey },
  });
const milesOf = ({ turn }) => turn.tally.miles ?? 0;

/** The mean of a measure over every way that the dice of these sides can fall. Others show their highest face. */
function meanOver(sides, count, measure) {
  const throws = (left) =>
    left ? throws(left - 1).flatMap((rest) => faces(sides).map((face) => [face, ...rest])) : [[]];
  const all = throws(count);
  const chanceOf = (thrown) => (asked) => (asked === sides ? (thrown.shift() ?? asked) : asked);
  return all.reduce((total, thrown) => total + Number(measure(chanceOf(thrown))), 0) / all.length;
}

describe('fifth-edition', () => {
  const fifth = (scenario: Scenario) =>
    day('fifth-edition', { party: [{ role: 'navigator', stats: { survival: 20 } }], ...scenario });
  const levels = ({ journey }) => journey.health.a?.tracks.exhaustion ?? 0;
  const tired = (exhaustion) => ({ health: { a: { conditions: [], tracks: { exhaustion } } } });

  test.each([
    ['plains', {}, { pace: 'fast' }, 30],
    ['plains', {}, { pace: 'normal' }, 24],
    ['plains', {}, { pace: 'slow' }, 18],
    ['plains', {}, { pace: 'fast', extraHours: 1 }, 34],
    ['forest', {}, { pace: 'fast' }, 24],
    ['forest', {}, { pace: 'normal', extraHours: 3 }, 33],
    ['forest', ROAD, { pace: 'fast' }, 30],
    ['swamp', {}, { pace: 'fast', extraHours: 1 }, 20],
    ['mountains', ROAD, { pace: 'fast' }, 24],
    ['tundra', {}, { pace: 'fast' }, 24],
    ['tundra', {}, { pace: 'fast', skis: true }, 30],
    ['lake', {}, { travel: 'boat', vessel: 12 }, 12],
  ])('%s %j %j is %d miles', (terrain, paths, orders, miles) => {
    expect(milesOf(fifth({ land: { terrain, paths }, orders }))).toBe(miles);
  });

  test('anyone at half Speed after the night’s rest makes the pace Slow', () => {
    const miles = (level) => milesOf(fifth({ land: { terrain: 'plains' }, journey: tired(level) }));
    expect([miles(3), miles(4)]).toEqual([24, 18]);
  });

  test.each([
    ['slow', 81 / 400],
    ['normal', 9 / 20],
    ['fast', 9 / 20],
  ])('Survival +5 in forest, ordered %s, is lost by the pace that is kept', (pace, chance) => {
    const party = [{ role: 'navigator', stats: { survival: 5 } }];
    const isLost = (thrown) =>
      !!fifth({ land: { terrain: 'forest' }, party, orders: { pace }, chance: thrown }).turn.tally.lost;
    expect(meanOver(20, pace === 'slow' ? 2 : 1, isLost)).toBeCloseTo(chance, 9);
  });

  test('Survival +5 against DC 15 at a Fast pace is lost on 279/400 of days', () => {
    const scenario = {
      land: { terrain: 'plains' },
      terrain: { grassland: { navigate: '15' } },
      party: [{ role: 'navigator', stats: { survival: 5 } }],
      orders: { pace: 'fast' },
    };
    expect(meanOver(20, 2, (chance) => !!fifth({ ...scenario, chance }).turn.tally.lost)).toBeCloseTo(
      279 / 400,
      9,
    );
  });

  test.each([
    ['normal', 1, 0],
    ['normal', 4, 0],
    ['normal', 5, 2],
    ['normal', 6, 4],
    ['slow', 3, 0],
    ['slow', 4, 3],
    ['fast', 5, 0],
    ['fast', 7, 3],
  ])('of four extra hours at a %s pace, a goal %d hexes off calls for %d saves', (pace, hexes, saves) => {
    const { events, asked } = fifth({
      lands: uniformLands({ terrain: 'plains' }, 8),
      course: { destination: { q: 0, r: -hexes } },
      orders: { pace, extraHours: 4 },
    });
    expect(events.filter(({ kind, dice }) => kind === 'check' && dice.includes('extra-hours'))).toHaveLength(
      saves,
    );
    // All were asked for at setting out, so that nobody taps twice.
    expect(asked.filter((id) => id.includes('extra-hours'))).toHaveLength(4);
  });

  const marching = (extraHours, chance) =>
    fifth({
      land: { terrain: 'forest', paths: ROAD },
      party: [{ stats: { constitution: 2 } }],
      orders: { extraHours },
      chance,
    });

  test.each([
    [1, 2 / 5],
    [2, 89 / 100],
    [3, 1479 / 1000],
  ])('Constitution +2 and %d extra hours is %d levels', (hours, mean) => {
    // Each hour's twenty faces are played once from each level, and not in every order.
    let paths = [{ thrown: [], share: 1, level: 0 }];
    for (let hour = 1; hour <= hours; hour++) {
      const byLevel = new Map();
      for (const { thrown, share } of paths)
        for (const face of faces(20)) {
          const queue = [...thrown, face];
          const level = levels(marching(hour, (sides) => (sides === 20 ? queue.shift() : sides)));
          byLevel.set(level, {
            thrown: [...thrown, face],
            level,
            share: (byLevel.get(level)?.share ?? 0) + share / 20,
          });
        }
      paths = [...byLevel.values()];
    }
    expect(paths.reduce((total, { share, level }) => total + share * level, 0)).toBeCloseTo(mean, 9);
  });

  test('Exhaustion counts against a save that the GM calls for in a scene', () => {
    const { events } = fifth({
      land: { danger: 12 },
      journey: tired(3),
      endings: [{ saves: { save: 'constitution', dc: 10, characters: ['a'] } }],
    });
    const save = events.find(({ kind, rule }) => kind === 'check' && rule === 'saves');
    expect(save.modifiers).toContainEqual({ label: 'Exhaustion', amount: -4 });
  });

  test('faces 8, 12 and 12 leave level 2', () => {
    const queue = [8, 12, 12];
    expect(levels(marching(3, (sides) => (sides === 20 ? queue.shift() : sides)))).toBe(2);
  });

  test('a Forager finds 1d6 + Wisdom pounds, and as many gallons', () => {
    const { journey, turn } = fifth({ party: [{ role: 'forager', stats: { wisdom: 3 } }] });
    expect([journey.supplies, turn.tally.foraged]).toEqual([{ rations: 99 + 9 - 1, water: 30 + 9 - 1 }, 1]);
  });

  function levelsOver(supplies, days, orders = {}) {
    let played = fifth({
      orders: { activity: 'stay', ...orders },
      journey: { supplies },
      chance: (sides) => (sides === 20 ? 9 : sides),
    });
    const seen = [levels(played)];
    while (seen.length < days) seen.push(levels((played = played.next())));
    const fed = played.next({ orders: { activity: 'stay', fed: true } });
    return [...seen, levels(fed), levels(fed.next({ orders: { activity: 'stay', fed: true } }))];
  }

  test('levels from hunger and thirst stay until the need is met', () => {
    expect(levelsOver({ rations: 0, water: 30 }, 6)).toEqual([0, 0, 0, 0, 1, 2, 2, 1]);
    expect(levelsOver({ rations: 30, water: 0 }, 2)).toEqual([1, 2, 2, 1]);
    expect(levelsOver({ rations: 30, water: 30 }, 2, { portions: 'scraps' })).toEqual([1, 2, 2, 1]);
    expect(levelsOver({ rations: 1, water: 30 }, 2, { portions: 'half' })).toEqual([0, 0, 0, 0]);
  });

  test('each of two d12s at or under the Danger is an encounter', () => {
    const met = (chance) => fifth({ land: { danger: 3 }, chance }).turn.tally.encounters ?? 0;
    expect(meanOver(12, 2, met)).toBeCloseTo(1 / 2, 9);
  });
});

describe('old-school', () => {
  const old = (movement, scenario: Scenario) =>
    day('old-school', { party: [{ stats: { movement } }], ...scenario });

  test('movement 90 in forest is 12 miles, or 18 forced, and then a day of rest', () => {
    const land = { terrain: 'forest' };
    const forced = old(90, { land, orders: { forcedMarch: true } });
    expect([old(90, { land }), forced, forced.next(), forced.next().next()].map(milesOf)).toEqual([
      12, 18, 0, 18,
    ]);
  });

  function week(choices = {}) {
    const days = [old(120, { land: { terrain: 'plains', paths: ROAD } })];
    // Each day starts from the middle of the map.
    const home = ({ journey }) => ({ ...journey, position: { q: 0, r: 0 }, believed: { q: 0, r: 0 } });
    while (days.length < 8) days.push(days.at(-1).next({ journey: home(days.at(-1)), choices }));
    return days;
  }

  test('movement 120 by road over plains is 216 miles in six days, and the seventh is rest', () => {
    expect(week().map(milesOf)).toEqual([36, 36, 36, 36, 36, 36, 0, 36]);
  });

  test('a party that presses on is weary until it rests', () => {
    const [question] = week()[6].offered;
    const last = week({ [question]: 'on' }).at(-1);
    expect([milesOf(last), last.conditions('a'), last.next().conditions('a')]).toEqual([36, ['Weary'], []]);
  });

  test('foraging gives 7/12 of a ration a day', () => {
    const found = (chance) =>
      old(120, { land: { danger: 0, paths: ROAD }, chance }).journey.supplies.rations - 98;
    expect(meanOver(6, 2, found)).toBeCloseTo(7 / 12, 9);
  });

  test.each([
    ['plains', 1, 1],
    ['forest', 2, 2],
    ['desert', 3, 2],
    ['mountains', 2, 3],
    ['swamp', 3, 3],
  ])('in %s, %d in 6 are lost and %d meet monsters', (terrain, lost, monsters) => {
    const tallies = faces(6).map(
      (face) => old(120, { land: { terrain }, chance: (sides) => Math.min(face, sides) }).turn.tally,
    );
    expect(['lost', 'encounters'].map((what) => tallies.filter((tally) => tally[what]).length)).toEqual([
      lost,
      monsters,
    ]);
  });

  test('surprised are neither, the party, the monsters or both in 4, 2, 2 and 1 of 9, and then they are near', () => {
    const counts = {};
    for (const ours of faces(6))
      for (const theirs of faces(6)) {
        const queue = [6, 1, ours, theirs];
        const { fact } = old(120, { land: { paths: ROAD }, chance: (sides) => queue.shift() ?? sides });
        const sides = ['The party’s surprise', 'The monsters’ surprise'].map((label) =>
          /surprised/.test(fact(label)),
        );
        const key = `${sides} ${/\d+(?= yards)/.exec(fact('Distance') ?? fact('Distance, with surprise'))}`;
        counts[key] = (counts[key] ?? 0) + 1 / 4;
      }
    expect(counts).toEqual({
      'false,false 240': 4,
      'true,false 40': 2,
      'false,true 40': 2,
      'true,true 40': 1,
    });
  });
});

describe('watches', () => {
  function wholeDay(scenario: Scenario) {
    const first = day('watches', {
      journey: { supplies: {} },
      land: { terrain: 'plains', paths: ROAD, danger: 0 },
      ...scenario,
    });
    return [first, first.next(), first.next().next()];
  }
  const party = [{ role: 'scout' }];

  test('the party sleeps through the night and is asked for no dice, unless it goes on and is wearied', () => {
    const [slept, marched] = [false, true].map((byNight) =>
      wholeDay({ party, orders: { byNight }, chance: () => 3 }),
    );
    expect([slept.map(milesOf), marched.map(milesOf)]).toEqual([
      [12, 12, 0],
      [12, 12, 12],
    ]);
    // By day the Scout's roll, and Grit in case the going is hard.
    expect(slept.map(({ asked }) => asked.length)).toEqual([2, 2, 0]);
    expect([slept, marched].map((turns) => turns[2].journey.health.a?.tracks.weariness ?? 0)).toEqual([0, 1]);
  });

  test('no die is bought past a d12', () => {
    const sites = [{ id: 'town', name: 'Town', kind: 'town', tier: 'landmark', description: '', notes: '' }];
    const scenario = { land: { sites }, orders: { activity: 'stay' }, journey: { supplies: { food: 1 } } };
    expect(day('watches', { ...scenario, choices: { 'resupply/food': 20 } }).journey.supplies.food).toBe(5);
  });

  test('the Food die shrinks on a 1 or 2, unless the party is fed by other means', () => {
    const food = (face, fed) =>
      wholeDay({ orders: { fed }, chance: (sides) => (sides === 12 ? face : sides) })[2].journey.supplies
        .food;
    expect([food(2, false), food(3, false), food(2, true)]).toEqual([4, 5, 5]);
  });
});

describe('a setup', () => {
  const rates = (setup, rulesAt?) =>
    simulate(parseSetup(JSON.stringify(setup), rulesAt), 20, seededChance(1)).perDay;
  const setup = { land: { terrain: 'forest' }, party: [{ stats: { movement: 90 } }] };

  test('names a preset, or a rules file by its path', () => {
    const file = { ...presetNamed('old-school'), modifiers: [] };
    expect(rates({ ...setup, rules: 'Old school', orders: { forcedMarch: true } }).miles).toBe(18);
    expect(rates({ ...setup, rules: 'Mine.json' }, (path) => path === 'Mine.json' && file).miles).toBe(18);
    expect(rates({ ...setup, rules: 'old-school' }).miles).toBe(12);
    expect(() => rates({ ...setup, rules: 'fifth' })).toThrow('there is no “fifth”. Use half-the-fun,');
  });
});
