import { seededChance } from '../dice/seeded';
import { hexesAhead } from '../engine/travel/itinerary';
import { distance } from '../hex/hex';
import { type Figures, figuresOf } from './figures';
import { worldOf } from './guess';
import type { ForecastInput, Plan } from './input';
import { playTrip, surveyOf, type Trip } from './trip';
import { ruleSetNamed } from '../rules';

const MOST_TRIPS = 2000;
/** A long or hopeless journey gets fewer trips, so that a phone is not kept busy for minutes. */
const MOST_TURNS = 8000;
const LEAST_TRIPS = 30;

/** Many times what the hardest going takes. */
function patienceFor({ journey, hexMiles }: ForecastInput, { orders: { course } }: Plan): number {
  const asTheCrowFlies = 'destination' in course ? distance(journey.believed, course.destination) : 0;
  const daysAHex = Math.max(12, Math.ceil((hexMiles ?? 0) * 0.4));
  return 30 + daysAHex * Math.max(hexesAhead(course).length, asTheCrowFlies);
}

/** A forecast that sharpens with each trip. Its dice are seeded, so the same input gives the same figures. */
export class Forecast {
  readonly #trips: Trip[] = [];
  readonly #play: () => Trip;
  readonly #mostDays: number;
  readonly #rations: number;
  #turns = 0;

  constructor(input: ForecastInput, plan: Plan, seed = 1) {
    const [survey, chance] = [surveyOf(worldOf(input)), seededChance(seed)];
    this.#mostDays = patienceFor(input, plan);
    this.#rations = input.journey.supplies[ruleSetNamed(input.rules, input.file).provisions.food] ?? 0;
    this.#play = () => playTrip(input, survey, plan, this.#mostDays, chance);
  }

  get done(): boolean {
    const { length } = this.#trips;
    return length >= MOST_TRIPS || (length >= LEAST_TRIPS && this.#turns >= MOST_TURNS);
  }

  /** Plays one more trip. */
  sharpen(): void {
    const trip = this.#play();
    this.#trips.push(trip);
    this.#turns += trip.turns;
  }

  figures(): Figures {
    return figuresOf(this.#trips, this.#mostDays, this.#rations);
  }
}
