import type { RuleSet } from '../../engine/contract/rule-set';
import { capitalised, counted, listOf } from '../../engine/text/words';
import type {
  Adjustment,
  Amount,
  Band,
  Blocks,
  Choice,
  Comparison,
  Counter,
  DayPart,
  Effect,
  Figure,
  LookUp,
  Meal,
  Modified,
  Movement,
  Named,
  OwnRole,
  Roll,
  Source,
  Stat,
  Step,
  Test,
  Who,
} from './file';
import { SAVES } from './saves';

// Each block as a sentence, for the editor's lists and for the reference. A draft may name what does not exist.

/** All that a block can name. A rules file is one as it stands. */
export interface Vocabulary {
  roles: readonly Named[];
  stats: readonly Named[];
  counters: readonly (Named & Partial<Pick<Counter, 'min' | 'max' | 'names'>>)[];
  steps: readonly Named[];
  choices: readonly (Named & { type?: Choice['type']; options?: readonly Named[] })[];
  terrain: { columns: readonly Named[] };
  lookUps: readonly (Named & { columns: readonly Named[] })[];
  /** What the rule set that house rules change counts its movement in. */
  movedIn?: string;
  /** The rolls that are no step's: a scene's saves, or those of the rule set that house rules change. */
  checks?: readonly Named[];
  /** The campaign's encounter tables, where they are known. */
  tables?: readonly Named[];
}

const SCENE_ROLLS = [{ id: SAVES.value, name: SAVES.label }];

/** House rules can also name the roles, stats and supplies of the rule set that they change. */
export function vocabularyOf(blocks: Blocks, base?: RuleSet): Vocabulary {
  if (!base) return { ...blocks, checks: SCENE_ROLLS };
  const settings = Object.fromEntries(base.settings.map(({ id, initial }) => [id, initial]));
  const counters = [...base.supplies(settings), ...base.tracks(settings)];
  const stats = base.stats.filter(({ type }) => type === 'number');
  return {
    ...blocks,
    movedIn: base.seams?.movement,
    checks: base.checks.map(({ value, label }) => ({ id: value, name: label })),
    roles: [...blocks.roles, ...base.roles.filter(({ sets }) => !sets)],
    stats: [...blocks.stats, ...stats.map(({ id, label }) => ({ id, name: label }))],
    counters: [...blocks.counters, ...counters.map(({ value, label }) => ({ id: value, name: label }))],
  };
}

export const MISSING = '(missing)';

export const WHENS: Record<Step['when'], string> = {
  dawn: 'At dawn',
  turn: 'As each turn sets out',
  hex: 'On entering a hex',
  camp: 'At camp',
  called: 'When another rule calls for it',
};

export const COMPARISONS: Record<Comparison, string> = {
  is: 'is',
  'is-not': 'is not',
  'at-least': 'is at least',
  'at-most': 'is at most',
};

/** The sources that need no id. */
export const PLAIN_SOURCES = {
  danger: 'the hex’s Danger',
  'hex-miles': 'the miles across a hex',
  turn: 'the turn’s number',
  travellers: 'the number of travellers',
  roll: 'the roll',
  time: 'the times so far (1, 2, 3…)',
} as const;

/** What is so, and what is not. */
export const PLAIN_FACTS = {
  dark: ['it is dark', 'it is light'],
  lost: ['the party is lost', 'the party is not lost'],
  'first-visit': ['it is the first visit', 'the party has been here before'],
  'in-town': ['the party is in a town', 'the party is not in a town'],
  fed: ['fed by other means', 'not fed by other means'],
} as const;

function nameIn(list: readonly Named[] | undefined, id: string): string {
  return list?.find((each) => each.id === id)?.name ?? MISSING;
}

function anyOf(words: readonly string[]): string {
  return words.length < 2 ? (words[0] ?? MISSING) : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

function figureWords(figure: Figure): string {
  return String(figure).replace(/^-/, '−');
}

export function describeSource(source: Source, names: Vocabulary): string {
  switch (source.from) {
    case 'stat':
    case 'counter': {
      const name = nameIn(source.from === 'stat' ? names.stats : names.counters, source.id);
      return source.of ? `the ${source.of} ${name}` : name;
    }
    case 'choice':
      return nameIn(names.choices, source.id);
    case 'column':
      return `the terrain’s ${nameIn(names.terrain.columns, source.id)}`;
    case 'look-up': {
      const lookUp = names.lookUps.find(({ id }) => id === source.id);
      return `${nameIn(lookUp?.columns, source.column)} (from ${lookUp?.name ?? MISSING})`;
    }
    case 'danger':
    case 'hex-miles':
    case 'turn':
    case 'travellers':
    case 'roll':
    case 'time':
      return PLAIN_SOURCES[source.from];
  }
}

function isBelowZero(figure: Figure | undefined): boolean {
  return /^\s*[-−]/.test(String(figure));
}

function unsigned(figure: Figure): string {
  return String(figure).replace(/^\s*[-−]/, '');
}

/** "1d6 + Wisdom", "10 − Exhaustion × 2" */
export function describeAmount({ base, source, factor = 1 }: Amount, names: Vocabulary): string {
  if (!source) return figureWords(base);
  const term = describeSource(source, names) + (unsigned(factor) === '1' ? '' : ` × ${unsigned(factor)}`);
  if (String(base) === '0') return isBelowZero(factor) ? `−${term}` : term;
  return `${figureWords(base)} ${isBelowZero(factor) ? '−' : '+'} ${term}`;
}

/** A minus before dice is the dice's alone, so the opposite of 1d6+1 is -1d6-1. */
function opposite(figure: Figure): Figure {
  if (typeof figure === 'number') return 0 - figure;
  const rest = unsigned(figure).replace(/[+\-−](?=\s*\d+\s*$)/, (sign) => (sign === '+' ? '-' : '+'));
  return isBelowZero(figure) ? rest : `-${rest}`;
}

export function negated({ base, source, factor = 1 }: Amount): Amount {
  return {
    base: opposite(base),
    ...(source && { source }),
    ...(source && factor !== -1 && { factor: opposite(factor) }),
  };
}

/** What is lost, if the amount begins by taking away. */
export function asLoss(amount: Amount): Amount | null {
  const { base, source, factor } = amount;
  return isBelowZero(source && String(base) === '0' ? factor : base) ? negated(amount) : null;
}

function gainOrLoss(amount: Amount, what: string, names: Vocabulary): string {
  const loss = asLoss(amount);
  const words = describeAmount(loss ?? amount, names);
  return `${loss ? 'lose' : 'gain'} ${amount.source ? `${what} equal to ${words}` : `${words} ${what}`}`;
}

const OFF_AND_ON = ['off', 'on'];

function valueNames({ names, min, max }: Vocabulary['counters'][number]): string[] {
  return names ?? (min === 0 && max === 1 ? OFF_AND_ON : []);
}

/** By its name, where it has one. */
function describeValue(value: Figure, source: Source, names: Vocabulary): string {
  const counter = source.from === 'counter' ? names.counters.find(({ id }) => id === source.id) : undefined;
  const choice = source.from === 'choice' ? names.choices.find(({ id }) => id === source.id) : undefined;
  return (
    (counter && valueNames(counter)[Number(value) - (counter.min ?? 0)]) ??
    choice?.options?.[Number(value) - 1]?.name ??
    (choice?.type === 'switch' ? OFF_AND_ON[Number(value)] : undefined) ??
    figureWords(value)
  );
}

function describeLevel(amount: Amount, source: Source, names: Vocabulary): string {
  return amount.source ? describeAmount(amount, names) : describeValue(amount.base, source, names);
}

export function describeTest(test: Test, names: Vocabulary): string {
  if (test.fact === 'number')
    return `${describeSource(test.source, names)} ${COMPARISONS[test.comparison]} ${describeValue(test.value, test.source, names)}`;
  if (!('values' in test)) return PLAIN_FACTS[test.fact][test.is ? 0 : 1];
  const is = test.is ? 'is' : 'is not';
  if (test.fact === 'option') {
    const choice = names.choices.find(({ id }) => id === test.choice);
    return `${choice?.name ?? MISSING} ${is} ${anyOf(test.values.map((id) => nameIn(choice?.options, id)))}`;
  }
  const word = (id: string): string =>
    test.fact === 'role' ? nameIn(names.roles, id) : id.replace('-', ' ');
  return `the ${test.fact} ${is} ${anyOf(test.values.map(word))}`;
}

function describeTests(tests: readonly Test[] | undefined, names: Vocabulary): string {
  return tests?.length ? `if ${tests.map((test) => describeTest(test, names)).join(' and ')}` : '';
}

export function describeWho(who: Who, names: Vocabulary): string {
  if (!('role' in who)) return who.kind === 'gm' ? 'the GM' : 'everyone';
  return `${who.kind === 'best' ? 'the best' : 'each'} ${nameIn(names.roles, who.role)}`;
}

/** "1d20 + Survival against the terrain’s Forage" */
export function describeRoll(roll: Roll, names: Vocabulary): string {
  const { count, sides, keep, read, hitsFrom, bonus, target, naturals = [] } = roll;
  const words = (amount: Amount): string => describeAmount(amount, names);
  const die = sides.source ? ` of as many sides as ${words(sides)}` : `d${words(sides)}`;
  const dice = count.source
    ? `as many ${sides.source ? 'dice' : ''}${die} as ${words(count)}`
    : `${words(count)}${sides.source ? (String(count.base) === '1' ? ' die' : ' dice') : ''}${die}`;
  const added = bonus && words(bonus);
  const shifts = naturals.map(
    ({ face, shift }) =>
      `a natural ${face} is ${counted(Math.abs(shift), 'step')} ${shift < 0 ? 'worse' : 'better'}`,
  );
  return [
    dice,
    keep && ` (keeping the ${keep})`,
    added && added !== '0' && (added.startsWith('−') ? ` − ${added.slice(1)}` : ` + ${added}`),
    read === 'hits' && `, counting ${hitsFrom ? `each ${hitsFrom} or more` : 'hits'}${target ? ',' : ''}`,
    target && ` ${read === 'under' ? 'for at most' : 'against'} ${words(target)}`,
    shifts.length > 0 && ` (${shifts.join(', ')})`,
  ]
    .filter(Boolean)
    .join('');
}

export function describeEffect(effect: Effect, names: Vocabulary): string {
  const step = (id: string): string => `“${nameIn(names.steps, id)}”`;
  switch (effect.do) {
    case 'change': {
      const [name, loss] = [nameIn(names.counters, effect.counter), asLoss(effect.amount)];
      if (effect.amount.source?.from !== 'counter') return gainOrLoss(effect.amount, name, names);
      return `${loss ? 'lower' : 'raise'} “${name}” by ${describeAmount(loss ?? effect.amount, names)}`;
    }
    case 'set': {
      const name = nameIn(names.counters, effect.counter);
      const level = describeLevel(effect.amount, { from: 'counter', id: effect.counter }, names);
      return OFF_AND_ON.includes(level) ? `turn “${name}” ${level}` : `set ${name} to ${level}`;
    }
    case 'move':
      return gainOrLoss(effect.amount, names.movedIn ?? 'movement', names);
    case 'stop':
      return 'the party stops';
    case 'stray':
      return 'the party strays';
    case 'find-way':
      return 'the party finds its way';
    case 'draw': {
      const table = names.tables?.find(({ id }) => id === effect.table)?.name ?? effect.table;
      const first = effect.first?.length ? `, with ${listOf(effect.first.map(step))}` : '';
      return `draw ${table ? `from “${table}”` : 'an encounter'}${first}`;
    }
    case 'reveal':
      return effect.what === 'hidden' ? 'find what is hidden in the hex' : 'see the hexes around';
    case 'run':
      return `go on to ${step(effect.step)}`;
    case 'offer': {
      const answers = effect.options.map((each) =>
        each.step ? `${each.name} for ${step(each.step)}` : each.name,
      );
      return `ask “${effect.question}” (${anyOf(answers)})`;
    }
    case 'tell':
      return `tell the ${effect.to === 'gm' ? 'GM' : 'players'} “${effect.text.replace(/\.$/, '')}”`;
  }
}

/** The results that fall in a band: "3 to 5", "0 or more". */
export function describeRange(bands: readonly Band[], index: number): string {
  const [from, next] = [index === 0 ? undefined : bands[index]?.from, bands[index + 1]?.from];
  if (next === undefined) return from === undefined ? 'any' : `${figureWords(from)} or more`;
  if (from === undefined) return `${figureWords(next - 1)} or less`;
  return from === next - 1 ? figureWords(from) : `${figureWords(from)} to ${figureWords(next - 1)}`;
}

export function isPassOrFail({ roll, bands }: Step): boolean {
  return !!roll?.target && bands.length === 2 && bands[1]?.from === 0;
}

function describeBands(step: Step, names: Vocabulary): string[] {
  const [{ roll, bands }, passOrFail] = [step, isPassOrFail(step)];
  return bands.flatMap(({ name, effects }, index) => {
    const does = listOf(effects.map((effect) => describeEffect(effect, names)));
    if (!roll) return does || [];
    if (passOrFail) return does ? `on a ${index ? 'pass' : 'failure'}, ${does}` : [];
    const range = `${roll.target ? 'a margin of ' : ''}${describeRange(bands, index)}`;
    return `on ${range}, ${does ? (name ? `${name}: ${does}` : does) : name || 'nothing'}`;
  });
}

/** "At camp, each Forager rolls 1d20 + Survival against the terrain’s Forage; on a pass, gain 1d6 Rations." */
export function describeStep(step: Step, names: Vocabulary): string {
  const { when, times, who, shown, onlyIf, roll } = step;
  const often = times && describeAmount(times, names);
  const opening = [
    WHENS[when],
    describeTests(onlyIf, names),
    often && often !== '1' && (times.source ? `as many times as ${often}` : `${often} times`),
  ].filter(Boolean);
  const hidden = { open: '', screened: 'behind the screen', secret: 'in secret' }[shown];
  const results = describeBands(step, names);
  if (roll) {
    const rolls = `${describeWho(who, names)} rolls ${describeRoll(roll, names)}${hidden && `, ${hidden}`}`;
    return `${[[...opening, rolls].join(', '), ...results].join('; ')}.`;
  }
  const whom = who.kind !== 'gm' && `for ${describeWho(who, names)}`;
  return `${[...opening, whom, hidden, results[0] ?? 'nothing happens'].filter(Boolean).join(', ')}.`;
}

function describeModified(on: Modified, names: Vocabulary): string {
  if (on.what === 'choice') return nameIn(names.choices, on.id);
  if (!('steps' in on)) return on.what === 'budget' ? 'the turn’s movement' : 'the cost of a hex';
  if (on.steps.length === 0) return `every traveller’s ${on.what}`;
  const rolls = [...names.steps, ...(names.checks ?? SCENE_ROLLS)];
  return `the ${on.what} for ${listOf(on.steps.map((id) => nameIn(rolls, id)))}`;
}

export function describeModifier({ onlyIf, on, does, amount }: Adjustment, names: Vocabulary): string {
  const [what, by] = [describeModified(on, names), amount ? describeAmount(amount, names) : MISSING];
  const loss = amount && asLoss(amount);
  const change = {
    add: loss ? `take ${describeAmount(loss, names)} from ${what}` : `add ${by} to ${what}`,
    multiply: `multiply ${what} by ${by}`,
    cap: `cap ${what} at ${amount && on.what === 'choice' ? describeLevel(amount, { from: 'choice', id: on.id }, names) : by}`,
    shift: `shift ${what} ${loss ? `down by ${describeAmount(loss, names)}` : `up by ${by}`}`,
    advantage: `give advantage on ${what}`,
    disadvantage: `give disadvantage on ${what}`,
  }[does];
  return `${capitalised([describeTests(onlyIf, names), change].filter(Boolean).join(', '))}.`;
}

export function describeMeal({ onlyIf, supply, amount, wanting, step }: Meal, names: Vocabulary): string {
  const when = ['At camp', describeTests(onlyIf, names)].filter(Boolean).join(', ');
  const eats = `${when}, everyone takes ${figureWords(amount)} ${nameIn(names.counters, supply)}`;
  const then = step ? ` and faces “${nameIn(names.steps, step)}”` : '';
  return `${eats}; whoever goes without adds a day to ${nameIn(names.counters, wanting)}${then}.`;
}

export function describeCounter(counter: Counter): string {
  const { owner, initial, min, max, days, secret, wornAt, fatalAt } = counter;
  const names = valueNames(counter);
  const value = (number: number): string => names[number - min] ?? figureWords(number);
  const whose = { traveller: 'Each traveller’s', party: 'The party’s', hex: 'Each hex’s' }[owner];
  const range = names.length > max - min ? anyOf(names) : `from ${value(min)} to ${value(max)}`;
  return `${[
    `${whose}${secret ? ', kept secret' : ''}: ${range}, starting at ${value(initial)}`,
    days !== undefined && `it goes back ${counted(days, 'dawn')} after it changes`,
    wornAt !== undefined && `worn out at ${value(wornAt)}`,
    fatalAt !== undefined && `dead at ${value(fatalAt)}`,
  ]
    .filter(Boolean)
    .join('; ')}.`;
}

export function describeStat({ initial, min, max }: Stat): string {
  return `On each sheet: from ${figureWords(min)} to ${figureWords(max)}, starting at ${figureWords(initial)}.`;
}

export function describeChoice(choice: Choice): string {
  if (choice.type === 'switch')
    return `The party turns it on or off; it starts ${choice.initial ? 'on' : 'off'}.`;
  if (choice.type === 'number')
    return `The party picks from ${figureWords(choice.min)} to ${figureWords(choice.max)}; it starts at ${figureWords(choice.initial)}.`;
  const options = choice.options.map(({ name, stays }) => (stays ? `${name} (not moving)` : name));
  return `The party picks ${anyOf(options)}; it starts at ${nameIn(choice.options, choice.initial)}.`;
}

export function describeRole({ id, most }: OwnRole, steps: readonly Step[]): string {
  const own = steps.filter(({ who }) => 'role' in who && who.role === id).map(({ name }) => `“${name}”`);
  const takers = most === undefined ? 'Any number may take it' : `At most ${most} may take it`;
  return own.length > 0 ? `${takers}, for ${listOf(own)}.` : `${takers}.`;
}

/** For the players: its own text, or else what its steps say. */
export function explainRole(role: OwnRole, steps: readonly Step[], names: Vocabulary): string {
  const own = steps.filter(({ who }) => 'role' in who && who.role === role.id);
  const does = own.map((step) => step.text || describeStep(step, names)).join(' ');
  return role.text || does || describeRole(role, steps);
}

/** "has Exhaustion 1 or more", "is weary" */
export function describeWear(counters: readonly Counter[]): string {
  return anyOf(
    counters.map((counter) => {
      const { name, min, wornAt = min } = counter;
      if (counter.shownAs === 'condition' && wornAt <= min + 1) return `is ${name.toLowerCase()}`;
      const named = counter.names?.[wornAt - min];
      return `has ${name} at ${named ? `${named} or worse` : `${figureWords(wornAt)} or more`}`;
    }),
  );
}

export function describeLookUp({ by, columns, rows }: LookUp, names: Vocabulary): string {
  const gives = listOf(columns.map(({ name }) => name)) || 'nothing';
  return `Gives ${gives} by ${describeSource(by, names)}, in ${counted(rows.length, 'row')}.`;
}

export function describeMovement({ budget, cost, unit, carries }: Movement, names: Vocabulary): string {
  const left = carries ? 'Ground made toward the next hex is kept' : 'What is left over is lost';
  return `In ${unit}, a turn gives ${describeAmount(budget, names)} and a hex costs ${describeAmount(cost, names)}. ${left}.`;
}

export function describeDay(day: readonly DayPart[]): string {
  const turns = day.map(({ name, dark }) => (dark ? `${name} (dark)` : name));
  return `A day is ${counted(day.length, 'turn')}: ${listOf(turns)}.`;
}
