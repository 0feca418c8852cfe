import { bonusOf, mark, type Procedure } from '../../engine';
import { makeCheck } from '../../engine/mechanics';
import type { Terrain } from '../../world/land';
import { type Ordered, type Roll, rollOf, type Task, withFavor } from './checks';
import { CRAFT, HEAL, RECOVERY } from './duties';
import { type Hero, type MarchTurn, TURNS_IN_A_DAY } from './fields';
import { tell } from './sentences';
import { patientsAmong, type Shift, shiftsOf } from './shifts';

/** h30: by kind of check and hero, the Hits that were thrown for a night which was then put off: "3 0". */
const KEPT = mark<string>('public', 'kept', '');
const keyOf = ({ group, character }: Roll): string => `${group} ${character.id}`;
const keptFor = (turn: MarchTurn, roll: Roll): string[] => KEPT.of(turn, keyOf(roll)).match(/\d+/g) ?? [];

/** With Hits that were `kept`, its only dice are those that are added to it. */
export type CampRoll = Roll & { kept?: number };
type Watch = Shift & Record<'recoveries' | 'healings' | 'craftings', CampRoll[]>;

/** h30: each camp turn with its own checks, as far as the players can foresee them. */
export function watchesOf(turn: MarchTurn, terrain: Terrain, first: number, end: number): Watch[] {
  const earlier: string[] = [];
  function campRoll(hero: Hero, task: Task, part: number): CampRoll {
    const roll = rollOf(turn, hero, terrain, { ...task, label: `${task.label}, turn ${part + 1}` });
    const [kept, nth] = [keptFor(turn, roll), earlier.filter((key) => key === keyOf(roll)).length];
    earlier.push(keyOf(roll));
    const named = (suffix: string): Roll => ({ ...roll, id: `${task.group}${suffix}/${hero.id}` });
    const noDice = { foreseen: [], reckoned: [], modifiers: [], unasked: true };
    if (nth < kept.length) return { ...named(`-kept-${part}`), ...noDice, kept: Number(kept[nth]) };
    if (end < TURNS_IN_A_DAY) return named(`-${part}`);
    // The night's dice are named by their order, so that they still serve if the march moves a hero's shift.
    return nth === kept.length ? roll : named(`-night-${nth - kept.length + 1}`);
  }
  return shiftsOf(turn, first, end).map((shift) => {
    const rolls = (heroes: Hero[], task: Task): CampRoll[] =>
      heroes.map((hero) => campRoll(hero, task, shift.part));
    const recoveries = rolls(patientsAmong(turn, shift.rest), RECOVERY);
    const healings = recoveries.length > 0 ? rolls(shift.healer, HEAL) : [];
    return { ...shift, recoveries, healings, craftings: rolls(shift.crafting, CRAFT) };
  });
}

export function rollsIn(watches: Watch[]): CampRoll[] {
  const rolls: CampRoll[] = [];
  for (const { recoveries, healings, craftings } of watches)
    rolls.push(...recoveries, ...healings, ...craftings);
  return rolls;
}

export function toThrowIn(watches: Watch[]): Roll[] {
  return rollsIn(watches).filter(({ kept }) => kept === undefined);
}

export function* hitsOf(march: Ordered, roll: CampRoll): Procedure<number> {
  if (roll.kept === undefined) return (yield* makeCheck(withFavor(march, roll))).total;
  return roll.kept + (bonusOf(roll.modifiers) > 0 ? (yield* makeCheck(roll)).total : 0);
}

export function* keepHits(march: Ordered, rolls: Roll[]): Procedure {
  for (const roll of rolls)
    KEPT.set(march, keyOf(roll), [...keptFor(march, roll), yield* hitsOf(march, roll)].join(' '));
  if (rolls.length > 0)
    yield tell('kept', { keepers: [...new Set(rolls.map(({ character }) => character))] });
}

/** Hits that were kept serve one turn, even if a threat spoils it. */
export function useUpKept(turn: MarchTurn, watches: Watch[]): void {
  for (const roll of rollsIn(watches)) KEPT.set(turn, keyOf(roll), keptFor(turn, roll).slice(1).join(' '));
}
