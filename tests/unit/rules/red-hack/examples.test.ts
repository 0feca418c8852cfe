import { describe, expect, test } from 'vitest';
import { passesOn } from '../../../../src/engine/mechanics/checks';
import { redHack } from '../../../../src/rules/red-hack';
import { OVER_AND_UNDER } from '../../../../src/rules/red-hack/checks';
import { spiral } from '../../../../src/rules/red-hack/encounters';
import { nextWeather, sightDistance } from '../../../../src/rules/red-hack/weather';
import { layPath } from '../../../../src/world/world';
import { faces, ORIGIN, type Scenario, uniformLands } from '../../support/day';
import { day, LEADER } from './support';

const ONE_DIE = { ownHazardDice: false };
const failedIn = (played, roll = 0) =>
  played.events
    .filter(({ kind }) => kind === 'landing')
    [roll].columns.flatMap(({ label, passed }) => (passed ? [] : label.split(' ')[0]));
const rollsIn = (played) => played.events.filter(({ kind }) => kind === 'landing').length;
const speedOf = (played) => Number(/Speed (\d+)/.exec(played.notes)[1]);
const passing = (score, difficulty) =>
  faces(20).filter((face) => passesOn(OVER_AND_UNDER, face, score, difficulty));
const ALL = ['Hazard', 'Travail', 'Supplies', 'Traversal', 'Navigation', 'Encounter'];

describe('the worked examples', () => {
  test('RT1, RT2: over and under', () => {
    expect(passing(12, 4)).toEqual([5, 6, 7, 8, 9, 10, 11, 12, 20]);
    expect(passing(21, 5)).toEqual(faces(20).slice(3));
  });

  test('RT3: weather remembers yesterday', () => {
    let played = { next: day };
    const weathers = [12, 2, 11, 5, 13, 20].map(
      (face) =>
        (played = played.next({
          land: { terrain: 'plains' },
          dice: { 'travel-0/a': face },
          orders: { activity: 'stay' },
        })).journey.memory.public.weather,
    );
    expect(weathers).toEqual(['inclement', 'storm', 'storm', 'inclement', 'inclement', 'clement']);
  });

  test('RT4, RT5: and the season', () => {
    const after = (season) => [2, 3, 6].map((face) => nextWeather('inclement', face, season)[0]).join('');
    expect(['summer', 'spring', 'winter'].map(after)).toEqual(['iic', 'sii', 'ssi']);
    expect(
      ['spring', 'summer', 'autumn', 'winter'].map((season) => nextWeather('clement', 14, season)),
    ).toEqual(['clement', 'clement', 'clement', 'inclement']);
  });

  test.each([
    [4, 4, 1, 1],
    [4, 5, 0, 1],
    [6, null, 1, 1],
    [8, 2, 2, 2],
    [13, 2, 2, 3],
  ])('RT6: speed %i with a d6 of %s', (fast, face, hexes, rolls) => {
    const played = day({ terrain: { hills: { fast } }, chance: (sides) => (sides === 20 ? 10 : face) });
    expect([
      0 - played.journey.position.r,
      rollsIn(played),
      played.asked.some((id) => id.startsWith('move')),
    ]).toEqual([hexes, rolls, face !== null]);
  });

  test.each([
    [13, 'B'],
    [7, 'Nobody: a near thing'],
    [1, 'A, B and C'],
    [20, 'Nobody: a near thing'],
  ])('RT7: a sinkhole with a %i', (face, who) => {
    const party = [LEADER, { stats: { wis: 8 } }, { stats: { wis: 12 } }];
    expect(
      day({ party, size: 3, settings: ONE_DIE, dice: { 'travel-0/a': 2, party: face } }).fact(
        'Sinkhole: who',
      ),
    ).toBe(who);
  });

  test('RT8: the course of a fever', () => {
    const health = {
      b: { conditions: [{ id: 'fever', kind: 'fever', name: 'Swamp fever', days: null }], tracks: {} },
    };
    let played = {
      next: (changes) =>
        day({
          party: [LEADER, { stats: { con: 12 } }],
          orders: { activity: 'stay' },
          journey: { health },
          ...changes,
        }),
    };
    const illness = [
      [15, 3],
      [10, 1],
      [5, 1],
      [1, 2],
      [20, 1],
    ].map(([save, loss]) => {
      played = played.next({ dice: { 'fever/b': save, 'loss/b': loss } });
      return [
        12 - played.journey.health.b.tracks.conLost,
        played.asked.some((id) => id.startsWith('contagion')),
        played.conditions('b')[0],
      ];
    });
    const sick = 'Swamp fever';
    expect(illness).toEqual([
      [9, false, sick],
      [8, false, sick],
      [8, false, sick],
      [6, true, sick],
      [6, false, 'Recovering'],
    ]);
  });

  test('RT9: sight', () => {
    const clear = { night: false, fog: false };
    expect([
      sightDistance('plains', 'clement', clear),
      sightDistance('forest', 'clement', clear),
      sightDistance('jungle', 'storm', { night: true, fog: false }),
    ]).toEqual([480, 120, 15]);
  });

  test('RT10: sub-hexes a watch', () => {
    const cases = [
      ['plains', 'foot'],
      ['plains', 'mount'],
      ['plains', 'cart'],
      ['swamp', 'foot'],
      ['swamp', 'cart'],
      ['swamp', 'mount'],
    ];
    const inADay = ([terrain, travel]) =>
      [day({ land: { terrain }, orders: { activity: 'explore', travel } })].flatMap((first) => [
        first.miles,
        first.next().miles,
      ]);
    expect(cases.map(inADay)).toEqual([
      [10, 10],
      [20, 20],
      [5, 5],
      [5, 5],
      [0, 5],
      [10, 10],
    ]);
  });

  test('RT11: the spiral', () => {
    expect([1, 2, 7, 8, 19].map(spiral).map(({ q, r }) => [q, r])).toEqual([
      [0, 0],
      [1, -1],
      [0, -1],
      [1, -2],
      [0, -2],
    ]);
  });

  test.each([
    [3, false, false],
    [9, true, false],
    [10, true, true],
    [16, false, false],
    [20, true, true],
  ])('RT12: foraging with a %i', (face, fed, preserved) => {
    const played = day({
      land: { terrain: 'forest' },
      party: [LEADER, { role: 'foraging', stats: { wis: 15 } }],
      dice: { 'travel-0/a': 16, 'forage/b': face },
    });
    expect(played.journey.supplies.rations).toBe(20 - (fed ? 0 : 4) - (preserved ? 0 : 4));
  });

  test.each([
    ['RV1', 'hills', 'spring', 'clement', 8, 'clement', [], 5, 5, true],
    ['RV2', 'hills', 'autumn', 'clement', 12, 'inclement', [], 4, 5, false],
    ['RV3', 'swamp', 'winter', 'inclement', 3, 'storm', ALL, 0, null, false],
    ['RV4', 'swamp', 'summer', 'storm', 15, 'inclement', ['Traversal', 'Navigation'], 1, 1, true],
    ['RV5', 'jungle', 'spring', 'inclement', 1, 'storm', ALL, 0, null, false],
    ['RV6', 'desert', 'winter', 'storm', 20, 'clement', [], 5, 6, false],
    ['RV7', 'plains', 'summer', 'clement', 10, 'clement', [], 6, null, true],
    ['RV8', 'mountains', 'winter', 'clement', 14, 'inclement', [], 2, 2, true],
    [
      'RV9',
      'forest',
      'spring',
      'clement',
      19,
      'clement',
      ['Supplies', 'Traversal', 'Navigation', 'Encounter'],
      3,
      3,
      true,
    ],
  ])('%s', (_, terrain, season, weather, face, after, failed, speed, d6, moves) => {
    const played = day({
      land: { terrain },
      settings: { season },
      journey: { memory: { public: { weather }, secret: {} } },
      dice: { 'travel-0/a': face, 'move-0/a': d6 ?? 1 },
    });
    expect([
      played.journey.memory.public.weather,
      failedIn(played),
      speedOf(played),
      played.asked.includes('move-0/a'),
      played.miles > 0,
    ]).toEqual([after, failed, speed, d6 !== null, moves]);
    expect(played.scenes.length).toBeLessThanOrEqual(1);
  });

  test('RV10: a Scout averts the encounter', () => {
    const party = [LEADER, { role: 'scouting', stats: { wis: 12, dex: 12 } }];
    const played = day({
      party,
      land: { terrain: 'forest' },
      dice: { 'travel-0/a': 19, 'scouting-0/b': 9, 'move-0/a': 3 },
    });
    expect([failedIn(played), speedOf(played), played.miles]).toEqual([
      ['Supplies', 'Traversal', 'Navigation'],
      2,
      0,
    ]);
  });

  test('RV11: two rolls on horseback', () => {
    const played = day({
      land: { terrain: 'plains' },
      orders: { travel: 'mount' },
      dice: { 'travel-0/a': 12, 'travel-1/a': 1, 'move-1/a': 5 },
    });
    expect([speedOf(played), failedIn(played, 1), played.miles]).toEqual([
      11,
      ['Supplies', 'Navigation', 'Encounter'],
      50,
    ]);
    expect(played.journey).toMatchObject({
      memory: { public: { weather: 'inclement' }, secret: {} },
      supplies: { rations: 8 },
      believed: { q: 0, r: -2 },
      position: { q: -1, r: -1 },
    });
  });
});

describe('rulings', () => {
  const failing = (terrain, scenario: Scenario = {}) =>
    day({ land: { terrain }, ...scenario, dice: { 'travel-0/a': 1, ...scenario.dice } });

  test('a plain day is a d20 and a d6', () => {
    const played = day({ dice: { 'travel-0/a': 8 } });
    expect(played.answered.flatMap(({ request }) => (request.roller ? request.dice.sides : []))).toEqual([
      20, 6,
    ]);
  });

  test.each([
    ['forest', 'Falling tree, Spoiled supplies and Wolves'],
    ['tundra', 'Crevasse, Frostbite, Spoiled supplies and Wolves'],
    ['desert', 'Poison, Heatstroke, Spoiled supplies and Wolves'],
    ['swamp', 'Mire, Fever, Spoiled supplies and Wolves'],
    ['mountains', 'Precipice, Frostbite, Spoiled supplies and Wolves'],
  ])('a 1 in %s is one scene', (terrain, title) => {
    expect(failing(terrain).scenes.map((scene) => scene.title)).toEqual([title]);
  });

  test('a dismissed scene does nothing', () => {
    const played = failing('swamp', {
      settings: ONE_DIE,
      endings: [{ ending: 'dismiss' }],
      dice: { party: 1 },
    });
    expect([played.conditions('a'), played.journey.supplies.rations]).toEqual([[], 16]);
  });

  test('a Privation costs 2 on both scores until a day’s rest', () => {
    const bitten = failing('tundra', { dice: { 'ordeal/a': 19 } });
    expect([bitten.conditions('a'), bitten.conditions('b')]).toEqual([['Frostbite'], []]);
    expect(bitten.next().events.find(({ id }) => id === 'roll-0/traversal').modifiers).toContainEqual({
      label: 'frostbite',
      amount: -2,
    });
    expect(bitten.next({ orders: { activity: 'stay' } }).conditions('a')).toEqual([]);
  });

  test('poison calls for a save, the mire takes pack animals, and a detour costs speed', () => {
    expect(
      failing('desert', { settings: ONE_DIE, dice: { party: 12, 'save/b': 19 } }).conditions('b'),
    ).toEqual(['Poisoned']);
    expect(failing('swamp', { party: [LEADER, { kind: 'mount' }] }).notes).toContain('Stuck in the mire: B.');
    const cliff = (detour) =>
      day({ land: { terrain: 'mountains' }, choices: { detour }, dice: { 'travel-0/a': 4, 'move-0/a': 2 } })
        .miles;
    expect([cliff(false), cliff(true)]).toEqual([25, 0]);
  });

  test('with their own dice, the lowest failed roll suffers', () => {
    const played = day({
      settings: { ownHazardDice: true },
      dice: { 'travel-0/a': 2, 'own/a': 2, 'own/b': 18, 'own/c': 12 },
    });
    expect(played.notes).toContain('C: a fall of 10 ft');
  });

  test('a fever spreads, hampers skills, and recovery takes a week of rest', () => {
    const health = {
      a: { conditions: [{ id: 'fever', kind: 'fever', name: 'Swamp fever', days: null }], tracks: {} },
    };
    const spread = day({
      journey: { health },
      dice: { 'fever/a': 1, 'contagion/a/b': 19, 'travel-0/a/disadvantage': 19 },
    });
    expect([spread.conditions('b'), spread.conditions('c'), failedIn(spread)]).toEqual([
      ['Swamp fever'],
      [],
      ['Supplies', 'Traversal', 'Navigation', 'Encounter'],
    ]);
    const mending = {
      b: {
        conditions: [{ id: 'recovering', kind: 'recovering', name: 'Recovering', days: null }],
        tracks: { conLost: 1 },
      },
    };
    let played = day({ journey: { health: mending }, orders: { activity: 'stay' } });
    for (let rest = 1; rest < 6; rest++) played = played.next();
    expect([played.conditions('b'), played.next().conditions('b')]).toEqual([['Recovering'], []]);
  });

  test('Extra Breaks use the leader’s CON, and Pathfinding needs someone fast', () => {
    const helped = (helper) =>
      day({
        land: { terrain: 'swamp' },
        party: [LEADER, helper],
        dice: { 'travel-0/a': 18, 'extra-breaks-0/b': 17, 'pathfinding-0/b': 9 },
      });
    expect(failedIn(helped({ role: 'extra-breaks', stats: { con: 3 } }))).toEqual([
      'Supplies',
      'Traversal',
      'Navigation',
    ]);
    expect(failedIn(helped({ role: 'pathfinding', stats: { fast: true } }))).toEqual(['Travail', 'Supplies']);
    expect(helped({ role: 'pathfinding' }).asked).not.toContain('pathfinding-0/b');
  });

  test('a road passes Navigation and adds 2; the next pass shows a veer', () => {
    const lands = uniformLands();
    layPath(lands, 'road', [ORIGIN, { q: 0, r: -1 }]);
    const onRoad = day({ lands, dice: { 'travel-0/a': 17 } });
    expect([speedOf(onRoad), onRoad.journey.lost]).toEqual([5, false]);
    const veered = day({ dice: { 'travel-0/a': 17, veer: 2 } });
    expect(veered.journey).toMatchObject({
      position: { q: 1, r: -1 },
      believed: { q: 0, r: -1 },
      lost: true,
    });
    expect(veered.next().scenes[0].title).toBe('The way is found');
  });

  test('a forced march is another roll at no more than 5, and a Burden on a miss', () => {
    const played = day({
      land: { terrain: 'plains' },
      choices: { 'forced-march': true },
      dice: { 'move-1/a': 6, 'strain/b': 19 },
    });
    expect([
      played.miles,
      rollsIn(played),
      played.journey.health.b.tracks.exhaustion,
      played.journey.health.a.tracks.exhaustion,
    ]).toEqual([25, 2, 1, undefined]);
  });

  test('a small party leaves a night shift empty, or loses sleep', () => {
    const atNight = (shortWatch) =>
      day({ size: 3, orders: { shortWatch }, dice: { 'travel-0/a': 19, watch: 6, shift: 4 } });
    expect(atNight('empty').fact('Awake', 1)).toBe('Nobody (shift 4 of 4)');
    expect([
      atNight('sleepless').fact('Awake', 1),
      atNight('sleepless').journey.health.a.tracks.exhaustion,
    ]).toEqual(['A (shift 4 of 4)', 1]);
  });

  test('the spiral picks a painted sub-hex’s table', () => {
    const tables = ['hills', 'swamp'].map((id) => ({ id, name: id, where: { terrains: [id] }, entries: [] }));
    const drawnOn = (face) =>
      day({
        tables,
        land: { patches: { '1,-1': 'swamp' } },
        settings: { subHexEncounters: true },
        dice: { 'travel-0/a': 19, 'sub-hex': face },
      }).answered.find(({ request }) => request.kind === 'draw').request.table;
    expect([2, 3, 20].map(drawnOn)).toEqual(['swamp', 'hills', 'hills']);
  });

  test('exploring starts at the edge, tests one column a sub-hex, finds the centre’s site and takes two watches', () => {
    const lands = uniformLands();
    lands['0,-1'].sites.push({
      id: 'cave',
      name: 'Cave',
      kind: 'cave',
      tier: 'hidden',
      notes: '',
      description: '',
    });
    const first = day({ lands }).next({
      orders: { activity: 'explore' },
      dice: { 'step-0/column': 4, 'step-0/a': 19, 'step-1/column': 6 },
    });
    expect([rollsIn(first), failedIn(first), first.scenes.map(({ title }) => title)]).toEqual([
      1,
      ['Supplies'],
      ['Spoiled supplies', 'Cave'],
    ]);
    expect(first.journey).toMatchObject({ day: 2, part: 1, within: ORIGIN });
    expect(redHack.refuseOrders({ activity: 'travel' }, first.journey)).toContain('both');
    expect(first.next({ orders: { activity: 'explore' } }).journey).toMatchObject({
      day: 3,
      part: 0,
      within: { q: 0, r: -2 },
    });
    const forced = first
      .next({ orders: { activity: 'explore' }, choices: { 'forced-march': true } })
      .next({ dice: { 'strain/a': 19 } });
    expect(forced.journey).toMatchObject({
      day: 3,
      position: { q: 0, r: -2 },
      health: { a: { tracks: { exhaustion: 1 } } },
    });
  });
});

describe('exact odds', () => {
  const leader = (score) => [
    { role: 'leader', stats: Object.fromEntries(Object.keys(LEADER.stats).map((id) => [id, score])) },
  ];
  const failures = (terrain, score, harshTravel = false) =>
    faces(20).map((face) =>
      failedIn(
        day({
          party: leader(score),
          lands: uniformLands({ terrain }, 3),
          settings: { harshTravel },
          dice: { 'travel-0/a': face },
        }),
      ),
    );
  const mishaps = (rolls) => rolls.flat().filter((column) => column !== 'Traversal').length / 20;

  test.each([
    ['plains', [0, 0, 10, 40, 20, 30], [0, 0, 40, 40, 40, 45], 1.05, 0.25],
    ['forest', [10, 0, 10, 50, 35, 40], [40, 0, 40, 50, 55, 55], 1.55, 0.55],
    ['hills', [15, 0, 10, 50, 25, 35], [45, 0, 40, 50, 45, 50], 1.45, 0.4],
    ['desert', [15, 25, 25, 50, 35, 25], [45, 55, 55, 50, 55, 40], 2, 0.55],
    ['tundra', [15, 25, 15, 55, 30, 25], [45, 55, 45, 55, 50, 40], 1.85, 0.45],
    ['mountains', [25, 15, 15, 60, 30, 35], [55, 45, 45, 60, 50, 50], 1.95, 0.55],
    ['jungle', [20, 20, 20, 60, 40, 45], [50, 50, 50, 60, 60, 60], 2.2, 0.7],
    ['swamp', [20, 25, 25, 65, 35, 40], [50, 55, 55, 65, 55, 55], 2.2, 0.7],
  ])('failures in %s', (terrain, usual, harsh, weak, strong) => {
    const rates = (rolls) =>
      ALL.map((column) => rolls.filter((failed) => failed.includes(column)).length * 5);
    expect([rates(failures(terrain, 12)), rates(failures(terrain, 12, true))]).toEqual([usual, harsh]);
    expect([mishaps(failures(terrain, 9)), mishaps(failures(terrain, 15))]).toEqual([weak, strong]);
  });
});
