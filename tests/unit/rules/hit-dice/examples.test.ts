import { describe, expect, test } from 'vitest';
import { STOCK_EVENTS } from '../../../../src/content/stock-events';
import { favorsIn, firstDice, hitsIn, refuseFaces } from '../../../../src/dice/dice';
import { parseFaces } from '../../../../src/dice/typed-faces';
import { hitDice } from '../../../../src/rules/hit-dice';
import { TERRAINS } from '../../../../src/world/land';
import { tableFor } from '../../../../src/world/tables';
import { layPath } from '../../../../src/world/world';
import { ORIGIN, type Scenario, uniformLands } from '../../support/day';
import { hits, lines, onward, PAIR, turn } from './turns';

const pool = (count) => ({ count, sides: 6, scoring: { hitsFrom: 4 } });
const [HV1, HV2] = [
  [6, 2, 3, 1, 4],
  [6, 6, 4, 2, 5, 4],
];

const progressOf = ({ notes }) => Number(/Progress (−?\d+)/.exec(notes)[1].replace('−', '-'));
const covered = ({ miles, journey }) => [miles / 2.5, journey.supplies.progress];
const along = (kind, reversed = false, land = {}) => {
  const [lands, hexes] = [uniformLands(land), [2, 1, 0, -1, -2].map((r) => ({ q: 0, r }))];
  layPath(lands, kind, reversed ? hexes.toReversed() : hexes);
  return lands;
};
const withRole = (role, scenario: Scenario = {}) =>
  turn({ party: [...PAIR, { role, stats: { speed: 5 } }], ...scenario });

describe('the worked examples', () => {
  test.each([
    [4, HV1, 2, 1],
    [4, HV2, 5, 2],
    [1, [6, 6, 3], 2, 2],
  ])('HV1–HV3: %i dice showing %j', (count, faces, expectedHits, favors) => {
    expect([
      refuseFaces(pool(count), faces),
      hitsIn(pool(count), faces),
      favorsIn(pool(count), faces),
    ]).toEqual([null, expectedHits, favors]);
  });

  test.each([
    ['HV4', 'forest', 3, [2, 1]],
    ['HV5', 'deep-forest', 1, [0, 3]],
  ])('%s', (_, terrain, progress, fast) => {
    const played = (fastTravel) =>
      turn({ land: { terrain }, settings: { fastTravel }, dice: { 'travel/a': HV1 } });
    expect([progressOf(played(false)), covered(played(false)), covered(played(true))]).toEqual([
      progress,
      [0, progress],
      fast,
    ]);
  });

  test('HV6, HV7: Favors kept, and spent', () => {
    const played = (choices, fastTravel = false) =>
      turn({ land: { terrain: 'plains' }, choices, settings: { fastTravel }, dice: { 'travel/a': HV2 } });
    expect([
      covered(played({ favors: 0 })),
      played({ favors: 0 }).journey.supplies.favors,
      played({ favors: 0 }, true).miles,
    ]).toEqual([[2, 1], 2, 17.5]);
    expect(covered(played({}))).toEqual([3, 0]);
  });

  test('HV8: no Hits', () => {
    const forest = turn({
      land: { terrain: 'forest' },
      dice: { 'travel/a': hits(0) },
      endings: [{ ending: 'dismiss' }],
    });
    expect([covered(forest), forest.scenes.at(-1).title]).toEqual([[0, 0], 'No headway']);
    const upstream = turn({
      lands: along('river', true),
      orders: { travel: 'boat' },
      journey: { supplies: { progress: 3 } },
      dice: { 'travel/a': hits(0) },
    });
    expect([progressOf(upstream), covered(upstream)]).toEqual([-2, [0, 1]]);
  });

  test('HV9, HV10: roads and trails', () => {
    const on = (kind, count) => turn({ lands: along(kind), dice: { 'travel/a': hits(count) } });
    expect(
      [on('road', 0), on('road', 3), on('trail', 2)].map((played) => [
        progressOf(played),
        played.miles / 2.5,
      ]),
    ).toEqual([
      [4, 2],
      [6, 3],
      [6, 2],
    ]);
  });

  test('HV11: the cost is that of the sub-hex left', () => {
    const land = { terrain: 'swamp', patches: { '0,0': 'forest', '0,-1': 'plains' } };
    expect(covered(turn({ land, journey: { supplies: { progress: 5 } } }))).toEqual([2, 2]);
  });

  test('HV12: Favors come from both rolls', () => {
    expect(progressOf(turn({ land: { terrain: 'plains' }, dice: { 'travel/b': [6, 4, 1, 1, 1] } }))).toBe(6);
  });

  test('HV13: a Scout must be faster', () => {
    expect(
      [4, 5].map((speed) => progressOf(turn({ party: [...PAIR, { role: 'scout', stats: { speed } }] }))),
    ).toEqual([3, 4]);
  });

  test('HV14: Difficult land', () => {
    const played = (guide) =>
      turn({
        size: 2,
        land: { details: { difficult: true } },
        dice: { 'difficult/perception/b': guide, 'each-vitality/a': hits(2), 'each-vitality/b': hits(4) },
      });
    expect([
      played(hits(2)).check('each-vitality/a').dc,
      played(hits(2)).journey.health.a.tracks.drained,
      played(hits(2)).journey.health.b,
    ]).toEqual([4, 2, undefined]);
    expect(played(HV2).check('each-vitality/a').dc).toBe(1);
  });

  test('HV15: the Wanderer’s penalty', () => {
    let played = { next: turn };
    const lost = ['hunter', 'scout', 'rest', 'gatherer', 'explorer'].map((role) => {
      played = onward(played, {
        party: [...PAIR, { role: `wanderer-${role}` }],
        choices: { 'push-on': true },
      });
      const own = played.answered.find(
        ({ request }) => request.roller === 'c' && !request.id.startsWith('endure'),
      );
      return own?.request.modifiers.find(({ label }) => label === 'Wanderer')?.amount;
    });
    // The example ends on Lookout, which has no check; an Explorer's shows the same −2.
    expect(lost).toEqual([-1, -1, undefined, -1, -2]);
  });
});

describe('dice', () => {
  test('typed faces must explode, and counted Hits are taken', () => {
    expect(parseFaces(pool(4), '6 2 3 1').refusal).toContain('one more for each 6');
    const { faces } = parseFaces(pool(4), '5 hits, 2 favors');
    expect([refuseFaces(pool(4), faces), hitsIn(pool(4), faces), favorsIn(pool(4), faces)]).toEqual([
      null,
      5,
      2,
    ]);
    expect(parseFaces(pool(4), '1h 2f').refusal).toContain('also a Hit');
  });

  test('a die taken away takes its explosions with it', () => {
    expect([firstDice(pool(3), [6, 1, 6, 6, 2, 5], 2), firstDice(pool(3), [1, 1, 6, 6, 2], 2)]).toEqual([
      [6, 1, 6, 5],
      [1, 1],
    ]);
  });

  test('Hits can start at 5', () => {
    expect(
      turn({ settings: { hitsFrom: 5 }, dice: { 'travel/a': [4, 4, 5, 5] } }).check('travel/a').total,
    ).toBe(2);
  });
});

describe('the day', () => {
  test('is three turns, then the night; Favors and food go at dawn', () => {
    const first = turn({ choices: { favors: 0 }, dice: { 'travel/a': HV2 } });
    const third = onward(onward(first, { choices: { favors: 0 } }), { choices: { favors: 0 } });
    expect([first.journey.part, third.journey.day, third.journey.part, third.journey.supplies]).toEqual([
      1,
      2,
      0,
      expect.objectContaining({ favors: 0, rations: 16 }),
    ]);
  });

  test('a kept Favor buys a die later', () => {
    const second = onward(turn({ choices: { favors: 0 }, dice: { 'travel/a': HV1 } }), {
      orders: { favorDie: 'travel' },
    });
    expect([lines(second.check('travel/a')).Favor, lines(second.check('travel/b')).Favor]).toEqual([
      1,
      undefined,
    ]);
  });

  test('pushing on gets harder each turn, and drains Energy', () => {
    const pushing = { choices: { 'push-on': true }, settings: { fastTravel: true } };
    const fourth = onward(turn(pushing), { ...pushing, dice: { 'endure/a': hits(1) } });
    expect([
      fourth.check('endure/a').dc,
      fourth.journey.health.a.tracks.drained,
      onward(fourth).check('endure/a').dc,
    ]).toEqual([2, 1, 3]);
  });

  test('30-mile tiles triple the cost', () => {
    expect(covered(turn({ settings: { tileMiles: 30 }, journey: { supplies: { progress: 9 } } }))).toEqual([
      3, 1,
    ]);
  });

  test('a stream adds 1 and a river 3, unless a road bridges it', () => {
    const crossing = (kind, road = false) => {
      const lands = road ? along('road') : uniformLands();
      layPath(lands, kind, [{ q: -1, r: 0 }, ORIGIN, { q: 1, r: 0 }]);
      return covered(turn({ lands, journey: { supplies: { progress: road ? 0 : 3 } } }));
    };
    expect([crossing('stream'), crossing('river'), crossing('river', true)]).toEqual([
      [1, 2],
      [1, 0],
      [3, 0],
    ]);
  });

  test('a craft slips back upstream, and a wrong turn can be imposed', () => {
    const slipped = turn({
      lands: along('river', true),
      orders: { travel: 'boat' },
      dice: { 'travel/a': hits(0) },
      endings: [{ ending: 'dismiss' }],
    });
    expect(slipped.journey).toMatchObject({ within: { q: 0, r: 1 }, supplies: { progress: 2 } });
    const astray = turn({
      dice: { 'travel/a': hits(0), 'wrong-turn': 2 },
      endings: [{ ending: 'dismiss' }, { ending: 'astray' }],
    });
    expect(astray.journey.within).toEqual({ q: 1, r: 0 });
  });

  test('events come on a 1, on a 2 by trail, and from a bad miss; one a turn', () => {
    const count = (scenario) => turn(scenario).turn.tally.encounters ?? 0;
    expect([
      count({ dice: { die: 1 } }),
      count({ dice: { die: 2 } }),
      count({ lands: along('trail'), dice: { die: 2 } }),
      count({ dice: { die: 1, 'travel/a': hits(1) } }),
    ]).toEqual([1, 0, 1, 1]);
  });

  test('the party sees farther from heights, and mountains from afar', () => {
    const lands = uniformLands({ terrain: 'plains' });
    lands['3,0'].terrain = 'mountains';
    const seen = (played) => ['2,0', '3,0', '-3,0'].map((key) => key in played.chart.known);
    expect([seen(turn({ lands })), seen(turn()), seen(turn({ land: { terrain: 'mountains' } }))]).toEqual([
      [false, true, false],
      [true, false, false],
      [true, true, true],
    ]);
  });

  test('every terrain and path has skills and its own events', () => {
    for (const terrain of TERRAINS) {
      const land = uniformLands({ terrain }, 0)['0,0'];
      expect(tableFor(STOCK_EVENTS, land).entries.length).toBeGreaterThanOrEqual(5);
      expect(hitDice.describeLand(land, turn().turn)[1].value).not.toBe('');
    }
    const drawnOn = (lands, orders = {}) =>
      turn({ lands, orders, tables: STOCK_EVENTS, dice: { die: 1 } }).answered.find(
        ({ request }) => request.kind === 'draw',
      ).request.table;
    expect([
      drawnOn(along('road')),
      drawnOn(along('river'), { travel: 'boat' }),
      drawnOn(along('river')),
      drawnOn(along('stream')),
      drawnOn(uniformLands({ patches: { '0,0': 'swamp' } })),
    ]).toEqual(['road', 'river', 'hills', 'stream', 'swamp']);
  });
});

describe('roles', () => {
  const threat = { entries: [{ foes: {} }] };

  test('Hunters and Gatherers bring food once a day; a Lookout adds a die; no Hits brings an event', () => {
    const hunted = withRole('hunter', { dice: { 'hunt/c': hits(4) } });
    expect([hunted.journey.supplies.rations, onward(hunted).asked]).toEqual([
      24,
      expect.not.arrayContaining(['hunt/c']),
    ]);
    expect(withRole('hunter', { dice: { game: 4, 'hunt/c': hits(4) } }).journey.supplies.rations).toBe(20);
    expect(
      withRole('hunter', { choices: { 'risky-hunt': true }, dice: { game: 4, 'hunt/c': hits(2) } }).fact(
        'Why',
      ),
    ).toBe('C is the hunted');
    const watched = turn({
      party: [...PAIR, { role: 'gatherer' }, { role: 'lookout' }],
      dice: { 'gather/c': hits(3), 'added/0': 5 },
    });
    expect(watched.journey.supplies.rations).toBe(22);
    expect(withRole('gatherer', { land: { terrain: 'desert' } }).check('gather/c').dc).toBe(5);
  });

  test('a Scout warns or springs, a Defender is in position, and the Leader covers', () => {
    const met = (role, count) =>
      withRole(role, { ...threat, dice: { die: 1, 'scout/c': hits(count), 'defend/c': hits(count) } });
    expect([3, 1, 0].map((count) => met('scout', count).fact('Warning'))).toEqual([
      'C gives warning',
      'None',
      'None: C springs it',
    ]);
    expect([met('defender', 3).fact('In position'), met('defender', 3).fact('Warning')]).toEqual([
      'C',
      'None: A springs it',
    ]);
  });

  test('an Explorer finds the hidden site', () => {
    const land = {
      sites: [{ id: 'cave', name: 'Cave', kind: 'cave', tier: 'hidden', notes: '', description: '' }],
    };
    expect(
      [3, 2].map((count) => withRole('explorer', { land, dice: { 'explore/c': hits(count) } }).scenes.length),
    ).toEqual([1, 0]);
  });

  test('a Mountaineer and a Trailblazer lower the Difficulty, and a cut trail is cheaper back', () => {
    expect(progressOf(withRole('mountaineer', { dice: { 'clear/c': hits(3) } }))).toBe(5);
    const cut = withRole('trailblazer', {
      land: { terrain: 'forest' },
      journey: { supplies: { progress: 3 } },
      dice: { 'clear/c': hits(3) },
    });
    expect([
      covered(cut),
      covered(
        onward(cut, { course: { heading: 3 }, dice: { 'travel/a': [6, 6, 4, 2, 1, 1], 'clear/c': hits(3) } }),
      ),
    ]).toEqual([
      [2, 0],
      [2, 0],
    ]);
  });

  test('afloat, the Navigator replaces the Guide and the crew sets the speed', () => {
    const sail = (crewHits, leastCrew = 0) =>
      turn({
        land: { terrain: 'lake' },
        party: [...PAIR, { role: 'navigator' }, { role: 'crew' }],
        orders: { travel: 'boat', craftSpeed: 6, leastCrew },
        dice: { 'travel/a': hits(2), 'crew/d': hits(crewHits) },
      });
    expect([sail(2), sail(1), sail(2, 2)].map(progressOf)).toEqual([7, 5, 4]);
    expect(sail(2).asked.filter((id) => id.startsWith('travel'))).toEqual(['travel/a', 'travel/c']);
  });

  test('a change of role takes a turn as Wanderer, unless the party has just rested', () => {
    const changed = { party: [...PAIR, { role: 'explorer' }] };
    const second = onward(withRole('defender'), changed);
    expect([
      lines(second.check('explore/c')).Wanderer,
      lines(onward(second).check('explore/c')).Wanderer,
    ]).toEqual([-1, undefined]);
    const rested = withRole('defender', { orders: { activity: 'camp' } });
    expect(lines(onward(rested, { ...changed, orders: {} }).check('explore/c')).Wanderer).toBeUndefined();
  });

  test('a replaced Leader advises for one day, and the Leader changes only at dawn', () => {
    const swapped = { party: [{ role: 'guide' }, { role: 'leader' }], settings: { fastTravel: true } };
    const second = onward(turn({ settings: { fastTravel: true } }), swapped);
    expect([lines(second.check('travel/b')).Adviser, second.check('travel/a')]).toEqual([1, undefined]);
    expect([lines(onward(second).check('travel/b')).Adviser, onward(second).check('travel/a').total]).toEqual(
      [undefined, 3],
    );
    expect(onward(turn(), { party: swapped.party }).turn.acting.a).toBe('leader');
  });

  test('when the old Leader never gives up the role, the lead does not swing back', () => {
    const both = { party: [{ role: 'leader' }, { role: 'leader' }] };
    const second = onward(turn({ settings: { fastTravel: true } }), both);
    expect([second.turn.acting, onward(second).turn.acting]).toMatchObject([
      { a: 'adviser', b: 'leader' },
      { a: '', b: 'leader' },
    ]);
  });

  const night = (party, scenario: Scenario = {}) =>
    turn({
      party,
      size: party.length,
      orders: { activity: 'stay' },
      journey: { part: 3, health: { a: { conditions: [], tracks: { drained: 9 } } } },
      ...scenario,
      dice: { 'recover/a': hits(2), ...scenario.dice },
    });
  const drained = ({ journey }) => journey.health.a.tracks.drained;

  test('in camp: Recovery, a Healer’s dice, Crafting and the Guard', () => {
    const party = [
      { role: 'leader' },
      { stats: { campRole: 'healer' } },
      { stats: { campRole: 'crafting' } },
    ];
    const played = night(party, {
      dice: { 'heal/b': hits(2), 'added/0': 5, 'added/1': 5, 'craft/c': hits(3) },
    });
    expect([drained(played), played.journey.health.c.tracks.crafted]).toEqual([5, 3]);
    const raided = night(party, {
      entries: Array(6).fill({ foes: {} }),
      dice: { die: 1, 'guard/a': hits(3) },
    });
    expect([drained(raided), raided.fact('In position'), raided.fact('On guard', 1)]).toEqual([
      9,
      'A',
      'A, covering as Leader',
    ]);
    expect(
      drained(
        night(party, {
          journey: { supplies: {}, health: { a: { conditions: [], tracks: { drained: 9 } } } },
        }),
      ),
    ).toBe(9);
  });

  test('Blessed land adds a die, and Cursed land allows no Recovery', () => {
    const on = (details) =>
      night([{ role: 'leader' }], { land: { details }, dice: { 'recover/a/added/0': 5 } });
    expect([on({}), on({ blessed: true }), on({ cursed: true })].map(drained)).toEqual([7, 6, 9]);
  });

  test('a passenger crafts at a die fewer', () => {
    const played = turn({
      land: { terrain: 'lake' },
      party: [...PAIR, { role: 'passenger', stats: { campRole: 'crafting' } }],
      orders: { travel: 'boat' },
    });
    expect(played.check('aboard-craft/c').faces).toHaveLength(3);
  });
});

describe('special features', () => {
  const on = (details, scenario: Scenario = {}) => {
    const lands = uniformLands();
    lands['0,0'].details = details;
    return turn({ lands, ...scenario });
  };

  test('the Guide’s lore shows the next tile’s', () => {
    const lands = uniformLands();
    lands['0,-1'].details = { cursed: true, wild: true };
    const known = (count) => turn({ lands, dice: { 'lore/b': hits(count) } }).chart.known['0,-1'].features;
    expect([known(3), known(2)]).toEqual([['cursed', 'wild'], undefined]);
  });

  test('Hostile, Tainted and Dangerous land test the Leader, then everyone; once a day', () => {
    expect(
      [3, 2].map((count) => on({ hostile: true }, { dice: { 'battle/a': hits(count) } }).scenes.length),
    ).toEqual([1, 2]);
    const tainted = on({ tainted: true }, { dice: { 'each-awe/b': hits(3) } });
    expect([
      tainted.journey.health.a.tracks.morale,
      tainted.journey.health.b,
      onward(tainted).scenes,
    ]).toEqual([1, undefined, []]);
    expect(on({ dangerous: true }, { dice: { 'each-perception/a': hits(3) } }).scenes[1].text).toBe(
      'It catches B, C and D.',
    );
    expect(
      on(
        { dangerous: true },
        { party: [...PAIR, { role: 'scout' }], dice: { 'dangerous/perception/c': hits(3) } },
      ).scenes,
    ).toHaveLength(1);
  });

  test('a Spire and a Siphon change the search for reagents; Wild and Ancient land add dice and danger', () => {
    const dice = (details, role, id, orders = {}) =>
      on(details, { party: [...PAIR, { role }], orders }).check(id).faces.length;
    const reagents = { gatherFor: 'reagents' };
    expect([
      dice({ spire: true }, 'gatherer', 'gather/c', reagents),
      dice({ siphon: true }, 'gatherer', 'gather/c', reagents),
      dice({ wild: true }, 'hunter', 'hunt/c'),
      dice({ ancient: true }, 'explorer', 'explore/c'),
    ]).toEqual([5, 2, 5, 5]);
    expect(
      on(
        { wild: true },
        { party: [...PAIR, { role: 'scout', stats: { speed: 5 } }], dice: { 'scout/c': hits(2) } },
      ).fact('Why'),
    ).toBe('C meets a predator');
    expect(on({ ancient: true }, { dice: { die: 2 } }).scenes).toHaveLength(1);
  });

  test('a Rift throws the party, and a Portal carries it', () => {
    expect(on({ rift: true }, { dice: { opens: 2, way: 4, far: 4 } }).journey).toMatchObject({
      position: { q: 0, r: 1 },
      within: ORIGIN,
    });
    const portal = { portal: true, portalTiles: 5, portalHeading: 2 };
    expect([
      on(portal, { choices: { through: true } }).journey.position,
      on(portal).journey.position,
    ]).toEqual([{ q: 5, r: 0 }, ORIGIN]);
    expect(on({ portal: true }).fact('Effect')).toBe('It is broken. To have it lead to land, edit the hex.');
  });
});
