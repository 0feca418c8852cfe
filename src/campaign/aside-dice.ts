import { type Chance, throwDice } from '../dice/dice';
import { type Procedure, rollText } from '../engine/runner/procedure';
import { playThrough } from '../engine/runner/run';
import { drawRested, type Rests } from '../world/resting';
import type { Table } from '../world/tables';
import type { Aside } from './record/step-ins';

// An aside lies outside the turn's log, so its dice are thrown once, as it is made.

export function thrownAtOnce<Result>(
  tables: readonly Table[],
  chance: Chance,
  procedure: Procedure<Result>,
  rests: Rests = { day: 0 },
): Result {
  return playThrough(procedure, (request) => {
    if (request.kind === 'dice') return throwDice(request.dice, chance);
    return request.kind === 'draw' ? drawRested(tables, request, rests, chance) : null;
  });
}

export type AsideWords = Pick<Aside, 'title' | 'text' | 'notes'>;

export function withDiceRolled({ title, text, notes }: AsideWords, chance: Chance): AsideWords {
  const rolled = (words: string, keeping: boolean): string =>
    thrownAtOnce([], chance, rollText({ id: '', label: title, rule: '' }, words, keeping)).text;
  return { title, text: rolled(text, false), notes: rolled(notes, true) };
}
