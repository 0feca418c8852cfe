import { diceOfFormula } from '../../../dice/notation';
import { SEASONS } from '../../../world/calendar';
import { PATH_KINDS, TERRAINS } from '../../../world/land';
import { figureOf } from '../figures';
import type { Amount, Figure, Source, Test } from '../file';
import { LIMITS } from './limits';
import { type Path, quoted } from './place';
import { noSuch, type Proofreader } from './proofreader';

const ACTIVITIES = ['travel', 'explore', 'stay'];

/** Null unless it is a number or a fraction. */
export function plainValue(figure: Figure): number | null {
  const read = figureOf(figure);
  return typeof read === 'number' ? read : null;
}

export function checkFigure(reader: Proofreader, path: Path, figure: Figure, mayBeDice: boolean): void {
  const value = String(figure).length > LIMITS.id ? NaN : plainValue(figure);
  if (value !== null) {
    if (!(Math.abs(value) <= LIMITS.number))
      reader.mark(path, `Give a number from −${LIMITS.number} to ${LIMITS.number}.`);
    return;
  }
  const read = figureOf(figure);
  const formula = typeof read === 'object' && read?.formula;
  if (!formula)
    reader.mark(
      path,
      `Give a number such as 3${mayBeDice ? ', a fraction such as 2/3, or dice such as 1d6' : ' or a fraction such as 2/3'}.`,
    );
  else if (!mayBeDice) reader.mark(path, 'No dice are thrown here. Give a number or a fraction.');
  else if (
    diceOfFormula(formula).some(({ count, sides }) => count > LIMITS.dice || sides > LIMITS.sides) ||
    Math.max(formula.times, Math.abs(formula.plus)) > LIMITS.number
  )
    reader.mark(
      path,
      `The most is ${LIMITS.dice} dice of ${LIMITS.sides} sides, with numbers up to ${LIMITS.number}.`,
    );
}

/** `isRolled`: it stands among the effects of a step that has a roll. */
export function checkSource(reader: Proofreader, path: Path, source: Source, isRolled = false): void {
  const { names } = reader;
  const id = [...path, 'id'];
  if (source.from === 'stat') reader.find(id, 'stat', names.stats, source.id);
  if (source.from === 'counter') reader.find(id, 'counter', names.counters, source.id);
  if (source.from === 'column') reader.find(id, 'terrain column', names.terrain.columns, source.id);
  if (source.from === 'choice') reader.find(id, 'choice', names.choices, source.id);
  if (source.from === 'look-up') {
    const lookUp = reader.find(id, 'look-up', names.lookUps, source.id);
    if (lookUp) reader.find([...path, 'column'], 'column', lookUp.columns, source.column);
  }
  if (source.from === 'roll' && !isRolled)
    reader.mark(path, 'Only the effects of a step with a roll can read that roll.');
}

export function checkAmount(
  reader: Proofreader,
  path: Path,
  amount: Amount | undefined,
  isRolled = false,
): void {
  if (!amount) return;
  checkFigure(reader, [...path, 'base'], amount.base, true);
  if (amount.source) checkSource(reader, [...path, 'source'], amount.source, isRolled);
  if (amount.factor !== undefined) checkFigure(reader, [...path, 'factor'], amount.factor, true);
}

/** For how many dice, sides or times. */
export function checkWholeAmount(
  reader: Proofreader,
  path: Path,
  amount: Amount | undefined,
  least: number,
  most: number,
): void {
  const at = [...path, 'base'];
  if (amount && !amount.source && figureOf(amount.base) === null) return reader.whole(at, NaN, least, most);
  checkAmount(reader, path, amount);
  reader.whole(at, fixedValue(amount) ?? undefined, least, most);
}

/** Null if it depends on anything. */
export function fixedValue(amount: Amount | undefined): number | null {
  return !amount || amount.source ? null : plainValue(amount.base);
}

function valuesFor(
  reader: Proofreader,
  path: Path,
  test: Extract<Test, { values: unknown }>,
): readonly string[] | undefined {
  const { names, base } = reader;
  switch (test.fact) {
    case 'terrain':
      return TERRAINS;
    case 'path':
      return PATH_KINDS;
    case 'season':
      return SEASONS;
    case 'role':
      return names.roles.map(({ id }) => id);
    case 'activity': {
      const field = base?.orders({}).find(({ id }) => id === 'activity');
      return field?.type === 'select' ? field.options.map(({ value }) => String(value)) : ACTIVITIES;
    }
    case 'option': {
      const choice = reader.find([...path, 'choice'], 'choice', names.choices, test.choice);
      if (choice && !choice.options)
        reader.mark([...path, 'choice'], `${quoted(choice.name)} has no options. Compare it with a number.`);
      return choice?.options?.map(({ id }) => id);
    }
  }
}

export function checkTests(reader: Proofreader, path: Path, tests: readonly Test[] | undefined): void {
  reader.each(path, tests, [0, LIMITS.items], (test, at) => {
    if (test.fact === 'number') {
      checkSource(reader, [...at, 'source'], test.source);
      checkFigure(reader, [...at, 'value'], test.value, false);
    }
    if (!('values' in test)) return;
    const known = valuesFor(reader, at, test);
    const strange = known && test.values.find((value) => !known.includes(value));
    if (test.values.length === 0) reader.mark([...at, 'values'], 'Choose at least one.');
    if (strange !== undefined) reader.mark([...at, 'values'], noSuch(test.fact, strange, known));
  });
}
