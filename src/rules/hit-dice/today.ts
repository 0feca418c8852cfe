import { optionsOf, whole } from '../../engine/fields';
import { type Character, type Modifier, people } from '../../engine/party';
import { openExits } from '../../engine/passage';
import type { Course, Fact, Place, SaveCall } from '../../engine/requests';
import type { Turn } from '../../engine/turn';
import { type Outcome, type SceneText, type Stage, stageScene, type Staging } from '../../engine/scenes';
import type { Procedure } from '../../engine/steps';
import { creep, intendedSteps, learn, locate, subHexOf } from '../../engine/whereabouts';
import { counted } from '../../engine/words';
import type { Direction } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import type { Ground, Terrain } from '../../world/land';
import { flowWithin, groundWithin } from '../../world/sub-hexes';
import type { Casting } from './casting';
import { type Attempt, makeChecks, type Result } from './checks';
import { demandsOf } from './demands';
import { isAfloat, marchingDuty } from './duties';
import { type Rank, RANKS, SUB_HEXES, type TurnOrders } from './fields';
import { type Going, goingOf } from './terrain';

/** What the March Turn has established so far. */
export interface March extends Turn {
  orders: TurnOrders;
  course: Course;
  castings: Record<string, Casting>;
  leader: Character;
  /** The party made camp early, or fled. */
  halted: boolean;
  /** Why this turn has an event, whatever the d12 says. */
  omen: string | null;
  inCamp: boolean;
}

/** The sub-hex underfoot, and the step out of it. */
export interface Here {
  place: Place;
  drawn: KnownHex;
  ground: Ground;
  terrain: Terrain;
  steps: Direction[];
  going: Going;
  flow?: Direction;
}

export function* survey(march: March): Procedure<Here> {
  const { place, drawn } = yield* locate(march);
  const { within } = subHexOf(march);
  const [ground, flow] = [groundWithin(place, within), flowWithin(place, within)];
  const moving = march.orders.activity === 'march' && !march.halted && !march.inCamp;
  const steps = moving
    ? yield* intendedSteps(march, { course: march.course, values: march.orders }, SUB_HEXES)
    : [];
  return {
    place,
    drawn,
    ground,
    terrain: ground.terrain,
    steps,
    flow,
    going: goingOf(ground, steps[0], isAfloat(march), flow),
  };
}

export function holders(march: March, ...roles: string[]): Character[] {
  return people(march.party).filter(({ id }) => roles.includes(march.castings[id]?.role ?? ''));
}

/** H29, H34: dice that a hero gains from the others. */
export function helpFor(march: March, character: Character): Modifier[] {
  const { role = '', penalty = 0 } = march.castings[character.id] ?? {};
  const roams = penalty > 0 || ['hunter', 'gatherer', 'explorer'].includes(role);
  return [
    ...(roams && holders(march, 'lookout').some((each) => each !== character)
      ? [{ label: 'Lookout', amount: 1 }]
      : []),
    ...(character === march.leader && holders(march, 'adviser').length > 0
      ? [{ label: 'Adviser', amount: 1 }]
      : []),
  ];
}

/** This turn's checks for those who hold these roles. */
export function dutiesOf(march: March, here: Here, ...roles: string[]): Attempt[] {
  const { journey, orders } = march;
  return (roles.length > 0 ? holders(march, ...roles) : people(march.party)).flatMap((character) => {
    const casting = march.castings[character.id];
    const duty = casting && marchingDuty({ journey, orders, terrain: here.terrain }, character, casting);
    return duty && typeof duty === 'object'
      ? { ...duty, ...demandsOf(march, here, duty.group), help: helpFor(march, character) }
      : [];
  });
}

/** H49: two tiles from hills, three from mountains, and mountains from three tiles off. */
export function lookAround(march: March, terrain: Terrain): void {
  const heights: Partial<Record<Terrain, number>> = { hills: 2, 'forested-hills': 2, mountains: 3 };
  learn(march, 'seen', { radius: heights[terrain] ?? 1 });
  learn(march, 'seen', { radius: 3, only: 'mountains' });
}

export function resultFact({ character, hits, passed }: Result, what: string): Fact {
  return {
    label: character.name,
    value: `${what}, ${counted(hits, 'Hit')}: ${passed ? 'passed' : 'failed'}`,
  };
}

function* callForSaves(march: March, id: string, { save, dc, characters }: SaveCall): Procedure<Fact[]> {
  const [rank, { terrain }] = [save as Rank, yield* survey(march)];
  const heroes = people(march.party).filter((each) => characters.includes(each.id));
  const attempts = heroes.map((character): Attempt => ({
    id: `${id}/${rank}`,
    group: 'feature',
    label: RANKS[rank],
    rule: 'Dice',
    rank,
    character,
    terrain,
    dr: dc,
    shows: 'total',
  }));
  return (yield* makeChecks(march, attempts)).map((result) => resultFact(result, RANKS[rank]));
}

export function playScene(march: March, text: SceneText, staging?: Staging): Procedure<Outcome> {
  const stage: Stage = {
    turn: march,
    underWay: march.orders.activity === 'march' && !march.halted && !march.inCamp,
    moving: true,
    saves: { kinds: optionsOf(RANKS), against: whole('dc', 'DR', 3, 0, 20) },
    callForSaves: (id, call) => callForSaves(march, id, call),
    exits: () => openExits(march, march.orders, SUB_HEXES),
    flee(direction) {
      creep(march, SUB_HEXES, direction);
      march.journey.supplies.progress = 0;
    },
    halt: () => void (march.halted = true),
    reorder({ orders: values, course }) {
      // The turn's dice were thrown for marching, so any other order is a halt.
      march.halted ||= values.activity !== 'march';
      Object.assign(march, { course, orders: { ...values, activity: 'march' } });
    },
  };
  return stageScene(stage, text, staging);
}
