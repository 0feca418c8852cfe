import { setIfUndefined } from 'lib0/map';
import type { Chance } from '../dice/dice';
import { seededChance } from '../dice/seeded';
import { hexMilesOf } from '../engine/contract/rule-set';
import { canEnter } from '../engine/travel/passage';
import { type Direction, type Hex, hexToKey, neighbour } from '../hex/hex';
import { ruleSetNamed } from '../rules';
import { type Land, PATH_KINDS } from '../world/land';
import type { Wilderness } from '../world/world';
import type { Climate } from '../world/regions';
import { climateOn } from './guess';
import type { ForecastInput, Plan } from './input';
import { tally } from './simulate';

/** What one step is expected to cost. */
export interface StepCost {
  days: number;
  /** Encounters and hazards. */
  troubles: number;
}

/** Null if the step cannot be taken. */
export type StepCostOf = (from: Hex, side: Direction) => StepCost | null;

/** Every die from a d2 to a d20, bar the d8, comes out even over so many days. */
const DAYS = 60;
/** A day on sub-hexes holds several turns, and takes as much longer to play. */
const DAYS_ON_SUB_HEXES = 20;
/** So does a rules file's day of several watches. A d6 comes out even over so many. */
const DAYS_OF_WATCHES = 18;
/** Where the party makes no headway at all, a step is still better than no route. */
const MOST_DAYS_A_HEX = 100;

/**
 * Deals each die of the day from a shuffled deck of its own. Every kind of land then meets the same fair dice, so a
 * short trial tells the kinds apart.
 */
export function dealer(days: number, seed = 1): (day: number, die: string) => Chance {
  const [decks, chance] = [new Map<string, number[][]>(), seededChance(seed)];
  function shuffled(): number[] {
    const cards = Array.from({ length: days }, (_, card) => card);
    return Array.from({ length: days }, () => cards.splice(chance(cards.length) - 1, 1)[0] ?? 0);
  }
  return (day, die) => {
    const pool = setIfUndefined(decks, die, (): number[][] => []);
    let thrown = 0;
    return (sides) => {
      const deck = (pool[thrown++] ??= shuffled());
      return Math.floor((((deck[day] ?? 0) + 0.5) / days) * sides) + 1;
    };
  };
}

/** The hex as if it went on for ever northward, with the paths that leave it by this side. */
function stretched({ terrain, own, paths, downstream, danger, details }: Land, side: Direction): Land {
  const followed = PATH_KINDS.filter((kind) => paths[kind]?.includes(side));
  return {
    terrain,
    own,
    danger,
    details,
    paths: Object.fromEntries(followed.map((kind) => [kind, [0, 3]])),
    downstream: followed.includes('river') && downstream === side ? 0 : 3,
    sites: [],
  };
}

/** Prices each step by playing the real rules on land of its kind, once for each kind. */
export function stepCostsIn(
  input: ForecastInput,
  { lands }: Wilderness,
  { orders, roles }: Plan,
): StepCostOf {
  const ruleSet = ruleSetNamed(input.rules, input.file);
  const file = input.file?.kind === 'rules' ? input.file : undefined;
  const usual = file && file.day.length > 1 ? DAYS_OF_WATCHES : DAYS;
  const length = ruleSet.usesSubHexes(orders.values) ? DAYS_ON_SUB_HEXES : usual;
  const [kinds, deal] = [new Map<string, StepCost>(), dealer(length)];
  // Hexes larger than the rules' own are priced from those: a trial would cross too few to tell the kinds of land apart.
  const size = hexMilesOf(ruleSet, input);
  const hexMiles = ruleSet.keepsItsMiles ? Math.min(size, ruleSet.milesPerHex(input.settings)) : size;
  const trial = { ...input, hexMiles, ruleSet, orders: orders.values, roles };

  function measure(land: Land, climate: Climate | null): StepCost {
    const { headway = 0, encounters = 0, hazards = 0 } = tally({ ...trial, land, climate }, length, deal);
    const days = size / hexMiles / Math.max(headway / length, 1 / MOST_DAYS_A_HEX);
    return { days, troubles: (days * (encounters + hazards)) / length };
  }

  return (from, side) => {
    const [left, entered] = [lands[hexToKey(from)], lands[hexToKey(neighbour(from, side))]];
    if (!left || !entered || !canEnter(left, entered, side, orders.values)) return null;
    // The rules judge a step by the hex that it leaves, unless that is the bank from which a boat is launched.
    const leaving = stretched(left, side);
    const land = canEnter(leaving, leaving, 0, orders.values) ? leaving : stretched(entered, side);
    // A rules file reads no climates, hexes' details or currents, so those make no new kind of land to play.
    const climate = !file && ruleSet.weathers.length > 0 ? climateOn(input, from) : null;
    const kind = JSON.stringify([file ? { ...land, details: null, downstream: null } : land, climate]);
    const stepCost = kinds.get(kind) ?? measure(land, climate);
    kinds.set(kind, stepCost);
    return stepCost;
  };
}
