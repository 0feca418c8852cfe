import * as v from 'valibot';
import { TERRAINS } from '../../world/land';
import type * as File from './file';
import { RULES_FORMAT } from './file';

// The shape of a rules file. Its sense and its limits are for `mistakesIn`, so that whatever the app wrote opens.

/** The compiler then holds a schema to every field that its type requires. */
type Of<Type> = v.GenericSchema<unknown, Type>;

/** A list that may be left out when it is empty. */
function listOf<Item>(item: Of<Item>): Of<Item[]> {
  return v.optional(v.array(item), () => []);
}

const Flag = v.optional(
  v.pipe(
    v.boolean(),
    v.transform((isSet) => isSet || undefined),
  ),
);
const SomeText = v.optional(v.string());
const SomeNumber = v.optional(v.number());
const Ids = v.array(v.string());
const Values = v.record(v.string(), v.nullable(v.union([v.string(), v.number(), v.boolean()])));
const Figure = v.union([v.number(), v.string()]);

const NAMED = { id: v.string(), name: v.string() };
const EXPLAINED = { ...NAMED, text: SomeText, ours: Flag };
const RANGE = { initial: v.number(), min: v.number(), max: v.number() };

const Source: Of<File.Source> = v.variant('from', [
  v.object({
    from: v.picklist(['stat', 'counter']),
    id: v.string(),
    of: v.optional(v.picklist(['lowest', 'highest'])),
  }),
  v.object({ from: v.picklist(['choice', 'column']), id: v.string() }),
  v.object({ from: v.literal('look-up'), id: v.string(), column: v.string() }),
  v.object({ from: v.picklist(['danger', 'hex-miles', 'turn', 'travellers', 'unspent', 'roll', 'time']) }),
]);

const Amount: Of<File.Amount> = v.object({
  base: v.optional(Figure, 0),
  source: v.optional(Source),
  factor: v.optional(Figure),
});

const Test: Of<File.Test> = v.variant('fact', [
  v.object({
    fact: v.picklist(['terrain', 'path', 'season', 'activity', 'role']),
    is: v.boolean(),
    values: Ids,
  }),
  v.object({ fact: v.literal('option'), choice: v.string(), is: v.boolean(), values: Ids }),
  v.object({ fact: v.picklist(['dark', 'lost', 'first-visit', 'in-town', 'fed']), is: v.boolean() }),
  v.object({
    fact: v.literal('number'),
    source: Source,
    comparison: v.picklist(['is', 'is-not', 'at-least', 'at-most']),
    value: Figure,
  }),
]);
const OnlyIf = v.optional(v.array(Test));

const CHOICE = { ...EXPLAINED, rare: Flag, oneTurn: Flag, travelOnly: Flag };
const Choice: Of<File.Choice> = v.variant('type', [
  v.object({
    ...CHOICE,
    type: v.literal('options'),
    options: v.array(v.object({ ...NAMED, stays: Flag })),
    initial: v.string(),
  }),
  v.object({ ...CHOICE, type: v.literal('switch'), initial: v.boolean() }),
  v.object({ ...CHOICE, type: v.literal('number'), ...RANGE }),
]);

const Column: Of<File.Column> = v.object({ ...NAMED, secret: Flag });
const ROW = { ...NAMED, cells: v.record(v.string(), Figure) };

const TerrainTable: Of<File.TerrainTable> = v.object({
  columns: listOf(Column),
  rows: listOf(v.object({ ...ROW, terrains: v.array(v.picklist(TERRAINS)) })),
});

const LookUp: Of<File.LookUp> = v.object({
  ...EXPLAINED,
  by: Source,
  columns: v.array(Column),
  rows: v.array(v.object({ ...ROW, from: v.number() })),
});

const Counter: Of<File.Counter> = v.object({
  ...EXPLAINED,
  owner: v.picklist(['traveller', 'party', 'hex']),
  shownAs: v.optional(v.picklist(['supply', 'track', 'condition', 'weather'])),
  ...RANGE,
  names: v.optional(v.array(v.string())),
  days: SomeNumber,
  secret: Flag,
  wornAt: SomeNumber,
  fatalAt: SomeNumber,
});

const Roll: Of<File.Roll> = v.object({
  count: Amount,
  sides: Amount,
  keep: v.optional(v.picklist(['best', 'worst'])),
  read: v.picklist(['total', 'under', 'hits']),
  hitsFrom: SomeNumber,
  bonus: v.optional(Amount),
  target: v.optional(Amount),
  naturals: v.optional(v.array(v.object({ face: v.number(), shift: v.number() }))),
});

const Effect: Of<File.Effect> = v.variant('do', [
  v.object({ do: v.picklist(['change', 'set']), counter: v.string(), amount: Amount }),
  v.object({ do: v.literal('move'), amount: Amount }),
  v.object({ do: v.picklist(['stop', 'stray', 'find-way']) }),
  v.object({ do: v.literal('draw'), table: SomeText, first: v.optional(Ids) }),
  v.object({ do: v.literal('reveal'), what: v.picklist(['hidden', 'neighbours']) }),
  v.object({ do: v.literal('run'), step: v.string() }),
  v.object({
    do: v.literal('offer'),
    id: v.string(),
    question: v.string(),
    options: v.array(v.object({ ...NAMED, step: SomeText })),
  }),
  v.object({ do: v.literal('tell'), to: v.picklist(['gm', 'players']), text: v.string() }),
]);

const Step: Of<File.Step> = v.object({
  ...EXPLAINED,
  when: v.picklist(['dawn', 'turn', 'hex', 'camp', 'called']),
  times: v.optional(Amount),
  who: v.variant('kind', [
    v.object({ kind: v.picklist(['gm', 'everyone']) }),
    v.object({ kind: v.picklist(['role', 'best']), role: v.string() }),
  ]),
  shown: v.picklist(['open', 'screened', 'secret']),
  onlyIf: OnlyIf,
  roll: v.optional(Roll),
  bands: v.array(v.object({ name: v.optional(v.string(), ''), from: SomeNumber, effects: listOf(Effect) })),
});

const Adjustment: Of<File.Adjustment> = v.object({
  ...EXPLAINED,
  onlyIf: OnlyIf,
  on: v.variant('what', [
    v.object({ what: v.picklist(['roll', 'target']), steps: listOf(v.string()) }),
    v.object({ what: v.picklist(['budget', 'cost']) }),
    v.object({ what: v.literal('choice'), id: v.string() }),
  ]),
  does: v.picklist(['add', 'multiply', 'cap', 'shift', 'advantage', 'disadvantage']),
  amount: v.optional(Amount),
});

const HEADING = {
  format: v.literal(RULES_FORMAT),
  ...NAMED,
  blurb: v.optional(v.string(), ''),
  credit: v.optional(v.string(), ''),
};

const BLOCKS = {
  choices: listOf(Choice),
  roles: listOf(v.object({ ...EXPLAINED, glyph: SomeText, most: SomeNumber })),
  stats: listOf(v.object({ ...NAMED, ...RANGE })),
  terrain: v.optional(TerrainTable, () => ({})),
  lookUps: listOf(LookUp),
  counters: listOf(Counter),
  steps: listOf(Step),
  meals: listOf(
    v.object({
      ...EXPLAINED,
      onlyIf: OnlyIf,
      supply: v.string(),
      amount: Figure,
      wanting: v.string(),
      step: SomeText,
    }),
  ),
  modifiers: listOf(Adjustment),
};

export const RulesFileSchema: Of<File.RulesFile> = v.variant('kind', [
  v.object({
    kind: v.literal('rules'),
    ...HEADING,
    hexMiles: v.number(),
    day: v.array(v.object({ ...NAMED, dark: v.optional(v.boolean()) })),
    movement: v.object({ budget: Amount, cost: Amount, unit: v.string(), carries: v.boolean() }),
    ...BLOCKS,
    party: listOf(v.object({ name: v.string(), role: SomeText, stats: v.optional(Values, () => ({})) })),
  }),
  v.object({
    kind: v.literal('house-rules'),
    ...HEADING,
    ...BLOCKS,
    rolesOff: listOf(v.string()),
    numbers: v.optional(v.record(v.string(), v.record(v.string(), Values)), () => ({})),
  }),
]);

/** The parts that the published JSON Schema gives once, by name. */
export const SHARED_SCHEMAS = {
  Source,
  Amount,
  Test,
  Effect,
  Choice,
  Column,
  TerrainTable,
  LookUp,
  Counter,
  Roll,
  Step,
  Adjustment,
};
