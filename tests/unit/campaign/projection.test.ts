import fc from 'fast-check';
import { expect, test } from 'vitest';
import { editLands } from '../../../src/campaign/moves/mapmaking';
import { draftOrders, endScene, setOut, tellScene } from '../../../src/campaign/moves/play';
import { typeDice } from '../../../src/campaign/moves/dice';
import { undoDecision, undoFrom } from '../../../src/campaign/moves/undo';
import { awaited } from '../../../src/campaign/progress';
import { project } from '../../../src/campaign/view/projection';
import { DIRECTIONS, sameHex } from '../../../src/hex/hex';
import { RULE_SETS, ruleSetNamed } from '../../../src/rules';
import { PRESETS } from '../../../src/rules/presets';
import { noHouseRules } from '../../../src/ui/rules/draft';
import { add, always, counter, failOrPass, n, of, step } from '../rules/own/files';
import { type Bearings, contentsOf, type Disguise, playWithSecrets, TURNS } from '../support/secrets';
import { seatTable, Solo } from '../support/table';

const DISGUISES: Disguise[] = [
  {
    rules: 'half-the-fun',
    orders: [
      { activity: 'travel', travel: 'foot', pace: 'normal' },
      { activity: 'travel', travel: 'foot', pace: 'fast' },
      { activity: 'travel', travel: 'mount', pace: 'slow' },
      { activity: 'stay' },
    ],
    // The bard's DC is the Navigator's, so she fails it whatever it is.
    stats: { survival: 40, perform: -30, diplomacy: -30 },
    secretSides: [5, 6, 10, 20],
    details: (chance, bearings) => ({
      navigationDc: { sure: 30, unsure: 35 + chance(25), hopeless: 99 }[bearings],
      resourceDc: chance(20),
      resourceHex: chance(2) === 1,
      mapSuccesses: chance(5),
    }),
    effects: ['stalker', 'mirage'],
    faces: (sides) => [1, sides],
  },
  {
    rules: 'red-hack',
    orders: [
      { activity: 'travel', travel: 'foot' },
      { activity: 'explore', travel: 'foot' },
      { activity: 'explore', travel: 'mount' },
    ],
    stats: { str: 25, dex: 25, con: 25, cha: 25, int: 14, wis: 10 },
    secretSides: [2, 10],
    details: () => ({}),
    // Foraging costs 2. Any speed from 3 to 5 moves the party on a d6 of 1, in any weather.
    terrainEdits: (chance, bearings) => ({
      plains: {
        navigation: { sure: null, unsure: 8, hopeless: 19 }[bearings],
        hazard: chance(2) === 1 ? null : chance(3),
        travail: chance(2) === 1 ? null : chance(3),
        encounter: chance(12),
        fast: 4 + chance(3),
      },
    }),
    faces: (sides) => (sides === 20 ? [2, 19] : sides === 6 ? [1, 1] : [1, sides]),
  },
  {
    rules: 'hit-dice',
    orders: [
      { activity: 'march' },
      { activity: 'march' },
      { activity: 'camp' },
      { activity: 'stay' },
      { activity: 'search' },
    ],
    stats: { sense: 1 },
    secretSides: [10, 12],
    details: (chance, _, isHome) => ({
      loreDr: 15 + chance(5),
      featureDr: chance(5),
      blessed: chance(2) === 1,
      riftStorm: chance(2) === 1,
      portalAt: chance(2) === 1 ? 'centre' : chance(6) - 1,
      portalTiles: chance(3) - 1,
      portalBroken: chance(2) === 1,
      ...(!isHome && {
        [['hostile', 'tainted', 'dangerous', 'difficult', 'rift', 'portal'][chance(6) - 1]]: true,
      }),
    }),
    faces: (sides) => (sides === 6 ? [4, 5] : [1, sides]),
    dismisses: true,
  },
];

test('every rule set has its secrets tested', () => {
  expect(DISGUISES.map(({ rules }) => rules)).toEqual(RULE_SETS.map(({ id }) => id));
});

const outward = (values) => Array.from({ length: TURNS }, () => ({ course: { heading: 1 }, values }));

async function expectAlike(disguise: Disguise, [one, other, openSeed]: number[], turns, bearings: Bearings) {
  const sure = await playWithSecrets(disguise, { secretSeed: one, openSeed, bearings: 'sure' }, turns);
  const unsure = await playWithSecrets(disguise, { secretSeed: other, openSeed, bearings }, turns);
  const stopped = [sure, unsure].filter(({ revealed }) => revealed).map(({ states }) => states.length);
  const [expected, shown] = [sure, unsure].map(({ states }) => states.slice(0, Math.min(...stopped)));
  for (const [step, state] of expected.entries()) {
    expect(state).not.toMatch(/SECRET/);
    // The rules themselves speak of Danger and of being lost.
    const played = JSON.stringify(JSON.parse(state), (key, value) =>
      key === 'rulesFile' ? undefined : value,
    );
    expect(played).not.toMatch(/"danger"|"dc"|[Ll]ost|veer|resource hex|Blessed/);
    if (shown[step] === state) continue;
    expect(JSON.parse(shown[step] ?? 'null')).toEqual(JSON.parse(state));
    expect(shown[step], 'the order of the keys').toBe(state);
  }
  expect(shown).toHaveLength(expected.length);
  return { stopped, unsure };
}

/** A d10 is thrown in secret under each disguise, and a d8 in the open. */
const SECRET_HOUSE_RULES = {
  counters: [counter('doom', { name: 'SECRET', secret: true }), counter('paces'), counter('game')],
  steps: [
    ...(['turn', 'hex', 'camp'] as const).map((when) =>
      step(`secret-${when}`, {
        name: 'SECRET',
        when,
        shown: 'secret',
        who: { kind: when === 'camp' ? 'everyone' : 'gm' },
        roll: { count: n(1), sides: n(10), read: 'under', target: of('danger') },
        bands: failOrPass([], [add('doom'), { do: 'tell', to: 'gm', text: 'SECRET' }]),
      }),
    ),
    step('pacing', { when: 'hex', bands: always(add('paces')) }),
    step('snares', {
      when: 'camp',
      who: { kind: 'everyone' },
      roll: { count: n(1), sides: n(8), read: 'total', target: n(5) },
      bands: failOrPass([], [add('game')]),
    }),
  ],
};

test.each(DISGUISES)(
  '$rules: house rules give no secret away, their own or the rule set’s',
  async (disguise) => {
    const file = { ...noHouseRules(ruleSetNamed(disguise.rules)), ...SECRET_HOUSE_RULES };
    // Red Hack's second orders are to explore, where a party that has veered crosses into a hex without knowing.
    const turns = outward(disguise.orders[1]);
    const { unsure } = await expectAlike({ ...disguise, file }, [1, 2, 3], turns, 'hopeless');
    const { supplies, memory } = unsure.record.turn.start;
    expect(Math.min(supplies.paces, supplies.game, memory.secret['counter/doom party'])).toBeGreaterThan(0);
  },
  120_000,
);

test.each(DISGUISES)(
  '$rules: campaigns that differ only in secrets give the phones the same documents',
  async (disguise) => {
    const turn = fc.record({
      course: fc.record({ heading: fc.constantFrom(...DIRECTIONS) }),
      values: fc.constantFrom(...disguise.orders),
    });
    const seed = fc.noBias(fc.nat());
    const seen = { archives: 0, archivedWhileAstray: 0 };
    async function compare(one: number, other: number, openSeed: number, turns, bearings: Bearings) {
      const { stopped, unsure } = await expectAlike(disguise, [one, other, openSeed], turns, bearings);
      const { history, turn: last } = unsure.record;
      if (stopped.length > 0 || history.archives.length === 0) return;
      seen.archives++;
      seen.archivedWhileAstray += +!sameHex(last.start.position, last.start.believed);
    }
    await fc.assert(
      fc.asyncProperty(
        seed,
        seed,
        seed,
        fc.array(turn, { minLength: TURNS, maxLength: TURNS }),
        fc.constantFrom<Bearings>('unsure', 'hopeless'),
        compare,
      ),
      // Whatever is drawn, each of the first two orders is kept to all evening by a party that strays at once.
      {
        numRuns: 5,
        endOnFailure: true,
        examples: disguise.orders.slice(0, 2).map((values) => [1, 2, 3, outward(values), 'hopeless']),
      },
    );
    expect(seen.archives).toBeGreaterThan(0);
    expect(seen.archivedWhileAstray > 0).toBe(disguise.rules !== 'hit-dice');
  },
);

/** Only the d12 of `fifth-edition` is thrown in secret alone, so elsewhere it is the world that differs, and not the dice. */
test.each(PRESETS)(
  '$id: worlds that differ only in secrets give the phones the same documents',
  async (preset) => {
    const { counters, steps } = SECRET_HOUSE_RULES;
    const file = {
      ...preset,
      counters: [...preset.counters, ...counters],
      steps: [...preset.steps, ...steps.slice(0, 3)],
    };
    const secretSides = preset.id === 'watches' ? [] : [10, 12];
    const disguise = { rules: preset.id, file, orders: [], stats: {}, secretSides, details: () => ({}) };
    // In `watches` a 6 finds what is hidden.
    const faces = (sides) => [1, preset.id === 'watches' && sides === 6 ? 5 : sides];
    // These parties are quick enough to pass the horizon if they kept to one heading.
    const round = outward({ activity: 'travel' }).map((turn, index) => ({
      ...turn,
      course: { heading: index % 6 },
    }));
    const { unsure } = await expectAlike({ ...disguise, faces }, [1, 2, 3], round, 'unsure');
    expect(unsure.states.length).toBeGreaterThan(TURNS);
  },
  120_000,
);

const inTheForest = () =>
  new Solo()
    .finishDay()
    .finishDay()
    .play(draftOrders({ course: { heading: 5 } }), setOut);

test('a scene reaches the phones only when it is told, and in the words told', () => {
  const solo = inTheForest();
  const atCamp = project(solo.game);
  expect(project(solo.play(typeDice('encounter-dice', [1, 6, 6])).game)).toEqual(atCamp);
  const told = { kind: 'scene', when: 'Afternoon', text: 'Look up.' };
  expect(project(solo.play(tellScene('Look up.')).game).today.news).toContainEqual(told);
  solo.play(endScene(awaited(solo.game.run, 'scene')[0].id, { ending: 'dismiss' })).finishDay();
  expect(project(solo.game).journal.at(-1).lines).toContainEqual(told);
});

test('the Navigator’s die and the Scout’s outcome are never shown', () => {
  const solo = inTheForest();
  expect(project(solo.game).today.asks.find(({ character }) => character === 'tamsin')).toMatchObject({
    thrown: true,
    faces: null,
  });
  const checks = project(solo.finishDay().game)
    .journal.at(-1)
    .lines.filter(({ kind }) => kind === 'check');
  expect(checks.map(({ who, passed }) => [who, passed])).toEqual([
    ['Isaude', true],
    ['Borrec', null],
    ['Pike', null],
    ['Pike', null],
    ['Wren', true],
  ]);
});

test('a disease is not shown before its onset', () => {
  const record = new Solo().game.record;
  const conditions = [
    {
      kind: 'diseased',
      name: 'SECRET',
      days: null,
      secret: true,
      state: { showsOn: 9, dc: 14, ability: 'Wis', step: 0 },
    },
  ];
  const solo = new Solo(undefined, {
    ...record,
    turn: { ...record.turn, start: { ...record.turn.start, health: { wren: { conditions, tracks: {} } } } },
  });
  expect(
    JSON.stringify([project(solo.game), project(solo.play(setOut).game), project(solo.finishDay().game)]),
  ).not.toContain('SECRET');
});

test('a site that is hidden again stays off the phones through undoing a camp and going back', async () => {
  const well = (changes) =>
    editLands((lands) => {
      const site = {
        id: 'well',
        name: 'Old Well',
        kind: 'ruin',
        tier: 'landmark',
        notes: '',
        description: '',
        ...changes,
      };
      return { ...lands, '0,-1': { ...lands['0,-1'], sites: [site] } };
    });
  // The second day redraws the hex, so undoing it has the site to put back.
  const solo = new Solo().play(well({}), draftOrders({ values: { activity: 'stay' } })).finishDay();
  solo.play(draftOrders({ values: { activity: 'travel' } })).finishDay();
  const { referee, phones, sync } = await seatTable(['wren'], solo.random, solo.game.record);
  const sitesShown = () => referee.view.map['0,-1'].sites.map(({ name }) => name);
  expect(sitesShown()).toEqual(['Old Well']);
  for (const move of [
    well({ tier: 'hidden', notes: '' }),
    well({ tier: 'hidden', notes: '', description: 'SECRET' }),
    undoDecision,
    undoFrom(0),
  ]) {
    await referee.play(move);
    await sync();
    expect(sitesShown()).toEqual([]);
    expect(contentsOf(phones[0].doc)).not.toContain('SECRET');
  }
  expect(referee.view.today.day).toBe(1);
});
