import type { Hex } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import type { Land, Values } from '../../world/land';
import { FALLEN } from '../mechanics/casualties';
import type { ChoiceAhead, Surroundings } from './choices-ahead';
import type { Seams } from './additions';
import type { RoleOdds } from './role-odds';
import type { Field, Option, ValuesOf } from './fields';
import type { Journey } from '../state/journey';
import type { NumbersOf, NumberTables } from './numbers';
import type { GivenOrders, STAYING } from '../travel/orders';
import type { Character, Roles } from '../state/party';
import type { Conveyance } from '../travel/passage';
import type { Fact } from '../runner/requests';
import type { Reference, RoleCard, RuleSet, StepAhead } from './rule-set';
import type { Procedure } from '../runner/procedure';
import type { Turn, Types } from '../state/turn';

/** The fields of a rule set, from which its types follow. */
export interface Declaration {
  settings: readonly Field[];
  /** All that there can be. They include `GOING_BY` and `FED_ORDER`, which the engine reads. */
  orders: readonly Field[];
  /** They include `FED_STATS`. */
  stats: readonly Field[];
  hexDetails: readonly Field[];
  /** Its own bookkeeping, as a journey begins. Phones get the public half. */
  state: { public: Values; secret: Values };
  numbers: NumberTables;
}

export type TypesOf<D extends Declaration> = {
  settings: ValuesOf<D['settings']>;
  orders: ValuesOf<D['orders']>;
  stats: ValuesOf<D['stats']>;
  details: ValuesOf<D['hexDetails']>;
  public: D['state']['public'];
  secret: D['state']['secret'];
  numbers: NumbersOf<D['numbers']>;
};

/** The orders and stats that the engine itself reads. */
interface EngineFields extends Types {
  orders: { travel: Conveyance; fed: boolean };
  stats: { fed: boolean; eatsRations: boolean };
}

/** The parts of `RuleSet` that take a rule set's own types. Each is explained there. */
export interface Play<T extends Types> {
  reference: Reference<T>;
  /** The orders that these settings allow, if not all. */
  orders?: (settings: T['settings']) => readonly Field[];
  milesPerHex: (settings: T['settings']) => number;
  gridlessSettings: (gridMiles: number) => Partial<T['settings']>;
  partWay?: (journey: Journey<T['public'], T['secret']>) => Hex;
  supplies: (settings: T['settings']) => Option[];
  tracks: (settings: T['settings']) => Option[];
  moves: (orders: T['orders']) => boolean;
  usesSubHexes: (orders: T['orders']) => boolean;
  refuseOrders: (orders: T['orders'], journey: Pick<Journey, 'part'>) => string | null;
  partName: (part: number, orders: T['orders'], settings: T['settings']) => string | null;
  roleCard: (
    turn: Turn<T>,
    orders: T['orders'],
    here: KnownHex,
    character: Character<T['stats']>,
    role: string,
    roles: Roles,
  ) => RoleCard;
  progressAhead?: (turn: Turn<T>, given: GivenOrders<T>, step: StepAhead) => Fact[];
  choicesAhead?: (turn: Turn<T>, given: GivenOrders<T>, around: Surroundings) => ChoiceAhead[];
  nightOf?: (turn: Turn<T>, character: Character<T['stats']>) => string;
  dawnWithoutClimate?: (turn: Turn<T>, dawn: Record<string, number[]>) => Record<string, number[]>;
  seams?: Seams<T>;
  describeLand: (land: Land, turn: Turn<T>) => Fact[];
  roleOdds: (turn: Turn<T>) => Procedure<RoleOdds>;
  playTurn: (turn: Turn<T>) => Procedure;
}

type Rest = Omit<RuleSet, keyof Declaration | keyof Play<Types>>;

/**
 * Joins a declaration to the rules that are written against its types. Every value that reaches them has been filled in
 * from those same fields, so the cast to the contract's loose types is safe, and is made only here.
 */
export function defineRuleSet<D extends Declaration>(
  declared: D &
    (TypesOf<D> extends EngineFields ? unknown : 'It lacks GOING_BY, FED_ORDER or FED_STATS') &
    (typeof STAYING extends Partial<TypesOf<D>['orders']> ? unknown : 'Its orders lack STAYING'),
  rules: Rest & Play<NoInfer<TypesOf<D>>>,
): RuleSet {
  const { orders, ...fields } = declared as D;
  const play = rules as unknown as Rest & Play<Types>;
  return {
    ...fields,
    ...play,
    orders: (settings) => [...(play.orders?.(settings) ?? orders)],
    conditions: [...play.conditions, ...FALLEN],
  };
}
