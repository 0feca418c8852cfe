import { type Course, detailsOf, type Modifier, type Place, type Procedure } from '../../engine';
import type { GivenOrders } from '../../engine/travel';
import { intendedSteps, learn, locate, openExits, stepOnSubHexes, subHexOf } from '../../engine/travel';
import type { Direction, Hex } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import type { Ground, Terrain } from '../../world/land';
import { flowWithin, groundWithin } from '../../world/sub-hexes';
import { type Demands, diceIf, type Ordered, type Roll, rollOf, type Task } from './checks';
import { ableHeroes, canHoldRole } from './conditions';
import { dutyOf, isAfloat } from './duties';
import { type Details, type Hero, type MarchTurn, SUB_HEXES, type T } from './fields';
import { muster, type Muster } from './muster';
import { type Going, goingOf, HEIGHTS, LEAN, rowOf, WOODS } from './terrain';

/** Why a turn has an event, whatever the d12 says. */
export type Omen =
  | { kind: 'badMiss' }
  | { kind: 'unopposed' }
  | { kind: 'hunted' | 'predator' | 'trouble' | 'inhabitants'; who: Hero };

/** What the March Turn has established so far. */
class SoFar {
  /** What has cut the marching short: the rest of this turn's, or of the day's. */
  over: 'turn' | 'day' | null = null;
  inCamp = false;
  /** A threat has been played in this turn of camp. */
  disturbed = false;
  omen: Omen | null = null;
  /** A Mountaineer has passed; a Trailblazer has. */
  roped = false;
  cutting = false;
  /** Lore has been told this turn, so another tile with nothing to it needs no line. */
  loreTold = false;
  /** The night's dice that have been asked for ahead of it. */
  night: Roll[] = [];
  /** The last survey, with all that it went by. */
  surveyed: { here: Here; by: unknown[] } | null = null;
}

export interface March extends Ordered, Muster, SoFar {
  course: Course;
  /** The steps that have yet to be told, and the hex where they began. */
  trek: { ways: Direction[]; from: Hex };
}

export function beginMarch(turn: MarchTurn, { orders, course, roles }: GivenOrders<T>): March {
  const trek = { ways: [], from: turn.journey.believed };
  return Object.assign(new SoFar(), turn, muster(turn, roles), { orders, course, trek, favored: [] });
}

/** The sub-hex underfoot, and the step out of it. */
export interface Here {
  place: Place;
  details: Details;
  drawn: KnownHex;
  ground: Ground;
  terrain: Terrain;
  steps: Direction[];
  going: Going;
  flow?: Direction;
}

/** The rules ask many times between steps, and the answer stands until the party moves, learns or is given orders. */
export function* survey(march: March): Procedure<Here> {
  const { journey, surveyed } = march;
  const by = [
    journey.position,
    journey.within,
    journey.believed,
    journey.believedWithin,
    march.sightings.length,
    march.course,
    march.orders,
    march.inCamp,
  ];
  if (surveyed?.by.every((each, index) => each === by[index])) return surveyed.here;
  const here = yield* surveyAfresh(march);
  march.surveyed = { here, by };
  return here;
}

function* surveyAfresh(march: March): Procedure<Here> {
  const { place, drawn } = yield* locate(march);
  const { within } = subHexOf(march);
  const [ground, flow] = [groundWithin(place, within), flowWithin(place, within)];
  const moving = march.orders.activity === 'march' && !march.inCamp;
  const steps = moving
    ? yield* intendedSteps(march, { course: march.course, values: march.orders }, SUB_HEXES)
    : [];
  const going = goingOf(ground, steps[0], isAfloat(march), flow);
  const details = detailsOf(march, place);
  return { place, details, drawn, ground, terrain: ground.terrain, steps, flow, going };
}

/** H49: two tiles from hills, three from mountains, and mountains from three tiles off. */
export function lookAround(march: March, terrain: Terrain): void {
  learn(march, 'seen', { radius: terrain === 'mountains' ? 3 : HEIGHTS.includes(terrain) ? 2 : 1 });
  learn(march, 'seen', { radius: 3, only: 'mountains' });
}

export function exitsOf(march: March): Procedure<Direction[]> {
  return openExits(march, march.orders, SUB_HEXES);
}

export function* canStep(march: March, direction: Direction): Procedure<boolean> {
  return (yield* openExits(march, march.orders, SUB_HEXES, [direction])).length > 0;
}

/** Gives whether the step led into another tile. */
export function* takeStep(march: March, direction: Direction): Procedure<boolean> {
  const entered = stepOnSubHexes(march, SUB_HEXES, direction);
  if (entered) lookAround(march, (yield* locate(march)).place.terrain);
  return entered;
}

/** The party is somewhere that it did not walk to. This turn's march is over, and the day is not. */
export function displace(march: March): void {
  march.journey.supplies.progress = 0;
  march.over ??= 'turn';
}

export function holders(march: March, ...roles: string[]): Hero[] {
  return march.party.characters.filter(
    (hero) => roles.includes(march.castings[hero.id]?.role ?? '') && canHoldRole(march, hero),
  );
}

/** H26, h18: the Leader covers an empty role. If the Leader has gone down, whoever can stands in. */
export function orLeader(march: March, heroes: Hero[] = []): Hero[] {
  if (heroes.length > 0) return heroes;
  const leaders = holders(march, 'leader');
  return leaders.length > 0 ? leaders : ableHeroes(march).slice(0, 1);
}

export function guidesOf(march: March): Hero[] {
  return orLeader(march, holders(march, isAfloat(march) ? 'navigator' : 'guide').slice(0, 1));
}

/** H29, H34: dice that a hero gains from the others. */
function helpFor(march: March, hero: Hero): Modifier[] {
  const { role = '', wandering } = march.castings[hero.id] ?? {};
  const roams = wandering ? role !== 'rest' : ['hunter', 'gatherer', 'explorer'].includes(role);
  return [
    ...diceIf(roams && holders(march, 'lookout').some((each) => each !== hero), march, 'lookout', 'Lookout'),
    ...diceIf(role === 'leader' && holders(march, 'adviser').length > 0, march, 'adviser', 'Adviser'),
  ];
}

/** A check that each of these heroes makes for the party, with the help that their role brings. */
export function rollsFor(march: March, heroes: Hero[], { terrain }: Here, task: Task): Roll[] {
  const { dr, hidden } = task;
  return heroes.map((hero) => rollOf(march, hero, terrain, task, { dr, hidden, help: helpFor(march, hero) }));
}

/** On a path, the land around it is what is scouted, hunted and gathered in. */
export function landDr(march: March, { terrain, ground }: Here): number {
  return rowOf(march, terrain, ground).difficulty ?? 0;
}

/** H13, H22: the highest face of a d6 on which there is game, and what the land adds to the DR for food. */
export function plentyOf(
  { numbers: { game } }: March,
  { terrain, details }: Here,
): { on: number; harder: number } {
  const { on, harder } = game[LEAN.includes(terrain) ? 'lean' : WOODS.includes(terrain) ? 'rich' : 'other'];
  return { on: details.wild ? game.rich.on : on, harder };
}

/** H15, H16, H22, H28–H33: what the land asks of a role's check, and the dice that it gives unseen. */
function demandsOf(march: March, here: Here, { group }: Task): Demands {
  const { wild, ancient, spire, siphon } = here.details;
  const dr = landDr(march, here);
  const reagents = march.orders.gatherFor === 'reagents';
  const foodDr = dr + plentyOf(march, here).harder;
  if (group === 'hunt') return { dr: foodDr, hidden: diceIf(wild, march, 'wild', 'Wild land') };
  if (group === 'gather') {
    const plenty = diceIf(reagents && spire, march, 'spire', 'Mana Spire');
    return { dr: foodDr, hidden: [...plenty, ...diceIf(reagents && siphon, march, 'siphon', 'Mana Siphon')] };
  }
  if (group === 'explore') return { dr, hidden: diceIf(ancient, march, 'ancient', 'Ancient land') };
  if (group === 'crew' || group === 'clear')
    return { dr: rowOf(march, here.going, here.ground).difficulty ?? 0 };
  return group === 'scout' || group === 'defend' ? { dr } : {};
}

/** This turn's checks for those who hold these roles; or, if none is named, for everyone. */
export function dutiesOf(march: March, here: Here, ...roles: string[]): Roll[] {
  const now = { turn: march, orders: march.orders, terrain: here.terrain };
  const rolls: Roll[] = [];
  for (const hero of roles.length > 0 ? holders(march, ...roles) : ableHeroes(march)) {
    const casting = march.castings[hero.id];
    const duty = casting && dutyOf(now, hero, casting);
    if (!duty || typeof duty === 'string') continue;
    const { dr, hidden } = demandsOf(march, here, duty);
    rolls.push(rollOf(march, hero, here.terrain, duty, { dr, hidden, help: helpFor(march, hero) }));
  }
  return rolls;
}
