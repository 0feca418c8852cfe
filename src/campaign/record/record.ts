import type { Chance } from '../../dice/dice';
import type { SceneOpened, TurnEvent } from '../../engine/runner/events';
import type { Journey } from '../../engine/state/journey';
import {
  type Character,
  isPerson,
  type NamedModifier,
  type Party,
  type Roles,
} from '../../engine/state/party';
import { type Answer, type DiceRequest, type Orders, questionOf } from '../../engine/runner/requests';
import type { Numbers } from '../../engine/contract/numbers';
import type { Terms } from '../../engine/state/turn';
import { type Calendar, dateOf } from '../../world/calendar';
import { type Chart, drawnAt } from '../../world/chart';
import type { ChartUndo } from '../../world/chart-undo';
import type { Values } from '../../world/land';
import type { World } from '../../world/world';
import type { Ink } from './ink';
import type { Note } from './notes';
import type { TableQuestion } from './question';
import type { Wish } from './wish';
import type { JoinLink } from './relay-settings';
import type { Share, TripRecords } from './shares';
import type { Stamp } from './stamp';
import type { StepIns } from './step-ins';
import type { Archive } from './archive';
import type { ReplacedMap } from './replaced-maps';
import type { Edit, TimedEdit } from '../../engine/state/edits';
import type { Hex } from '../../hex/hex';
import { type Scale, scaleToMiles } from '../../hex/scale';
import type { PutAway } from './put-away';
import type { ChosenRules, RulesFile } from '../../rules';
import { climateAt } from '../../world/regions';

/** Twelve devices at a table, the GM's included. */
export const MOST_SEATS = 11;

/** All that is random, handed in so that tests can seed it. */
export interface Random {
  chance: Chance;
  newId(): string;
}

export interface Member extends Character {
  role: string | null;
  /** The device that plays them; null for the GM's. */
  holder: string | null;
  /** The player's own, shared with the table. */
  notes: string;
}

export interface Seat {
  device: string;
  name: string;
  /** A second window on the GM's own device. */
  window: boolean;
  /** A table display, which only shows the view. */
  display?: boolean;
  /** A secret shared with that device alone. */
  key: string;
}

/** An answer in a turn's log, or the lack of one. */
export interface Logged {
  question: string;
  answer?: Answer;
}

/** Names the telling of a scene: in the open turn, unless a finished one is given. */
export interface Telling {
  key: string;
  turn?: { day: number; part: number };
}

/** The id that a lair's pin and its entry in the key share, and the hex of that entry. */
export interface PinnedLair {
  id: string;
  hex: Hex;
}

/** Something that the GM did, with the answers that it replaced. */
export interface Decision {
  label: string;
  before: Logged[];
  /** It changed a die or a verdict, which may lie before scenes that were played. */
  overrules: boolean;
  /** As they were before, if it changed them. */
  stepIns?: StepIns;
  /** It was the word to ink the map. */
  inks?: true;
  /** It was the latest hand edit of the secret counter with this subject. */
  secret?: string;
  /** It also told a scene, or marked a lair. */
  telling?: Telling;
  lair?: PinnedLair;
  /** The ids of the sites that it also revealed. */
  found?: string[];
  /** It asked, decided or withdrew a question: the one before, and the course if it set another. */
  asking?: { question: TableQuestion | null; course?: Orders['course'] };
}

/** Orders that a phone suggests. */
export interface Proposal {
  orders: Orders;
  /** Given where the way that was picked needs other roles. */
  roles?: Roles;
}

/** What a turn keeps when it is undone to its start. */
export interface Kept {
  /** New for each attempt, so that a late roll never lands on the wrong one. */
  id: string;
  /** Dice, draws and the GM's decisions, by question. */
  answers: Record<string, Answer>;
  /** What phones threw, by `dieKey`. Null: the GM's device is to throw. */
  offered: Record<string, number[] | null>;
  /** The questions of the dice that characters were asked for, in order. */
  asked: string[];
  /** The indexes in `asked` that the GM voided by asking again. */
  voided: number[];
  /** The characters who have rolled, and so keep their roles. */
  locked: string[];
  /** What the GM told the players, by scene. It is shown while its scene is part of the turn. See also `nameKey`. */
  told: Record<string, string>;
  /** By device. */
  suggestions: Record<string, Proposal>;
  wishes?: Wish[];
  edits: TimedEdit[];
}

export interface OpenTurn extends Kept {
  rulesVersion: number;
  start: Journey;
  /** Null until the party sets out. */
  frozen: (Required<Omit<Terms, 'believedTerrain'>> & Terms) | null;
  /** The ids of the dice on the role cards at setting out. Phones have seen these, so they give nothing away. */
  foreseen: string[];
  /** Looks at the world and the chart, by question. */
  lookups: Record<string, Answer>;
  decisions: Decision[];
  /** The latest that the GM has put to the table. */
  question?: TableQuestion | null;
  stepIns: StepIns;
  /** While an overruled turn waits for a die: the anchors that it had passed, up to where it stood, and its played scenes. */
  rewound: { anchors: string[]; scenes: SceneOpened[] } | null;
  /** The next turn, if it had begun before this one's camp was undone, and the roles in it. */
  following: (Kept & { roles: Roles }) | null;
}

/**
 * What a die is known by, on its roller's phone and on the GM's device. `name` is its id if that is on a role card, and
 * otherwise its index in `asked`, since the id could name an encounter.
 */
export function dieKey(roller: string, name: string | number): string {
  return `${roller}/${name}`;
}

/** The keys under which a phone may have thrown this die. A roll made ahead is good only for the first time of asking. */
export function offerKeys(asked: readonly string[], request: DiceRequest & { roller: string }): string[] {
  const question = questionOf(request);
  const index = asked.lastIndexOf(question);
  return [...(asked.indexOf(question) === index ? [request.id] : []), index].map((name) =>
    dieKey(request.roller, name),
  );
}

/** A fact, never replayed. */
export interface FinishedTurn {
  start: Journey;
  /** Hand edits of its morning that `start` lacks, since they came after the steps that a rules file has at dawn. */
  afterDawn?: Edit[];
  /** Where it was not a whole day. */
  name: string | null;
  orders: Orders;
  events: TurnEvent[];
  told: Record<string, string>;
  chartUndo: ChartUndo;
  /** By character. Days that were only passed have none, nor have turns from before format 3. */
  shares?: Record<string, Share>;
  /** Those that its scenes pinned, which go if it is erased. */
  lairs?: PinnedLair[];
  /** Travel on went straight on to the next turn, so no card showed this one's deeds. */
  passedOver?: true;
}

/** The people and devices around the table. */
export interface TablePart {
  name: string;
  stamp: Stamp;
  /** How far the table had got when this device took it over. */
  inherited: Stamp | null;
  /** Set when the table has seen play that this record lacks. Nothing is written until the GM decides. */
  overtakenBy: Stamp | null;
  /** Opens the sealed copies on the phones. */
  phrase: string;
  relay: JoinLink | null;
  /** The GM has turned off the odds and forecasts on the phones. */
  hideOdds: boolean;
  /** Whether the GM's device throws at once for characters with no phone. */
  rollForPhoneless: boolean;
  seats: Seat[];
  /** The latest changes taken from phones, so that none counts twice. */
  appliedChanges: string[];
  /** What phones asked for and could not have, until they have read why. */
  refusals: { id: string; device: string; text: string }[];
  /** Rises with every change, seen by the players or not, so that of two records in one epoch the later can be told. */
  changes: number;
}

export interface RulesPart extends ChosenRules {
  settings: Values;
  numbers: Numbers;
  calendar: Calendar;
  scale: Scale;
  /** What the GM is writing in the editor. */
  draft?: RulesFile;
  /** Edits that wait for the open turn to end. With no file, house rules are being taken away. */
  next?: Pick<ChosenRules, 'file'>;
  /** What `previousTurn` was played by, if the rules have been edited since. */
  last?: Pick<ChosenRules, 'file'>;
  /** How many turns had been played when the campaign changed to these rules. */
  since?: number;
  /** By the id of each rule set that it has left. */
  putAway?: Record<string, PutAway>;
}

export interface PartyPart {
  members: Member[];
  /** These count for everyone. */
  modifiers: NamedModifier[];
  /** As being settled now, or else yesterday's. */
  orders: Orders;
  chart: Chart;
  ink: Ink;
}

export interface HistoryPart {
  /** The oldest turns: whole, and as the projection told them. */
  archives: { truth: Archive; told: Archive; trips?: TripRecords }[];
  /** The turns since. */
  finished: FinishedTurn[];
  /** Kept so that Make camp can be undone like any other decision. */
  previousTurn: OpenTurn | null;
  notes: Note[];
  /** How many turns had been played when this map was laid. Those were played on another. */
  mapSince: number;
  /** How often the map has been replaced, so that a pin for another can be told. */
  mapsLaid: number;
  replacedMaps: ReplacedMap[];
}

/** The truth about a campaign. It is never changed in place, and never leaves the GM's device readable. */
export interface GmRecord {
  format: number;
  id: string;
  table: TablePart;
  rules: RulesPart;
  world: World;
  party: PartyPart;
  history: HistoryPart;
  turn: OpenTurn;
}

/** The record with some fields of some of its parts changed. */
export function amended(
  record: GmRecord,
  changes: { [Part in Exclude<keyof GmRecord, 'format' | 'id'>]?: Partial<GmRecord[Part]> },
): GmRecord {
  const parts = Object.entries(changes).map(([part, fields]) => [
    part,
    { ...record[part as keyof typeof changes], ...fields },
  ]);
  return { ...record, ...(Object.fromEntries(parts) as Partial<GmRecord>) };
}

export function withTurn(record: GmRecord, turn: Partial<OpenTurn>): GmRecord {
  return amended(record, { turn });
}

export function partyOf({ members, modifiers }: Pick<PartyPart, 'members' | 'modifiers'>): Party {
  return {
    characters: members.map(({ id, name, kind, presence, stats, modifiers }) => ({
      id,
      name,
      kind,
      presence,
      stats,
      modifiers,
    })),
    modifiers,
  };
}

function withOwnTerrains(numbers: Numbers, terrains: World['terrains']): Numbers {
  const rows = terrains.flatMap(({ id, numbers: cells }) => (cells ? [[id, cells] as const] : []));
  return rows.length > 0
    ? { ...numbers, terrain: { ...numbers.terrain, ...Object.fromEntries(rows) } }
    : numbers;
}

/** What is frozen at setting out. */
export function termsOf({ party, rules, world, turn }: GmRecord): NonNullable<OpenTurn['frozen']> {
  const { season } = dateOf(rules.calendar, turn.start.day);
  return {
    party: partyOf(party),
    settings: rules.settings,
    numbers: withOwnTerrains(rules.numbers, world.terrains),
    season,
    pointy: world.numbering.pointy,
    gridMiles: world.numbering.gridMiles ?? null,
    unit: rules.scale.unit,
    // A map with no hexes keeps the grid on which it was measured.
    hexMiles: world.numbering.gridMiles ?? scaleToMiles(rules.scale),
    climate: climateAt(world, turn.start.believed),
    believedTerrain: drawnAt(party.chart, turn.start.believed)?.terrain,
  };
}

export function currentRoles({ party }: GmRecord): Roles {
  return Object.fromEntries(
    party.members.flatMap((member) => (member.role && isPerson(member) ? [[member.id, member.role]] : [])),
  );
}
