import { type Health, healthOf } from '../../engine/journey';
import { people } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import { count, type Turn } from '../../engine/turn';
import { note, type Procedure, throwDie } from '../../engine/steps';
import { type Attempt, dieFor, makeChecks } from './checks';
import { tire } from './conditions';
import { type Day, isWalking, type Weather, weatherOf } from './today';

/** In feet, in any weather but normal. */
export const BAD_WEATHER_SIGHT = 150;

const FORECASTS: Record<Weather, string> = {
  normal: 'Fair weather.',
  difficult: `Difficult weather: sight is ${BAD_WEATHER_SIGHT} ft, and the Watch and Navigator take −4.`,
  extreme:
    'Extreme weather: the Watch and Navigator take −4, walkers are fatigued or worse, and boats cannot move. Staying put avoids the worst.',
};

const TALLIES = { normal: 'weather/normal', difficult: 'weather/difficult', extreme: 'weather/extreme' };

function weatherOn(face: number): Weather {
  if (face <= 16) return 'normal';
  return face <= 19 ? 'difficult' : 'extreme';
}

/** P8 */
export function* rollWeather(turn: Turn): Procedure {
  turn.journey.memory.secret.weather = 'normal';
  if (!turn.settings.weather) return count(turn, TALLIES.normal);
  const face = yield* throwDie({ id: 'weather', label: 'Weather', rule: 'P8', open: true }, 20, weatherOn);
  const weather = weatherOn(face);
  turn.journey.memory.secret.weather = weather;
  count(turn, TALLIES[weather]);
  yield* note('weather', FORECASTS[weather], { matters: weather === 'extreme' });
}

/** p12: riders and those who shelter are spared. */
export function weatherSaves(day: Day): Attempt[] {
  if (weatherOf(day) !== 'extreme' || !isWalking(day)) return [];
  return people(day.party).map((character) => ({
    id: `weather/${character.id}`,
    check: 'fortitude',
    label: 'Fortitude against the weather',
    rule: 'P8',
    character,
    spot: day.start,
    dc: 10,
    shows: 'outcome',
  }));
}

export function weatherDice(day: Day): DiceRequest[] {
  return weatherSaves(day).map((attempt) => dieFor(day, attempt));
}

export function weatherToll(health: Health, saved: boolean): string {
  return tire(health, 1, !saved);
}

export function* endureWeather(day: Day): Procedure {
  for (const [character, save] of yield* makeChecks(day, weatherSaves(day))) {
    const state = weatherToll(healthOf(day.journey, character.id), !!save.passed);
    yield* note('health', `The weather leaves ${character.name} ${state}.`, { matters: true });
  }
}
