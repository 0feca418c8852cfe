import type { Dice } from '../../dice/dice';
import type { Direction, Hex } from '../../hex/hex';
import type { KnownHex, Sighting } from '../../world/chart';
import type { Land, Value, Values } from '../../world/land';
import type { Rival, Roaming, Roamings } from '../../world/rivals';
import type { DrawnRow } from '../../world/tables';
import type { MetWords } from '../../world/who-is-met';
import type { Field, Option } from '../contract/fields';
import type { Modifier, Roles } from '../state/party';

/** A planned way to a destination. */
export interface Route {
  /** Adjoining, from where it was planned to the destination. */
  hexes: Hex[];
  /** The index in `hexes` of the last that the party stood in. */
  reached: number;
  /** The hexes that it was planned through. */
  waypoints?: Hex[];
  /** Planned on the party's own map, so that its shape gives nothing away. */
  byPlayers?: boolean;
}

export const LONGEST_ROUTE = 1000;

/** With no route, the party finds its own way by its map. */
export type Course =
  | {
      heading: Direction;
      /** For a boat that has been keeping to it: the last step that it took. */ came?: Direction;
    }
  | { destination: Hex; route?: Route };

export interface Orders {
  course: Course;
  /** By the ids of the rule set's `orders`. */
  values: Values;
}

export interface DiceRequest {
  kind: 'dice';
  id: string;
  label: string;
  dice: Dice;
  /** Whose player is asked. Without one the GM's device throws, and nobody hears of it. */
  roller?: string;
  /** Tapped on the phone but thrown on the GM's device. */
  secret?: boolean;
  /** As far as the roller may know them. */
  modifiers?: Modifier[];
  rule?: string;
}

/** Has a default, so it never stops the turn. */
export interface ChoiceRequest {
  kind: 'choice';
  id: string;
  field: Field;
  /** This character's player may make it, at any time in the turn. */
  chooser?: string;
  /** The id of a die of theirs that follows from it. The choice is theirs only while the turn waits for it. */
  before?: string;
  /** What this character wished for ahead is the answer, unless the GM gives another. */
  wisher?: string;
  /** The GM can put it to the table. One that is made in the next scene stays open when that is told. */
  party?: 'at any time' | 'in the scene';
}

/** A check's outcome, put to the GM in case they overrule it. It never stops the turn. */
export interface VerdictRequest {
  kind: 'verdict';
  id: string;
  passed: boolean;
}

export interface LookRequest {
  kind: 'look';
  id: string;
  hex: Hex;
}

/** A true hex, the table rolled there, and what the party had learnt of it by this morning. */
export interface Place extends Land {
  learnt?: KnownHex;
  /** The tables for its paths and its painted sub-hexes, by path kind or terrain. */
  otherTables?: Record<string, string | undefined>;
  /** The far landmarks that show from here, and that the party had not seen by this morning. */
  afar?: { id: string; name: string; hex: Hex }[];
  /** The GM has pinned a rumour or a job here on the party's map. */
  rumoured?: true;
}

/** The world's rivals, and where each has got to. */
export interface RivalsRequest {
  kind: 'rivals';
  id: string;
  roamings: Roamings;
  /** Given if they are first to make their day's travel. */
  moving?: { day: number; party: Hex };
}

/** What the party's own map shows, with this turn's sightings so far. */
export interface RecallRequest {
  kind: 'recall';
  id: string;
  hex: Hex;
  sightings: Sighting[];
}

/** The steps that the party means to take, going by its own map. */
export interface RouteRequest {
  kind: 'route';
  id: string;
  from: Hex;
  /** Given for a course over sub-hexes. */
  fine?: { grid: number; within: Hex };
  /** How many steps to look ahead, where that is more than usual. */
  reach?: number;
  orders: Orders;
  sightings: Sighting[];
}

export interface DrawRequest {
  kind: 'draw';
  id: string;
  table: string;
  /** Only an entry that has foes will do. */
  withFoes?: boolean;
}

export interface OrdersRequest {
  kind: 'orders';
  id: string;
}

export interface Fact {
  label: string;
  value: string;
}

/** What the GM's screen needs in order to say what those who are met are doing, and how they react. */
export interface Meeting extends MetWords {
  dark: boolean;
  /** The scene's own facts already give this. */
  settled?: 'doing' | 'reaction';
}

export interface Scene {
  /** Names its point in the turn. */
  id: string;
  /** Where different things can happen at that point: the ids of what did. */
  about?: string;
  /** The GM's name for it. */
  title: string;
  /** What the players may call it, where that is known to give nothing away. */
  name?: string;
  when: string;
  /** Fit to be told to the players. */
  text: string;
  notes?: string;
  /** The ids of the hidden sites that the party finds if it is told. */
  finds?: string[];
  facts: Fact[];
  meeting?: Meeting;
  /** The first is the usual one. */
  endings: Option[];
  /** Where the party can flee to. */
  exits?: Direction[];
  /** The saves that the GM can call for. */
  saves?: { kinds: readonly Option[]; against: Field };
  /** The draws that led here, which the GM can reroll or pick by hand. */
  draws?: string[];
  /** The rows that playing it spends: see `Entry.once`. */
  once?: string[];
  /** The names of the entries that rest after it. */
  rests?: string[];
  /** The entries of the key, or the rival, that it tells of. */
  sites?: string[];
  rival?: string;
  /** Where it happens, if the party has yet to be moved there. */
  ahead?: Hex;
}

export interface SceneRequest {
  kind: 'scene';
  id: string;
  scene: Scene;
}

export interface SaveCall {
  save: string;
  dc: number;
  characters: string[];
}

export type SceneAnswer = { ending: string } | { flee: Direction } | { saves: SaveCall };

/** These only read the world or the party's chart. */
export type Lookup = LookRequest | RecallRequest | RouteRequest | RivalsRequest;

export type Request =
  DiceRequest | ChoiceRequest | VerdictRequest | Lookup | DrawRequest | OrdersRequest | SceneRequest;

export interface Answers {
  dice: number[];
  choice: Value;
  verdict: boolean;
  look: Place | null;
  recall: KnownHex | null;
  route: Direction[];
  rivals: { rival: Rival; roaming: Roaming }[];
  draw: DrawnRow | null;
  orders: { orders: Orders; roles: Roles };
  scene: SceneAnswer;
}

export type Answer = Answers[keyof Answers];

/** The turn waits for the GM at these. */
export function isStop(request: Request): request is OrdersRequest | SceneRequest {
  return request.kind === 'orders' || request.kind === 'scene';
}

/** Every turn's first stop. */
export const DEPARTURE: OrdersRequest = { kind: 'orders', id: 'orders' };

/** The anchor of an edit made once the turn has played out. */
export const AT_CAMP = 'camp';

/** Names a point in the turn, at which a hand edit can be made. It stays the same when a scene is rerolled. */
export function anchorOf(request: Request): string {
  return isStop(request) || request.kind === 'dice' ? `${request.kind}/${request.id}` : questionOf(request);
}

function particulars(request: Request): unknown[] {
  switch (request.kind) {
    case 'dice':
      // Not how many: a pool that a modifier changes keeps the dice that were thrown.
      return [request.dice.sides, request.roller];
    case 'look':
      return [request.hex];
    case 'recall':
      return [request.hex, request.sightings];
    case 'route':
      return [
        request.from,
        request.orders,
        request.sightings,
        ...[request.fine, request.reach].filter(Boolean),
      ];
    case 'rivals':
      return [request.roamings, request.moving];
    case 'draw':
      return request.withFoes ? [request.table, 'foes'] : [request.table];
    case 'scene':
      return [request.scene.about ?? ''];
    case 'choice':
    case 'verdict':
    case 'orders':
      return [];
  }
}

/** A logged answer is reused only where this still matches. */
export function questionOf(request: Request): string {
  return JSON.stringify([request.kind, request.id, ...particulars(request)]);
}
