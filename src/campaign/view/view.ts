import type { Dice } from '../../dice/dice';
import type { Check, Narration, SceneOpened, Throw } from '../../engine/runner/events';
import type { Field } from '../../engine/contract/fields';
import type { Condition } from '../../engine/state/journey';
import type { Numbers } from '../../engine/contract/numbers';
import type { Modifier, NamedModifier, Roles } from '../../engine/state/party';
import type { Fact, Orders } from '../../engine/runner/requests';
import type { RoleCard } from '../../engine/contract/rule-set';
import type { Hex } from '../../hex/hex';
import type { SubHex } from '../../hex/sub-hex';
import type { RulesFile } from '../../rules';
import type { Calendar } from '../../world/calendar';
import { BLANK_CHART, type Chart, type ChartLayer } from '../../world/chart';
import type { Value, Values } from '../../world/land';
import type { MapImage } from '../../world/map-image';
import type { MapBlocks } from '../../world/map-blocks';
import type { Note } from '../record/notes';
import type { ShownQuestion } from '../record/question';
import type { Countdown } from './countdowns';
import type { MapLegend } from './legend';
import type { ShownArt } from './shown-art';
import type { ShownTrip } from './trips';
import type { Archive } from '../record/archive';
import { dieKey, type Member, type TablePart } from '../record/record';
import type { Unit } from '../../hex/scale';
import type { Climate } from '../../world/regions';

/** An event as players may read it. */
export type Line =
  | Pick<Narration, 'kind' | 'topic' | 'name' | 'text' | 'gist'>
  | Pick<Throw, 'kind' | 'label' | 'sides' | 'faces' | 'result' | 'rule'>
  | Pick<
      Check,
      'kind' | 'who' | 'label' | 'sides' | 'faces' | 'scoring' | 'modifiers' | 'total' | 'passed' | 'rule'
    >
  // A scene's `name` is missing where it has none that the players may know.
  | Pick<SceneOpened, 'kind' | 'name' | 'when' | 'text'>;

/** A die that a character is asked for today. */
export interface Ask {
  /** Its `dieKey`. */
  id: string;
  character: string;
  label: string;
  dice: Dice;
  secret: boolean;
  modifiers: Modifier[];
  rule: string;
  thrown: boolean;
  /** Null until thrown, and for ever if secret. */
  faces: number[] | null;
}

/** `faces` is undefined until it is thrown. */
export function askFor(
  character: string,
  name: string | number,
  { label, dice, secret = false, modifiers = [], rule = '' }: RoleCard['checks'][number],
  faces: number[] | null | undefined,
): Ask {
  return {
    id: dieKey(character, name),
    character,
    label,
    dice,
    secret,
    modifiers,
    rule,
    thrown: faces !== undefined,
    faces: (!secret && faces) || null,
  };
}

/** A choice that the turn may come to, and what players want of it. */
export interface ShownWishes {
  field: Field;
  /** Whose players are asked. */
  characters: string[];
  /** The GM decides, having seen what they want. */
  advice: boolean;
  /** By character. */
  wanted: Record<string, Value>;
  /** The die that follows from it has been thrown. */
  fixed: boolean;
}

export interface Today {
  turn: string;
  day: number;
  /** Where the turn is not a whole day. */
  name: string | null;
  /** A scene and the camp summary look alike from here: both are `waiting`. */
  phase: 'orders' | 'rolls' | 'waiting';
  orders: Orders;
  /** The roles that can no longer be changed. */
  fixedRoles: Roles;
  asks: Ask[];
  /** Choices that are a player's to make. Until one is `made`, its value is only the usual one. */
  choices: { character: string; field: Field; value: Value; made: boolean }[];
  /** Offered from the morning to the turn's end. Nobody has to answer them. */
  wishes?: ShownWishes[];
  /** What the GM has asked the table. It stays, once decided, until the next is asked or the turn ends. */
  question: ShownQuestion | null;
  news: Line[];
  /** The devices whose suggestions the GM has. */
  suggested: string[];
  /** The open dice that began the day, by id. */
  dawn: Record<string, number[]>;
  /** Where the rule set has them: what the turn's progress needs and has earned; and by character, how the night is spent. */
  progress?: Fact[];
  nights?: Record<string, string>;
  /** Why the orders will come to nothing this turn, such as a rest that is owed. */
  halt?: string;
}

export interface Standing {
  /** Where the party believes it is, unless it has been told that it is lost. */
  position: Hex;
  disoriented: boolean;
  within: Hex;
  /** From its hex's centre, in hexes, on a map that shows none. */
  partWay: Hex;
  supplies: Record<string, number>;
  part: number;
  memory: Values;
  health: Record<
    string,
    {
      conditions: Pick<Condition, 'id' | 'kind' | 'name' | 'days' | 'note'>[];
      tracks: Record<string, number>;
    }
  >;
}

export interface Story {
  day: number;
  name: string | null;
  /** Where the party believed it set out from. */
  from: SubHex;
  lines: Line[];
}

/** All that players are shown. */
export interface View {
  table: {
    name: string;
    rules: string;
    settings: Values;
    /** The cells that the GM has changed, in the tables that are not secret. */
    numbers: Numbers;
    refusals: TablePart['refusals'];
    modifiers: NamedModifier[];
    pointy: boolean;
    /** Set on a map that shows no hexes. */
    gridMiles: number | null;
    unit: Unit;
    /** Null leaves it to the rule set. */
    hexMiles: number | null;
    /** Where the party believes it is, if the players know of that region. */
    climate: Climate | null;
    calendar: Calendar;
    countdowns: Countdown[];
    legend: MapLegend;
    notes: Note[];
    image: MapImage | null;
    hideOdds: boolean;
    /** The turns before this one were played on another map. */
    mapSince: number;
    mapsLaid: number;
  };
  members: Member[];
  today: Today;
  standing: Standing;
  /** By character, then by role. */
  cards: Record<string, Record<string, RoleCard>>;
  /** By character. A view from an older version has none. */
  trips?: Record<string, ShownTrip>;
  /** These two hold what is recent, and `archived` the rest. */
  map: ChartLayer;
  journal: Story[];
  archived: { blocks: MapBlocks; archives: Archive[] };
  /** Null unless an image is being sent hex by hex. */
  art: ShownArt | null;
  /** The campaign's rules file or house rules, without their secret parts. */
  rulesFile: RulesFile | null;
}

/** The party's map, for `drawnAt`. */
export function chartOf({ map, archived }: Pick<View, 'map' | 'archived'>): Chart {
  return { ...BLANK_CHART, known: map, archived: archived.blocks };
}

type Entries = Map<string, unknown>;

/**
 * One key for each member, hex, turn, note, block and archive, so that a change sends only itself.
 * Released versions stored blocks under `sheet/` and archives under `volume/`, so those prefixes stay.
 */
export function viewToEntries({
  table: { notes, ...table },
  members,
  map,
  journal,
  archived,
  art,
  ...rest
}: View): {
  recent: Entries;
  archived: Entries;
} {
  const keyed = (kind: string, values: object): [string, unknown][] =>
    Object.entries(values).map(([key, value]) => [`${kind}/${key}`, value]);
  return {
    recent: new Map([
      ...Object.entries({ table, ...rest }),
      ...keyed('member', members),
      ...keyed('hex', map),
      ...keyed('turn', journal),
      ...Object.entries(art ? { edition: art.edition } : {}),
      ...keyed('art', art?.hexes ?? {}),
    ]),
    archived: new Map([
      ...keyed('note', notes),
      ...keyed('sheet', archived.blocks),
      ...keyed('volume', archived.archives),
    ]),
  };
}

/** Null until the GM's first word has arrived. */
export function entriesToView(entries: Iterable<[string, unknown]>): View | null {
  const single = new Map<string, unknown>();
  const parts = { member: [], note: [], hex: {}, turn: [], sheet: {}, volume: [], art: {} };
  for (const [key, value] of entries) {
    const [kind = '', name] = key.split('/');
    if (name !== undefined && Object.hasOwn(parts, kind))
      Object.assign(parts[kind as keyof typeof parts], { [name]: value });
    else single.set(key, value);
  }
  const [table, today, standing, cards] = ['table', 'today', 'standing', 'cards'].map((key) =>
    single.get(key),
  );
  if (!table || !today || !standing || !cards) return null;
  return {
    table: { notes: Object.values(parts.note), ...table },
    // Updates that arrive out of order can leave gaps for a moment.
    members: Object.values(parts.member),
    today,
    standing,
    cards,
    trips: single.get('trips'),
    map: parts.hex,
    journal: parts.turn,
    archived: { blocks: parts.sheet, archives: parts.volume },
    rulesFile: single.get('rulesFile') ?? null,
    art: single.has('edition') ? { edition: single.get('edition'), hexes: parts.art } : null,
  } as unknown as View;
}
