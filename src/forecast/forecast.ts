import { seededChance } from '../dice/seeded';
import { hexesAhead } from '../engine/itinerary';
import { distance } from '../hex/hex';
import { type Figures, figuresOf } from './figures';
import { worldOf } from './guess';
import type { Outset, Plan } from './outset';
import { playTrip, type Trip } from './trip';

const MOST_TRIPS = 2000;
/** A long or hopeless journey gets fewer trips, so that a phone is not kept busy for minutes. */
const MOST_DAYS_PLAYED = 30_000;
const LEAST_TRIPS = 30;

/** Many times what the hardest going takes. */
function patienceFor({ journey }: Outset, { orders: { course } }: Plan): number {
  const asTheCrowFlies = 'destination' in course ? distance(journey.believed, course.destination) : 0;
  return 30 + 12 * Math.max(hexesAhead(course).length, asTheCrowFlies);
}

/** A forecast that sharpens with each trip. Its dice are seeded, so the same outset gives the same figures. */
export class Forecast {
  readonly #trips: Trip[] = [];
  readonly #play: () => Trip;
  readonly #mostDays: number;
  readonly #rations: number;
  #daysPlayed = 0;

  constructor(outset: Outset, plan: Plan, seed = 1) {
    const [world, chance] = [worldOf(outset), seededChance(seed)];
    this.#mostDays = patienceFor(outset, plan);
    this.#rations = outset.journey.supplies.rations ?? 0;
    this.#play = () => playTrip(outset, world, plan, this.#mostDays, chance);
  }

  get done(): boolean {
    const { length } = this.#trips;
    return length >= MOST_TRIPS || (length >= LEAST_TRIPS && this.#daysPlayed >= MOST_DAYS_PLAYED);
  }

  /** Plays one more trip. */
  sharpen(): void {
    const trip = this.#play();
    this.#trips.push(trip);
    this.#daysPlayed += trip.days;
  }

  figures(): Figures {
    return figuresOf(this.#trips, this.#mostDays, this.#rations);
  }
}
