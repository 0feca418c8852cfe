import { compile } from '../../../../src/rules/own';
import type { Amount, Band, Counter, Effect, Step, WholeRules } from '../../../../src/rules/own/file';
import { TERRAINS } from '../../../../src/world/land';
import { playDay, type Scenario } from '../../support/day';

export const n = (base: number | string): Amount => ({ base });
export const of = (from: string, id?: string, more = {}) =>
  ({ base: 0, source: id ? { from, id } : { from }, ...more }) as Amount;
export const named = (id: string) => ({ id, name: id });

export const counter = (id: string, more: Partial<Counter> = {}): Counter => ({
  ...named(id),
  owner: 'party',
  shownAs: 'supply',
  initial: 0,
  min: 0,
  max: 99,
  ...more,
});
export const track = (id: string, more: Partial<Counter> = {}) =>
  counter(id, { owner: 'traveller', shownAs: 'track', ...more });

export const add = (id: string, amount: number | string | Amount = 1): Effect => ({
  do: 'change',
  counter: id,
  amount: typeof amount === 'object' ? amount : n(amount),
});
export const always = (...effects: Effect[]): Band[] => [{ name: '', effects }];
export const failOrPass = (fail: Effect[], pass: Effect[] = []): Band[] => [
  { name: 'Fail', effects: fail },
  { name: 'Pass', from: 0, effects: pass },
];

export const step = (id: string, more: Partial<Step> = {}): Step => ({
  ...named(id),
  when: 'turn',
  who: { kind: 'gm' },
  shown: 'open',
  bands: always(),
  ...more,
});

export const D20 = {
  count: n(1),
  sides: n(20),
  read: 'total',
  bonus: of('stat', 'wits'),
  target: n(10),
} as const;
export const SCOUTS = { kind: 'role', role: 'scout' } as const;

/** Unless stated: 12 miles a day on 6-mile hexes, with a `rough` of 2 in a swamp and 1 elsewhere. */
export const rulesWith = (more: Partial<WholeRules> = {}): WholeRules => ({
  kind: 'rules',
  format: 1,
  ...named('own'),
  blurb: '',
  credit: '',
  hexMiles: 6,
  day: [named('day')],
  movement: { budget: n(12), cost: of('hex-miles'), unit: 'miles', carries: true },
  party: [],
  choices: [],
  roles: [named('scout')],
  stats: [{ ...named('wits'), initial: 0, min: -5, max: 20 }],
  terrain: {
    columns: [named('rough')],
    rows: [
      { ...named('dry'), terrains: TERRAINS.filter((each) => each !== 'swamp'), cells: { rough: 1 } },
      { ...named('wet'), terrains: ['swamp'], cells: { rough: 2 } },
    ],
  },
  lookUps: [],
  counters: [counter('score')],
  steps: [],
  meals: [],
  modifiers: [],
  ...more,
});

export const play = (more: Partial<WholeRules>, scenario: Scenario = {}) =>
  playDay({ ruleSet: compile(rulesWith(more)), ...scenario });
