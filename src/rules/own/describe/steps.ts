import { counted, listOf } from '../../../engine/text/words';
import type { Amount, Band, Effect, Roll, Step, Who } from '../file';
import { describeAmount, describeLevel, figureWords, gainOrLoss, OFF_AND_ON } from './amounts';
import { anyOf, nameIn } from './names';
import { asLoss } from './negation';
import { describeTests } from './only-if';
import type { Vocabulary } from './vocabulary';

export const WHENS: Record<Step['when'], string> = {
  dawn: 'At dawn',
  turn: 'As each turn sets out',
  hex: 'On entering a hex',
  camp: 'At camp',
  called: 'When another rule calls for it',
};

export function describeWho(who: Who, names: Vocabulary): string {
  if (!('role' in who)) return who.kind === 'gm' ? 'the GM' : 'everyone';
  return `${who.kind === 'best' ? 'the best' : 'each'} ${nameIn(names.roles, who.role)}`;
}

/** "1d20 + Survival against the terrain’s Forage" */
function describeRoll(roll: Roll, names: Vocabulary): string {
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
