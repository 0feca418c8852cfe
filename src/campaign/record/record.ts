import type { Chance } from '../../dice/dice';
import type { TurnEvent } from '../../engine/events';
import type { Journey } from '../../engine/journey';
import type { Character, NamedModifier, Party, Roles } from '../../engine/party';
import type { Answer, Orders } from '../../engine/requests';
import type { TimedEdit } from '../../engine/run';
import type { TerrainEdits } from '../../engine/terrain-table';
import { ruleSetNamed } from '../../rules';
import type { Calendar } from '../../world/calendar';
import type { Chart } from '../../world/chart';
import type { Erasure } from '../../world/erasure';
import type { Values } from '../../world/land';
import type { World } from '../../world/world';
import type { Note } from './notes';
import type { JoinLink } from './relay-settings';
import type { Stamp } from './stamp';
import type { Volume } from './volume';
import type { ReplacedMap } from './replaced-maps';

/** Twelve devices at a table, the GM's included. */
export const MOST_SEATS = 11;

/** All that is random, handed in so that tests can seed it. */
export interface Luck {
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
  /** A secret shared with that device alone. */
  key: string;
}

/** Something that the GM did, with the answer that it replaced. */
export interface Step {
  label: string;
  question: string;
  before?: Answer;
}

export interface OpenTurn {
  /** New for each attempt, so that a late roll never lands on the wrong one. */
  id: string;
  rulesVersion: number;
  start: Journey;
  /** Null until the party sets out. */
  frozen: { party: Party; settings: Values; terrain?: TerrainEdits; pointy?: boolean } | null;
  /** Dice, draws and the GM's decisions, by question. */
  answers: Record<string, Answer>;
  /** Looks at the world and the chart, by question. */
  lookups: Record<string, Answer>;
  steps: Step[];
  edits: TimedEdit[];
  /** Phones know a die by its place here, since its question could give a secret away. */
  asked: string[];
  /** The places in `asked` that the GM voided by asking again. */
  voided: number[];
  /** Rolling locks the role. */
  rolledAs: Roles;
  /** What the GM told the players, by scene. */
  told: Record<string, string>;
}

/** A fact, never replayed. */
export interface FinishedTurn {
  start: Journey;
  /** Where it was not a whole day. */
  name?: string | null;
  orders: Orders;
  events: TurnEvent[];
  told: Record<string, string>;
  erasure: Erasure;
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
}

export interface RulesPart {
  id: string;
  settings: Values;
  terrain: TerrainEdits;
  calendar: Calendar;
}

export interface PartyPart {
  members: Member[];
  /** So that a phone which missed a removal cannot bring the character back. */
  removedMembers: string[];
  /** These count for everyone. */
  modifiers: NamedModifier[];
  /** As being settled now, or else yesterday's. */
  orders: Orders;
  chart: Chart;
}

export interface HistoryPart {
  /** The oldest turns: whole, and as the projection told them. */
  volumes: { truth: Volume; told: Volume }[];
  /** The turns since. */
  finished: FinishedTurn[];
  /** Kept so that Make camp can be undone like any other step. */
  previousTurn: OpenTurn | null;
  notes: Note[];
  /** How many turns had been played when this map was laid. Those were played on another. */
  mapSince: number;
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

/** What is frozen at setting out. */
export function termsOf({ party, rules, world }: GmRecord): NonNullable<OpenTurn['frozen']> {
  return {
    party: partyOf(party),
    settings: rules.settings,
    terrain: rules.terrain,
    pointy: world.numbering.pointy,
  };
}

export function openTurn(rules: string, start: Journey, luck: Luck): OpenTurn {
  return {
    id: luck.newId(),
    rulesVersion: ruleSetNamed(rules).version,
    start,
    frozen: null,
    answers: {},
    lookups: {},
    steps: [],
    edits: [],
    asked: [],
    voided: [],
    rolledAs: {},
    told: {},
  };
}

/** Where a die stands among those asked for, or −1 if it has yet to be asked for (again). */
export function placeOf({ asked, voided }: Pick<OpenTurn, 'asked' | 'voided'>, question: string): number {
  const place = asked.lastIndexOf(question);
  return voided.includes(place) ? -1 : place;
}
