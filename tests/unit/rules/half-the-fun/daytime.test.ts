import { describe, expect, test } from 'vitest';
import { turnFrom } from '../../../../src/engine/runner/run';
import { numbersOf } from '../../../../src/engine/contract/numbers';
import { fillIn } from '../../../../src/engine/contract/fields';
import { halfTheFun } from '../../../../src/rules/half-the-fun';
import { layPath } from '../../../../src/world/world';
import { castOf, GUIDE, navigator, ORIGIN, playDay, uniformLands } from '../../support/day';

const north = (steps) => ({ q: 0, r: -steps });
const TOWN = {
  id: 'town',
  name: 'Town',
  kind: 'town',
  tier: 'landmark',
  notes: '',
  description: '',
} as const;

describe('p28: the day is judged by the worst land on the way', () => {
  function overThePass(scenario = {}) {
    const lands = uniformLands({ terrain: 'farmland', danger: 0 });
    lands['0,0'].sites.push(TOWN);
    for (const key of ['0,-1', '0,-2']) Object.assign(lands[key], { terrain: 'mountains', danger: 5 });
    const tables = [
      { id: 'peaks', name: 'Peaks', where: { terrains: ['mountains'] }, entries: [] },
      { id: 'fields', name: 'Fields', where: {}, entries: [] },
    ];
    const dice = { 'encounter-dice': [1, 1, 1] };
    return playDay({ party: [GUIDE], lands, tables, orders: { travel: 'mount' }, dice, ...scenario });
  }
  const tablesOf = (day) => day.answered.flatMap(({ request }) => request.table ?? []);

  test('PV19: riding out of a town over two Danger 5 hexes', () => {
    const day = overThePass();
    expect(day.check('navigate/a').dc).toBe(20);
    expect(day.scenes.map(({ when }) => when)).toEqual(['Afternoon', 'Midnight', 'Predawn']);
    expect(tablesOf(day)).toEqual(['peaks', 'peaks', 'peaks']);
  });

  test('land beyond the usual distance, the destination or the shore does not count', () => {
    const lands = uniformLands({ terrain: 'plains', danger: 0 });
    Object.assign(lands['0,-2'], { terrain: 'desert', danger: 5 });
    const dcOf = (scenario) => playDay({ party: [GUIDE], lands, ...scenario }).check('navigate/a').dc;
    const orders = { travel: 'mount' };
    expect([dcOf({}), dcOf({ orders, course: { destination: north(1) } }), dcOf({ orders })]).toEqual([
      10, 10, 25,
    ]);
    lands['0,-2'].terrain = 'ocean';
    expect(dcOf({ orders })).toBe(10);
  });

  test('a party that is already lost goes by the hex that it is in', () => {
    const day = overThePass({ party: [navigator(-20)], journey: { lost: true } });
    expect([day.check('navigate/a').dc, day.scenes.filter(({ when }) => when === 'Afternoon')]).toEqual([
      5,
      [],
    ]);
  });

  test('a party that turns back meets no more of the land ahead', () => {
    const day = overThePass({
      settings: { encounterDice: 6 },
      dice: { 'encounter-dice': [1, 1, 1, 6, 6, 6] },
      newOrders: { activity: 'stay' },
      endings: [{ ending: 'orders' }],
    });
    expect([day.scenes.length, day.notes]).toEqual([1, expect.stringContaining('stayed where it was')]);
  });
});

describe('p16: part of a hex is a real offset', () => {
  const slowly = { party: [GUIDE], settings: { distance: 'miles' }, orders: { pace: 'slow' } };
  const sixMiles = (heading) => ({ course: { heading }, dice: { pace: 1 } });
  const walk = (headings, scenario = {}) =>
    headings
      .slice(1)
      .reduce(
        (day, way) => day.next(sixMiles(way)),
        playDay({ ...slowly, ...scenario, ...sixMiles(headings[0]) }),
      );

  test.each([
    [[0, 3], ORIGIN],
    [[0, 3, 0], ORIGIN],
    [[0, 3, 0, 0], north(1)],
    [[0, 2, 4, 3], ORIGIN],
    [[0, 2, 4, 3, 3], { q: 0, r: 1 }],
    [[0, 1, 1], { q: 1, r: -1 }],
  ])('six miles each by %j', (headings, position) => {
    expect(walk(headings).journey.position).toEqual(position);
  });

  test('six miles out of a town is not in it, and the party can walk back', () => {
    const lands = uniformLands({ danger: 0 });
    lands['0,0'].sites.push(TOWN);
    const out = walk([0], { lands });
    expect(out.notes).toContain('Travelled 6 miles north, over the hills.');
    expect(out.journey.supplies.rations).toBe(16);
    const back = out.next({ course: { destination: ORIGIN }, orders: {} });
    expect(back.notes).toContain('Travelled 6 miles south, to Town.');
    expect(back.journey.supplies.rations).toBe(16);
    expect(out.next({ orders: { activity: 'stay' } }).journey.supplies.rations).toBe(12);
  });

  test('miles that an older release carried count toward wherever the party goes next', () => {
    const journey = { memory: { public: { carriedMiles: 6 }, secret: {} } };
    expect(walk([3], { journey }).journey.position).toEqual({ q: 0, r: 1 });
  });

  test('a party that the GM has put elsewhere leaves its offset behind', () => {
    const out = walk([0]);
    const journey = { ...out.journey, position: north(3), believed: north(3) };
    expect(out.next({ ...sixMiles(0), journey, chart: undefined }).journey.position).toEqual(north(3));
  });
});

test('p49: counted in miles, nothing that is told speaks of hexes', () => {
  const party = [
    navigator(-20),
    { role: 'watch', stats: { survival: 20 } },
    { role: 'cartographer', stats: { linguistics: 20 } },
  ];
  const lands = withRoad();
  const astray = { party, lands, settings: { distance: 'miles' }, dice: { 'stray/0': 4 } };
  const lost = playDay({ ...astray, endings: [{ ending: 'warn' }] });
  const found = lost.next({ party: [GUIDE, ...party.slice(1)], orders: { activity: 'explore' } });
  const guided = found.next({
    party: [GUIDE],
    orders: { pace: 'fast' },
    dice: { 'encounter-dice': [1, 6, 6] },
    entries: [{ effect: { kind: 'guides', values: {} } }],
  });
  expect(lost.notes).toContain('really 24 miles south of where they think');
  expect(found.scenes[0].text).toContain('24 miles south of where it thought');
  for (const { events, scenes } of [lost, playDay(astray), found, guided])
    expect(JSON.stringify([events, scenes])).not.toMatch(/hex/i);
});

function withRoad() {
  const lands = uniformLands();
  layPath(lands, 'road', [
    { q: 0, r: 1 },
    { q: 1, r: 1 },
  ]);
  return lands;
}

test('p18: a bard performs against DC 15 anywhere, and Diplomacy faces the land', () => {
  const dcs = (terrain) => {
    const party = [GUIDE, { role: 'inspiration', stats: { bard: true } }];
    const day = playDay({ party, land: { terrain }, orders: { pace: 'fast' } });
    return [day.check('perform/b').dc, day.check('rally/b').dc, day.check('rally/b').shows];
  };
  expect([dcs('farmland'), dcs('desert')]).toEqual([
    [15, 5, 'total'],
    [15, 25, 'total'],
  ]);
});

describe('Change orders', () => {
  const changing = (orders, newOrders, scenario = {}) =>
    playDay({
      party: [GUIDE, { role: 'inspiration', stats: { diplomacy: 20 } }],
      orders,
      newOrders,
      endings: [{ ending: 'orders' }],
      ...scenario,
      dice: { 'encounter-dice': [1, 6, 6], pace: 2, ...scenario.dice },
    });

  test('to a fast pace lets the party be urged on', () => {
    expect(changing({}, { pace: 'fast' }).miles).toBe(24);
  });

  test('to walking out into a storm tires the party', () => {
    const day = changing({ activity: 'stay' }, {}, { dice: { weather: 20, 'weather/a': 15 } });
    expect([day.miles, day.notes]).toEqual([12, expect.stringContaining('leaves A fatigued')]);
  });

  test('to staying is no day in bed', () => {
    expect(changing({}, { activity: 'stay' }).notes).toContain(
      '4 HP and 1 to each damaged ability for everyone',
    );
  });

  test('is not offered once the day has gone on a search', () => {
    const { scenes } = changing({ activity: 'explore' }, {}, { endings: [] });
    expect(scenes[0].endings.map(({ value }) => value)).toEqual(['continue', 'dismiss']);
  });
});

test('a role card says who leads and who aids', () => {
  const { travellers, roles, start, settings, season } = castOf({ party: [navigator(2), navigator(8)] });
  const party = { characters: travellers, modifiers: [] };
  const turn = turnFrom(halfTheFun, { journey: start, party, settings, season, numbers: {} });
  const [orders, here] = [fillIn(halfTheFun.orders(settings)), { terrain: 'hills', paths: {}, sites: [] }];
  const remarks = travellers
    .slice(0, 2)
    .map((each) => halfTheFun.roleCard(turn, orders, here, each, 'navigator', roles).remark);
  expect(remarks).toEqual([
    'Navigate: B leads. Reach 10 to give them +2.',
    'Navigate: leads, with aid from A.',
  ]);
});

describe('the GM’s numbers', () => {
  test('change how the day plays', () => {
    const day = playDay({
      party: [GUIDE, { role: 'forager' }],
      orders: { pace: 'fast' },
      numbers: {
        paces: { fast: { forage: -6 } },
        travel: { foot: { hexes: 2 } },
        weather: { d20: { difficult: 10 } },
        danger: { danger2: { encounter: 6 } },
      },
    });
    expect([day.miles, day.check('forage/b').total, day.scenes.length]).toEqual([36, 9, 3]);
    expect(day.notes).toContain('Difficult weather');
  });

  test('and the settings are what the reference tells', () => {
    const read = (rule, settings = {}, edits = {}) => {
      const [, text] = halfTheFun.reference[rule];
      const numbers = numbersOf(halfTheFun.numbers, edits);
      return text({ settings: fillIn(halfTheFun.settings, settings), numbers });
    };
    expect(read('P25')).toContain('Forage: slow +0, normal −4, fast barred');
    expect(read('P25', { generousForaging: true })).toContain('Forage: slow +4, normal +0, fast −4');
    expect(read('P12', { distance: 'miles' })).toContain('adds 6 miles');
    expect(read('P8', { weather: false })).toContain('not rolled');
    expect(read('P34', {}, { recipes: { pie: { name: 'Eel pie', dc: 12 } } })).toContain('Eel pie, DC 12');
  });

  test('cannot make extreme weather commoner than bad weather', () => {
    const { refuseRow, rows } = halfTheFun.numbers.weather;
    expect([refuseRow(rows.d20.cells), refuseRow({ ...rows.d20.cells, extreme: 5 })]).toEqual([
      null,
      expect.any(String),
    ]);
  });
});
