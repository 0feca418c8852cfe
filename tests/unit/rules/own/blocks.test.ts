import { describe, expect, test } from 'vitest';
import { linesOf } from '../../../../src/campaign/view/stories';
import { turnFrom } from '../../../../src/engine/runner/run';
import { compile } from '../../../../src/rules/own';
import { exact, figureOf, numberOf } from '../../../../src/rules/own/figures';
import type { Adjustment, Effect, Roll, Test } from '../../../../src/rules/own/file';
import { MOST_HEXES_A_TURN } from '../../../../src/rules/own/march';
import { programOf } from '../../../../src/rules/own/program';
import { savesOf } from '../../../../src/rules/own/saves';
import { castOf, chartFrom, uniformLands } from '../../support/day';
import {
  add,
  always,
  counter,
  D20,
  failOrPass,
  n,
  named,
  of,
  play,
  rulesWith,
  SCOUTS,
  step,
  track,
} from './files';

const SCOUT = { role: 'scout' };
const doing = (...effects: Effect[]) => ({ steps: [step('it', { bands: always(...effects) })] });
const modifier = (
  on: Adjustment['on'],
  does: Adjustment['does'],
  amount?: number | string,
  onlyIf?: Test[],
) => ({
  ...named(`${does}-${amount}`),
  on,
  does,
  amount: amount === undefined ? undefined : n(amount),
  onlyIf,
});
const ROLLS = { what: 'roll', steps: [] } as Adjustment['on'];
const IN_SWAMP: Test[] = [{ fact: 'terrain', is: true, values: ['swamp'] }];
/** Its faces in turn, and then ones. */
const showing = (...faces: number[]) => ({ chance: () => faces.shift() ?? 1 });
const score = ({ journey }) => journey.supplies.score ?? 0;

test('figures are numbers, fractions or dice, and fractions stay exact', () => {
  expect(['2/3', '−1/2', '1.5', '2d6×10', '-1d4+1'].map(numberOf)).toEqual([2 / 3, -0.5, 1.5, 70, -1.5]);
  expect(['', 'many', '1/0', '1d6 wolves'].map(figureOf)).toEqual([null, null, null, null]);
  expect(Array.from({ length: 49 }).reduce((left: number) => exact(left - 1 / 49), 1)).toBe(0);
});

describe('movement', () => {
  const moving = (budget, cost, carries = true) => ({ movement: { budget, cost, unit: 'points', carries } });

  test('three thirds of a turn are three hexes, with nothing over', () => {
    const { journey } = play(moving(n('1/10'), n('1/30')));
    expect([journey.position.r, journey.memory.public.headway]).toEqual([-3, 0]);
  });

  test.each([
    [true, [4, 8, 12], -2],
    [false, [0, 0, 0], 0],
  ])('leftovers carry: %s', (carries, miles, r) => {
    const days = [play(moving(n(4), n(6), carries))];
    days.push(days[0].next(), days[0].next().next());
    let far = 0;
    expect([days.map(({ turn }) => (far += turn.tally.miles)), days[2].journey.position.r]).toEqual([
      miles,
      r,
    ]);
  });

  test('goes by the hex that is entered, the campaign’s hex size and its own terrains', () => {
    const lands = uniformLands({ terrain: 'swamp' });
    lands['0,0'].terrain = 'plains';
    const rough = moving(n(4), of('column', 'rough'));
    expect(play(rough, { lands }).journey.position.r).toBe(-2);
    expect(play({}, { hexMiles: 3 }).journey.position.r).toBe(-4);
    expect(play(rough, { land: { own: 'bog' }, terrain: { bog: { rough: '4' } } }).journey.position.r).toBe(
      -1,
    );
  });

  test('modifiers apply in their order', () => {
    const [plus, half, cap] = [
      ['add', 12],
      ['multiply', '1/2'],
      ['cap', 20],
    ].map(([does, by]) => modifier({ what: 'budget' }, does as 'add', by));
    expect(
      [
        [plus, half],
        [half, plus],
        [plus, cap],
      ].map((modifiers) => play({ modifiers }).miles),
    ).toEqual([12, 18, 20]);
  });

  test('is gained, lost and stopped by steps, and halved by carrying someone', () => {
    const effects: Effect[] = [{ do: 'move', amount: n(3) }, { do: 'move', amount: n(-20) }, { do: 'stop' }];
    expect(effects.map((effect) => play(doing(effect)).miles)).toEqual([15, 0, 0]);
    const health = {
      a: { tracks: {}, conditions: [{ id: 'down', kind: 'down', name: 'Down', days: null }] },
    };
    expect(play({}, { journey: { health } }).miles).toBe(6);
  });

  test('a stray veers to one side for the turn, and finding the way shows it', () => {
    const lost = play(doing({ do: 'stray' }));
    expect([lost.journey.believed, lost.journey.position, lost.turn.tally.lost]).toEqual([
      { q: 0, r: -2 },
      { q: 2, r: -2 },
      1,
    ]);
    const found = lost.next({
      ruleSet: compile(rulesWith(doing({ do: 'find-way' }))),
      orders: { activity: 'stay' },
    });
    expect([found.journey.believed, found.scenes[0].title]).toEqual([{ q: 2, r: -2 }, 'The way is found']);
  });
});

describe('the day and its choices', () => {
  const day = [named('morning'), named('evening'), { ...named('night'), dark: true }];
  const steps = [
    step('dawn', { when: 'dawn', bands: always(add('score', 10)) }),
    step('dark', { onlyIf: [{ fact: 'dark', is: true }], bands: always(add('score', of('turn'))) }),
    step('camp', { when: 'camp', bands: always(add('score', 20)) }),
  ];

  test('each turn is played by itself, but a party that stays does so until dawn', () => {
    const first = play({ day, steps }, { lands: uniformLands({}, 8) });
    const turns = [
      first,
      first.next(),
      first.next().next(),
      play({ day, steps }, { orders: { activity: 'stay' } }),
    ];
    expect(turns.map((turn) => [turn.journey.day, turn.journey.part, score(turn)])).toEqual([
      [1, 1, 10],
      [1, 2, 10],
      [2, 0, 33],
      [2, 0, 33],
    ]);
  });

  test('the weather is told before the orders, and a step that reads the hex waits for them', () => {
    const sky = counter('sky', { shownAs: 'weather', max: 1, names: ['Fair', 'Hail'] });
    const rolled = [
      step('land', { when: 'dawn', bands: always(add('score', of('danger'))) }),
      step('sky', { when: 'dawn', bands: always(add('sky')) }),
    ];
    const played = play({ counters: [counter('score'), sky], steps: rolled });
    expect(played.events.slice(0, played.opening).map(({ text }) => text)).toEqual(['Weather: hail.']);
    expect([score(played), played.turn.tally['weather/hail']]).toEqual([2, 1]);
  });

  test('a choice is capped by a modifier, looked up, and can keep the party in place', () => {
    const options = [named('slow'), named('fast'), { ...named('hunt'), stays: true as const }];
    const file = {
      choices: [{ ...named('pace'), type: 'options' as const, options, initial: 'fast' }],
      lookUps: [
        {
          ...named('speeds'),
          by: { from: 'choice' as const, id: 'pace' },
          columns: [named('miles')],
          rows: [6, 18].map((miles, index) => ({ ...named(`r${index}`), from: index + 1, cells: { miles } })),
        },
      ],
      movement: {
        ...rulesWith().movement,
        budget: { base: 0, source: { from: 'look-up' as const, id: 'speeds', column: 'miles' } },
      },
      modifiers: [modifier({ what: 'choice', id: 'pace' }, 'cap', 1, IN_SWAMP)],
    };
    expect(
      [{}, { land: { terrain: 'swamp' as const } }, { orders: { pace: 'hunt' } }].map(
        (each) => play(file, each).miles,
      ),
    ).toEqual([18, 6, 0]);
    expect(compile(rulesWith(file)).ways.map(({ label }) => label)).toEqual(['slow', 'fast']);
  });

  test.each<[Test, object]>([
    [IN_SWAMP[0], { land: { terrain: 'swamp' } }],
    [{ fact: 'path', is: true, values: ['road'] }, { land: { paths: { road: [0, 3] } } }],
    [{ fact: 'season', is: true, values: ['winter'] }, { settings: { season: 'winter' } }],
    [{ fact: 'activity', is: false, values: ['travel'] }, { orders: { activity: 'explore' } }],
    [{ fact: 'role', is: true, values: ['scout'] }, { party: [SCOUT] }],
    [{ fact: 'lost', is: true }, { journey: { lost: true } }],
    [
      { fact: 'number', source: { from: 'danger' }, comparison: 'at-least', value: 3 },
      { land: { danger: 3 } },
    ],
    [
      { fact: 'number', source: { from: 'stat', id: 'wits', of: 'highest' }, comparison: 'is', value: 4 },
      { party: [{ stats: { wits: 4 } }] },
    ],
  ])('only if %j', (row, scenario) => {
    const file = { steps: [step('it', { onlyIf: [row], bands: always(add('score')) })] };
    expect([score(play(file)), score(play(file, scenario))]).toEqual([0, 1]);
  });

  test('a step on entering a hex knows a first visit', () => {
    const file = {
      steps: [
        step('it', { when: 'hex', onlyIf: [{ fact: 'first-visit', is: true }], bands: always(add('score')) }),
      ],
    };
    const out = play(file);
    expect([score(out), score(out.next({ course: { heading: 3 } }))]).toEqual([2, 2]);
  });
});

describe('rolls', () => {
  const bands = [-5, 0, 5].reduce(
    (all, from, index) => [...all, { name: '', from, effects: [add('score', index + 1)] }],
    always(),
  );
  const rolling = (roll: Partial<Roll>, modifiers: Adjustment[] = []) => ({
    steps: [step('it', { who: SCOUTS, roll: { ...D20, ...roll }, bands })],
    modifiers,
  });
  const [up, down] = [modifier(ROLLS, 'advantage'), modifier(ROLLS, 'disadvantage')];

  test.each<[string, ReturnType<typeof rolling>, number[], number]>([
    ['a total that meets the target', rolling({}), [8], 2],
    ['one that misses it', rolling({}), [7], 1],
    ['several dice', rolling({ count: n(2), sides: n(6) }), [4, 4], 2],
    ['at the target', rolling({ read: 'under', bonus: undefined }), [10], 2],
    ['over it', rolling({ read: 'under', bonus: undefined }), [11], 1],
    [
      'hits, which do not explode',
      rolling({ read: 'hits', sides: n(6), hitsFrom: 5, target: n(3) }),
      [6, 5, 1, 6],
      1,
    ],
    ['the worst of three', rolling({ count: n(3), keep: 'worst' }), [20, 2, 20], 0],
    ['advantage', rolling({}, [up]), [1, 13], 3],
    ['advantage on a roll under', rolling({ read: 'under' }, [up]), [20, 2], 3],
    ['disadvantage', rolling({}, [down]), [20, 1], 0],
    ['both, which cancel', rolling({}, [up, up, down]), [8, 20], 2],
    ['a natural face', rolling({ naturals: [{ face: 7, shift: 1 }] }), [7], 2],
    ['a shift', rolling({}, [modifier(ROLLS, 'shift', -1)]), [13], 2],
    ['dice in a modifier', rolling({}, [modifier(ROLLS, 'add', '1d4')]), [4, 4], 2],
    ['a changed target', rolling({}, [modifier({ what: 'target', steps: ['it'] }, 'add', 1)]), [8], 1],
  ])('%s', (_, file, faces, band) => {
    expect(score(play(file, { party: [{ ...SCOUT, stats: { wits: 2 } }], ...showing(...faces) }))).toBe(band);
  });

  test('a traveller’s roll with no target passes if it beats the first band', () => {
    const hits = [
      ...always(),
      { name: '', from: 1, effects: [add('score')] },
      { name: '', from: 2, effects: [add('score', 2)] },
    ];
    const roll = { count: n(2), sides: n(6), read: 'hits' } as const;
    const file = {
      steps: [step('it', { who: SCOUTS, roll, bands: hits })],
      modifiers: [modifier({ what: 'target', steps: [] }, 'add', 5)],
    };
    const days = [
      [1, 1],
      [6, 1],
      [6, 6],
    ].map((faces) => play(file, { party: [SCOUT], ...showing(...faces) }));
    expect(days.map((day) => [day.check('a/d6').passed, score(day)])).toEqual([
      [false, 0],
      [true, 1],
      [true, 2],
    ]);
  });

  test('the best holder rolls, and with none the first band counts', () => {
    const file = {
      steps: [
        step('it', { who: { kind: 'best', role: 'scout' }, roll: D20, bands: failOrPass([add('score')]) }),
      ],
    };
    expect(play(file, { party: [SCOUT, { ...SCOUT, stats: { wits: 1 } }] }).asked).toEqual([
      'turn-0/it/1/b/d20',
    ]);
    expect(score(play(file))).toBe(1);
  });

  test('those who pick a full role do not hold it', () => {
    const { asked, turn } = play(
      { ...rolling({}), roles: [{ ...named('scout'), most: 1 }] },
      { party: [SCOUT, SCOUT] },
    );
    expect([asked, turn.acting]).toEqual([['turn-0/it/1/a/d20'], { b: '' }]);
  });

  test.each([20, '20'])('a d20 save starts at DC 10, with its sides written as %j', (sides) => {
    const file = rulesWith({ steps: [step('it', { who: SCOUTS, roll: { ...D20, sides: n(sides) } })] });
    expect(savesOf(programOf(file, true)).against.initial).toBe(10);
  });

  test('a scene’s save is rolled as the rules roll, with their modifiers', () => {
    const file = rolling({}, [modifier(ROLLS, 'add', -2)]);
    file.steps.push(step('meet', { bands: always({ do: 'draw' }) }));
    const { events } = play(file, { endings: [{ saves: { save: 'wits', dc: 14, characters: ['b'] } }] });
    expect(events.find(({ kind }) => kind === 'check')).toMatchObject({
      who: 'B',
      total: 13,
      dc: 14,
      passed: false,
    });
  });
});

describe('one tap a player', () => {
  const file = {
    steps: [
      step('look', { who: SCOUTS, roll: D20, bands: failOrPass([], [{ do: 'run', step: 'haul' }]) }),
      step('haul', { when: 'called', who: { kind: 'everyone' }, roll: D20 }),
      step('ford', { when: 'hex', who: SCOUTS, roll: D20, onlyIf: IN_SWAMP }),
      step('save', { when: 'camp', who: { kind: 'everyone' }, times: n(2), roll: D20 }),
    ],
  };

  test('every die is asked for before any is read, needed or not', () => {
    const ruleSet = compile(rulesWith(file));
    const batches: string[][] = [];
    function* playTurn(turn) {
      const procedure = ruleSet.playTurn(turn);
      for (let next = procedure.next([]); !next.done; next = procedure.next(yield next.value))
        if (Array.isArray(next.value) && next.value[0]?.roller) batches.push(next.value.map(({ id }) => id));
    }
    const { asked } = play({}, { ruleSet: { ...ruleSet, playTurn }, party: [SCOUT] });
    expect([batches[0], asked.length]).toEqual([asked, 1 + 1 + 2 + 4 * 2]);
  });

  test('a role’s card has the dice as they will be asked for', () => {
    const ruleSet = compile(rulesWith(file));
    const { travellers, roles, start, season } = castOf({ ruleSet, party: [SCOUT] });
    const turn = turnFrom(ruleSet, {
      journey: start,
      party: { characters: travellers, modifiers: [] },
      settings: {},
      numbers: {},
      season,
    });
    const { checks } = ruleSet.roleCard(
      turn,
      { activity: 'travel' },
      { terrain: 'hills', paths: {}, sites: [] },
      travellers[0],
      'scout',
      roles,
    );
    const requests = play(file, { party: [SCOUT] }).answered.map(({ request }) => request);
    expect(checks).toHaveLength(5);
    for (const check of checks) expect(requests).toContainEqual(expect.objectContaining(check));
  });

  test('what a lost party is asked and shown goes by its own map', () => {
    const modifiers = [
      modifier(ROLLS, 'disadvantage', undefined, IN_SWAMP),
      modifier(ROLLS, 'add', -3, IN_SWAMP),
    ];
    const steps = [
      step('look', { who: SCOUTS, roll: D20 }),
      step('leech', { who: SCOUTS, roll: D20, onlyIf: IN_SWAMP }),
    ];
    const [dry, wet] = (['hills', 'swamp'] as const).map((terrain) => {
      const lands = uniformLands();
      lands['4,0'].terrain = terrain;
      const journey = { position: { q: 4, r: 0 }, lost: true };
      return play(
        { steps, modifiers },
        { lands, chart: chartFrom(lands), journey, party: [SCOUT], orders: { activity: 'stay' } },
      );
    });
    const seen = ({ answered, events }) => [
      answered.filter(({ request }) => request.roller),
      events.flatMap((event) => linesOf(event, {})),
    ];
    expect(seen(wet)).toEqual(seen(dry));
    expect([dry, wet].map(({ events }) => events.find(({ kind }) => kind === 'check').total)).toEqual([
      15, 12,
    ]);
  });
});

describe('counters and meals', () => {
  test('a counter keeps its limits, and goes back after its days', () => {
    const counters = [counter('score', { initial: 1, max: 5, days: 2 })];
    const first = play({ counters, ...doing(add('score', 9)) });
    expect([score(first), score(first.next({ ruleSet: compile(rulesWith({ counters })) }))]).toEqual([5, 1]);
  });

  test('secret and hex counters are kept from the public memory, and a hex keeps its own', () => {
    const counters = [
      counter('score'),
      counter('doom', { secret: true }),
      counter('marks', { owner: 'hex' }),
    ];
    const first = play(
      { counters, ...doing(add('doom'), add('marks'), add('score', of('counter', 'marks'))) },
      { orders: { activity: 'stay' } },
    );
    const { supplies, memory } = first.journey;
    expect(
      JSON.stringify([supplies, memory.public, first.events.flatMap((event) => linesOf(event, {}))]),
    ).not.toMatch(/doom|marks/);
    expect(score(first.next({ orders: {} }).next())).toBe(1 + 2 + 1);
  });

  test('a condition is on the sheet, and a fatal count is put to the GM', () => {
    const counters = [
      track('cold', { shownAs: 'condition', max: 1, wornAt: 1 }),
      track('harm', { fatalAt: 2 }),
    ];
    const steps = [step('it', { who: SCOUTS, bands: always(add('cold'), add('harm', 2)) })];
    const day = play({ counters, steps }, { party: [SCOUT] });
    expect([day.conditions('a'), day.conditions('b'), day.turn.tally.worn]).toEqual([
      ['cold', 'Down'],
      [],
      1,
    ]);
  });

  const eating = {
    counters: [counter('rations'), track('hunger'), track('harm')],
    meals: [{ ...named('eat'), supply: 'rations', amount: '1/2', wanting: 'hunger', step: 'starve' }],
    steps: [step('starve', { when: 'called', bands: always(add('harm')) })],
  };

  test('the hungriest eat first, and the rest face the meal’s step', () => {
    const { journey } = play(eating, {
      journey: { supplies: { rations: 1.5 }, health: { d: { conditions: [], tracks: { hunger: 2 } } } },
    });
    expect([
      journey.supplies.rations,
      journey.health.d.tracks,
      journey.health.c.tracks,
      journey.health.a.tracks,
    ]).toEqual([0, { hunger: 0 }, { hunger: 1, harm: 1 }, {}]);
  });

  test('in a town nothing is eaten, and supplies can be bought', () => {
    const land = {
      sites: [
        { id: 't', name: 'Town', kind: 'town', tier: 'landmark', description: '', notes: '', opens: 'never' },
      ],
    };
    expect(play(eating, { land, choices: { 'resupply/rations': 5 } }).journey.supplies.rations).toBe(25);
    const inTown = {
      steps: [step('it', { onlyIf: [{ fact: 'in-town', is: true }], bands: always(add('score')) })],
    };
    expect(['travel', 'stay'].map((activity) => score(play(inTown, { land, orders: { activity } })))).toEqual(
      [0, 1],
    );
  });
});

describe('effects', () => {
  test('a draw opens a scene with what its first steps came to', () => {
    const first = step('mood', {
      when: 'called',
      shown: 'screened',
      roll: { ...D20, bonus: undefined },
      bands: failOrPass([], [{ do: 'tell', to: 'gm', text: '2d6 yards' }]),
    });
    const day = play(
      { steps: [...doing({ do: 'draw', first: ['mood'] }).steps, first] },
      { endings: [{ ending: 'camp' }] },
    );
    expect([day.scenes[0].title, day.scenes[0].facts.map(({ value }) => value), day.miles]).toEqual([
      'Wolves',
      ['Pass', '12 yards'],
      0,
    ]);
  });

  test.each([
    [{ who: 'nobody' }, 0],
    [{ who: 'people' }, 1],
    [{ name: 'Zorbs', text: 'Zorbs.' }, 1],
  ])('the hex’s entry %j gets %i of the steps for a meeting', (entry, rolled) => {
    const mood = step('mood', { when: 'called', roll: { ...D20, bonus: undefined }, bands: failOrPass([]) });
    const steps = [...doing({ do: 'draw', first: ['mood'] }).steps, mood];
    expect(play({ steps }, { entries: [entry] }).scenes[0].facts).toHaveLength(rolled);
  });

  test('a table that the campaign lacks gives way to the hex’s, with a note to the GM', () => {
    const ruleSet = compile(rulesWith(doing({ do: 'draw', table: 'gone' })));
    function* playTurn(turn) {
      const procedure = ruleSet.playTurn(turn);
      for (let next = procedure.next([]); !next.done;)
        next = procedure.next(next.value[0]?.table === 'gone' ? [null] : yield next.value);
    }
    const { scenes, events } = play({}, { ruleSet: { ...ruleSet, playTurn } });
    expect([scenes[0].title, events.find(({ what }) => what === 'noSuchTable').secret]).toEqual([
      'Wolves',
      true,
    ]);
  });

  test('exploring finds what is hidden, unless the rules have a step for that', () => {
    const site = { id: 's', name: 'Cave', kind: 'cave', tier: 'hidden', description: '', notes: '' };
    const searching = {
      steps: [
        step('it', {
          who: { kind: 'everyone' },
          roll: D20,
          bands: failOrPass([], [{ do: 'reveal', what: 'hidden' }]),
        }),
      ],
    };
    const found = (file, face) =>
      play(file, { land: { sites: [site] }, orders: { activity: 'explore' }, chance: () => face }).scenes
        .length;
    expect([found({}, 1), found(searching, 1), found(searching, 20)]).toEqual([1, 0, 1]);
  });

  test('revealing the neighbours shows their Danger', () => {
    expect(play(doing({ do: 'reveal', what: 'neighbours' })).chart.known['0,1'].danger).toBe(2);
  });

  test('an offer has a default, and one of more ground is what a forecast hurries with', () => {
    const offer: Effect = {
      do: 'offer',
      id: 'push',
      question: 'Push?',
      options: [named('no'), { ...named('yes'), step: 'push' }],
    };
    const file = {
      steps: [
        ...doing(offer).steps,
        step('push', { when: 'called', bands: always({ do: 'move', amount: n(6) }) }),
      ],
    };
    const { hurry } = compile(rulesWith(file));
    expect([play(file).miles, play(file, { choices: { [hurry.value]: true } }).miles]).toEqual([12, 18]);
    expect(compile(rulesWith()).hurry).toBeUndefined();
  });

  test('a traveller’s offer is put to their phone ahead, under the id by which it is then asked', () => {
    const offer: Effect = {
      do: 'offer',
      id: 'way',
      question: 'Which way?',
      options: [named('low'), named('high')],
    };
    const file = {
      steps: [step('it', { who: SCOUTS, bands: always({ do: 'tell', to: 'gm', text: 'Hm.' }, offer) })],
    };
    const { turn, answered } = play(file, { party: [SCOUT] });
    const given = { orders: { activity: 'travel' }, roles: { a: 'scout' }, course: { heading: 0 as const } };
    const here = { terrain: 'hills' as const, paths: {}, sites: [] };
    const [ahead] = compile(rulesWith(file)).choicesAhead(turn, given, { here, beside: () => here });
    expect(ahead.characters).toEqual(['a']);
    expect(answered.map(({ request }) => request)).toContainEqual(
      expect.objectContaining({ field: ahead.field, wisher: 'a' }),
    );
  });

  test('words go to whom they are for, with the traveller and the dice filled in', () => {
    const bands = always(
      { do: 'tell', to: 'players', text: '{who} saw 1d4 crows.' },
      { do: 'tell', to: 'gm', text: 'Spies.' },
    );
    const told = play({ steps: [step('it', { who: SCOUTS, bands })] }, { party: [SCOUT] }).events.filter(
      ({ what }) => what?.startsWith('told'),
    );
    expect(told.map(({ text, secret }) => [text, !!secret])).toEqual([
      ['A saw 4 crows.', false],
      ['Spies.', true],
    ]);
  });
});

describe('a turn always ends', () => {
  test('on hexes that cost nothing', () => {
    const movement = { ...rulesWith().movement, cost: n(0) };
    const lands = Object.fromEntries(
      Array.from({ length: 200 }, (_, r) => [`0,${-r}`, uniformLands({}, 0)['0,0']]),
    );
    expect(play({ movement }, { lands }).journey.position.r).toBe(-MOST_HEXES_A_TURN);
  });

  test('with steps that run steps many times over, and the GM is told', () => {
    const run = (index: number): Effect => ({ do: 'run', step: `s${(index + 1) % 8}` });
    const steps = Array.from({ length: 8 }, (_, index) =>
      step(`s${index}`, {
        when: index ? 'called' : 'turn',
        times: n(1e6),
        bands: always(run(index), run(index)),
      }),
    );
    const { journey, events } = play({ steps });
    expect([journey.day, events.filter(({ what }) => what === 'tooMuchWork').length]).toEqual([2, 1]);
  });
});

test('damage in what a step tells is rolled, and keeps its formula', () => {
  const text = '1d4 rocks fall, and {who} takes 1d6 damage.';
  const { events } = play(doing({ do: 'tell', to: 'players', text }), showing(3, 4));
  expect(events.map((event) => event.text)).toContain('3 rocks fall, and the party takes 4 (1d6) damage.');
});
