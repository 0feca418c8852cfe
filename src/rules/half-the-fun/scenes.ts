import type { Check } from '../../engine/events';
import type { Option } from '../../engine/fields';
import { people } from '../../engine/party';
import type { Fact, SaveCall, Scene } from '../../engine/requests';
import { ask, look, note, openScene, type Procedure, secretNote } from '../../engine/steps';
import { step } from '../../engine/whereabouts';
import { type Direction, directionName, DIRECTIONS, neighbour } from '../../hex/hex';
import { makeChecks } from './checks';
import { type DayOrders, type Pace, SAVES } from './fields';
import type { CheckId } from './modifiers';
import { foragingPace } from './roles';
import { canEnter } from './terrain';
import type { Day, Spot } from './today';

export interface Staging {
  spot: Spot;
  inCamp?: boolean;
  dismissible?: boolean;
  /** The scene leads on to rolls: this labels the one way forward. */
  leadsOn?: string;
}

export type Outcome = 'played' | 'dismissed' | 'fled';

export type SceneText = Omit<Scene, 'endings' | 'exits' | 'saves'>;

const PACES: readonly Pace[] = ['slow', 'normal', 'fast'];

/** The directions in which the party can leave the hex it truly stands in. */
export function* openExits(day: Day): Procedure<Direction[]> {
  const here = yield* look(day.journey.position);
  const exits: Direction[] = [];
  for (const direction of DIRECTIONS) {
    const there = yield* look(neighbour(day.journey.position, direction));
    if (here && there && canEnter(here, there, direction, day.orders)) exits.push(direction);
  }
  return exits;
}

export function checkFact(check: Check): Fact {
  const outcome = check.passed ? 'passed' : 'failed';
  return { label: check.who, value: `${check.label} ${check.total} against DC ${check.dc}: ${outcome}` };
}

function* callForSaves(day: Day, id: string, call: SaveCall, spot: Spot): Procedure<Fact[]> {
  const attempts = people(day.party)
    .filter((character) => call.characters.includes(character.id))
    .map((character) => ({
      id: `${id}/${call.save}/${character.id}`,
      check: call.save as CheckId,
      character,
      spot,
      dc: call.dc,
      shows: 'total' as const,
    }));
  return (yield* makeChecks(day, attempts)).map(([, save]) => checkFact(save));
}

/** Roles, and every die already thrown, stand. */
function* changeOrders(day: Day, id: string): Procedure {
  const { orders } = yield* ask({ kind: 'orders', id: `${id}/orders` });
  day.orders = orders.values as DayOrders;
  day.course = orders.course;
  const pace = foragingPace(day.orders);
  if (PACES.indexOf(pace) > PACES.indexOf(day.fastestPace)) day.fastestPace = pace;
}

function endingsFor(day: Day, { inCamp, dismissible, leadsOn }: Staging): Option[] {
  const underWay = !inCamp && !leadsOn && !day.halted;
  return [
    { value: 'continue', label: leadsOn ?? 'Continue' },
    ...(underWay && day.orders.activity === 'travel' ? [{ value: 'camp', label: 'Camp here' }] : []),
    ...(underWay ? [{ value: 'orders', label: 'Change orders' }] : []),
    ...(dismissible ? [{ value: 'dismiss', label: 'Dismiss' }] : []),
  ];
}

/** Stops for the GM, and carries out the ending that they choose. */
export function* playScene(day: Day, text: SceneText, staging: Staging): Procedure<Outcome> {
  let scene: Scene = { ...text, endings: endingsFor(day, staging) };
  if (!staging.leadsOn) scene = { ...scene, exits: yield* openExits(day), saves: SAVES };
  yield* openScene(scene);
  for (let round = 0; ; round++) {
    const id = `${scene.id}/${round}`;
    const answer = yield* ask({ kind: 'scene', id, scene });
    if ('saves' in answer) {
      const results = yield* callForSaves(day, `${id}/${scene.title}`, answer.saves, staging.spot);
      scene = { ...scene, facts: [...scene.facts, ...results] };
      continue;
    }
    if ('flee' in answer) {
      // An overruled die can move the scene to a hex that lacks the exit once chosen.
      if (!scene.exits?.includes(answer.flee)) continue;
      step(day, answer.flee, answer.flee);
      day.halted = true;
      day.journey.memory.carriedMiles = 0;
      yield* note('travel', `The party fled one hex ${directionName(answer.flee)}.`);
      return 'fled';
    }
    if (answer.ending === 'dismiss') {
      yield* secretNote('scene', `Dismissed: ${scene.title}.`);
      return 'dismissed';
    }
    if (answer.ending === 'camp') {
      day.halted = true;
      yield* note('travel', 'The party made camp early.');
    }
    if (answer.ending === 'orders') yield* changeOrders(day, id);
    return 'played';
  }
}
