import { keysOf } from '../../engine';
import { isDown } from '../../engine/mechanics';
import { ableHeroes, energyLost, heroesOf } from './conditions';
import { whyNoRecovery } from './duties';
import type { CampRole, Hero, MarchTurn } from './fields';
import { CAMP_ROLES, MOVING_TURNS, NIGHT_PICKS, TURNS_IN_A_DAY } from './fields';

const PARTS = Array.from({ length: TURNS_IN_A_DAY }, (_, part) => part);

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
  const partsFrom = (start: number): number[] => PARTS.slice(start, end);
  const { halts, nightFrom } = turn.journey.memory.public;
  const nightSoFar = partsFrom(nightFrom || Math.max(first, MOVING_TURNS));
  // Outside a whole night the rotation counts camp turns, so that marching between them gives nobody a second watch.
  const slotOf = (part: number): number =>
    part >= MOVING_TURNS && nightSoFar[0] === MOVING_TURNS ? part : halts + part - first;

  function roleAt(hero: Hero, part: number): CampRole {
    const night = NIGHT_PICKS[part - MOVING_TURNS];
    const picked = night ? hero.stats[night] : 'usual';
    if (isDown(turn, hero)) return 'rest';
    if (picked !== 'usual') return picked;
    const { campRole } = hero.stats;
    if (campRole === 'guard')
      return (guards.indexOf(hero) - slotOf(part)) % NIGHT_PICKS.length === 0 ? campRole : 'rest';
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

function roleIn(shift: Shift | undefined, id: string): CampRole | undefined {
  return keysOf(CAMP_ROLES).find((role) => shift?.[role].some((hero) => hero.id === id));
}

export function campRoleAt(turn: MarchTurn, id: string, part: number): CampRole {
  return roleIn(shiftsOf(turn, part, part + 1)[0], id) ?? 'rest';
}

/** "Guard, Rest, Rest": how a hero would spend what is left of the night. */
export function nightOf(turn: MarchTurn, { id }: Hero): string {
  return shiftsOf(turn, Math.max(MOVING_TURNS, turn.journey.part ?? 0), TURNS_IN_A_DAY)
    .flatMap((shift) => roleIn(shift, id) ?? [])
    .map((role) => CAMP_ROLES[role])
    .join(', ');
}
