import { optionsOf, whole } from '../../engine/fields';
import { type Character, people, type Roles } from '../../engine/party';
import { openExits } from '../../engine/passage';
import type { Course, Fact, Place, SaveCall } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { type Outcome, type SceneText, type Stage, stageScene, type Staging } from '../../engine/scenes';
import type { Procedure } from '../../engine/steps';
import { creep, intendedSteps, locate, step, subHexOf } from '../../engine/whereabouts';
import { type Direction, neighbour, opposite } from '../../hex/hex';
import { CENTRE, scale } from '../../hex/sub-hex';
import type { Ground } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import { type Attribute, ATTRIBUTES, SUB_HEXES, type TurnOrders } from './fields';
import { type Footing, testAll } from './tests';

/** What the day, or the watch, has established so far. */
export interface Day extends Turn {
  orders: TurnOrders;
  course: Course;
  roles: Roles;
  leader: Character;
  /** Steps between hex centres for this turn: 1, or 5 when exploring. */
  grid: number;
  /** The party made camp early, or fled. */
  halted: boolean;
  /** R27: a pass saves the day's rations, and a high one stops spoilage. */
  forage: { fed: boolean; preserved: boolean };
  /** Speed given up to go around a precipice. */
  detour: number;
}

/** The hex or sub-hex underfoot (r14). */
export interface Here extends Footing {
  place: Place;
  ground: Ground;
}

export function* survey(day: Day): Procedure<Here> {
  const { place, drawn } = yield* locate(day);
  const ground = day.grid === 1 ? place : groundWithin(place, subHexOf(day).within);
  const reckoned = day.grid === 1 ? drawn : groundWithin(drawn, subHexOf(day, 'believed').within);
  return { place, ground, terrain: ground.terrain, reckoned: reckoned.terrain };
}

export function* nextStep(day: Day): Procedure<Direction | undefined> {
  if (day.halted || day.orders.activity === 'stay') return undefined;
  return (yield* intendedSteps(day, { course: day.course, values: day.orders }, day.grid))[0];
}

export function move(day: Day, meant: Direction, taken: Direction): void {
  if (day.grid > 1) return void creep(day, day.grid, meant, taken);
  step(day, meant, taken);
  // r30: exploring would start from the edge by which the party came in.
  const edge = (direction: Direction): typeof CENTRE =>
    scale(neighbour(CENTRE, opposite(direction)), Math.floor(SUB_HEXES / 2));
  Object.assign(day.journey, { within: edge(taken), believedWithin: edge(meant) });
}

function* callForSaves(day: Day, id: string, { save, dc, characters }: SaveCall): Procedure<Fact[]> {
  const attribute = save as Attribute;
  const test = {
    id: `${id}/${save}`,
    label: `${ATTRIBUTES[attribute]} test`,
    rule: 'Test',
    attribute,
    difficulty: dc,
    footing: yield* survey(day),
    shows: 'total',
  } as const;
  const results = yield* testAll(
    day,
    people(day.party).filter((each) => characters.includes(each.id)),
    test,
  );
  return results.map(([{ name }, { total, passed }]) => ({
    label: name,
    value: `${test.label} ${total}: ${passed ? 'passed' : 'failed'}`,
  }));
}

export function playScene(day: Day, text: SceneText, staging?: Staging): Procedure<Outcome> {
  const stage: Stage = {
    turn: day,
    underWay: !day.halted && day.orders.activity !== 'stay',
    moving: true,
    saves: { kinds: optionsOf(ATTRIBUTES), against: whole('dc', 'Difficulty', 0, 0, 19) },
    callForSaves: (id, call) => callForSaves(day, id, call),
    exits: () => openExits(day, day.orders, day.grid),
    flee: (direction) => move(day, direction, direction),
    halt: () => void (day.halted = true),
    reorder({ orders: values, course }) {
      // r30: the mode changes only between watches, so another mode ends this one's march.
      day.halted ||= values.activity !== day.orders.activity;
      Object.assign(day, { course, orders: { ...values, activity: day.orders.activity } });
    },
  };
  return stageScene(stage, text, staging);
}
