import { sum } from '../dice/dice';
import type { Trip } from './trip';

/** The truth lies within `error` of `value` 99 times in 100. */
export interface Estimate {
  value: number;
  error: number;
}

/** What many trips came to. */
export interface Figures {
  trips: number;
  /** The days after which a trip was given up. */
  mostDays: number;
  /** The share of all trips that arrived on each day, from today. */
  arrivals: number[];
  neverArrives: Estimate;
  /** These three count only the trips that arrived. Four in five of them took the `usual` number of days. */
  days: Estimate | null;
  usual: [least: number, most: number] | null;
  wornOut: Estimate | null;
  lost: Estimate;
  encounters: Estimate;
  hazards: Estimate;
  /** Enough for nine trips in ten; null if no amount is, because they do not arrive. */
  rations: number | null;
  water: number | null;
  /** That the rations in hand last the journey. */
  fed: Estimate;
}

/** Standard errors, for 99 times in 100. */
const Z = 2.576;

/** Agresti and Coull's margin, which stays honest when a thing never happened. */
function shareOf(trips: readonly Trip[], happened: (trip: Trip) => boolean): Estimate {
  const [times, padded] = [trips.filter(happened).length, trips.length + Z ** 2];
  const [value, centre] = [times / trips.length, (times + Z ** 2 / 2) / padded];
  return { value, error: Math.abs(centre - value) + Z * Math.sqrt((centre * (1 - centre)) / padded) };
}

function meanOf(counts: readonly number[]): Estimate {
  const value = sum(counts) / counts.length;
  const variance = sum(counts.map((count) => (count - value) ** 2)) / Math.max(1, counts.length - 1);
  // The second term allows for a rare event that has not come up yet.
  return { value, error: Z * Math.sqrt(variance / counts.length) + Z ** 2 / counts.length };
}

/** The least number that this share of them do not pass. */
function quantile(numbers: readonly number[], share: number): number {
  return Float64Array.from(numbers).sort()[Math.ceil(numbers.length * share) - 1] ?? 0;
}

export function figuresOf(trips: readonly Trip[], mostDays: number, rationsInHand: number): Figures {
  const arrived = trips.filter((trip) => trip.arrived);
  const days = arrived.map((trip) => trip.days);
  const arrivals = Array<number>(quantile(days, 1)).fill(0);
  for (const day of days) arrivals[day - 1] = (arrivals[day - 1] ?? 0) + 1 / trips.length;
  const enough = (supply: 'rations' | 'water'): number | null => {
    const amount = quantile(
      trips.map((trip) => (trip.arrived ? trip[supply] : Infinity)),
      0.9,
    );
    return amount < Infinity ? amount : null;
  };
  const any = arrived.length > 0;
  return {
    trips: trips.length,
    mostDays,
    arrivals,
    neverArrives: shareOf(trips, (trip) => !trip.arrived),
    days: any ? meanOf(days) : null,
    usual: any ? [quantile(days, 0.1), quantile(days, 0.9)] : null,
    wornOut: any ? shareOf(arrived, (trip) => trip.wornOut) : null,
    lost: shareOf(trips, (trip) => trip.lost),
    encounters: meanOf(trips.map((trip) => trip.encounters)),
    hazards: meanOf(trips.map((trip) => trip.hazards)),
    rations: enough('rations'),
    water: enough('water'),
    fed: shareOf(trips, (trip) => trip.arrived && trip.rations <= rationsInHand),
  };
}
