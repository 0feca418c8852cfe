import { digest } from 'lib0/hash/sha256';
import { encodeUtf8 } from 'lib0/string';
import { type Chance, throwDice } from '../dice/dice';
import { seededChance } from '../dice/seeded';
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

/** Dice that show the same each time that they are thrown for this seed. */
export function chanceFor(seed: string): Chance {
  return seededChance(new DataView(digest(encodeUtf8(seed)).buffer).getInt32(0));
}

export type AsideWords = Pick<Aside, 'title' | 'text' | 'notes'>;

export function withDiceRolled({ title, text, notes }: AsideWords, chance: Chance): AsideWords {
  const rolled = (words: string, keeping: boolean): string =>
    thrownAtOnce(
      [],
      chance,
      rollText({ id: '', label: title, rule: '', ...(!keeping && { aloud: true }) }, words, keeping),
    ).text;
  return { title, text: rolled(text, false), notes: rolled(notes, true) };
}
