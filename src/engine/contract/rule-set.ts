import type { Direction, Hex, Legend } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import type { KnownHex } from '../../world/chart';
import type { Land, Terrain, Values } from '../../world/land';
import type { ConditionKind } from '../mechanics/conditions';
import type { Seams } from './additions';
import type { RoleOdds, Way } from './role-odds';
import type { ChoiceAhead, Surroundings } from './choices-ahead';
import type { Count, Field, Option } from './fields';
import type { Journey, Memory } from '../state/journey';
import type { NumberTables } from './numbers';
import type { Character, Roles } from '../state/party';
import type { DiceRequest, Fact } from '../runner/requests';
import type { GivenOrders } from '../travel/orders';
import type { Procedure } from '../runner/procedure';
import type { Terms, Turn, Types } from '../state/turn';

export interface Role {
  id: string;
  name: string;
  /** The name of one of the app's glyphs. */
  glyph: string;
  summary: string;
  /** In the reference. */
  rule: string;
  /** Roles with one are listed under it, after those without. */
  group?: string;
  /** For a role held beside the day's, such as one in camp: the stat in which picking it is stored. */
  sets?: string;
  /** Other names for it in a setup file. */
  aliases?: string[];
  /** The rules give it to somebody whether or not it is picked, so house rules cannot switch it off. */
  needed?: true;
  /** The role of which it is a variant, as "Wanderer: Scout" is of Scout. House rules switch both off together. */
  formOf?: string;
  /** The switch among the orders by which it can also be taken. */
  order?: string;
}

/** What a role would roll today; or, if nothing, why. */
export interface RoleCard {
  /** As they will be requested, so that a phone which is cut off can throw them ahead. */
  checks: Pick<DiceRequest, 'id' | 'label' | 'dice' | 'secret' | 'modifiers' | 'rule'>[];
  idle: string | null;
  /** Something that the player should know about holding it now. */
  remark?: string;
  /** The role that the rules would give them instead; '' for none. */
  actsAs?: string;
}

/** The next step, as the party's own map has it. */
export interface StepAhead {
  here: KnownHex;
  direction: Direction | undefined;
}

/** What the rules' own text depends on. */
export type InForce<T extends Types = Types> = Pick<Turn<T>, 'settings' | 'numbers' | 'hexMiles' | 'unit'>;

/** Each rule that an event can cite, in our words. One that a setting or a table changes is worded from them. */
export type Reference<T extends Types = Types> = Readonly<
  Record<string, readonly [title: string, text: string | ((inForce: InForce<T>) => string)]>
>;

/** Everything the engine and the screens know of a way to travel. `defineRuleSet` makes one. */
export interface RuleSet {
  id: string;
  name: string;
  /** Raised whenever the same answers could play out differently. */
  version: number;
  credit: string;

  settings: readonly Field[];
  stats: readonly Field[];
  /** What the GM can set on a hex. */
  hexDetails: readonly Field[];
  /** The effects that a table entry can have, with the fields of each. */
  effects: Readonly<Record<string, readonly Field[]>>;
  roles: readonly Role[];
  /** What a named modifier can apply to. */
  checks: readonly Option[];
  conditions: readonly ConditionKind[];
  reference: Reference;
  /** One of them is `terrain`, which the rules read with `terrainRow`. */
  numbers: NumberTables;
  /** Given unless each terrain has a row of that table under its own id. */
  rowOfTerrain?: Readonly<Record<Terrain, string>>;
  /** The ids of the tracks that count harm, which a recap mentions. */
  harms?: readonly string[];
  /** The ids of the supplies that are eaten and drunk. `food` is '' in rules that count none. */
  provisions: { food: string; water?: string };
  /** Its own bookkeeping, as a journey begins. */
  state: Memory;
  /** Steps from one hex's centre to the next on its finer grid; 1 if it has none. */
  subHexes: number;
  weathers: readonly string[];
  /** Whether a path that is followed has a table of its own. */
  drawsByPath?: true;
  /** Whether it uses a table entry's Stealth and Perception. */
  rollsSurprise?: true;
  /** Given if a stat block can fill in its `stats`: of which game, if not Pathfinder, and the `checks` that each is rolled for. */
  statBlocks?: { game?: 'fifth-edition'; checksOf: Record<string, string[]> };
  /** The ids of the supplies and memories that a simulation carries from day to day: weather, and progress left over. */
  leftovers: readonly string[];
  /** What a forecast sets side by side. */
  ways: readonly Way[];
  /** The choice at camp that buys ground with fatigue, if there is one. */
  hurry?: Option;
  /** When a traveller counts as worn out, to follow "Worn out:". */
  wornOut: string;
  /** From one hex's centre to the next, in a campaign that has no hex size of its own. */
  milesPerHex(settings: Values): number;
  /** Given if a day covers the same miles on hexes of any size. Otherwise it covers the same hexes. */
  keepsItsMiles?: true;
  /** The setting that gives those miles, if one does. A campaign's own hex size takes its place. */
  sizeSetting?: string;
  /** The settings that a map with no hexes brings, given the miles at which its hidden grid is laid. */
  gridlessSettings(gridMiles: number): Partial<Values>;
  /** Given if a party can stop between centres, and not on a sub-hex: how far it is from its own hex's, in hexes. */
  partWay?(journey: Journey): Hex;
  orders(settings: Values): Field[];
  supplies(settings: Values): Count[];
  /** The numbers kept for each traveller. */
  tracks(settings: Values): Count[];

  /** Whether these orders take the party anywhere, and so need a course. */
  moves(orders: Values): boolean;
  /** Whether these orders move it by sub-hexes. */
  usesSubHexes(orders: Values): boolean;
  refuseOrders(orders: Values, journey: Pick<Journey, 'part'>): string | null;
  /** What to call a turn that is not a whole day, or null. */
  partName(part: number, orders: Values, settings: Values): string | null;
  /** Is given the party's own drawing of its hex, because players see the result. `roles` are everyone's, with this pick. */
  roleCard(
    turn: Turn,
    orders: Values,
    here: KnownHex,
    character: Character,
    role: string,
    roles: Roles,
  ): RoleCard;
  /** What players need to follow the turn's progress. `turn` is as it began, without the GM's secret tables. */
  progressAhead?(turn: Turn, given: GivenOrders<Types>, step: StepAhead): Fact[];
  /** Why these orders will come to nothing this turn, if that is already certain. `turn` is as for `progressAhead`. */
  haltAhead?(turn: Turn, orders: Values, here: KnownHex): string | null;
  /** The choices that players can make before the turn reaches them. `turn` is as for `progressAhead`. */
  choicesAhead?(turn: Turn, given: GivenOrders<Types>, around: Surroundings): ChoiceAhead[];
  /** The kinds of happening that join those facts as soon as they occur, each with its label. None may follow a scene. */
  toldAtOnce?: Readonly<Record<string, string>>;
  /** Given if the night has roles of its own: the stats that pick them, and what a character will then do. */
  nightStats?: readonly string[];
  nightOf?(turn: Turn, character: Character): string;
  /** Given if a climate changes how the morning's dice are read. Gives faces that bring the same weather with no climate. */
  dawnWithoutClimate?(turn: Turn, dawn: Record<string, number[]>): Record<string, number[]>;
  /** Given if it takes house rules. Its turn then calls `Additions.setOut`. */
  seams?: Seams;
  /** For the GM's eyes. */
  describeLand(land: Land, turn: Turn): Fact[];

  /** Opens the turn as far as its orders, and gives the odds from there. */
  roleOdds(turn: Turn): Procedure<RoleOdds>;
  playTurn(turn: Turn): Procedure;
}

export function hexMilesOf(ruleSet: RuleSet, terms: Pick<Terms, 'settings' | 'hexMiles'>): number {
  return terms.hexMiles ?? ruleSet.milesPerHex(terms.settings);
}

export function gridOf(ruleSet: RuleSet, orders: Values): number {
  return ruleSet.usesSubHexes(orders) ? ruleSet.subHexes : 1;
}

/** Where hexes are drawn, the party is shown in the middle of its own. */
export function partWayOf(ruleSet: RuleSet, journey: Journey, { gridMiles }: Legend): Hex {
  return (gridMiles && ruleSet.partWay?.(journey)) || CENTRE;
}
