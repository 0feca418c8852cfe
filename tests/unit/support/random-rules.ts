import { seededChance } from '../../../src/dice/seeded';
import type { RuleSet } from '../../../src/engine';
import type {
  Adjustment,
  Amount,
  Effect,
  HouseRules,
  Source,
  Step,
  Test,
  WholeRules,
} from '../../../src/rules';
import { mistakesIn } from '../../../src/rules/own/mistakes';
import { TERRAINS } from '../../../src/world/land';

const STEPS = 10;
/** Only steps from here on are called, each by those before it, so that none can loop. */
const FIRST_CALLED = 7;

/** A rules file that makes no sense as a game, and has no mistakes. What phones must not get is named SECRET. */
export function randomRules(seed: number): WholeRules {
  const chance = seededChance(seed);
  const pick = <T>(items: readonly T[]): T => items[chance(items.length) - 1];
  const some = <T>(most: number, make: (index: number) => T, least = 0): T[] =>
    Array.from({ length: least + chance(most - least + 1) - 1 }, (_, index) => make(index));
  const maybe = <T extends object>(oneIn: number, make: () => T) => (chance(oneIn) === 1 ? make() : {});
  const named = (id: string) => ({ id, name: id.toUpperCase() });
  const figure = () => pick([0, 1, 2, 3, -1, '1/2', '2/3', '1d4', '-1d3']);
  const roles = ['guide', 'scout'];
  const counters = [
    { ...named('rations'), owner: 'party', shownAs: 'supply', initial: 20, min: 0, max: 99 },
    {
      ...named('sky'),
      owner: 'party',
      shownAs: 'weather',
      initial: 1,
      min: 1,
      max: 2,
      names: ['Fair', 'Foul'],
    },
    { ...named('hunger'), owner: 'traveller', shownAs: 'track', initial: 0, min: 0, max: 30 },
    {
      ...named('hurt'),
      owner: 'traveller',
      shownAs: 'track',
      initial: 0,
      min: 0,
      max: 30,
      wornAt: 2,
      fatalAt: 30,
    },
    { ...named('dazed'), owner: 'traveller', shownAs: 'condition', initial: 0, min: 0, max: 2, days: 2 },
    { ...named('trodden'), owner: 'hex', initial: 0, min: 0, max: 3 },
    {
      id: 'doom',
      name: 'SECRET',
      owner: pick(['party', 'traveller']),
      initial: 0,
      min: -3,
      max: 6,
      days: 3,
      secret: true,
    },
  ] as WholeRules['counters'];

  const source = (): Source =>
    pick<Source>([
      { from: 'stat', id: 'wits', ...maybe(2, () => ({ of: pick(['lowest', 'highest'] as const) })) },
      { from: 'counter', id: pick(counters.slice(1)).id },
      { from: 'choice', id: pick(['gait', 'haste']) },
      { from: 'column', id: pick(['going', 'peril']) },
      { from: 'look-up', id: 'table', column: 'gives' },
      { from: pick(['danger', 'hex-miles', 'turn', 'travellers', 'time'] as const) },
    ]);
  const amount = (base = figure()): Amount => ({
    base,
    ...maybe(2, () => ({ source: source(), factor: pick([1, -1, '1/2']) })),
  });
  function test(): Test {
    const is = chance(2) === 1;
    return pick<Test>([
      { fact: 'terrain', is, values: [pick(TERRAINS), pick(TERRAINS)] },
      { fact: 'path', is, values: ['road', 'river'] },
      { fact: 'activity', is, values: [pick(['travel', 'explore', 'stay'])] },
      { fact: 'role', is, values: [pick(roles)] },
      { fact: 'option', choice: 'gait', is, values: ['walk'] },
      { fact: pick(['dark', 'lost', 'first-visit', 'in-town', 'fed'] as const), is },
      {
        fact: 'number',
        source: source(),
        comparison: pick(['is-not', 'at-least', 'at-most']),
        value: chance(3),
      },
    ]);
  }
  function effect(index: number, place: number, isUnderWay: boolean): Effect {
    const first = Math.max(FIRST_CALLED, index + 1);
    const step = `step-${first + chance(Math.max(1, STEPS - first)) - 1}`;
    const options = [named('no'), { ...named('yes'), step }];
    const calls: Effect[] = [
      { do: 'run', step },
      { do: 'draw', first: [step] },
      { do: 'offer', id: `offer-${place}`, question: 'Well?', options },
    ];
    return pick<Effect>([
      { do: 'change', counter: pick(counters).id, amount: amount() },
      { do: 'change', counter: pick(counters).id, amount: amount() },
      { do: 'set', counter: pick(counters).id, amount: amount() },
      { do: 'reveal', what: pick(['hidden', 'neighbours'] as const) },
      { do: 'tell', to: 'players', text: '{who} sees 1d4 crows.' },
      { do: 'tell', to: 'gm', text: 'SECRET 1d6' },
      { do: 'find-way' },
      ...(isUnderWay ? ([{ do: 'move', amount: amount() }, { do: 'stop' }, { do: 'stray' }] as const) : []),
      ...(first < STEPS ? calls : []),
    ]);
  }
  const who = () =>
    pick<Step['who']>([
      { kind: 'gm' },
      { kind: 'gm' },
      { kind: 'everyone' },
      { kind: pick(['role', 'best'] as const), role: pick(roles) },
    ]);
  function step(index: number): Step {
    const when = index < FIRST_CALLED ? pick(['dawn', 'turn', 'turn', 'hex', 'camp'] as const) : 'called';
    const [read, shown] = [
      pick(['total', 'under', 'hits'] as const),
      pick(['open', 'open', 'screened', 'secret'] as const),
    ];
    const roll = chance(4) > 1 && {
      count: amount(chance(3)),
      sides: chance(6) === 1 ? amount(6) : { base: pick([6, 12, 20]) },
      read,
      ...(read === 'hits' && { hitsFrom: 5 }),
      ...(read === 'under' || chance(2) === 1 ? { target: amount(chance(6)) } : {}),
      ...maybe(2, () => ({ bonus: amount() })),
      ...maybe(4, () => ({ keep: pick(['best', 'worst'] as const) })),
      ...maybe(4, () => ({ naturals: [{ face: 1, shift: -1 }] })),
    };
    const band = (place: number) => ({
      name: `Band ${place}`,
      ...(place > 0 && { from: 3 * place - chance(3) }),
      effects: some(index < FIRST_CALLED ? 2 : 1, (at) =>
        effect(index, at, when !== 'camp' && when !== 'called'),
      ),
    });
    return {
      ...named(`step-${index}`),
      ...(shown === 'secret' && { name: 'SECRET' }),
      when,
      shown,
      // Three steps for everyone, one within another, would pass the limit.
      who: index === FIRST_CALLED + 1 ? { kind: 'gm' } : who(),
      ...(when !== 'called' && maybe(6, () => ({ times: { base: 2 } }))),
      onlyIf: some(1, test),
      ...(roll && { roll }),
      bands: roll ? some(3, band, 2) : [band(0)],
    };
  }
  function modifier(index: number): WholeRules['modifiers'][number] {
    const on = pick<WholeRules['modifiers'][number]['on']>([
      { what: pick(['roll', 'target'] as const), steps: [] },
      { what: pick(['budget', 'cost'] as const) },
      { what: 'choice', id: 'gait' },
    ]);
    const onRolls = on.what === 'roll' ? (['shift', 'advantage', 'disadvantage'] as const) : [];
    const does = pick(['add', 'multiply', 'cap', ...onRolls] as const);
    return { ...named(`modifier-${index}`), onlyIf: [test()], on, does, amount: amount(chance(3)) };
  }

  return {
    kind: 'rules',
    format: 1,
    id: `random-${seed}`,
    name: `Random rules ${seed}`,
    blurb: '',
    credit: '',
    hexMiles: chance(12),
    day: some(3, (index) => ({ ...named(`part-${index}`), dark: index === 2 }), 1),
    movement: {
      budget: amount(2 + chance(3)),
      cost: { base: 1, source: { from: 'column', id: 'going' } },
      unit: 'points',
      carries: chance(3) > 1,
    },
    choices: [
      {
        ...named('gait'),
        type: 'options',
        options: [named('walk'), named('run'), { ...named('sit'), stays: true }],
        initial: 'walk',
      },
      { ...named('haste'), type: 'number', initial: 0, min: 0, max: 3 },
    ],
    roles: roles.map((id) => ({ ...named(id), ...maybe(2, () => ({ most: 1 })) })),
    stats: [{ ...named('wits'), initial: 1, min: -2, max: 5 }],
    terrain: {
      columns: [named('going'), { id: 'peril', name: 'SECRET', secret: true }],
      rows: [0, 1].map((half) => ({
        ...named(`row-${half}`),
        terrains: TERRAINS.filter((_, index) => index % 2 === half),
        cells: { going: pick([1, 2, '1/2']), peril: figure() },
      })),
    },
    lookUps: [
      {
        ...named('table'),
        by: { from: 'counter', id: pick(counters).id },
        columns: [named('gives')],
        rows: [0, 2].map((from) => ({ ...named(`from-${from}`), from, cells: { gives: figure() } })),
      },
    ],
    counters,
    steps: Array.from({ length: STEPS }, (_, index) => step(index)),
    meals: [
      {
        ...named('supper'),
        supply: 'rations',
        amount: pick([1, '1/2']),
        wanting: 'hunger',
        step: `step-${STEPS - 1}`,
      },
    ],
    modifiers: some(5, modifier),
    party: ['Ash', 'Birch', 'Cedar'].map((name) => ({ name, role: pick(roles), stats: { wits: chance(4) } })),
  };
}

/** The same blocks as house rules, less whatever `base` has of its own or refuses. */
export function randomHouseRules(seed: number, base: RuleSet): HouseRules {
  const activity = base.orders({}).find(({ id }) => id === 'activity');
  const [travel, explore] = activity?.type === 'select' ? activity.options.map(({ value }) => value) : [];
  const whole: WholeRules = JSON.parse(
    JSON.stringify(randomRules(seed))
      .replaceAll(/"(guide|hunger)"/g, '"house-$1"')
      // So that a step is also addressed to a role that the rule set has.
      .replaceAll('"scout"', `"${base.roles[1].id}"`)
      .replaceAll('["travel"]', `["${travel}"]`)
      .replaceAll('["explore"]', `["${explore}"]`),
  );
  const { hexMiles: _miles, day: _day, movement: _movement, party: _party, ...blocks } = whole;
  const isSteering = (effect: Effect) => ['stray', 'find-way'].includes(effect.do);
  const file: HouseRules = {
    ...blocks,
    kind: 'house-rules',
    id: base.id,
    name: `${base.name} with random house rules ${seed}`,
    rolesOff: [base.roles[2 + (seed % 3)].id],
    numbers: {},
    roles: whole.roles.slice(0, 1),
    counters: whole.counters
      .slice(1)
      .map(({ shownAs, ...counter }) => ({ ...counter, ...(shownAs !== 'weather' && { shownAs }) })),
    steps: whole.steps.map((step) => ({
      ...step,
      bands: step.bands.map((band) => ({
        ...band,
        effects: band.effects.filter((each) => !isSteering(each)),
      })),
    })),
  };
  const isSound = (modifier: Adjustment) => mistakesIn({ ...file, modifiers: [modifier] }).length === 0;
  const sound = { ...file, modifiers: file.modifiers.filter(isSound) };
  const [mistake] = mistakesIn(sound);
  if (mistake) throw new Error(`${mistake.place}: ${mistake.text}`);
  return sound;
}
