import { type Character, type Option, whole } from '../../engine';
import type { Attempt, Stage } from '../../engine/mechanics';
import { numberOf } from './figures';
import type { Amount, Roll, Step } from './file';
import { attemptOf, type Program, routineOf } from './program';
import { rollingOf } from './rolls';
import type { Scope } from './scope';

// A file has no block for the saves that the GM calls for in a scene. They are rolled as its first check of a stat is.

export const SAVES: Option = { value: 'saves', label: 'Saves' };

const D20: Roll = { count: { base: 1 }, sides: { base: 20 }, read: 'total' };

function statIn(amount: Amount | undefined): string | [] {
  return amount?.source?.from === 'stat' ? amount.source.id : [];
}

function statsRolled({ roll, who }: Step): string[] {
  return roll && who.kind !== 'gm' ? [roll.count, roll.bonus, roll.target].flatMap(statIn) : [];
}

function saveRoll(model: Roll, stat: string, difficulty: number): Roll {
  const score = (amount: Amount = { base: 0 }): Amount =>
    amount.source?.from === 'stat'
      ? { ...amount, source: { from: 'stat', id: stat } }
      : { base: 0, source: { from: 'stat', id: stat } };
  const { read, sides, hitsFrom, keep } = model;
  const dice = { read, hitsFrom, keep, sides: sides.source ? D20.sides : sides };
  if (model.count.source?.from === 'stat')
    return { ...dice, count: score(model.count), target: { base: difficulty } };
  const count = model.count.source ? D20.count : model.count;
  if (read !== 'under') return { ...dice, count, bonus: score(model.bonus), target: { base: difficulty } };
  return { ...dice, count, bonus: { base: -difficulty }, target: score(model.target) };
}

export interface Saves extends Readonly<Stage['saves']> {
  attempt(
    id: string,
    save: Option,
    difficulty: number,
    truth: Scope & { who: Character },
    reckoned: Scope,
  ): Attempt;
}

export function savesOf(program: Program): Saves {
  const { steps, stats } = program.open.reader.blocks;
  const rolled = steps.flatMap(statsRolled);
  const model = steps.find((step) => statsRolled(step).length > 0)?.roll ?? D20;
  const kinds = stats
    .filter(({ id }) => rolled.includes(id))
    .map(({ id, name }) => ({ value: id, label: name }));
  const usual = { total: numberOf(model.sides.base) === 20 ? 10 : 7, under: 0, hits: 1 }[model.read];
  return {
    kinds: kinds.length > 0 ? kinds : [{ value: 'luck', label: 'Luck' }],
    against: whole('dc', { total: 'DC', under: 'Penalty', hits: 'Hits needed' }[model.read], usual, 0, 99),
    attempt(id, { value, label }, difficulty, truth, reckoned) {
      const roll = saveRoll(model, value, difficulty);
      const bands = [
        { name: 'Fail', effects: [] },
        { name: 'Pass', from: 0, effects: [] },
      ];
      const step: Step = {
        id: SAVES.value,
        name: `${label} save`,
        when: 'called',
        who: { kind: 'everyone' },
        shown: 'open',
        bands,
      };
      const terms = rollingOf(program.reader, step, roll).termsIn(truth);
      const seen = rollingOf(program.open.reader, step, roll).termsIn(reckoned);
      const attempt = attemptOf(id, routineOf(program.reader, step), truth, terms, seen);
      return { ...attempt, rule: SAVES.value, shows: 'total' };
    },
  };
}
