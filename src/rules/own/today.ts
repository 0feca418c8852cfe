import { count, type Course, type Place, type Procedure, type Roles, type Turn } from '../../engine';
import { type Outcome, type SceneText, stageScene, type Staging } from '../../engine/mechanics';
import { type GivenOrders, intendedSteps, locate, openExits, type Spot, step } from '../../engine/travel';
import type { Direction } from '../../hex/hex';
import type { Values } from '../../world/land';
import type { KeptCounter } from './counters';
import type { Dawn } from './dawn';
import type { WholeRules } from './file';
import { type Host, MOST_WORK, type Program } from './program';
import { type Change, type Quantity, staysPut } from './reader';
import type { Saves } from './saves';
import { type Footing, footingAt, NOT_LOCATED, outOfTown, scopeOf } from './scope';
import { rolesHeld } from './takers';

/** A budget or a cost. */
export interface Rate {
  amount: Quantity;
  changes: Change[];
}

/** A whole rules file, compiled. */
export interface Rules {
  file: WholeRules;
  program: Program;
  movement: Record<'truth' | 'reckoned', Record<'budget' | 'cost', Rate>>;
  dawn: Dawn;
  sky: KeptCounter | undefined;
  saves: Saves;
  /** Some step finds what is hidden, so exploring alone does not. */
  hasSearch: boolean;
  hasOffers: boolean;
  /** The steps that a marching party takes by the worst land that it crosses. */
  perilous: ReadonlySet<string>;
  wearOff: (turn: Turn) => Procedure;
}

export const STATE = {
  public: {
    /** The share of the way into the next hex that lies behind the party, and the side that it is making for. */
    headway: 0,
    headwayTo: 0,
  },
  secret: {
    /** The party has strayed, and is yet to enter a hex. */
    straying: false,
    /** How much farther into the next hex a lost party truly is than it believes. */
    unseenHeadway: 0,
  },
};

export function movesOn({ choices }: WholeRules, orders: Values): boolean {
  return orders.activity === 'travel' && !staysPut(choices, orders);
}

function judgedBy({ terrain, own, danger, table }: Place, here: Spot & Footing): Spot & Footing {
  return { ...here, place: { ...here.place, table }, truth: { ...here.truth, terrain, own, danger } };
}

/** The turn so far, and the host of its steps. */
export class Today implements Host {
  readonly rules: Rules;
  readonly turn: Turn;
  orders: Values = {};
  roles: Roles = {};
  /** Null until the orders are given. */
  course: Course | null = null;
  part: number;
  dark = false;
  when = 'At dawn';
  work = MOST_WORK;
  wished: readonly string[] = [];
  /** The party goes no farther this turn. */
  halted = false;
  /** The GM has ended a scene with “Camp here”. */
  camped = false;
  /** While set, steps take its terrain, Danger and table for those of the party's hex. */
  crossing: Place | undefined;
  /** Its march is over, or it has none. */
  settled = false;
  /** Movement gained or lost that the march has yet to count. */
  gained = 0;
  unspent = 0;
  /** It has strayed this turn. */
  astray = false;
  /** By the party's map, it had not been in this hex before this turn. */
  isNew = false;
  /** The weather that was last told. */
  weather: number | undefined;
  /** The side by which the steps judge what path the party is on. */
  way: Direction | undefined;
  #spot: { sightings: number; way: Direction | undefined; here: Spot & Footing } | undefined;

  constructor(rules: Rules, turn: Turn) {
    [this.rules, this.turn] = [rules, turn];
    // An edit can leave the day with fewer turns than have been played.
    this.part = Math.min(turn.journey.part ?? 0, rules.file.day.length - 1);
  }

  get isUnderWay(): boolean {
    return !this.halted && !this.settled && movesOn(this.rules.file, this.orders);
  }

  /** A party that is setting out does not spend the turn in the town where it woke. */
  get isLeaving(): boolean {
    return this.turn.entered.length === 1 && this.isUnderWay;
  }

  takeOrders(
    { orders, course }: Pick<GivenOrders<never>, 'course'> & { orders: Values },
    roles = this.roles,
  ): void {
    [this.orders, this.course] = [orders, course];
    this.roles = rolesHeld(this.rules.file, { turn: this.turn, roles });
  }

  *locate(): Procedure<Spot & Footing> {
    if (!this.course) return NOT_LOCATED;
    // Whatever moves the party also adds a sighting.
    const [{ turn, way }, sightings, last] = [this, this.turn.sightings.length, this.#spot];
    const spot = last?.sightings === sightings ? last.here : yield* locate(turn);
    const isSame = spot === last?.here && last.way === way && last.here.truth.lost === turn.journey.lost;
    const here = isSame ? last.here : { ...spot, ...footingAt(turn, spot, way, this.isNew) };
    this.#spot = { sightings, way, here };
    const judged = this.crossing && this.isUnderWay ? judgedBy(this.crossing, here) : here;
    const { truth, reckoned } = judged;
    if (!(truth.inTown || reckoned.inTown) || !this.isLeaving) return judged;
    return { ...judged, truth: outOfTown(truth), reckoned: outOfTown(reckoned) };
  }

  *stepsAhead(): Procedure<Direction[]> {
    if (!this.course || !this.isUnderWay) return [];
    return yield* intendedSteps(this.turn, { course: this.course, values: this.orders });
  }

  move(meant: Direction, taken: Direction): void {
    step(this.turn, meant, taken);
    this.clearHeadway();
  }

  clearHeadway(): void {
    const { memory } = this.turn.journey;
    [memory.public.headway, memory.secret.unseenHeadway] = [0, 0];
  }

  *playScene(text: SceneText, staging?: Staging): Procedure<Outcome> {
    const { turn, rules } = this;
    const locateHere = this.locate.bind(this);
    const scopeIn = scopeOf.bind(null, this);
    let isHalted = false;
    const outcome = yield* stageScene(
      {
        turn,
        underWay: this.isUnderWay,
        moving: true,
        saves: { kinds: rules.saves.kinds, against: rules.saves.against },
        *saveBy(who, save, difficulty, id) {
          const { truth, reckoned } = yield* locateHere();
          return rules.saves.attempt(
            id,
            save,
            difficulty,
            { ...scopeIn(truth), who },
            scopeIn(reckoned, who),
          );
        },
        exits: () => openExits(turn, this.orders),
        flee: (direction) => this.move(direction, direction),
        halt: () => {
          isHalted = true;
          this.stop();
        },
        reorder: (given) => this.takeOrders(given),
      },
      text,
      staging,
    );
    if (isHalted && outcome !== 'fled') this.camped = true;
    // Somebody may have gone down.
    this.roles = rolesHeld(rules.file, this);
    return outcome;
  }

  gainMovement(amount: number): void {
    this.gained += amount;
  }

  stop(): void {
    this.halted = true;
  }

  stray(): void {
    if (!this.turn.tally.lost) count(this.turn, 'lost');
    this.turn.journey.memory.secret.straying = true;
  }

  holdCourse(): void {
    this.astray = false;
    this.turn.journey.memory.secret.straying = false;
  }
}
