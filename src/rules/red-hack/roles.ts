import { D20 } from '../../dice/dice';
import { type Character, people, type Roles } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import type { Role, RoleCard } from '../../engine/rule-set';
import type { Turn } from '../../engine/turn';
import type { KnownHex } from '../../world/chart';
import type { Values } from '../../world/land';
import { dieFor, type Footing, type Test } from './tests';
import type { Day } from './today';
import { cell, type Column } from './travel-table';

export const ROLES: readonly Role[] = [
  {
    id: 'leader',
    name: 'Leader',
    glyph: 'flying-flag',
    rule: 'R2',
    summary: 'Rolls the one d20 that settles weather, speed and mishaps, and then the d6 to move.',
  },
  {
    id: 'foraging',
    name: 'Foraging',
    aliases: ['forager', 'forage'],
    glyph: 'berries-bowl',
    rule: 'R27',
    summary: 'Costs 2 speed. A WIS test saves the day’s rations; passing on 10 or more also stops spoilage.',
  },
  {
    id: 'extra-breaks',
    name: 'Extra Breaks',
    aliases: ['breaks'],
    glyph: 'campfire',
    rule: 'R28',
    summary: 'Costs 2 speed. A second d20 against Travail, on the leader’s CON.',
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
    summary: 'Costs 1 speed. A second d20 against Hazard and Encounter.',
  },
];

/** R27–R30, r22 */
export const ACTIONS: Record<string, { cost: number; columns: Column[]; label: string; rule: string }> = {
  foraging: { cost: 2, columns: [], label: 'Forage', rule: 'R27' },
  'extra-breaks': { cost: 2, columns: ['travail'], label: 'Extra breaks', rule: 'R28' },
  pathfinding: { cost: 0, columns: ['traversal', 'navigation'], label: 'Find a path', rule: 'R29' },
  scouting: { cost: 1, columns: ['hazard', 'encounter'], label: 'Scout ahead', rule: 'R30' },
};

export function whyIdle(action: string, character: Character, orders: Values): string | null {
  if (orders.activity !== 'travel') return 'Travel actions are only for travel mode.'; // r27
  return action === 'pathfinding' && !character.stats.fast
    ? 'Needs someone much faster than the rest.'
    : null;
}

/** With nobody named, the first of the party. */
export function leaderOf({ party }: Turn, roles: Roles): Character {
  return people(party).find(({ id }) => roles[id] === 'leader') ?? (people(party)[0] as Character);
}

/** One helper to an action (r22): the first who can take it. */
export function helpers(day: Day): [action: string, helper: Character][] {
  return Object.keys(ACTIONS).flatMap((action): [string, Character][] => {
    const helper = people(day.party).find(
      (each) => each !== day.leader && day.roles[each.id] === action && !whyIdle(action, each, day.orders),
    );
    return helper ? [[action, helper]] : [];
  });
}

export function plainDie(
  id: string,
  label: string,
  rule: string,
  { id: roller }: Character,
  dice = D20,
): DiceRequest {
  return { kind: 'dice', id: `${id}/${roller}`, label, rule, dice, roller };
}

export function travelDie(roll: number, leader: Character): DiceRequest {
  return plainDie(`travel-${roll}`, roll === 0 ? 'Travel roll' : 'Another travel roll', 'R2', leader);
}

export function forageTest(turn: Turn, character: Character, footing: Footing): Test {
  return {
    id: `forage/${character.id}`,
    label: 'Forage',
    rule: 'R27',
    character,
    attribute: 'wis',
    group: 'forage',
    difficulty: cell(turn, footing.terrain, 'forage') ?? 0,
    footing,
  };
}

export function actionDie(roll: number, action: string, helper: Character): DiceRequest {
  return plainDie(`${action}-${roll}`, ACTIONS[action]?.label ?? '', ACTIONS[action]?.rule ?? '', helper);
}

export function roleCard(
  turn: Turn,
  orders: Values,
  here: KnownHex,
  character: Character,
  role: string,
): RoleCard {
  if (role === 'leader') {
    if (orders.activity === 'explore')
      return { checks: [], idle: 'One d20 for each sub-hex, once the party sets out.' };
    return turn.journey.part
      ? { checks: [], idle: 'Nothing more to roll today.' }
      : { checks: [travelDie(0, character)], idle: null };
  }
  const idle = whyIdle(role, character, orders);
  const die =
    role === 'foraging'
      ? dieFor(turn, forageTest(turn, character, { terrain: here.terrain, reckoned: here.terrain }))
      : actionDie(0, role, character);
  return { checks: idle ? [] : [die], idle };
}
