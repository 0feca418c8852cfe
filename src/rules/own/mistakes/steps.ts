import type { Effect, Roll, Step } from '../file';
import { checkAmount, checkTests, checkWholeAmount, fixedValue } from './amounts';
import { callsOf, checkCalls, originsOf } from './calls';
import { LIMITS } from './limits';
import { type Path, quoted } from './place';
import type { Proofreader } from './proofreader';

/** Where an effect stands. */
interface EffectContext {
  /** The moments at which its step can run. */
  whens: readonly Step['when'][];
  isRolled: boolean;
}

function checkRoll(reader: Proofreader, path: Path, roll: Roll): void {
  checkWholeAmount(reader, [...path, 'count'], roll.count, 1, LIMITS.dice);
  checkWholeAmount(reader, [...path, 'sides'], roll.sides, 2, LIMITS.sides);
  for (const key of ['bonus', 'target'] as const) checkAmount(reader, [...path, key], roll[key]);
  const sides = fixedValue(roll.sides) ?? undefined;
  if (roll.read === 'under' && !roll.target)
    reader.mark([...path, 'target'], 'Give the number to roll at or under.');
  if (roll.read === 'hits') reader.whole([...path, 'hitsFrom'], roll.hitsFrom ?? 0, 1, sides ?? LIMITS.sides);
  reader.each([...path, 'naturals'], roll.naturals, [0, LIMITS.items], ({ face, shift }, at, index) => {
    reader.whole([...at, 'face'], face, 1, sides ?? LIMITS.sides);
    reader.whole([...at, 'shift'], shift, -LIMITS.items, LIMITS.items);
    if (roll.naturals?.findIndex((other) => other.face === face) !== index)
      reader.mark([...at, 'face'], `A natural ${face} is here twice.`);
  });
}

const ON_THE_WAY = {
  move: 'gain or lose movement',
  stop: 'stop',
  stray: 'stray',
  'find-way': 'find its way',
};

function checkEffect(reader: Proofreader, path: Path, effect: Effect, context: EffectContext): void {
  const { names, base } = reader;
  if ('amount' in effect) checkAmount(reader, [...path, 'amount'], effect.amount, context.isRolled);
  if ('counter' in effect) reader.find([...path, 'counter'], 'counter', names.counters, effect.counter);
  if (effect.do === 'move' || effect.do === 'stop' || effect.do === 'stray' || effect.do === 'find-way') {
    const { whens } = context;
    if (base && (effect.do === 'stray' || effect.do === 'find-way'))
      reader.mark(
        [...path, 'do'],
        `${base.name} has its own rules for getting lost, so a house rule cannot make the party ${ON_THE_WAY[effect.do]}.`,
      );
    else if (
      effect.do !== 'find-way' &&
      whens.includes('camp') &&
      (effect.do === 'move' || whens.length === 1)
    )
      reader.mark(
        [...path, 'do'],
        `At camp the day’s travel is over, so the party cannot ${ON_THE_WAY[effect.do]}.`,
      );
  }
  if (effect.do === 'tell') reader.text([...path, 'text'], effect.text, LIMITS.line, 'Say what is told.');
  if (effect.do === 'draw') {
    reader.text([...path, 'table'], effect.table, LIMITS.line);
    reader.each([...path, 'first'], effect.first, [0, LIMITS.items], () => {});
  }
  if (effect.do === 'offer') {
    reader.id([...path, 'id'], effect.id);
    reader.text([...path, 'question'], effect.question, LIMITS.line, 'Say what is asked.');
    reader.eachNamed([...path, 'options'], effect.options, [2, LIMITS.items]);
  }
  for (const [at, id] of callsOf(effect)) reader.find([...path, ...at], 'step', names.steps, id);
}

function checkBands(reader: Proofreader, path: Path, { bands, roll }: Step, context: EffectContext): void {
  if (!roll && bands.length > 1) reader.mark(path, 'With no roll there is only one result.');
  reader.each(path, bands, [1, LIMITS.items], ({ name, from, effects }, at, index) => {
    reader.text([...at, 'name'], name, LIMITS.name);
    const before = index > 1 ? bands[index - 1]?.from : undefined;
    if (index === 0) {
      if (from !== undefined)
        reader.mark(
          [...at, 'from'],
          'The first result takes all that is below the second, so it has no “from”.',
        );
    } else if (from === undefined) reader.mark([...at, 'from'], 'Say from what number this result counts.');
    else if (before !== undefined && from <= before)
      reader.mark([...at, 'from'], `Results go from lowest to highest, so this must be above ${before}.`);
    else reader.whole([...at, 'from'], from);
    const offers = new Set<string>();
    reader.each([...at, 'effects'], effects, [0, LIMITS.items], (effect, place) => {
      checkEffect(reader, place, effect, context);
      if (effect.do !== 'offer') return;
      if (offers.has(effect.id))
        reader.mark([...place, 'id'], `Another question here has the id ${quoted(effect.id)}.`);
      offers.add(effect.id);
    });
  });
}

export function checkSteps(reader: Proofreader): void {
  const { file, names } = reader;
  const isShort = file.steps.length <= LIMITS.blocks;
  const origins = isShort ? originsOf(reader) : undefined;
  reader.eachNamed(['steps'], file.steps, [0, LIMITS.blocks], (step, at) => {
    const whens = (origins?.get(step.id) ?? []).filter((when) => when !== 'called');
    if ('role' in step.who) reader.find([...at, 'who', 'role'], 'role', names.roles, step.who.role);
    checkWholeAmount(reader, [...at, 'times'], step.times, 1, LIMITS.times);
    checkTests(reader, [...at, 'onlyIf'], step.onlyIf);
    if (step.roll) checkRoll(reader, [...at, 'roll'], step.roll);
    checkBands(reader, [...at, 'bands'], step, { whens, isRolled: !!step.roll });
  });
  if (isShort) checkCalls(reader);
}
