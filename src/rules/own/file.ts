import type { Numbers } from '../../engine/contract/numbers';
import type { Terrain, Value } from '../../world/land';

// A rule set as data. docs/rules-file.md describes it for people. Blocks name each other by id, never by name.

export const RULES_FORMAT = 1;

/** A number, a fraction or dice, as a person writes it: 3, "2/3", "1d6", "6d6×10". */
export type Figure = number | string;

/** Something that an amount or a test reads. A switch counts as 0 or 1, and an option as its place in its list, from 1. */
export type Source =
  /** The traveller's own. Where there is no one traveller, `of` says whose; left out, the lowest. */
  | { from: 'stat'; id: string; of?: 'lowest' | 'highest' }
  | { from: 'counter'; id: string; of?: 'lowest' | 'highest' }
  | { from: 'choice'; id: string }
  /** A column of the terrain table, for the hex in question. */
  | { from: 'column'; id: string }
  | { from: 'look-up'; id: string; column: string }
  /** The share of the turn that was left when its march was cut short; 0 until then. */
  | { from: 'unspent' }
  /** `roll` is the total or the hits of the step's roll; `time` is which time of N this is, from 1. */
  | { from: 'danger' | 'hex-miles' | 'turn' | 'travellers' | 'roll' | 'time' };

/** `base` + `source` × `factor`. */
export interface Amount {
  base: Figure;
  source?: Source;
  factor?: Figure;
}

export type Comparison = 'is' | 'is-not' | 'at-least' | 'at-most';

/** One row of an **only if**. All rows must hold. */
export type Test =
  /** Whether it is among `values`: terrains, kinds of path, seasons, activities, role ids or a choice's option ids. */
  | { fact: 'terrain' | 'path' | 'season' | 'activity' | 'role'; is: boolean; values: string[] }
  | { fact: 'option'; choice: string; is: boolean; values: string[] }
  /** `fed`: by other means than the party's stock. */
  | { fact: 'dark' | 'lost' | 'first-visit' | 'in-town' | 'fed'; is: boolean }
  | { fact: 'number'; source: Source; comparison: Comparison; value: Figure };

export interface Named {
  id: string;
  name: string;
}

/** For the reference. */
export interface Explained extends Named {
  text?: string;
  /** A ruling of the preset's, and not of the game that it follows. */
  ours?: true;
}

export interface DayPart extends Named {
  dark?: boolean;
}

interface ChoiceHeading extends Explained {
  /** Seldom changed, so screens fold it away. */
  rare?: true;
  /** It is back at `initial` when the next turn begins. */
  oneTurn?: true;
  /** Unless the party travels, it is not offered and counts as `initial`. */
  travelOnly?: true;
}

/** One of the party's orders. Travel, explore or stay, and how the party goes, come with the engine. */
export type Choice = ChoiceHeading &
  (
    | {
        type: 'options';
        options: (Named & { /** The party does not move. */ stays?: true })[];
        initial: string;
      }
    | { type: 'switch'; initial: boolean }
    | { type: 'number'; initial: number; min: number; max: number }
  );

export interface OwnRole extends Explained {
  glyph?: string;
  /** How many may take it. Left out: any number. */
  most?: number;
}

export interface Stat extends Named {
  initial: number;
  min: number;
  max: number;
}

/** Its cells are by column id. */
export interface Row extends Named {
  cells: Record<string, Figure>;
}

export interface Column extends Named {
  /** Kept from the phones. */
  secret?: true;
}

export interface TerrainTable {
  columns: Column[];
  /** Each terrain is in one row. */
  rows: (Row & { terrains: Terrain[] })[];
}

/** The row that counts is the last whose `from` the source reaches, or else the first. */
export interface LookUp extends Explained {
  by: Source;
  columns: Column[];
  rows: (Row & { from: number })[];
}

export interface Counter extends Explained {
  owner: 'traveller' | 'party' | 'hex';
  /** Supplies and weather are the party's; tracks and conditions are a traveller's. Left out, it is on no sheet. */
  shownAs?: 'supply' | 'track' | 'condition' | 'weather';
  initial: number;
  min: number;
  max: number;
  /** For its values, from `min` up. */
  names?: string[];
  /** It goes back to `initial` this many dawns after it last changed. */
  days?: number;
  secret?: true;
  /** A traveller is worn out, or dies, from this value up. */
  wornAt?: number;
  fatalAt?: number;
}

/** Entering a hex takes `cost` ÷ `budget` of a turn, both as they are for that hex. */
export interface Movement {
  budget: Amount;
  cost: Amount;
  /** What they are counted in: "miles", "points". */
  unit: string;
  /** Whether ground made toward the next hex is kept for the next turn. */
  carries: boolean;
}

export interface Roll {
  count: Amount;
  sides: Amount;
  /** Only that one die counts. */
  keep?: 'best' | 'worst';
  /** A total against the target; at or under the target; or the dice that show `hitsFrom` or more. */
  read: 'total' | 'under' | 'hits';
  hitsFrom?: number;
  bonus?: Amount;
  target?: Amount;
  /** A face that moves the result so many bands up or down. */
  naturals?: { face: number; shift: number }[];
}

export type Effect =
  | { do: 'change' | 'set'; counter: string; amount: Amount }
  /** Gains movement, or loses it if the amount is below 0. */
  | { do: 'move'; amount: Amount }
  | { do: 'stop' | 'stray' | 'find-way' }
  /**
   * From a table of the campaign's, or else the hex's. What the steps `first` come to is shown in the scene. One whose id
   * is `reaction` takes the place of the reaction that the scene would suggest.
   */
  | { do: 'draw'; table?: string; first?: string[] }
  | { do: 'reveal'; what: 'hidden' | 'neighbours' }
  | { do: 'run'; step: string }
  /** The traveller's player chooses, or else the GM. The first option is the default. */
  | { do: 'offer'; id: string; question: string; options: (Named & { step?: string })[] }
  /** "{who}" in the text is the traveller, and dice in it are rolled. */
  | { do: 'tell'; to: 'gm' | 'players'; text: string };

/**
 * Bands go from worst to best, and the last whose `from` the result reaches counts. With a target, the result is by how
 * much the roll beat it, so that 0 is a pass. Without one it is the total, or the hits.
 */
export interface Band {
  name: string;
  /** The first band has none. */
  from?: number;
  effects: Effect[];
}

/** `best` is the holder of the role with the highest bonus. If nobody holds it, the first band counts. */
export type Who = { kind: 'gm' | 'everyone' } | { kind: 'role' | 'best'; role: string };

export interface Step extends Explained {
  /** Dawn comes before the orders. `turn` is as each turn sets out. */
  when: 'dawn' | 'turn' | 'hex' | 'camp' | 'called';
  times?: Amount;
  who: Who;
  /** A `screened` step is a known rule, rolled behind the GM's screen. A `secret` one never reaches the phones. */
  shown: 'open' | 'screened' | 'secret';
  onlyIf?: Test[];
  /** Without one, the only band counts. */
  roll?: Roll;
  bands: Band[];
}

/** At camp everyone who eats takes `amount` of a party counter. */
export interface Meal extends Explained {
  onlyIf?: Test[];
  supply: string;
  amount: Figure;
  /** A traveller's counter of the days in a row that they have gone without. */
  wanting: string;
  /** Run for each who goes without. */
  step?: string;
}

export type Modified =
  /** With no steps named, that of every traveller's roll. */
  { what: 'roll' | 'target'; steps: string[] } | { what: 'budget' | 'cost' } | { what: 'choice'; id: string };

/** They apply in their order. */
export interface Adjustment extends Explained {
  onlyIf?: Test[];
  on: Modified;
  /** `shift` moves a roll's band, or a choice's option, so many steps. */
  does: 'add' | 'multiply' | 'cap' | 'shift' | 'advantage' | 'disadvantage';
  amount?: Amount;
}

/** The blocks that can also be added to a built-in rule set. */
export interface Blocks {
  choices: Choice[];
  roles: OwnRole[];
  stats: Stat[];
  terrain: TerrainTable;
  lookUps: LookUp[];
  counters: Counter[];
  steps: Step[];
  meals: Meal[];
  modifiers: Adjustment[];
}

interface Heading extends Named {
  format: typeof RULES_FORMAT;
  /** One line on what it is for. */
  blurb: string;
  credit: string;
}

export interface WholeRules extends Heading, Blocks {
  kind: 'rules';
  hexMiles: number;
  /** 1 to 6 turns. */
  day: DayPart[];
  movement: Movement;
  /** Ready characters, for the sample and a new campaign. */
  party: { name: string; role?: string; stats: Record<string, Value> }[];
}

/** Changes to the built-in rule set whose id it has. */
export interface HouseRules extends Heading, Blocks {
  kind: 'house-rules';
  rolesOff: string[];
  /** The changed cells of its tables. A campaign keeps them apart, so only an exported file has any. */
  numbers: Numbers;
}

export type RulesFile = WholeRules | HouseRules;
