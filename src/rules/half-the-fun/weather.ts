import { count, healthOf, type Procedure, throwDie, type Turn } from '../../engine';
import { ableBodied, makeChecks, weatherTold } from '../../engine/mechanics';
import { attemptsAt, type Try } from './checks';
import { tire } from './conditions';
import type { T, Weather } from './fields';
import { tell } from './sentences';
import { type Day, isWalking, weatherOf, weatherRow } from './today';

const TALLIES = { normal: 'weather/normal', difficult: 'weather/difficult', extreme: 'weather/extreme' };
const SEVERITIES = { normal: 'fair', difficult: 'foul', extreme: 'storm' } as const;
const WEATHERS = { fair: 'normal', foul: 'difficult', storm: 'extreme' } as const;
const OCCASION = { id: 'weather', label: 'Weather', rule: 'P8', open: true };

function weatherOn(face: number, { difficult, extreme }: ReturnType<typeof weatherRow>): Weather {
  return face >= extreme ? 'extreme' : face >= difficult ? 'difficult' : 'normal';
}

export function dawnWithoutClimate(turn: Turn<T>, dawn: Record<string, number[]>): Record<string, number[]> {
  const [face, usual] = [dawn[OCCASION.id]?.[0], turn.numbers.weather.d20];
  if (face === undefined) return dawn;
  const weather = weatherOn(face, weatherRow(turn));
  if (weather === weatherOn(face, usual)) return dawn;
  return { ...dawn, [OCCASION.id]: [weather === 'normal' ? 1 : usual[weather]] };
}

/** P8 */
export function* rollWeather(turn: Turn<T>): Procedure {
  const read = (face: number): Weather => weatherOn(face, weatherRow(turn));
  const { sight } = weatherRow(turn);
  const told = turn.settings.weather ? weatherTold(turn) : undefined;
  const face = turn.settings.weather && !told ? yield* throwDie(OCCASION, 20, read) : undefined;
  const weather = face === undefined ? WEATHERS[told?.severity ?? 'fair'] : read(face);
  turn.journey.memory.secret.weather = weather;
  count(turn, TALLIES[weather]);
  if (!turn.settings.weather) return;
  const named = turn.almanac?.nameToday(turn, { severity: SEVERITIES[weather], face });
  yield tell('weather', { weather, named, sight, penalty: turn.numbers.modifiers.poor.amount });
}

/** p12: riders and those who shelter are spared. */
export function weatherSaves(day: Day): Try[] {
  if (weatherOf(day) !== 'extreme' || !isWalking(day) || day.weathered) return [];
  const terms = { id: 'weather', target: weatherRow(day).dc };
  return attemptsAt(day, 'weather', ableBodied(day), day.start, terms);
}

export function* endureWeather(day: Day): Procedure {
  for (const { character: who, passed } of yield* makeChecks(weatherSaves(day))) {
    day.weathered = true;
    yield tell('weathered', { who, state: tire(healthOf(day.journey, who.id), 1, !passed) });
  }
}
