import { describe, expect, test } from 'vitest';
import { editNumber } from '../../../../src/campaign/moves/numbers';
import { choose, draftOrders, setOut } from '../../../../src/campaign/moves/play';
import { enterDice } from '../../../../src/campaign/moves/dice';
import { admit, assignRole, reseat } from '../../../../src/campaign/moves/seating';
import { openChoices, roleCards } from '../../../../src/campaign/progress';
import { newCampaign } from '../../../../src/campaign/record/new-campaign';
import { amended } from '../../../../src/campaign/record/record';
import { project } from '../../../../src/campaign/view/projection';
import { linesOf } from '../../../../src/campaign/view/stories';
import { sampleJourney } from '../../../../src/content/sample';
import { fillIn } from '../../../../src/engine/contract/fields';
import { numbersOf } from '../../../../src/engine/contract/numbers';
import { redHack } from '../../../../src/rules/red-hack';
import { ROW_OF } from '../../../../src/rules/red-hack/numbers';
import { addSightings, BLANK_CHART } from '../../../../src/world/chart';
import { faces, ORIGIN, type Scenario, uniformLands } from '../../support/day';
import { calmRandom } from '../../support/random';
import { OWNER, Solo, seatTable } from '../../support/table';
import { day, fevered, LEADER, landings } from './support';

const titles = (played) => played.scenes.map(({ title }) => title);
const endingsOf = (scene) => scene.endings.map(({ value }) => value);
const choiceIn = (played, id) => played.answered.find(({ request }) => request.id === id)?.request;
const sample = () => new Solo(calmRandom(), newCampaign(sampleJourney('red-hack'), OWNER, calmRandom()));
const down = (id) => ({
  [id]: { conditions: [{ id: 'down', kind: 'down', name: 'Down', days: null }], tracks: {} },
});
const TOWN = {
  id: 'town',
  name: 'Alderby',
  kind: 'town',
  tier: 'landmark',
  notes: '',
  description: '',
} as const;

/** It believes that it is at the origin, and is to the south. */
function astray(drawn, truly, scenario: Scenario) {
  const lands = uniformLands({ terrain: drawn, danger: 0 });
  lands['0,3'].terrain = truly;
  const chart = addSightings(BLANK_CHART, lands, [{ lesson: 'seen', hex: ORIGIN, radius: 1 }]);
  return day({ lands, chart, journey: { position: { q: 0, r: 3 }, lost: true }, ...scenario });
}

describe('r18: the mire', () => {
  const mired = (ending) =>
    day({
      land: { terrain: 'swamp' },
      terrain: { swamp: { hazard: 12 } },
      dice: { 'ordeal/b': 19, 'ordeal/c': 19 },
      endings: [{ ending: 'continue' }, { ending }],
    });

  test('a second scene names who is stuck, and those pulled free walk on', () => {
    const played = mired('free');
    expect(played.scenes[1]).toMatchObject({ text: expect.stringContaining('B and C') });
    expect(endingsOf(played.scenes[1])).toEqual(['free', 'stuck']);
    expect([played.miles, played.notes]).toEqual([25, expect.stringContaining('Pulled free')]);
  });

  test('otherwise the party goes no farther that day', () => {
    const played = mired('stuck');
    expect([played.miles, played.offered.includes('forced-march')]).toEqual([0, false]);
    expect(played.notes).toContain('no farther');
  });
});

describe('r16: who suffers', () => {
  const party = (attribute) => [8, 12, 15].map((score) => ({ stats: { [attribute]: score } }));
  const struck = (terrain, column, attribute, scenario: Scenario) =>
    day({
      land: { terrain, danger: 0 },
      terrain: { [terrain]: { hazard: null, travail: null, supplies: null, [column]: 19 } },
      party: party(attribute),
      size: 3,
      ...scenario,
    });
  const rolling = ([a, b, c]) => ({ dice: { 'own/a': a, 'own/b': b, 'own/c': c, 'save/b': 19 } });
  const sick = (played) => ['a', 'b', 'c'].filter((id) => played.conditions(id).length > 0);

  test('RT13', () => {
    expect(struck('hills', 'hazard', 'wis', rolling([14, 13, 9])).notes).toMatch(/^B: a fall/m);
    expect(struck('hills', 'hazard', 'wis', rolling([14, 1, 9])).notes).toMatch(/^A, B and C: a fall/m);
    expect(sick(struck('jungle', 'hazard', 'dex', rolling([14, 1, 9])))).toEqual(['b']);
    expect(sick(struck('jungle', 'travail', 'con', rolling([14, 1, 9])))).toEqual(['b']);
  });

  test('with one die for the party, a 1 gives fever to the lowest score alone', () => {
    const scenario = { settings: { ownHazardDice: false }, dice: { party: 1 } };
    expect(sick(struck('jungle', 'travail', 'con', scenario))).toEqual(['a']);
  });

  test('a new campaign has each roll, and a stored one keeps its setting', () => {
    const { record } = sample().game;
    expect(record.rules.settings.ownHazardDice).toBe(true);
    const stored = amended(record, {
      rules: { settings: { ...record.rules.settings, ownHazardDice: false } },
    });
    expect(new Solo(calmRandom(), stored).finishDay().game.run.turn.settings.ownHazardDice).toBe(false);
  });

  test('a combined scene says whose each mishap is', () => {
    const { scenes } = day({
      land: { terrain: 'jungle' },
      settings: { ownHazardDice: false },
      party: [LEADER, { stats: { dex: 5 } }, { stats: { con: 5 } }],
      dice: { 'travel-0/a': 1 },
    });
    expect(scenes[0].facts).toEqual(
      expect.arrayContaining([
        { label: 'Poison: who', value: 'B' },
        { label: 'Fever: who', value: 'C' },
      ]),
    );
  });
});

describe('r12: a second travel roll', () => {
  const riding = { land: { terrain: 'hills' }, orders: { travel: 'mount' } } as const;

  test('is the leader’s choice, shown with its chance, and is made as a rule', () => {
    const played = day(riding);
    expect(choiceIn(played, 'go-on-1')).toMatchObject({
      chooser: 'a',
      field: { initial: true, label: expect.stringContaining('4 in 6') },
    });
    expect(played.miles).toBe(50);
  });

  test('brings no events if it is declined', () => {
    const played = day({ ...riding, choices: { 'go-on-1': false } });
    expect([played.miles, landings(played).length]).toEqual([25, 1]);
  });

  test('shows a lost party the chance by its own map', () => {
    const chance = (truly) =>
      choiceIn(
        astray('hills', truly, { orders: { travel: 'mount' }, terrain: { [truly]: { navigation: 19 } } }),
        'go-on-1',
      ).field.label;
    expect(chance('plains')).toBe(chance('hills'));
  });

  test('reaches the leader’s phone', () => {
    const solo = sample().play(assignRole('wren', null), admit('phone', false), reseat('tamsin', 'phone'));
    solo.play(draftOrders({ values: { travel: 'mount' } }), setOut, enterDice({ 'travel-0/tamsin': [10] }));
    expect(project(solo.game).today.choices).toMatchObject([{ character: 'tamsin', value: true }]);
  });

  test('cannot be taken back once the leader has seen the next d20', async () => {
    const { referee, phones, sync } = await seatTable(['tamsin'], calmRandom(), sample().game.record);
    const [{ player, rollAll }] = phones;
    for (const move of [draftOrders({ values: { travel: 'mount' } }), setOut]) await referee.play(move);
    async function roll() {
      await sync();
      await rollAll(Object.fromEntries(player.state().asks.map(({ id }) => [id, [10]])));
      await sync();
    }
    await roll();
    const { turn, choices } = player.state().view.today;
    expect(choices).toMatchObject([{ field: { id: 'go-on-1' } }]);
    await roll();
    player.send({ kind: 'choice', turn, id: 'go-on-1', value: false });
    await sync();
    expect(player.state().refusals).toMatchObject([{ text: expect.stringContaining('too late') }]);
    expect(player.state().view.today.choices.map(({ field }) => field.id)).not.toContain('go-on-1');
  });
});

describe('r20: foraging and breaks', () => {
  test('a party of one forages, by its role or by the orders', () => {
    const fed = (scenario) => day({ size: 1, ...scenario }).journey.supplies.rations;
    expect(fed({ party: [{ ...LEADER, role: 'foraging' }] })).toBe(20);
    expect(fed({ orders: { leaderForages: true } })).toBe(20);
    expect(fed({})).toBe(19);
  });

  test('the leader can call Extra Breaks', () => {
    const played = day({
      land: { terrain: 'swamp' },
      orders: { leaderRests: true },
      dice: { 'travel-0/a': 18, 'extra-breaks-0/a': 9 },
    });
    expect(landings(played)[0].columns[1].outcome).toBe('saved on 9');
  });

  test('of several foragers the ablest rolls', () => {
    const party = [LEADER, { role: 'foraging', stats: { wis: 9 } }, { role: 'foraging', stats: { wis: 16 } }];
    expect(day({ party }).asked.filter((id) => id.startsWith('forage'))).toEqual(['forage/c']);
    expect(day({ party }).turn.acting).toEqual({ b: '' });
  });

  test('foraging says that it cancelled spoilage', () => {
    const party = [LEADER, { role: 'foraging', stats: { wis: 15 } }];
    expect(day({ party, dice: { 'travel-0/a': 16, 'forage/b': 12 } }).notes).toContain('nothing spoiled');
  });

  test('r36: with nothing to spoil there is no scene', () => {
    expect(titles(day({ journey: { supplies: {} }, dice: { 'travel-0/a': 16 } }))).toEqual([]);
  });
});

describe('a role card says who will really act', () => {
  const cardsWith = (roles, values = {}) => {
    const none = ['borrec', 'wren', 'isaude', 'pike'].map((id) => assignRole(id, null));
    const given = Object.entries<string>(roles).map(([id, role]) => assignRole(id, role));
    return roleCards(sample().play(...none, ...given, draftOrders({ values })).game);
  };

  test('a second Leader is shown no roll', () => {
    expect(cardsWith({ borrec: 'leader' }).borrec.leader).toMatchObject({
      checks: [],
      idle: expect.stringContaining('Tamsin'),
    });
    expect(day({ party: [LEADER, LEADER] }).turn.acting).toEqual({ b: '' });
  });

  test('nor is a forager who is not the ablest', () => {
    const cards = cardsWith({ borrec: 'foraging', wren: 'foraging' });
    expect(cards.borrec.foraging).toMatchObject({ checks: [], idle: expect.stringContaining('Wren') });
    expect(cards.wren.foraging.checks).toHaveLength(1);
  });

  test('a leader who forages is shown both rolls', () => {
    const { checks } = cardsWith({}, { leaderForages: true }).tamsin.leader;
    expect(checks.map(({ id }) => id)).toEqual(['travel-0/tamsin', 'forage/tamsin']);
  });

  test('with no Leader, it names who leads', () => {
    expect(cardsWith({}).tamsin.scouting.remark).toContain('Borrec leads');
  });
});

describe('r28: a night encounter', () => {
  const atNight = (scenario: Scenario = {}) => {
    const lands = scenario.lands ?? uniformLands();
    lands['0,-1'].terrain = 'forest';
    const tables = ['hills', 'forest'].map((id) => ({
      id,
      name: id,
      where: { terrains: [id] },
      entries: [],
    }));
    return day({ lands, tables, terrain: { hills: { encounter: 19 } }, dice: { watch: 6 }, ...scenario });
  };

  test('comes after the march, from the table of the camp, and cannot undo the march', () => {
    const played = atNight();
    const place = (wanted) => played.events.findIndex(wanted);
    expect(place(({ kind }) => kind === 'scene')).toBeGreaterThan(place(({ what }) => what === 'travelled'));
    expect(played.answered.find(({ request }) => request.kind === 'draw').request.table).toBe('forest');
    expect(endingsOf(played.scenes[0])).toEqual(['continue', 'dismiss']);
  });

  test('is not cancelled by camping early', () => {
    const played = atNight({ dice: { 'travel-0/a': 16, watch: 6 }, endings: [{ ending: 'camp' }] });
    expect(titles(played)).toEqual(['Spoiled supplies', 'Wolves']);
  });

  test('does not come into a town', () => {
    const lands = uniformLands();
    lands['0,-1'].sites = [TOWN];
    expect(titles(atNight({ lands }))).toEqual([TOWN.name]);
  });
});

describe('Change orders', () => {
  const changing = (orders, newOrders, scenario: Scenario = {}) =>
    day({ orders, newOrders, endings: [{ ending: 'orders' }], dice: { 'travel-0/a': 16 }, ...scenario });

  test('from travel to exploring explores, and the day goes on', () => {
    const played = changing({}, { activity: 'explore' });
    expect([played.miles, played.journey.day, played.journey.part]).toEqual([10, 1, 1]);
    expect(played.notes.match(/The weather/g)).toHaveLength(1);
  });

  test('from travel to exploring reads the fever’s die that was thrown, and asks for no other that day', () => {
    const first = changing({}, { activity: 'explore' }, { journey: { day: 2, health: fevered('b') } });
    const second = first.next({ orders: { activity: 'explore' } });
    expect([!!first.check('fever/b'), second.journey.day, second.asked.includes('fever/b')]).toEqual([
      true,
      3,
      false,
    ]);
  });

  test('from exploring to travel makes the travel roll', () => {
    const dice = { 'step-0/column': 4, 'step-0/a': 19 };
    const played = changing({ activity: 'explore' }, { activity: 'travel' }, { dice });
    expect([played.miles, played.journey.position]).toEqual([25, { q: 0, r: -1 }]);
  });

  test('to staying says so, and is no day’s rest', () => {
    const journey = { health: { b: { conditions: [], tracks: { exhaustion: 1 } } } };
    const played = changing({}, { activity: 'stay' }, { journey });
    expect([played.miles, played.journey.health.b.tracks]).toEqual([0, { exhaustion: 1 }]);
    expect(played.notes).toContain('New orders');
  });

  test('to riding changes the speed', () => {
    expect(changing({}, { travel: 'mount' }).notes).toContain('Speed 6 = table 3, mounts +3');
  });

  test('keeps the day’s forage and its night encounter for the watch that ends it', () => {
    const first = changing(
      {},
      { activity: 'explore' },
      {
        party: [LEADER, { role: 'foraging', stats: { wis: 15 } }],
        dice: { 'travel-0/a': 19, 'forage/b': 9, watch: 5 },
      },
    );
    const second = first.next({ orders: { activity: 'explore' } });
    expect([titles(second), second.journey.supplies.rations]).toEqual([['Wolves'], 16]);
  });
});

describe('r35: a town in a 25-mile hex', () => {
  const nearTown = (within, scenario: Scenario = {}) => {
    const lands = uniformLands();
    lands['0,0'].sites = [TOWN];
    const journey = { part: 1, within, believedWithin: within };
    return day({ lands, journey, orders: { activity: 'explore' }, ...scenario });
  };

  test('feeds an exploring party only on its own sub-hex, that night and if it stays', () => {
    const [inside, outside] = [nearTown({ q: 0, r: 2 }), nearTown(ORIGIN)];
    const stayed = (played) => played.next({ orders: { activity: 'stay' } });
    expect(
      [inside, stayed(inside), outside, stayed(outside)].map(({ journey }) => journey.supplies.rations),
    ).toEqual([20, 20, 16, 12]);
  });

  test('is named on coming to it, and not on walking away', () => {
    expect(nearTown({ q: 0, r: 2 }).notes).toContain('10 miles north, to Alderby.');
    expect(nearTown(ORIGIN).notes).toContain('10 miles north, over the hills.');
  });
});

describe('r33: kinds of weather', () => {
  const kindOf = (played) => played.journey.memory.public.weatherKind;
  const after = (weatherKind, weather = 'clement') => ({
    memory: { public: { weather, weatherKind }, secret: {} },
  });
  const kinds = (terrain, season, journey = {}) =>
    faces(100).map((kind) =>
      kindOf(
        day({
          lands: uniformLands({ terrain }, 1),
          settings: { season },
          orders: { activity: 'stay' },
          journey,
          dice: { 'travel-0/a': 12, 'weather-kind': kind },
        }),
      ),
    );
  const share = (drawn, kind) => drawn.filter((each) => each === kind).length;

  test('are drawn by terrain and season', () => {
    expect(new Set(kinds('desert', 'summer'))).toEqual(new Set(['heat', 'dust']));
    expect(kinds('hills', 'winter')).toContain('snow');
    expect(kinds('hills', 'summer')).not.toContain('snow');
  });

  test('follow from yesterday’s', () => {
    const heat = (yesterday) => share(kinds('plains', 'summer', after(yesterday)), 'heat');
    expect(heat('sun')).toBeGreaterThan(2 * heat('overcast'));
    expect(kindOf(day({ journey: after('fog', 'inclement'), dice: { 'travel-0/a': 5 } }))).toBe('fog');
  });

  test('can be changed by the GM, and are told', () => {
    const solo = sample().play(setOut);
    const { request } = openChoices(solo.game).find((each) => each.request.id === 'weather-kind');
    expect(JSON.stringify(project(solo.play(choose(request, 'frost')).finishDay().game).journal)).toContain(
      'thin white frost that lingers in the shade (clement)',
    );
  });

  const inWeather = (kind, terrain, column, season = 'spring') =>
    day({
      land: { terrain },
      settings: { season },
      terrain: { [terrain.replace('mountains', 'mountain')]: { [column]: 19 } },
      dice: { 'travel-0/a': 12 },
      choices: { 'weather-kind': kind },
    });

  test('fog shortens sight', () => {
    const sight = (kind) => inWeather(kind, 'hills', 'encounter').fact('Sight');
    expect([sight('rain'), sight('fog')]).toEqual(['120 ft', '60 ft']);
  });

  test.each([
    ['heat', 'swamp', 'summer', 'Heatstroke'],
    ['snow', 'swamp', 'winter', 'Frostbite'],
    ['rain', 'swamp', 'spring', 'Fever'],
    ['rain', 'mountains', 'spring', 'Frostbite'],
    ['rain', 'mountains', 'summer', 'A travail'],
    ['snow', 'mountains', 'summer', 'Frostbite'],
  ])('%s in %s in %s makes the Travail: %s', (kind, terrain, season, title) => {
    expect(titles(inWeather(kind, terrain, 'travail', season))).toEqual([title]);
  });

  test('r34: neither they nor the columns tell a lost party its true terrain', () => {
    const told = (truly, face) =>
      astray('hills', truly, {
        terrain: { [truly]: { navigation: 19 } },
        dice: { 'travel-0/a': 12, 'move-0/a': 6, 'weather-kind': face },
      }).events.flatMap((event) => linesOf(event, {}));
    for (const face of [1, 50, 100]) expect(told('desert', face)).toEqual(told('hills', face));
  });

  test('cost speed only in travel mode, and say so only there', () => {
    const stormy = (activity) =>
      day({
        orders: { activity },
        journey: after('rain', 'inclement'),
        dice: { 'travel-0/a': 11, 'weather/a': 11 },
      });
    expect(stormy('travel').notes).toContain('−2 speed');
    expect(stormy('explore').notes).toMatch(/A storm breaks/);
    expect(stormy('explore').notes + stormy('stay').notes).not.toContain('speed');
  });
});

describe('p50: down and dead', () => {
  const atDeathsDoor = (ending, scenario: Scenario = {}) =>
    day({
      journey: { health: fevered('a', { conLost: 10 }) },
      dice: { 'fever/a': 19 },
      endings: [{ ending }],
      ...scenario,
    });

  test('at CON 0 a scene asks the GM', () => {
    const played = atDeathsDoor('down');
    expect([titles(played), played.conditions('a')]).toEqual([
      ['A is at death’s door'],
      ['Swamp fever', 'Down'],
    ]);
  });

  test('the last of a party can die', () => {
    expect(atDeathsDoor('dead', { size: 1 }).journey.day).toBe(2);
  });

  test('someone who is down does not lead or watch, and halves a walking party’s distance', () => {
    const carrying = (orders, dice = {}) => day({ journey: { health: down('a') }, orders, dice });
    expect(carrying({}).asked).toEqual(['travel-0/b', 'move-0/b']);
    expect(carrying({}).notes).toContain('Speed 3 = table 5, carrying −2');
    expect([
      carrying({ activity: 'explore' }).miles,
      carrying({ activity: 'explore', travel: 'mount' }).miles,
    ]).toEqual([5, 20]);
    const awake = faces(4).map((shift) => carrying({}, { 'travel-0/b': 14, watch: 6, shift }).fact('Awake'));
    expect(awake.map((each) => each.split(' ')[0]).toSorted()).toEqual(['B', 'C', 'D', 'Nobody']);
  });
});

test('the table shows both dice of a fevered leader', () => {
  const played = day({ journey: { health: fevered('a') }, dice: { 'travel-0/a/disadvantage': 19 } });
  expect(landings(played)[0].columns[3]).toMatchObject({ second: 19, passed: false });
});

test('a column’s line shows the face, not a sum', () => {
  expect(day().events.find(({ id }) => id === 'roll-0/hazard')).toMatchObject({
    scoring: 'under',
    total: 10,
  });
});

test('the terrain table refuses a miss that is faster than a pass', () => {
  const column = redHack.numbers.terrain.columns.find(({ id }) => id === 'slow');
  expect(() => sample().play(editNumber('terrain', 'hills', column, 6))).toThrow('faster than a pass');
});

test('the reference follows the settings and the tables', () => {
  function text(rule, settings = {}, edits = {}) {
    const [, words] = redHack.reference[rule];
    const inForce = {
      settings: fillIn(redHack.settings, settings),
      numbers: numbersOf(redHack.numbers, edits),
    };
    return typeof words === 'string' ? words : words(inForce);
  }
  expect(text('R8')).toContain('lowest failed roll');
  expect(text('R8', { ownHazardDice: false })).toContain('lowest score');
  expect(text('R7')).toContain('DEX +6');
  expect(text('R7', { harshTravel: true })).not.toContain('+6');
  expect(text('R18', {}, { speed: { road: { change: 3 } } })).toContain('road +3');
  expect(text('R2')).toMatch(/hidden difficulty.*20 always passes.*1 always fails/);
});

test('r12: once the way is found, the chance of going on is that of the true land', () => {
  const played = astray('mountains', 'plains', { orders: { travel: 'mount' } });
  expect([titles(played)[0], choiceIn(played, 'go-on-1').field.label]).toEqual([
    'The way is found',
    'Go on for another hex: certain',
  ]);
});

test.each(['foot', 'mount'])('r12: what a lost party on %s is asked goes by its map alone', (travel) => {
  const terrains = ['plains', 'forest', 'hills', 'swamp', 'mountains'];
  // So that it stays lost.
  const terrain = Object.fromEntries(terrains.map((each) => [ROW_OF[each], { navigation: 19 }]));
  function asked(drawn, truly) {
    const { answered } = astray(drawn, truly, { orders: { travel }, terrain });
    return answered.flatMap(({ request }) =>
      (request.roller ?? request.chooser) && /^(travel|move|go-on)-/.test(request.id) ? request.id : [],
    );
  }
  for (const drawn of terrains)
    for (const truly of terrains)
      expect(new Set(asked(drawn, truly)), `${truly} drawn as ${drawn}`).toEqual(
        new Set(asked(drawn, drawn)),
      );
});
