import { type Character, type DiceRequest, type Role, type Roles, type Turn, valuesOf } from '../../engine';
import { ableBodied, chanceOf } from '../../engine/mechanics';
import type { Terrain } from '../../world/land';
import { forageAttempt, plainDie } from './checks';
import { DECLARED, type T, type Traveller, type TurnOrders } from './fields';
import type { Column } from './numbers';

export const ROLES: readonly Role[] = [
  {
    id: 'leader',
    name: 'Leader',
    glyph: 'flying-flag',
    rule: 'R2',
    needed: true,
    summary:
      'Rolls the day’s d20: up to your score, over a hidden difficulty. A 20 always passes; a 1 always fails.',
  },
  {
    id: 'foraging',
    name: 'Foraging',
    aliases: ['forager', 'forage'],
    glyph: 'berries-bowl',
    rule: 'R27',
    order: 'leaderForages',
    summary: 'Costs speed. A WIS test saves the day’s rations; passing on 10 or more also stops spoilage.',
  },
  {
    id: 'extra-breaks',
    name: 'Extra Breaks',
    aliases: ['breaks'],
    glyph: 'campfire',
    rule: 'R28',
    order: 'leaderRests',
    summary: 'Costs speed. A second d20 against Travail, on the leader’s CON.',
  },
  {
    id: 'pathfinding',
    name: 'Pathfinding',
    aliases: ['pathfinder'],
    glyph: 'compass',
    rule: 'R29',
    summary: 'For someone much faster than the rest. A second d20 against Traversal and Navigation.',
  },
  {
    id: 'scouting',
    name: 'Scouting',
    aliases: ['scout'],
    glyph: 'hood',
    rule: 'R30',
    summary: 'Costs a little speed. A second d20 against Hazard and Encounter.',
  },
];

interface Action {
  id: 'foraging' | 'extra-breaks' | 'pathfinding' | 'scouting';
  label: string;
  rule: string;
  /** Those at which it gives a second try. */
  columns: Column[];
  /** The order by which the leader takes it too. Without one, it needs somebody else. */
  order?: 'leaderForages' | 'leaderRests';
}

/** R27–R30, r20, r22 */
export const ACTIONS: readonly Action[] = [
  { id: 'foraging', label: 'Forage', rule: 'R27', columns: [], order: 'leaderForages' },
  { id: 'extra-breaks', label: 'Extra breaks', rule: 'R28', columns: ['travail'], order: 'leaderRests' },
  { id: 'pathfinding', label: 'Find a path', rule: 'R29', columns: ['traversal', 'navigation'] },
  { id: 'scouting', label: 'Scout ahead', rule: 'R30', columns: ['hazard', 'encounter'] },
];

interface Helper {
  action: Action;
  character: Traveller;
}

/** Who really acts, whatever was picked. */
export interface Crew {
  leader: Traveller;
  /** One to an action (r22). */
  helpers: Helper[];
}

/** p50: leads when nobody can. Having no id, it has its dice thrown on the GM's device. */
export const NOBODY: Traveller = {
  id: '',
  name: 'Nobody',
  kind: 'pc',
  presence: 'present',
  modifiers: [],
  stats: valuesOf(DECLARED.stats),
};

export function whyIdle({ id }: Action, character: Character, orders: TurnOrders): string | null {
  if (orders.activity !== 'travel') return 'Travel actions are only for travel mode.'; // r27
  return id === 'pathfinding' && !character.stats.fast ? 'Needs someone much faster than the rest.' : null;
}

/** `terrain` is as the party's map shows it, because players see who was chosen. */
export function crewOf(turn: Turn<T>, orders: TurnOrders, roles: Roles, terrain: Terrain): Crew {
  const able = ableBodied(turn);
  const leader =
    able.find(({ id }) => roles[id] === 'leader') ?? able.find(({ id }) => !roles[id]) ?? able[0] ?? NOBODY;
  const knack = (forager: Traveller): number =>
    chanceOf({ ...forageAttempt(turn, forager, { terrain, reckoned: terrain }), target: 0 });
  const helpers = ACTIONS.flatMap((action) => {
    const offers = (each: Traveller): boolean =>
      each === leader
        ? !!action.order && (orders[action.order] || roles[each.id] === action.id)
        : roles[each.id] === action.id;
    const willing = able.filter((each) => offers(each) && !whyIdle(action, each, orders));
    const [character] = action.id === 'foraging' ? willing.toSorted((a, b) => knack(b) - knack(a)) : willing;
    return character ? { action, character } : [];
  });
  return { leader, helpers };
}

/** The role that a character has in place of the one picked: '' for none, and undefined if the pick stands. */
export function actsAs({ leader, helpers }: Crew, id: string, picked?: string): string | undefined {
  if (id === leader.id) return picked === 'leader' ? undefined : 'leader';
  const taker = picked === 'leader' ? leader : helpers.find(({ action }) => action.id === picked)?.character;
  return taker && taker.id !== id ? '' : undefined;
}

export function foragerOf({ helpers }: Crew): Traveller | undefined {
  return helpers.find(({ action }) => action.id === 'foraging')?.character;
}

export function secondTryDie(roll: number, { action, character }: Helper): DiceRequest {
  return plainDie(`${action.id}-${roll}`, action.label, action.rule, character);
}
