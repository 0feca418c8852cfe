import type { Plain } from '../../dice/dice';
import { bonusOf, type Modifier, namedModifiers } from '../../engine';
import type { PlainReading } from '../../engine/mechanics';
import { clamp } from './figures';
import type { Band, Roll, Step } from './file';
import { LIMITS } from './mistakes/limits';
import { amountsThatHold, type Change, changed, type Quantity, type Reader, withModifiers } from './reader';
import type { Scope } from './scope';

// A step's roll, as a reading that the engine's checks can throw and give odds for.

/** The most that a roll's dice can add up to, which keeps its exact odds quick. */
const HIGHEST_ROLL = 1000;

/** A roll as it stands for one roller at one moment. */
export interface RollTerms {
  reading: PlainReading;
  target: number | null;
  modifiers: Modifier[];
}

export interface Rolling {
  termsIn(scope: Scope): RollTerms;
  /** Its amounts, and those of the modifiers that hold, any of which can have dice. */
  quantitiesIn(scope: Scope): Quantity[];
}

export function bandAt(bands: readonly Band[], result: number): number {
  return Math.max(
    0,
    bands.findLastIndex(({ from }, index) => index > 0 && from !== undefined && result >= from),
  );
}

/** A result that is moved into another band lands at that band's near edge. */
function shifted(bands: readonly Band[], result: number, by: number): number {
  const band = bandAt(bands, result);
  const to = clamp(band + by, 0, bands.length - 1);
  if (to === band) return result;
  return to > band ? (bands[to]?.from ?? result) : (bands[to + 1]?.from ?? result) - 1;
}

/** Advantage is one more die, with the worst left out. Against a roll that keeps its worst, it is one die fewer. */
function withEdge(count: number, keep: Roll['keep'], edge: number): { count: number; keep?: Plain['keep'] } {
  const which = edge > 0 ? 'best' : 'worst';
  if (!keep || count === 1) return edge === 0 ? { count } : { count: count + 1, keep: { which, count } };
  return { count: count + (edge === 0 ? 0 : which === keep ? 1 : -1), keep: { which: keep, count: 1 } };
}

export function rollingOf(
  reader: Reader,
  { id, who, bands }: Pick<Step, 'id' | 'who' | 'bands'>,
  roll: Roll,
): Rolling {
  const { read, hitsFrom, naturals = [] } = roll;
  const [count, sides] = [reader.quantity(roll.count, 'count'), reader.quantity(roll.sides, 'sides')];
  const bonus = roll.bonus && reader.quantity(roll.bonus, 'bonus');
  const target = roll.target && reader.quantity(roll.target, 'target');
  const bearingOn = (what: string): Change[] =>
    reader.changes.filter(
      ({ on }) =>
        on.what === what &&
        'steps' in on &&
        (on.steps.length > 0 ? on.steps.includes(id) : who.kind !== 'gm'),
    );
  const [onRoll, onTarget] = [bearingOn('roll'), bearingOn('target')];
  const own = [count, sides, bonus ?? [], target ?? []].flat();
  const listed = [read === 'hits' ? count : [], bonus ?? []].flat();

  /** In a pool each line is so many dice. */
  function linesIn(scope: Scope): Modifier[] {
    const lines = listed.map((part) => ({
      label: part.label ?? (part === count ? 'dice' : 'bonus'),
      amount: Math.floor(part.of(scope)),
    }));
    const { turn, where } = scope;
    if (!scope.who || who.kind === 'gm') return lines;
    const occasion = { check: id, terrain: where.terrain, day: turn.journey.day };
    return [...lines, ...namedModifiers(turn.party, scope.who, occasion)];
  }

  function termsIn(scope: Scope): RollTerms {
    const modifiers = linesIn(scope);
    let [helped, hindered, shift] = [false, false, 0];
    for (const change of onRoll) {
      if (!change.holds(scope)) continue;
      helped ||= change.does === 'advantage';
      hindered ||= change.does === 'disadvantage';
      const before = bonusOf(modifiers);
      const amount = Math.floor(changed(before, change, scope)) - before;
      if (change.does === 'shift') shift += amount;
      else if (amount !== 0) modifiers.push({ label: change.name, amount });
    }
    const faces = clamp(Math.floor(sides.of(scope)), 1, HIGHEST_ROLL);
    const most = Math.min(LIMITS.dice, Math.floor(HIGHEST_ROLL / faces));
    const wanted = read === 'hits' ? bonusOf(modifiers) : Math.floor(count.of(scope));
    const { count: dice, keep } = withEdge(clamp(wanted, 1, most), roll.keep, +helped - +hindered);
    const plain: Plain = { read, ...(keep && { keep }), ...(read === 'hits' && { from: hitsFrom ?? faces }) };
    const settle = (result: number, natural?: number): number =>
      shifted(bands, result, shift + (naturals.find(({ face }) => face === natural)?.shift ?? 0));
    const aim = target && withModifiers(target.of(scope), onTarget, scope);
    return {
      reading: { kind: 'plain', count: dice, sides: faces, plain, settle },
      // Dice are whole, so a target between two numbers is met by the same throws as one of them.
      target: aim === undefined ? null : read === 'under' ? Math.floor(aim) : Math.ceil(aim),
      modifiers,
    };
  }

  const changes = [...onRoll, ...onTarget];
  return {
    termsIn,
    quantitiesIn: (scope) => [...own, ...amountsThatHold(changes, scope)],
  };
}
