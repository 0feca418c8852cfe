import { type Character, type Health, people } from '../../engine';
import { carried, defineConditions, isAble, isDead, isDown } from '../../engine/mechanics';
import type { Hero, MarchOrders, MarchTurn } from './fields';

export const CONDITIONS = defineConditions({
  injured: { name: 'Injured', days: null, summary: 'Throws fewer dice on every check, until removed.' },
  scattered: {
    name: 'Away',
    days: null,
    summary: 'Parted from the others by a rift storm. Takes no part in the journey, until removed.',
  },
});

export function isWithParty(turn: MarchTurn, hero: Hero): boolean {
  return !isDead(turn, hero) && !CONDITIONS.has(turn.journey.health[hero.id], 'scattered');
}

/** With those who are down. */
export function heroesOf(turn: MarchTurn): Hero[] {
  return people(turn.party).filter((hero) => isWithParty(turn, hero));
}

/** p50 */
export function canHoldRole(turn: MarchTurn, hero: Hero): boolean {
  return isAble(turn, hero) && isWithParty(turn, hero);
}

export function ableHeroes(turn: MarchTurn): Hero[] {
  return turn.party.characters.filter((hero) => canHoldRole(turn, hero));
}

/** p50: nobody carries one who is Away. */
export function carriedHeroes(turn: MarchTurn, orders: MarchOrders): Character[] {
  if (!turn.party.characters.some((hero) => isDown(turn, hero))) return [];
  const characters = turn.party.characters.filter((hero) => isWithParty(turn, hero));
  return carried({ ...turn, party: { ...turn.party, characters } }, orders);
}

export function energyLost({ journey }: MarchTurn, { id }: Hero): number {
  return journey.health[id]?.tracks.drained ?? 0;
}

export function isWornOut({ tracks, conditions }: Health): boolean {
  return !!tracks.drained || !!tracks.morale || conditions.length > 0;
}
