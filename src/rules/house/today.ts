import {
  type Additions,
  askAll,
  type Character,
  type Departure,
  type Fact,
  gridOf,
  type Meet,
  type Modifier,
  type Procedure,
  type Roles,
  type Turn,
  type Types,
} from '../../engine';
import type { Drawn, Outcome, SceneText, Staging } from '../../engine/mechanics';
import { tell } from '../../engine/text/sentences';
import {
  type GivenOrders,
  intendedSteps,
  locate,
  type PlayScene,
  recall,
  type Spot,
} from '../../engine/travel';
import { type Direction, opposite } from '../../hex/hex';
import type { Terrain, Values } from '../../world/land';
import { wake } from '../own/dawn';
import { suppliesOf } from '../own/fields';
import {
  diceFor,
  foreseenRuns,
  MOST_HEXES_FORESEEN,
  type UpcomingStep,
  upcomingSteps,
} from '../own/foresight';
import { countWorn, restock, serveMeals } from '../own/night';
import { offersAhead } from '../own/offers';
import { type Host, MOST_WORK } from '../own/program';
import {
  type Footing,
  footingAt,
  NOT_LOCATED,
  outOfTown,
  type Scope,
  scopeOf,
  type Where,
} from '../own/scope';
import { askAndPlay, playSteps } from '../own/steps';
import { rolesHeld } from '../own/takers';
import { type House, ordersFor, rolesFor } from './house';

function refuse(): never {
  throw new Error('A house rule cannot steer the party.');
}

/** The house rules' side of one turn. The rule set plays the turn, and calls on this at its seams. */
export class HouseDay implements Host, Additions {
  readonly house: House;
  readonly turn: Turn;
  orders: Values = {};
  roles: Roles = {};
  part: number;
  dark = false;
  when = 'At dawn';
  work = MOST_WORK;
  gained = 0;
  wished: readonly string[] = [];
  /** Where the party last took itself to be. */
  reckoned: Where = NOT_LOCATED.reckoned;
  #given: GivenOrders<Types> | undefined;
  #departure: Departure | undefined;
  #play: PlayScene | undefined;
  #meet: Meet | undefined;
  /** The side by which the steps judge what path the party is on. */
  #way: Direction | undefined;
  /** How many hexes the party believes that it has entered; and whether the last was new to it. */
  #entered = 0;
  #isNew = false;
  #isLeaving = false;
  #mustStop = false;
  #hasCamped = false;

  constructor(house: House, turn: Turn) {
    [this.house, this.turn, this.part] = [house, turn, turn.journey.part ?? 0];
  }

  /** Each rule set has its own way of getting lost, so `mistakesIn` refuses these. */
  stray = refuse;
  holdCourse = refuse;

  gainMovement(amount: number): void {
    this.gained += Math.trunc(amount);
  }

  stop(): void {
    this.#mustStop = true;
  }

  /** Takes the roles as they were picked. */
  cast(picked: Roles): Roles {
    const roles = rolesFor(this.house, picked);
    this.roles = rolesHeld(this.house.program.reader.blocks, { turn: this.turn, roles });
    return roles;
  }

  follow(orders: Values): Values {
    this.orders = ordersFor(this.house, orders);
    this.#isLeaving = this.#entered === 0 && this.house.base.moves(this.orders);
    return this.orders;
  }

  takeOrders<T extends Types>(given: GivenOrders<T>): GivenOrders<T> {
    // Roles stand when a scene changes the orders.
    const roles = this.#given?.roles ?? this.cast(given.roles);
    const taken = { ...given, orders: this.follow(given.orders) as T['orders'], roles };
    this.#given = taken;
    return taken;
  }

  /** A party that is setting out does not spend the turn in the town where it woke. */
  settle(where: Where, side: 'true' | 'believed'): Where {
    const isOut = where.inTown && (this.#isLeaving || !this.house.seams.isAtCentre(this.turn, side));
    return isOut ? outOfTown(where) : where;
  }

  *locate(): Procedure<Spot & Footing> {
    if (!this.#given) return NOT_LOCATED;
    const spot = yield* locate(this.turn);
    const { truth, reckoned } = footingAt(this.turn, spot, this.#way, this.#isNew);
    this.reckoned = this.settle(reckoned, 'believed');
    return { ...spot, truth: this.settle(truth, 'true'), reckoned: this.reckoned };
  }

  *playScene(text: SceneText, staging: Staging = {}): Procedure<Outcome> {
    const outcome = this.#play ? yield* this.#play(text, staging) : 'dismissed';
    // Somebody may have gone down.
    this.cast(this.#given?.roles ?? {});
    return outcome;
  }

  *meet(foes: Drawn, id: string): Procedure<Fact[]> {
    return this.#meet ? yield* this.#meet(foes, { id, atCamp: this.#hasCamped }) : [];
  }

  modifiers(who: Character, check: string, terrain: Terrain): Modifier[] {
    const changes = this.house.bonuses.get(check);
    if (!changes?.length) return [];
    const where =
      terrain === this.reckoned.terrain ? this.reckoned : { ...this.reckoned, terrain, own: undefined };
    const scope = scopeOf(this, where, who);
    return changes.flatMap(({ name, holds, amount: quantity }) => {
      const amount = holds(scope) ? Math.floor(quantity.of(scope)) : 0;
      return amount === 0 ? [] : { label: name, amount };
    });
  }

  /** `mostHexes` limits how many hexes' steps are among them. */
  stepsAhead(mostHexes: number): UpcomingStep[] {
    const { base, seams, dawn, program } = this.house;
    const { turns, hexes, endsDay, dark = false } = seams.turnAhead(this.turn, this.orders);
    const elsewhere = base.moves(this.orders);

    return [
      this.part === 0 ? upcomingSteps(dawn.late, 'house/dawn') : [],
      ...Array.from({ length: turns }, (_, index) =>
        upcomingSteps(program.at.turn, `house/turn-${index}`, { dark }),
      ),
      ...Array.from({ length: elsewhere ? Math.min(hexes, mostHexes) : 0 }, (_, index) =>
        upcomingSteps(program.at.hex, `house/hex-${index + 1}`, { elsewhere, dark }),
      ),
      endsDay ? upcomingSteps(program.at.camp, 'house/camp', { elsewhere, dark: true }) : [],
    ].flat();
  }

  offersAhead(reckoned: Scope): ReturnType<typeof offersAhead> {
    return offersAhead(this.house.program, reckoned, this.stepsAhead(0));
  }

  /** What comes before the orders. */
  *wake(): Procedure {
    const { program, dawn } = this.house;
    yield* wake(program, this, this.part === 0 ? dawn.early : [], 'house/dawn');
  }

  /** Finds the path that the party sets out by. */
  *lookAhead(): Procedure<Footing> {
    const { base } = this.house;
    if (this.#given && base.moves(this.orders)) {
      const grid = gridOf(base, this.orders);
      [this.#way] = yield* intendedSteps(
        this.turn,
        { course: this.#given.course, values: this.orders },
        grid,
      );
    }
    return yield* this.locate();
  }

  /** The rule set knows nothing of the added roles, and so cannot say who holds them. */
  #showRoles(): void {
    const { base, file } = this.house;
    const { acting } = this.turn;
    for (const [id, picked] of Object.entries(this.#given?.roles ?? {})) {
      const isPressed = base.roles.some((role) => role.id === acting[id]);
      if (isPressed || !file.roles.some((role) => role.id === picked)) continue;
      if (this.roles[id]) delete acting[id];
      else acting[id] = '';
    }
  }

  *#stopIfTold(): Procedure {
    if (this.#mustStop && this.#departure?.halt()) yield tell('campedEarly');
    this.#mustStop = false;
  }

  *setOut(departure: Departure): Procedure {
    const { program, dawn, seams } = this.house;
    [this.#departure, this.#play, this.#meet] = [departure, departure.play, departure.meet];
    this.#showRoles();
    const reckoned = scopeOf(this, (yield* this.lookAhead()).reckoned);
    const added = diceFor(foreseenRuns(program, reckoned, this.stepsAhead(MOST_HEXES_FORESEEN)));
    // Together, so that a player still taps once.
    const dice = [...departure.dice, ...added];
    if (dice.length > 0) yield* askAll(dice);
    this.wished = this.offersAhead(reckoned).map(({ field }) => field.id);

    const { turns, dark = false } = seams.turnAhead(this.turn, this.orders);
    const first = this.part;
    if (first === 0) yield* playSteps(program, this, dawn.late, 'house/dawn');
    [this.dark, this.when] = [dark, 'On the way'];
    for (let index = 0; index < turns; index++) {
      this.part = first + index;
      yield* playSteps(program, this, program.at.turn, `house/turn-${index}`);
    }
    yield* this.#stopIfTold();
  }

  /** Hexes count as the party believes that it enters them, or these steps would give a veer away. */
  *afterStep(play: PlayScene, isLast: boolean): Procedure {
    const { program } = this.house;
    const { sightings } = this.turn;
    const crossings = sightings.flatMap((each, at) =>
      'came' in each && each.came !== undefined ? { came: each.came, at } : [],
    );
    const last = crossings.at(-1);
    if (!last || crossings.length === this.#entered) return;
    [this.#entered, this.#way, this.#isLeaving] = [crossings.length, opposite(last.came), false];
    const before = { ...this.turn, sightings: sightings.slice(0, last.at) };
    this.#isNew = !(yield* recall(before))?.visited;
    if (isLast) this.#departure = undefined;
    const outer = this.#play;
    this.#play = play;
    this.cast(this.#given?.roles ?? {});
    yield* this.locate();
    yield* askAndPlay(program, this, program.at.hex, `house/hex-${this.#entered}`);
    this.#play = outer;
    yield* this.#stopIfTold();
  }

  /** Before the rule set's own meal, so that what a step brings in can be eaten that night. */
  *atNightfall(play: PlayScene): Procedure {
    const { program } = this.house;
    [this.#play, this.#way, this.#isLeaving, this.#hasCamped] = [play, undefined, false, true];
    [this.dark, this.when, this.#departure] = [true, 'At camp', undefined];
    this.cast(this.#given?.roles ?? {});
    yield* this.locate();
    yield* askAndPlay(program, this, program.at.camp, 'house/camp');
    yield* serveMeals(program, this);
  }

  /** After every scene, so that the GM can still buy supplies when making camp. */
  *end(): Procedure {
    const [{ turn }, { program, file }] = [this, this.house];
    if (!turn.tally.worn) countWorn(program, this);
    if (!this.#hasCamped) return;
    if ((yield* this.locate()).truth.inTown) yield* restock(program, this, suppliesOf(file));
    for (const counter of program.reader.counters.values()) counter.expire(turn);
  }
}
