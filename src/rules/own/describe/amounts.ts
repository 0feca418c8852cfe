import type { Amount, Figure, Source } from '../file';
import { MISSING, nameIn } from './names';
import { asLoss, isBelowZero, unsigned } from './negation';
import type { Vocabulary } from './vocabulary';

/** The sources that need no id. */
export const PLAIN_SOURCES = {
  danger: 'the hex’s Danger',
  'hex-miles': 'the miles across a hex',
  turn: 'the turn’s number',
  travellers: 'the number of travellers',
  unspent: 'the share of the turn left after its march',
  roll: 'the roll',
  time: 'the times so far (1, 2, 3…)',
} as const;

export function figureWords(figure: Figure): string {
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
    case 'unspent':
    case 'roll':
    case 'time':
      return PLAIN_SOURCES[source.from];
  }
}

/** "1d6 + Wisdom", "10 − Exhaustion × 2" */
export function describeAmount({ base, source, factor = 1 }: Amount, names: Vocabulary): string {
  if (!source) return figureWords(base);
  const term = describeSource(source, names) + (unsigned(factor) === '1' ? '' : ` × ${unsigned(factor)}`);
  if (String(base) === '0') return isBelowZero(factor) ? `−${term}` : term;
  return `${figureWords(base)} ${isBelowZero(factor) ? '−' : '+'} ${term}`;
}

export function gainOrLoss(amount: Amount, what: string, names: Vocabulary): string {
  const loss = asLoss(amount);
  const words = describeAmount(loss ?? amount, names);
  return `${loss ? 'lose' : 'gain'} ${amount.source ? `${what} equal to ${words}` : `${words} ${what}`}`;
}

export const OFF_AND_ON = ['off', 'on'];

export function valueNames({ names, min, max }: Vocabulary['counters'][number]): string[] {
  return names ?? (min === 0 && max === 1 ? OFF_AND_ON : []);
}

/** By its name, where it has one. */
export function describeValue(value: Figure, source: Source, names: Vocabulary): string {
  const counter = source.from === 'counter' ? names.counters.find(({ id }) => id === source.id) : undefined;
  const choice = source.from === 'choice' ? names.choices.find(({ id }) => id === source.id) : undefined;
  return (
    (counter && valueNames(counter)[Number(value) - (counter.min ?? 0)]) ??
    choice?.options?.[Number(value) - 1]?.name ??
    (choice?.type === 'switch' ? OFF_AND_ON[Number(value)] : undefined) ??
    figureWords(value)
  );
}

export function describeLevel(amount: Amount, source: Source, names: Vocabulary): string {
  return amount.source ? describeAmount(amount, names) : describeValue(amount.base, source, names);
}
