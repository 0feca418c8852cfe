import { keysOf } from '../../engine';
import { isDown } from '../../engine/mechanics';
import { ableHeroes, energyLost, heroesOf } from './conditions';
import { whyNoRecovery } from './duties';
import type { CampRole, Hero, MarchTurn } from './fields';
import { CAMP_ROLES, MOVING_TURNS, NIGHT_PICKS, TURNS_IN_A_DAY } from './fields';

/** Who does what in one camp turn. `part` counts the day's turns from 0. */
export type Shift = { part: number } & Record<CampRole, Hero[]>;

/** Those who could make a Recovery Check, the most drained first. */
export function patientsAmong(turn: MarchTurn, heroes: Hero[]): Hero[] {
  return heroes
    .filter((hero) => !whyNoRecovery(turn, hero))
    .toSorted((a, b) => energyLost(turn, b) - energyLost(turn, a));
}

/**
 * H38, h24: the camp turns from `first` until `end`. A pick for one of the night's turns holds. Otherwise Guards take
 * every third turn in rotation; and Healers and crafters work by day and for one turn of the night.
 */
export function shiftsOf(turn: MarchTurn, first: number, end: number): Shift[] {
  const guards = ableHeroes(turn).filter(({ stats }) => stats.campRole === 'guard');
  const heroes = heroesOf(turn);
  const [patient] = patientsAmong(
    turn,
    heroes.filter(({ stats }) => stats.campRole !== 'healer'),
  );
  const partsFrom = (start: number): number[] =>
    Array.from({ length: end - start }, (_, index) => start + index);
  const nightSoFar = partsFrom(turn.journey.memory.public.nightFrom || Math.max(first, MOVING_TURNS));

  function roleAt(hero: Hero, part: number): CampRole {
    const night = NIGHT_PICKS[part - MOVING_TURNS];
    const picked = night ? hero.stats[night] : 'usual';
    if (isDown(turn, hero)) return 'rest';
    if (picked !== 'usual') return picked;
    const { campRole } = hero.stats;
    if (campRole === 'guard')
      return (guards.indexOf(hero) - part) % NIGHT_PICKS.length === 0 ? campRole : 'rest';
    if (campRole !== 'healer') return part <= MOVING_TURNS ? campRole : 'rest';
    const isResting = (each: number): boolean => !!patient && roleAt(patient, each) === 'rest';
    const tends = night ? part === nightSoFar.find(isResting) : isResting(part);
    return tends ? campRole : 'rest';
  }
  return partsFrom(first).map((part) => {
    const shift: Shift = { part, guard: [], rest: [], healer: [], crafting: [] };
    for (const hero of heroes) shift[roleAt(hero, part)].push(hero);
    return shift;
  });
}

/** "Guard, Rest, Rest": how a hero would spend a whole night. */
export function nightOf(turn: MarchTurn, { id }: Hero): string {
  const holds = (heroes: Hero[]): boolean => heroes.some((hero) => hero.id === id);
  const roles = shiftsOf(turn, MOVING_TURNS, TURNS_IN_A_DAY).flatMap((shift) =>
    keysOf(CAMP_ROLES).flatMap((role) => (holds(shift[role]) ? CAMP_ROLES[role] : [])),
  );
  return roles.join(', ');
}
