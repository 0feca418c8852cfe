import { describe, expect, test } from 'vitest';
import { layPath } from '../../../../src/world/world';
import { GUIDE, navigator, ORIGIN, playDay, uniformLands } from '../../support/day';

const amounts = (check) => Object.fromEntries(check.modifiers.map(({ label, amount }) => [label, amount]));
const north = (steps) => ({ q: 0, r: -steps });
const afflicted = (kind, days = 1) => ({
  a: { conditions: [{ kind, name: kind[0].toUpperCase() + kind.slice(1), days }], tracks: {} },
});
const TOWN = { id: 'town', name: 'Town', kind: 'town', tier: 'landmark', notes: '', description: '' };
const CAVE = { id: 'cave', name: 'Cave', kind: 'cave', tier: 'hidden', notes: '', description: 'A cave.' };

function withPath(kind, hexes, land = {}) {
  const lands = uniformLands(land);
  layPath(lands, kind, hexes);
  return lands;
}

describe('navigation', () => {
  test.each(['road', 'trail', 'river'])('a %s waives it, but the Navigator is still asked', (kind) => {
    const day = playDay({ party: [navigator(-20)], lands: withPath(kind, [ORIGIN, north(1)]) });
    expect(day.journey).toMatchObject({ position: north(1), lost: false });
    expect(day.asked).toEqual(['navigate/a']);
    expect(day.check('navigate/a')).toBeUndefined();
  });

  test('the waiver ends with the path, and a stream gives none', () => {
    const road = playDay({
      party: [navigator(-20)],
      lands: withPath('road', [ORIGIN, north(1)]),
      orders: { travel: 'mount' },
      dice: { 'stray/1': 3 },
    });
    expect(road.journey).toMatchObject({ position: { q: 1, r: -1 }, believed: north(2), lost: true });
    expect(
      playDay({ party: [navigator(-20)], lands: withPath('stream', [ORIGIN, north(1)]) }).journey.lost,
    ).toBe(true);
  });

  test('with no Navigator the party is lost', () => {
    expect(playDay().journey.lost).toBe(true);
  });

  test('the abler of two holders leads, and the other aids on a 10', () => {
    const total = (face) =>
      playDay({ party: [navigator(2), navigator(8)], dice: { 'navigate/a': face, 'navigate/b': 5 } }).check(
        'navigate/b',
      ).total;
    expect([total(8), total(7)]).toEqual([15, 13]);
  });

  test('a stray step never enters water', () => {
    const lands = uniformLands();
    lands['0,1'].terrain = 'lake';
    const ends = [1, 2, 3, 4, 5].map(
      (again) => playDay({ lands, dice: { 'stray/0': 4, again } }).journey.position,
    );
    expect(ends).toEqual([
      { q: 0, r: -1 },
      { q: 1, r: -1 },
      { q: 1, r: 0 },
      { q: -1, r: 1 },
      { q: -1, r: 0 },
    ]);
  });

  test('an exploring party cannot get lost, but can find its way', () => {
    const orders = { activity: 'explore' };
    expect(playDay({ party: [navigator(-20)], orders }).journey).toMatchObject({
      position: ORIGIN,
      lost: false,
    });
    const found = playDay({ dice: { 'stray/0': 4 } }).next({ party: [GUIDE], orders });
    expect(found.journey).toMatchObject({ lost: false, believed: { q: 0, r: 1 } });
    expect(found.scenes[0].text).toContain('2 hexes south of where it thought');
  });

  test.each([
    [
      'a path it stumbles on',
      (lands) =>
        layPath(lands, 'road', [
          { q: 0, r: 1 },
          { q: 0, r: 2 },
        ]),
      'comes upon a road',
    ],
    ['a town it knows', (lands) => lands['0,1'].sites.push(TOWN), 'stumbles on Town'],
    ['a town it expected', (lands) => lands['0,-1'].sites.push(TOWN), 'expected Town'],
    ['a road it expected', (lands) => layPath(lands, 'road', [north(1), north(2)]), 'expected a road'],
    ['a coast it expected', (lands) => (lands['0,-1'].terrain = 'coast'), 'expected the shore'],
  ])('the GM is asked about %s', (_, shape, text) => {
    const lands = uniformLands();
    shape(lands);
    const ending = (chosen) => playDay({ lands, dice: { 'stray/0': 4 }, endings: [{ ending: chosen }] });
    expect(ending('reveal').scenes[0].text).toContain(text);
    expect(ending('reveal').journey).toMatchObject({ lost: false, believed: { q: 0, r: 1 } });
    expect(ending('warn').journey.lost).toBe(true);
    expect(ending('warn').notes).toContain('You are lost');
    expect(ending('carry-on').notes).not.toContain('You are lost');
  });
});

test('a party shown where it is holds its course for the rest of the day', () => {
  const lands = withPath('road', [
    { q: 0, r: 1 },
    { q: 0, r: 2 },
  ]);
  const day = playDay({
    lands,
    orders: { travel: 'mount' },
    dice: { 'stray/0': 4 },
    endings: [{ ending: 'reveal' }],
  });
  expect(day.journey).toMatchObject({ lost: false, position: ORIGIN, believed: ORIGIN });
});

describe('distance', () => {
  test('the party stops at its destination with movement left', () => {
    const day = playDay({ party: [GUIDE], orders: { travel: 'mount' }, course: { destination: north(1) } });
    expect([day.journey.position, day.miles, day.offered]).toEqual([north(1), 12, ['eat-rations']]);
  });

  test('walkers stop at the shore, and a boat keeps to its river', () => {
    const lands = withPath('river', [ORIGIN, north(1)]);
    expect(playDay({ party: [GUIDE], lands, orders: { travel: 'boat' } }).journey.position).toEqual(north(1));
    lands['0,-2'].terrain = 'lake';
    expect(playDay({ party: [GUIDE], lands, orders: { travel: 'boat' } }).journey.position).toEqual(north(2));
    expect(playDay({ party: [GUIDE], lands, orders: { travel: 'mount' } }).notes).toContain('blocked');
  });

  test('part-hexes carry over in miles', () => {
    const first = playDay({
      party: [GUIDE],
      settings: { distance: 'miles' },
      orders: { pace: 'slow' },
      dice: { pace: 1 },
    });
    expect([first.journey.position, first.next({ dice: { pace: 1 } }).journey.position]).toEqual([
      ORIGIN,
      north(1),
    ]);
  });

  test('exhaustion halves the next day, carrying the fraction', () => {
    const first = playDay({ party: [GUIDE], journey: { health: afflicted('exhausted', 2) } });
    expect([first.miles, first.journey.position, first.next().journey.position]).toEqual([
      6,
      ORIGIN,
      north(1),
    ]);
    expect(
      playDay({
        party: [GUIDE],
        dice: { weather: 20, 'weather/a': 1, 'weather/b': 1, 'weather/c': 1, 'weather/d': 1 },
      }).miles,
    ).toBe(12);
  });

  test('extreme weather spares riders and those who stay, and holds boats', () => {
    const under = (orders) =>
      playDay({
        party: [GUIDE],
        lands: withPath('river', [ORIGIN, north(1)]),
        orders,
        dice: { weather: 20 },
      });
    expect(under({ travel: 'mount' }).notes).not.toContain('leaves');
    expect(under({ activity: 'stay' }).notes).not.toContain('leaves');
    expect(under({ travel: 'boat' }).journey.position).toEqual(ORIGIN);
  });

  test('a forced march is offered only after a bad die, and forgoes cooking and the hidden camp', () => {
    const party = [GUIDE, { role: 'forager', stats: { survival: 20, trainedCook: true } }, { role: 'scout' }];
    expect(playDay({ party, orders: { pace: 'slow' }, dice: { pace: 3 } }).offered).toEqual(['recipe']);
    const forced = playDay({ party, choices: { 'forced-march': true } });
    expect([forced.offered, forced.check('camouflage/c')]).toEqual([['forced-march'], undefined]);
  });

  test('camp is judged in the last hex, and daytime in the worst', () => {
    const lands = uniformLands();
    Object.assign(lands['0,-1'], { terrain: 'desert', danger: 4 });
    const party = [
      GUIDE,
      { role: 'forager' },
      { role: 'chaplain', stats: { divineCaster: true, religion: 1 } },
      { role: 'scout' },
    ];
    const day = playDay({ party, lands, dice: { 'encounter-dice': [3, 3, 6] } });
    expect(['forage/b', 'bless/c', 'sneak/d', 'camouflage/d'].map((id) => day.check(id).dc)).toEqual([
      25, 26, 26, 26,
    ]);
    expect(day.scenes.map(({ when }) => when)).toEqual(['Afternoon', 'Midnight']);
  });
});

describe('modifiers', () => {
  test('darkness replaces poor visibility, unless one sees in it', () => {
    const lines = (seesInDark) =>
      amounts(
        playDay({
          party: [navigator(8, { seesInDark })],
          orders: { light: 'dark' },
          dice: { weather: 20, 'weather/a': 9, 'weather/b': 9, 'weather/c': 9, 'weather/d': 9 },
        }).check('navigate/a'),
      );
    expect(lines(false)).toEqual({ Survival: 8, darkness: -8 });
    expect(lines(true)).toEqual({ Survival: 8, 'poor visibility': -4 });
  });

  test('a slow pace helps the Watch and the Scout, but not the search', () => {
    const day = playDay({
      party: [{ role: 'watch' }, { role: 'scout' }],
      orders: { activity: 'explore', pace: 'slow' },
    });
    expect(['watch/a', 'sneak/b', 'explore/a'].map((id) => day.check(id).total)).toEqual([19, 19, 15]);
  });

  test('a resource hex helps the Forager, who is not told so', () => {
    const check = playDay({
      party: [GUIDE, { role: 'forager' }],
      land: { details: { resourceHex: true } },
    }).check('forage/b');
    expect(amounts(check)['resource hex']).toBe(4);
    expect(check.reckoned.map(({ label }) => label)).toEqual(['Survival', 'normal pace']);
  });

  test('a named modifier keeps to its checks, terrain and days', () => {
    const bonus = (changes) => {
      const modifiers = [
        { id: 'm', label: 'gear', amount: 2, checks: ['navigate'], terrain: 'hills', lastDay: 1, ...changes },
      ];
      return amounts(playDay({ party: [{ ...GUIDE, modifiers }] }).check('navigate/a')).gear;
    };
    expect(
      [{}, { checks: [] }, { checks: ['watch'] }, { terrain: 'forest' }, { lastDay: 0 }].map(bonus),
    ).toEqual([2, 2, undefined, undefined, undefined]);
  });

  test('NPCs, mounts and the absent do not count toward the APL', () => {
    const party = [
      { role: 'scout' },
      {},
      {},
      {},
      { kind: 'npc', stats: { level: 20 } },
      { kind: 'mount' },
      { presence: 'away', stats: { level: 20 } },
      { kind: 'npc', ...GUIDE },
    ];
    const day = playDay({ party });
    expect([day.check('sneak/a').dc, day.journey.supplies.rations]).toEqual([16, 14]);
  });

  test('roles that need ranks, a calling or a slower pace roll nothing', () => {
    const party = [
      { role: 'chaplain', stats: { religion: 5 } },
      { role: 'chaplain', stats: { divineCaster: true } },
      { role: 'cartographer' },
    ];
    expect(playDay({ party, orders: { activity: 'explore' } }).asked).toEqual([]);
    expect(
      playDay({ party: [{ role: 'scout' }, { role: 'forager' }], orders: { pace: 'fast' } }).asked,
    ).toEqual([]);
  });
});

describe('conditions', () => {
  const march = {
    party: [{ role: 'scout' }, GUIDE],
    choices: { 'forced-march': true },
    dice: { 'march/a': 1 },
  };

  test('fatigue from a forced march lasts all the next day, and costs Stealth', () => {
    const next = playDay(march).next();
    expect(amounts(next.check('sneak/a')).fatigued).toBe(-1);
    expect(next.conditions('a')).toEqual([]);
  });

  test('a second dose exhausts, and eases a step each night', () => {
    const second = playDay(march).next(march);
    expect(second.conditions('a')).toEqual(['Exhausted']);
    const third = second.next();
    expect([amounts(third.check('sneak/a')).exhausted, third.miles, third.conditions('a')]).toEqual([
      -3,
      6,
      ['Fatigued'],
    ]);
    expect(third.next().conditions('a')).toEqual([]);
  });

  test('the nauseated hold no role', () => {
    expect(playDay({ party: [GUIDE], journey: { health: afflicted('nauseated') } }).journey.lost).toBe(true);
  });

  test('a meal’s benefit lasts one day', () => {
    const party = [GUIDE, { role: 'forager', stats: { survival: 20, trainedCook: true, cooking: 20 } }];
    const broth = playDay({ party, choices: { recipe: 'soup' }, dice: { 'broth/a': 3, 'broth/b': 7 } });
    expect([
      broth.journey.health.a.tracks.tempHp,
      broth.journey.health.b.tracks.tempHp,
      broth.next().journey.health.a.tracks.tempHp,
    ]).toEqual([3, 7, 0]);
    const stormy = playDay({ party, choices: { recipe: 'hearty' } }).next({
      dice: { weather: 20, 'weather/a': 9, 'weather/b': 9, 'weather/c': 9, 'weather/d': 9 },
    });
    expect([stormy.check('weather/a').total, stormy.conditions('a')]).toEqual([10, []]);
    expect(
      playDay({ party, choices: { recipe: 'wonder', wonder: 'flight' } }).journey.health.a.conditions[0].note,
    ).toBe('flight');
    expect(playDay({ party, settings: { cooking: false } }).offered).not.toContain('recipe');
  });

  test('starving stays, with its damage, until the character eats', () => {
    const health = { a: { conditions: [], tracks: { daysUnfed: 3 } } };
    const starving = playDay({
      party: [GUIDE],
      journey: { supplies: {}, health },
      dice: { 'hunger/a': 1 },
    }).next();
    expect([starving.conditions('a'), starving.journey.health.a.tracks.nonlethal]).toEqual([['Starving'], 6]);
    const fed = starving.next({ journey: { ...starving.journey, supplies: { rations: 1 } } });
    expect([fed.journey.health.a, fed.journey.health.b.tracks]).toEqual([
      { conditions: [], tracks: { nonlethal: 0 } },
      { daysUnfed: 3 },
    ]);
  });
});

describe('food and rest', () => {
  test.each([
    ['farmland', { land: { terrain: 'farmland' } }, 20],
    ['a town', { land: { sites: [TOWN] } }, 20],
    ['other means', { orders: { fed: true } }, 20],
    ['other means for one', { party: [GUIDE, { stats: { fed: true } }] }, 17],
    [
      'a mount that eats',
      { party: [GUIDE, {}, {}, {}, { kind: 'mount', stats: { eatsRations: true } }] },
      15,
    ],
    ['going without', { choices: { 'eat-rations': false } }, 20],
  ])('rations left with %s', (_, scenario, rations) => {
    expect(playDay({ party: [GUIDE], ...scenario }).journey.supplies.rations).toBe(rations);
  });

  test('water is drunk only when it is tracked and none is at hand', () => {
    const left = (scenario) =>
      playDay({
        party: [GUIDE],
        journey: { supplies: { rations: 9, water: 9 } },
        settings: { water: true },
        ...scenario,
      }).journey.supplies.water;
    expect([
      left({}),
      left({ settings: {} }),
      left({ lands: withPath('stream', [north(1), north(2)]) }),
    ]).toEqual([5, 9, 9]);
  });

  test('a stay in town has no encounters, doubles healing and offers resupply', () => {
    const day = playDay({
      land: { sites: [TOWN], danger: 5 },
      orders: { activity: 'stay' },
      dice: { 'encounter-dice': [1, 1, 1] },
      choices: { 'resupply/rations': 7 },
    });
    expect([day.scenes, day.journey.supplies.rations, day.journey.position, day.journey.day]).toEqual([
      [],
      27,
      ORIGIN,
      2,
    ]);
    expect(day.notes).toContain('8 HP and 2 to each damaged ability for everyone');
  });

  test('Danger 0 has no encounters', () => {
    expect(
      playDay({ party: [GUIDE], land: { danger: 0 }, dice: { 'encounter-dice': [1, 1, 1] } }).scenes,
    ).toEqual([]);
  });
});

describe('exploring', () => {
  const orders = { activity: 'explore', pace: 'slow' };

  test('a pass puts the hidden site on the map, once', () => {
    const day = playDay({
      party: [{ role: 'watch', stats: { survival: 5 } }],
      land: { sites: [CAVE] },
      orders,
    });
    expect([day.scenes[0].title, day.chart.known['0,0'].sites.length, day.chart.known['0,1'].sites]).toEqual([
      'Cave',
      1,
      [],
    ]);
    expect(day.next().scenes).toEqual([]);
  });

  test('an odd place calls for another skill', () => {
    const party = [{ role: 'watch', stats: { survival: 9, religion: 2 } }];
    expect(
      amounts(playDay({ party, orders, land: { details: { exploreSkill: 'religion' } } }).check('explore/a')),
    ).toEqual({ 'Knowledge (religion)': 2 });
  });

  test('the Scout learns one neighbour’s Danger, against this hex’s DC', () => {
    const lands = uniformLands();
    lands['0,1'].danger = 5;
    const day = playDay({ party: [{ role: 'scout' }], lands, orders, choices: { survey: 3 } });
    expect([day.check('survey/a').dc, day.chart.known['0,1'].danger, day.chart.known['0,-1'].danger]).toEqual(
      [16, 5, undefined],
    );
  });

  test('a map takes its successes, then adds to tools', () => {
    const party = [
      navigator(8, { navigationTools: true }),
      { role: 'cartographer', stats: { linguistics: 5 } },
    ];
    const first = playDay({ party, orders, land: { details: { mapSuccesses: 2 } } });
    expect(first.chart.known['0,0'].mapped).toBeUndefined();
    expect(amounts(first.next().next().next({ orders: {} }).check('navigate/a'))).toEqual({
      Survival: 8,
      tools: 4,
      'mapped hex': 5,
    });
  });
});
