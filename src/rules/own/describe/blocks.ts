import { capitalised, counted, listOf } from '../../../engine/text/words';
import type {
  Adjustment,
  Choice,
  Counter,
  DayPart,
  LookUp,
  Meal,
  Modified,
  Movement,
  OwnRole,
  Stat,
  Step,
} from '../file';
import { describeAmount, describeLevel, describeSource, figureWords, valueNames } from './amounts';
import { anyOf, MISSING, nameIn } from './names';
import { asLoss } from './negation';
import { describeTests } from './only-if';
import { describeStep } from './steps';
import { SCENE_ROLLS, type Vocabulary } from './vocabulary';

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
  const limits = [
    choice.travelOnly && 'It counts only while travelling.',
    choice.oneTurn && 'It holds for one turn.',
  ];
  return [describePicking(choice), ...limits].filter(Boolean).join(' ');
}

function describePicking(choice: Choice): string {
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
