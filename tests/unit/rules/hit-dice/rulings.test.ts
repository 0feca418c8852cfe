import { describe, expect, test } from 'vitest';
import { numbersOf } from '../../../../src/engine/contract/numbers';
import { hitDice } from '../../../../src/rules/hit-dice';
import { layPath } from '../../../../src/world/world';
import { ORIGIN, type Scenario, uniformLands } from '../../support/day';
import { hits, lines, onward, PAIR, turn } from './turns';

const site = (kind, hidden = false) => ({
  id: kind,
  name: `The ${kind}`,
  kind,
  tier: hidden ? 'hidden' : 'landmark',
  notes: '',
  description: '',
});
/** Hills, with these changes to the tile of the start, and to the one north of it. */
const landsWith = (home = {}, north = {}) => {
  const lands = uniformLands();
  Object.assign(lands['0,0'], home);
  Object.assign(lands['0,-1'], north);
  return lands;
};
const on = (details, scenario: Scenario = {}) => turn({ lands: landsWith({ details }), ...scenario });
const health = (tracks, ...kinds) => ({
  tracks,
  conditions: kinds.map((kind) => ({ id: kind, kind, name: kind, days: null })),
});
const checksOf = ({ events }, label) =>
  events.filter((event) => event.kind === 'check' && event.label.startsWith(label));
const titles = ({ scenes }) => scenes.map(({ title }) => title);
const when = ({ journey }) => [journey.day, journey.part];
const [STAY, REST, SEARCH] = ['stay', 'camp', 'search'].map((activity) => ({ orders: { activity } }));
const FAST = { settings: { fastTravel: true } };
const THREAT = { entries: [{ foes: {} }] };

test('h29: a party that has arrived can search, hunt and gather, and stays where it is', () => {
  const played = turn({
    ...SEARCH,
    course: { destination: ORIGIN },
    lands: landsWith({ sites: [site('ruin', true)], details: { tainted: true } }),
    party: ['leader', 'explorer', 'hunter', 'gatherer'].map((role) => ({ role })),
    dice: { 'explore/b': hits(3), 'hunt/c': hits(3), 'gather/d': hits(3), 'awe/a': hits(3), die: 1 },
  });
  expect(titles(played)).toEqual(['The ruin', 'Tainted land', 'Wolves']);
  expect([played.journey.supplies, played.journey.within, when(played), played.check('travel/a')]).toEqual([
    { rations: 23 },
    undefined,
    [1, 1],
    undefined,
  ]);
  expect(hitDice.moves({ activity: 'search' })).toBe(false);
});

describe('h31', () => {
  const entries = [
    { name: 'A bee tree', text: '2d6 bees.' },
    { name: 'Ogres', foes: {} },
  ];
  test.each<[string, Scenario]>([
    ['the inhabitants', { lands: landsWith({ details: { hostile: true } }) }],
    ['a predator', { land: { details: { wild: true } }, party: [...PAIR, { role: 'gatherer' }] }],
    ['what hunts a Hunter', { party: [...PAIR, { role: 'hunter' }] }],
  ])('%s: an entry with foes, or a plain scene if the table has none', (_, scenario) => {
    const played = turn({ ...scenario, entries });
    expect(titles(played).at(-1)).toBe('Ogres');
    expect(JSON.stringify(played.events)).not.toContain('bee');
    expect(titles(turn(scenario)).at(-1)).toBe('Foes');
  });
});

test('h33: features act once a day on a party that stays, except Difficult going', () => {
  const details = { hostile: true, tainted: true, dangerous: true, difficult: true };
  const dice = { 'battle/a': hits(3), 'awe/a': hits(3), 'dangerous/perception/a': hits(3) };
  const acting = ['Hostile land', 'Tainted land', 'Dangerous land'];
  const stayed = on(details, { ...STAY, dice });
  expect([titles(stayed), titles(onward(stayed, { dice }))]).toEqual([acting, acting]);
  const rested = on(details, { ...REST, dice });
  expect([titles(rested), titles(onward(rested, { orders: {} }))]).toEqual([acting, ['Difficult land']]);
  expect(on({ rift: true }, { ...STAY, dice: { opens: 1, way: 4, far: 4 } }).journey.position).toEqual({
    q: 0,
    r: 1,
  });
});

test('h18: the Leader covers the Defender and the Guard', () => {
  expect(turn({ ...THREAT, dice: { die: 1, 'cover-defend/a': hits(3) } }).fact('In position')).toBe('A');
  const sleepers = PAIR.map((each) => ({ ...each, stats: { campRole: 'rest' } }));
  const camped = turn({ ...THREAT, ...REST, party: sleepers, size: 2, dice: { die: 1, 'guard/a': hits(3) } });
  expect([camped.fact('On guard'), camped.fact('In position')]).toEqual(['A, covering as Leader', 'A']);
});

describe('h32: Fast Travel', () => {
  const brisk = { ...FAST, journey: { supplies: { progress: 3 } }, dice: { 'travel/a': hits(4) } };
  test('has events where the party then is, though it began in a town', () => {
    const lands = landsWith({ danger: 0, sites: [site('town')] });
    expect(
      turn({ ...brisk, lands, dice: { ...brisk.dice, 'march-2/die': 1 } }).scenes.map((each) => each.when),
    ).toEqual(['Afternoon']);
  });

  test('Camp here keeps the turns that were walked', () => {
    const campedIn = (part) =>
      turn({ ...FAST, dice: { [`march-${part}/die`]: 1 }, endings: [{ ending: 'camp' }] });
    expect([0, 1, 2].map((part) => campedIn(part).miles)).toEqual([2.5, 5, 7.5]);
    expect(when(campedIn(0))).toEqual([2, 0]);
  });

  test('lore stops the party before it enters the tile', () => {
    const played = turn({
      ...FAST,
      lands: landsWith({}, { details: { hostile: true } }),
      dice: { 'lore/b': hits(3) },
      endings: [{ ending: 'camp' }],
    });
    expect([titles(played), played.journey.position]).toEqual([['Lore of the next tile'], ORIGIN]);
  });
});

test('lore is rolled once a day, and read against each tile ahead', () => {
  const lands = uniformLands({ terrain: 'plains' });
  lands['0,-2'].details = { wild: true };
  const dice = { 'travel/a': [6, 6, 4, 4, 4, 4], 'lore/b': hits(3) };
  const turns = [turn({ lands, dice })];
  while (turns.length < 3) turns.push(onward(turns.at(-1), { dice }));
  expect(turns.flatMap((each) => checksOf(each, 'Lore'))).toHaveLength(1);
  expect(turns.flatMap(titles)).toContain('Lore of the next tile');
});

describe('h30 and h24: camp', () => {
  const tired = (stats = {}): Scenario => ({
    size: 2,
    party: [{ role: 'leader', stats: { campRole: 'rest', ...stats } }, { stats: { campRole: 'crafting' } }],
    journey: { health: { a: health({ drained: 30 }) } },
  });
  const diceOf = (turns, label) =>
    turns.flatMap((each, index) => checksOf(each, label).map(({ dice }) => `${index}/${dice}`));

  test('a check for each turn in the role, on its own dice, by Stay or by Rest a turn', () => {
    const rests = [turn({ ...tired(), ...REST })];
    while (rests.length < 3) rests.push(onward(rests.at(-1)));
    expect(when(rests[2])).toEqual([2, 0]);
    for (const turns of [rests, [turn({ ...tired(), ...STAY })]])
      expect(
        ['Recovery', 'Crafting'].map((label) => [
          diceOf(turns, label).length,
          new Set(diceOf(turns, label)).size,
        ]),
      ).toEqual([
        [6, 6],
        [4, 4],
      ]);
  });

  test('a hero who marches six turns neither crafts nor is asked for Recovery', () => {
    const played = turn({ ...tired(), journey: { ...tired().journey, part: 5 } });
    expect([when(played), played.asked.filter((id) => /recover|craft/.test(id))]).toEqual([[2, 0], []]);
  });

  test('only moving turns count toward pushing on', () => {
    const goOn = { orders: {}, choices: { 'push-on': true } };
    const turns = [onward(turn(REST))];
    while (turns.length < 5) turns.push(onward(turns.at(-1), goOn));
    expect(turns.slice(1).map((each) => each.check('endure/a')?.dc)).toEqual([
      undefined,
      undefined,
      undefined,
      2,
    ]);
  });

  test('a hero picks a role for each turn of the night, and needs two of Rest', () => {
    const night = turn({
      ...tired({ campTurn4: 'crafting', campTurn6: 'guard' }),
      ...FAST,
      entries: [{ foes: {} }],
      dice: { 'camp-5/die': 1 },
    });
    expect([diceOf([night], 'Crafting'), diceOf([night], 'Recovery'), night.fact('On guard')]).toEqual([
      ['0/craft/a', '0/craft/b'],
      ['0/recover/a'],
      'A',
    ]);
    const pushed = onward(onward(night, { choices: { 'push-on': true } }));
    expect([pushed.check('endure/a').dc, pushed.check('endure/b').dc]).toEqual([3, 2]);
  });

  test('h34: an unnoticed blessing is not named, and the Hits shown are the Energy recovered', () => {
    const played = on(
      { blessed: true },
      { ...tired(), ...REST, dice: { 'recover-0/a': hits(2), 'added/0': 5 } },
    );
    const [{ pool, reckoned }] = checksOf(played, 'Recovery');
    expect([pool.seen, reckoned, played.journey.health.a.tracks.drained]).toEqual([
      [...hits(2), 5],
      [{ label: 'Vitality', amount: 4 }],
      27,
    ]);
  });
});

describe('h35', () => {
  test('the Lookout rolls for a threat that the Scout missed', () => {
    const party = [...PAIR, { role: 'scout', stats: { speed: 5 } }, { role: 'lookout' }];
    const seen = (scout) =>
      turn({ ...THREAT, party, dice: { die: 1, 'scout/c': hits(scout), 'lookout/d': hits(3) } }).fact(
        'Sees it close by',
      );
    expect([seen(1), seen(3)]).toEqual(['D', undefined]);
  });

  test('a Mountaineer’s pass is a die for everyone against that turn’s event', () => {
    const saved = (count) =>
      turn({
        party: [...PAIR, { role: 'mountaineer' }],
        dice: { die: 1, 'clear/c': hits(count) },
        endings: [{ saves: { save: 'athletics', dc: 3, characters: ['b'] } }],
      });
    expect([3, 2].map((count) => lines(saved(count).check('athletics/b')).Mountaineer)).toEqual([
      1,
      undefined,
    ]);
  });

  test('a curse can drain Energy each night', () => {
    const lost = (curseDrains) => on({ cursed: true, curseDrains }, STAY).journey.health.d.tracks.drained;
    expect([lost(true), lost(false)]).toEqual([1, undefined]);
  });

  test('a Rift in turn 1 leaves the day to go on, and throws at most 20 miles', () => {
    const thrown = (settings) => on({ rift: true }, { settings, dice: { opens: 1 } });
    expect([when(thrown({})), when(thrown(FAST.settings))]).toEqual([
      [1, 1],
      [1, 1],
    ]);
    const sides = (tileMiles) => thrown({ tileMiles }).events.find(({ id }) => id?.endsWith('/far')).sides;
    expect([sides(10), sides(30)]).toEqual([8, 2]);
  });

  test('a storm can carry a hero away, who then has no role and eats nothing', () => {
    const played = on({ rift: true, riftStorm: true }, { dice: { opens: 1 }, choices: { 'away/a': true } });
    const next = onward(played, STAY);
    expect([played.conditions('a'), next.turn.acting, next.journey.supplies.rations]).toEqual([
      ['Away'],
      { a: '', b: 'leader', c: '', d: '' },
      17,
    ]);
  });

  const portal = { portal: true, portalTiles: 5, portalHeading: 2 };
  const choices = { through: true };
  test('a Portal is in one sub-hex', () => {
    const reached = (portalAt) => on({ ...portal, portalAt }, { choices }).journey.position;
    expect([reached(0), reached(3)]).toEqual([{ q: 5, r: 0 }, ORIGIN]);
  });

  test('a Portal can be two-way', () => {
    const after = (portalBack) =>
      onward(on({ ...portal, portalBack }, { choices }), { ...SEARCH, choices }).journey.position;
    expect([after(true), after(false)]).toEqual([ORIGIN, { q: 5, r: 0 }]);
  });

  test('a broken Portal is repaired in its scene, and stays so', () => {
    const broken = { ...portal, portalBroken: true };
    expect(on(broken, { choices }).journey.position).toEqual(ORIGIN);
    const repaired = on(broken, { ...SEARCH, choices: { repair: true } });
    expect(onward(repaired, { choices }).journey.position).toEqual({ q: 5, r: 0 });
  });

  test('a river can be a challenge with its own DR and progress', () => {
    const lands = landsWith({ details: { riverDr: 2, riverProgress: 3 } });
    layPath(lands, 'river', [{ q: -1, r: 0 }, ORIGIN, { q: 1, r: 0 }]);
    const first = turn({ lands, dice: { 'ford-0 0,0/b': hits(3) } });
    const second = onward(first, { dice: { 'ford-1 0,0/b': hits(2) } });
    expect([titles(first), first.miles, second.miles]).toEqual([['A river to cross'], 0, 5]);
  });

  test('a side trek is a scene with a hidden site nearby', () => {
    const after = (daysOut) =>
      turn({
        ...STAY,
        lands: landsWith({}, { sites: [site('cave', true)] }),
        journey: { memory: { public: {}, secret: { daysOut } } },
      });
    expect([12, 13, 14, 20].map((days) => after(days).scenes.length)).toEqual([0, 1, 0, 1]);
    expect(after(13).fact('Hidden there')).toContain('The cave');
  });
});

describe('Change orders', () => {
  const changedTo = (newOrders, scenario = {}) =>
    turn({ ...scenario, newOrders, dice: { 'march-0/die': 1 }, endings: [{ ending: 'orders' }] });
  test.each([
    [{ activity: 'camp' }, [1, 1], 'to rest from the next turn'],
    [{ activity: 'search' }, [1, 1], 'to search from the next turn'],
    [{ travel: 'mount' }, [1, 1], 'changed how it travels'],
    [{ activity: 'stay' }, [2, 0], 'stayed where it was until dawn'],
  ])('to %j does what it says', (orders, then, told) => {
    for (const played of [changedTo(orders), changedTo(orders, FAST)])
      expect([when(played), played.notes]).toEqual([then, expect.stringContaining(told)]);
  });
});

test('r35: a town feeds the party only at its tile’s centre', () => {
  const left = (within) =>
    turn({
      ...STAY,
      lands: landsWith({ sites: [site('town')] }),
      journey: { within, believedWithin: within },
    }).journey.supplies.rations;
  expect([left(ORIGIN), left({ q: 0, r: -1 })]).toEqual([20, 16]);
});

test('“to X” is said only on coming to X', () => {
  const lands = landsWith({ sites: [site('town')] });
  const within = { q: 0, r: 1 };
  expect(turn({ lands }).notes).toContain('Travelled 2.5 miles north, over the hills.');
  expect(turn({ lands, journey: { within, believedWithin: within } }).notes).toContain('north, to The town.');
});

describe('p50', () => {
  test('the down hold no role, and halve the distance on foot', () => {
    const played = (orders) =>
      turn({
        ...FAST,
        orders,
        journey: { supplies: { progress: 4 }, health: { a: health({}, 'down') } },
        dice: { 'travel/b': hits(3) },
      });
    expect([played({}).turn.acting, played({}).miles, played({ travel: 'cart' }).miles]).toEqual([
      { a: '', b: 'leader', c: '', d: '' },
      5,
      10,
    ]);
  });

  test.each(['march', 'search', 'camp', 'stay'])('with everybody down, %s still plays out', (activity) => {
    const details = { hostile: true, tainted: true, dangerous: true, difficult: true };
    const played = on(details, {
      ...THREAT,
      size: 1,
      orders: { activity },
      dice: { die: 1 },
      journey: { health: { a: health({}, 'down') } },
    });
    expect([played.open, played.asked, played.miles]).toEqual([[], [], 0]);
  });
});

test('the GM’s tables change play, and they and the settings change the reference', () => {
  const numbers = { yields: { gather: { pass: 7 } } };
  expect(
    turn({ numbers, party: [...PAIR, { role: 'gatherer' }], dice: { 'gather/c': hits(3) } }).journey.supplies
      .rations,
  ).toBe(27);
  const inForce = { settings: { hitsFrom: 5 }, numbers: numbersOf(hitDice.numbers, numbers) };
  expect(['Dice', 'H30'].map((rule) => hitDice.reference[rule][1](inForce))).toEqual([
    expect.stringContaining('A 5 or more is a Hit'),
    expect.stringContaining('a Gatherer’s is 7 and 1'),
  ]);
});

test('a turn that a Rift cuts short still has its event', () => {
  expect(titles(on({ rift: true }, { dice: { opens: 1, die: 1 } }))).toEqual(['A Rift', 'Wolves']);
});

describe('h24: the night’s dice', () => {
  const party = [{ role: 'leader', stats: { campRole: 'rest' } }, { stats: { campRole: 'crafting' } }];
  const journey = { health: { a: health({ drained: 30 }) } };
  const ofCamp = (ids) => ids.filter((id) => /recover|craft/.test(id));

  test.each([3, 4, 5, 6])(
    'a day of %i turns asks only for those that count, with the last turn’s',
    (count) => {
      const turns = [turn({ size: 2, party, journey, orders: { turnsToday: count } })];
      while (turns.length < count) turns.push(onward(turns.at(-1), { dice: { 'endure/b': hits(4) } }));
      const last = turns.pop();
      expect([when(last), turns.flatMap(({ asked }) => ofCamp(asked))]).toEqual([[2, 0], []]);
      const read = last.events.flatMap((event) => (event.kind === 'check' ? event.dice : []));
      expect(ofCamp(last.asked).toSorted()).toEqual(ofCamp(read).toSorted());
      const ids = last.answered.map(({ request }) => request.id);
      expect(ofCamp(ids.slice(ids.indexOf(`march-${count - 1}/die`)))).toEqual([]);
    },
  );

  const goOn = { choices: { 'push-on': true } };
  const gains = ({ journey: { health } }) => [30 - health.a.tracks.drained, health.b?.tracks.crafted];
  const thrown = { 'recover/a': hits(4), 'recover-night-2/a': hits(2), 'craft/b': hits(3) };

  test('when Push on is ticked after they are thrown, their Hits serve the next such checks', () => {
    const third = turn({ size: 2, party, journey: { ...journey, part: 2 }, dice: thrown, ...goOn });
    const fourth = onward(third, { dice: { 'endure/a': hits(4), 'endure/b': hits(4) } });
    expect([third.notes, ofCamp(fourth.asked), gains(fourth)]).toEqual([
      expect.stringContaining('by A and B are kept'),
      [],
      [6, undefined],
    ]);
    const morrow = onward(fourth, FAST);
    expect([ofCamp(morrow.asked).filter((id) => id.startsWith('craft')), gains(morrow)]).toEqual([
      [],
      [6, 3],
    ]);
    expect(onward(morrow).asked).toContain('craft/b');
  });

  test('so too when a Rift cuts Fast Travel short', () => {
    const cut = on({ rift: true }, { ...FAST, size: 2, party, journey, dice: { ...thrown, opens: 1 } });
    const rest = onward(cut);
    expect([when(cut), when(rest), ofCamp(rest.asked), gains(rest)]).toEqual([[1, 1], [2, 0], [], [6, 3]]);
  });

  test('those for Energy lost in the turn come before the choice to push on, and so are kept too', () => {
    const dice = { 'endure/a': hits(0), 'endure/b': hits(4), 'recover/a': hits(1) };
    const fourth = turn({ size: 2, party, journey: { part: 3 }, dice, ...goOn });
    const fifth = onward(fourth, { dice: { 'endure/a': hits(4), 'endure/b': hits(4) } });
    expect([ofCamp(fifth.asked), fifth.journey.health.a.tracks.drained]).toEqual([[], 1]);
  });

  test('a Healer’s care adds dice to Hits that were kept', () => {
    const tending = { size: 2, party: [party[0], { stats: { campRole: 'healer' } }] };
    const dice = { 'recover/a': hits(4), 'heal/b': hits(2) };
    const third = turn({ ...tending, journey: { ...journey, part: 2 }, dice, ...goOn });
    expect(gains(onward(third, { ...STAY, chance: (sides) => (sides === 6 ? 5 : sides) }))[0]).toBe(6);
  });

  test('they count though the march changes whom the Healer tends, and when', () => {
    const played = on(
      { difficult: true },
      {
        size: 3,
        party: [party[0], { stats: { campRole: 'healer' } }, { stats: { campRole: 'guard' } }],
        journey: { part: 2, health: { a: health({ drained: 1 }) } },
        dice: { 'each-vitality/a': hits(4), 'each-vitality/b': hits(4), 'perception/a': hits(3) },
      },
    );
    expect(new Set(played.asked.filter((id) => id.startsWith('heal')))).toEqual(new Set(['heal/b']));
  });

  test('a Healer works as often by Rest a turn as by Stay', () => {
    const tending = { size: 2, party: [party[0], { stats: { campRole: 'healer' } }], journey };
    const rests = [turn({ ...tending, ...REST, choices: { 'push-on': true } })];
    while (rests.length < 6) rests.push(onward(rests.at(-1), { choices: { 'push-on': true } }));
    const healings = (turns) => turns.flatMap((each) => checksOf(each, 'Healing')).length;
    expect([healings(rests), healings([turn({ ...tending, ...STAY })])]).toEqual([4, 4]);
  });
});

test.each([
  ['a Scout', 'scout', [...PAIR, { role: 'scout' }], 1],
  ['a Leader who covers', 'scout', PAIR, 2],
  ['a Defender', 'defend', [...PAIR, { role: 'defender' }], 1],
])('h5: with %s, the Favors in hand do not tell of a threat', (_, favorDie, party, left) => {
  const played = (die) =>
    turn({ ...THREAT, party, orders: { favorDie }, journey: { supplies: { favors: 2 } }, dice: { die } });
  expect([1, 12].map((die) => played(die).journey.supplies.favors)).toEqual([left, left]);
  const favored = played(1).events.filter((event) => event.kind === 'check' && lines(event).Favor);
  expect(favored).toHaveLength(2 - left);
});

test('h33: a Hostile land’s inhabitants meet the Guard, and spoil that turn’s Recovery', () => {
  const played = on(
    { hostile: true },
    {
      ...REST,
      ...THREAT,
      size: 2,
      party: [{ role: 'leader', stats: { campRole: 'rest' } }, { stats: { campRole: 'guard' } }],
      journey: { health: { a: health({ drained: 3 }) } },
    },
  );
  expect([played.fact('On guard', 1), checksOf(played, 'Recovery')]).toEqual(['B', []]);
});

test('p50: a hero who is Down and Away is not carried', () => {
  const marched = (...kinds) => turn({ journey: { health: { d: health({}, ...kinds) } } }).notes;
  expect(marched('down', 'scattered')).toBe(marched('scattered'));
});

test.each(['stay', 'camp', 'search'])('p50: when everybody is down, "%s" is time in camp', (activity) => {
  const played = on(
    { hostile: true, tainted: true, dangerous: true },
    {
      ...THREAT,
      size: 2,
      orders: { activity },
      journey: { health: { a: health({}, 'down'), b: health({}, 'down') } },
    },
  );
  expect([titles(played), played.fact('On guard', 1), played.asked]).toEqual([
    ['Hostile land', 'Wolves'],
    'Nobody',
    [],
  ]);
  expect(played.notes).toMatch(/stayed|rested/);
});

test('H38: with a rest between marches, each of three Guards still stands one turn and rests for two', () => {
  const turns = [turn({ size: 3 })];
  for (const activity of ['camp', 'march', 'march'])
    turns.push(onward(turns.at(-1), { orders: { activity }, choices: { 'push-on': turns.length === 2 } }));
  expect([when(turns[3]), turns[3].notes]).toEqual([[2, 0], expect.not.stringContaining('less than two')]);
});

test('H1, H33: along a road, neither the Guide nor a Mountaineer is asked for dice that would not count', () => {
  const lands = uniformLands();
  layPath(lands, 'road', [ORIGIN, { q: 0, r: -1 }]);
  const { asked } = turn({ lands, party: [...PAIR, { role: 'mountaineer' }] });
  expect(new Set(asked)).toEqual(new Set(['travel/a', 'lore/b']));
});

test('H45: a wrong turn is never the way that the party meant to go', () => {
  const ways = [1, 2, 3, 4, 5].map((face) =>
    turn({ dice: { 'travel/a': hits(0), 'wrong-turn': face } }).fact('A wrong turn', 1),
  );
  expect([new Set(ways).size, ways.includes('One sub-hex north')]).toEqual([5, false]);
});

test('H31, H32: afloat, the Navigator steers by Boating, and a Wanderer can crew', () => {
  const party = [{ role: 'leader' }, { role: 'navigator', stats: { boating: 6 } }];
  const played = turn({ party, land: { terrain: 'lake' }, orders: { travel: 'boat' } });
  expect(lines(played.check('travel/b'))).toEqual({ Boating: 6 });
  expect(hitDice.roles.map(({ id }) => id)).toContain('wanderer-crew');
});

test('a turn’s story leaves out what the role cards say of a pick', () => {
  const first = turn({ party: [{ role: 'leader' }, { role: 'leader' }] });
  expect(first.notes + onward(first).notes).not.toContain('Leader');
});

test('what costs several heroes Energy is told in one line', () => {
  expect(on({ cursed: true, curseDrains: true }, { ...STAY, size: 2 }).notes).toContain(
    'The curse costs Energy: A 1 and B 1.',
  );
});

test('the reference gives each terrain’s numbers, as the GM has them', () => {
  const numbers = numbersOf(hitDice.numbers, { terrain: { swamp: { cost: 9 } } });
  expect(hitDice.reference.Terrain[1]({ settings: {}, numbers })).toMatch(
    /^Road and downstream: cost 2, cannot fail\. .* Swamp: cost 9, Difficulty 4\. .* a river 3\.$/,
  );
});
