import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Plain } from '../../../../src/dice/dice';
import { oddsOfShown, shownBy } from '../../../../src/dice/plain';
import { playThrough, turnFrom } from '../../../../src/engine/runner/run';
import { lookUp } from '../../../../src/engine/runner/lookup';
import { compile } from '../../../../src/rules/own';
import { castOf, chartFrom, faces, uniformLands } from '../../support/day';
import { add, counter, D20, failOrPass, n, named, of, rulesWith, SCOUTS, step, track } from './files';
import { suggestRoles } from '../../support/suggest-roles';

test('the odds of plain dice are those of counting every throw', () => {
  const keep = fc.option(
    fc.record({ which: fc.constantFrom('best', 'worst'), count: fc.integer({ min: 1, max: 3 }) }),
    { nil: undefined },
  );
  const plains = fc.record({
    read: fc.constantFrom('total', 'under', 'hits'),
    from: fc.integer({ min: 1, max: 6 }),
    keep,
  });
  fc.assert(
    fc.property(
      plains,
      fc.integer({ min: 1, max: 4 }),
      fc.integer({ min: 1, max: 6 }),
      (plain: Plain, count, sides) => {
        let throws: number[][] = [[]];
        for (let die = 0; die < count; die++)
          throws = throws.flatMap((some) => faces(sides).map((face) => [...some, face]));
        const left = new Map<string, number>();
        const tally = ({ value, natural }, chance) =>
          left.set(`${value}/${natural}`, (left.get(`${value}/${natural}`) ?? 0) + chance);
        for (const each of throws) tally(shownBy(plain, each), 1 / throws.length);
        for (const shown of oddsOfShown(plain, count, sides)) tally(shown, -shown.chance);
        for (const rest of left.values()) expect(rest).toBeCloseTo(0, 12);
      },
    ),
    { seed: 1 },
  );
});

function oddsFor(more, party) {
  const ruleSet = compile(rulesWith(more));
  const { travellers, roles, start, season } = castOf({ ruleSet, party, size: party.length });
  const lands = uniformLands();
  const turn = turnFrom(ruleSet, {
    journey: start,
    party: { characters: travellers, modifiers: [] },
    settings: {},
    numbers: {},
    season,
  });
  const given = { roles, orders: { course: { heading: 0 }, values: { activity: 'travel' } } };
  const odds = playThrough(ruleSet.roleOdds(turn), (request) =>
    request.kind === 'orders'
      ? given
      : lookUp({ world: { lands, tables: [] }, chart: chartFrom(lands) }, request),
  );
  return { odds, roles, travellers };
}

const edge = (does) => [{ ...named(does), on: { what: 'roll', steps: [] }, does }];

test.each([
  ['a d20', {}, [], 11 / 20],
  ['advantage', {}, edge('advantage'), 319 / 400],
  ['disadvantage', {}, edge('disadvantage'), 121 / 400],
  ['2d6', { count: n(2), sides: n(6) }, [], 6 / 36],
  ['2d6 with advantage', { count: n(2), sides: n(6) }, edge('advantage'), 77 / 216],
  ['a natural', { target: n(30), naturals: [{ face: 20, shift: 1 }] }, [], 1 / 20],
  ['2 in 6', { read: 'under', sides: n(6), target: n(2) }, [], 1 / 3],
  ['a six on three dice', { read: 'hits', count: n(3), sides: n(6), target: n(1) }, [], 91 / 216],
])('a role’s chance is exact: %s', (_, roll, modifiers, chance) => {
  const steps = [step('it', { who: SCOUTS, roll: { ...D20, ...roll }, bands: failOrPass([]) })];
  const { odds, roles } = oddsFor({ steps, modifiers }, [{ role: 'scout' }]);
  expect(odds.previews(roles)[0].chance).toBeCloseTo(chance, 12);
});

const DANGER = { from: 'danger' };
const tableBy = (id, by) => ({
  ...named(id),
  by,
  columns: [named('dc')],
  rows: [{ ...named('any'), from: 0, cells: { dc: 10 } }],
});
const lookedUp = (id) => ({ base: 0, source: { from: 'look-up', id, column: 'dc' } });
const adding = (more) => [{ ...edge('add')[0], amount: n(2), ...more }];
const ifAny = (id) => [{ fact: 'number', source: { from: 'counter', id }, comparison: 'at-least', value: 1 }];
const IF_DANGEROUS = [{ fact: 'number', source: DANGER, comparison: 'at-least', value: 3 }];

test.each([
  ['nothing secret', {}, [], null],
  ['a look-up by a stat', { target: lookedUp('by-wits') }, [], null],
  ['the Danger', { target: of('danger') }, [], 'danger'],
  ['a look-up by the Danger', { target: lookedUp('by-danger') }, [], 'danger'],
  ['a modifier of the Danger', {}, adding({ amount: of('danger') }), 'danger'],
  ['a modifier where it is dangerous', {}, adding({ onlyIf: IF_DANGEROUS }), 'danger'],
  [
    'a modifier of another step',
    {},
    adding({ amount: of('danger'), on: { what: 'roll', steps: ['other'] } }),
    null,
  ],
  ['a hex’s counter', { bonus: of('counter', 'mapped') }, [], 'land'],
  ['a modifier that tests a hex’s counter', {}, adding({ onlyIf: ifAny('mapped') }), 'land'],
  ['a modifier that tests the party’s counter', {}, adding({ onlyIf: ifAny('rope') }), null],
  [
    'a modifier by terrain',
    {},
    adding({ onlyIf: [{ fact: 'terrain', is: true, values: ['swamp'] }] }),
    'land',
  ],
  ['a modifier after dark', {}, adding({ onlyIf: [{ fact: 'dark', is: true }] }), null],
  ['a column', { target: of('column', 'rough') }, [], 'land'],
  ['a look-up by a column', { target: lookedUp('by-rough') }, [], 'land'],
  ['a column and the Danger', { target: of('danger'), bonus: of('column', 'rough') }, [], 'land'],
])('a chance is marked as a guess by all that it reads: %s', (_, roll, modifiers, hinge) => {
  const steps = [step('it', { who: SCOUTS, roll: { ...D20, ...roll }, bands: failOrPass([]) })];
  const lookUps = [
    tableBy('by-wits', { from: 'stat', id: 'wits' }),
    tableBy('by-danger', DANGER),
    tableBy('by-rough', { from: 'column', id: 'rough' }),
  ];
  const counters = [counter('mapped', { owner: 'hex' }), counter('rope')];
  const { odds, roles } = oddsFor({ steps, modifiers, lookUps, counters }, [{ role: 'scout' }]);
  expect(odds.previews(roles)[0].hinge).toBe(hinge);
});

test('roles are suggested by what their effects are worth', () => {
  const file = {
    roles: [named('guide'), named('scout'), named('fool')],
    counters: [counter('rations'), track('hunger'), track('harm', { wornAt: 1 })],
    meals: [{ ...named('eat'), supply: 'rations', amount: 1, wanting: 'hunger' }],
    steps: [
      step('guide', {
        who: { kind: 'best', role: 'guide' },
        roll: D20,
        bands: failOrPass([{ do: 'stray' }]),
      }),
      step('forage', { who: SCOUTS, roll: D20, bands: failOrPass([], [add('rations', '1d4')]) }),
      step('fool', { who: { kind: 'role', role: 'fool' }, roll: D20, bands: failOrPass([add('harm')]) }),
    ],
  };
  const { odds, travellers } = oddsFor(file, [{ role: 'fool' }, { stats: { wits: 8 } }]);
  expect(suggestRoles(odds, travellers, { a: 'fool' })).toEqual({ a: 'scout', b: 'guide' });
});

const BEST = { who: { kind: 'best', role: 'scout' }, roll: D20 };
const AT_NIGHT = [{ fact: 'dark', is: true }];
const IN_A_SWAMP = [{ fact: 'terrain', is: true, values: ['swamp'] }];
const ambush = step('ambush', {
  when: 'camp',
  bands: [{ name: '', effects: [{ do: 'draw', first: ['watch'] }] }],
});

test.each([
  [
    'a watch that only a night’s encounter calls',
    true,
    [ambush, step('watch', { ...BEST, when: 'called', onlyIf: AT_NIGHT, bands: failOrPass([]) })],
  ],
  [
    'a guide for other land',
    true,
    [step('guide', { ...BEST, onlyIf: IN_A_SWAMP, bands: failOrPass([{ do: 'stray' }]) })],
  ],
  [
    'a hunter for other land',
    false,
    [step('hunt', { ...BEST, onlyIf: IN_A_SWAMP, bands: failOrPass([], [add('score')]) })],
  ],
  ['a watch that nothing calls', false, [step('watch', { ...BEST, when: 'called', bands: failOrPass([]) })]],
])('%s is worth keeping today: %s', (_, isKept, steps) => {
  const { odds, roles } = oddsFor({ steps }, [{ role: 'scout' }]);
  expect(odds.previews(roles).some(({ worth }) => worth > 0)).toBe(isKept);
});
