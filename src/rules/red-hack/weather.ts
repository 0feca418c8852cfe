import { sum } from '../../dice/dice';
import { choose, type Clime, count, type Procedure, select, throwDie, type Turn } from '../../engine';
import { type ToldWeather, weatherTold } from '../../engine/mechanics';
import type { Season } from '../../world/calendar';
import type { Terrain } from '../../world/land';
import type { T } from './fields';
import { NUMBERS, ROW_OF, type Weather } from './numbers';
import { tell } from './sentences';
import type { Day, Here } from './today';

type Kind = T['numbers']['weather']['rain'];

/** r33: a kind with yesterday's air is this many times as likely. */
const FOLLOWING = 4;
const PERCENT = 100;

export function skyOf({ journey, numbers }: Turn<T>): { weather: Weather; kind?: Kind } {
  const { weather, weatherKind } = journey.memory.public;
  const kinds: Partial<Record<string, Kind>> = numbers.weather;
  return { weather, kind: kinds[weatherKind] };
}

/** A kind that the GM has added or renamed keeps the GM's name, so the almanac is not told which it is. */
function stockKind(turn: Turn<T>): string {
  const { weatherKind } = turn.journey.memory.public;
  const stock: Partial<Record<string, { cells: Kind }>> = NUMBERS.weather.rows;
  return skyOf(turn).kind?.name === stock[weatherKind]?.cells.name ? weatherKind : '';
}

const SKY_FOR = { fair: 'clement', foul: 'inclement', storm: 'storm' } as const;

/** The almanac's kinds are those of the table, unless the GM has changed it. */
function* takeOver(turn: Turn<T>, { severity, kind }: ToldWeather): Procedure {
  const sky = turn.journey.memory.public;
  sky.weatherKind = kind;
  sky.weather = skyOf(turn).kind?.sky ?? SKY_FOR[severity];
  const named = turn.almanac?.nameToday(turn, { kind });
  yield tell('weather', { ...skyOf(turn), named, before: sky.weather, speed: 0 });
}

/** The weather that a turn finds as it begins. */
export function* reportWeather(turn: Turn<T>): Procedure {
  const told = !turn.journey.part && weatherTold(turn);
  if (told) return yield* takeOver(turn, told);
  const named = turn.almanac?.lastName(turn, stockKind(turn));
  yield tell(turn.journey.part ? 'sameWeather' : 'dawn', { ...skyOf(turn), named });
}

/** R3, R4, r4–r6 */
export function nextWeather(before: Weather, face: number, season: Season): Weather {
  const digit = face % 10 || 10;
  const unchanged = before === 'storm' ? 'inclement' : before;
  if (digit <= 3) {
    const stormy = digit === 1 || (digit === 2 && season !== 'summer') || season === 'winter';
    return stormy && before !== 'clement' ? 'storm' : 'inclement';
  }
  if (digit === 4) return season === 'winter' ? 'inclement' : unchanged;
  if (digit === 5) return unchanged;
  return digit === 6 && season !== 'summer' ? unchanged : 'clement';
}

/** What the leader's d20 makes of today's. */
export function weatherOn(day: Day, face: number): Weather {
  const { weather } = skyOf(day);
  return weatherTold(day) ? weather : nextWeather(weather, face, day.season);
}

export function weatherSpeed({ numbers }: Turn<T>, weather: Weather): number {
  return weather === 'clement' ? 0 : numbers.speed[weather].change;
}

/**
 * r33, r38. Players are told the kind, so it goes by the land on their own map: a sandstorm would tell a lost party that it
 * is in the desert.
 */
function climeIn(day: Day, { reckoned }: Here): Clime {
  const land = ROW_OF[reckoned];
  const row = day.climate === 'hot' && land === 'desert' ? land : (day.climate ?? land);
  return day.numbers.climate[row][day.season];
}

/** R5, r33. `holds`: the d20 left the weather as it was. */
function* drawKind(day: Day, here: Here, weather: Weather, holds: boolean): Procedure<string> {
  const climate = climeIn(day, here);
  const yesterday = skyOf(day).kind;
  const kinds = Object.entries(day.numbers.weather)
    .filter(([, { sky }]) => sky === weather)
    .map(([value, kind]) => ({
      value,
      label: kind.name,
      weight: kind[climate] * (kind.air === yesterday?.air ? FOLLOWING : 1),
      isKept: holds && kind === yesterday && kind[climate] > 0,
    }));
  const [first] = kinds;
  if (!first) return '';
  function kindOn(face: number): (typeof kinds)[number] | undefined {
    let left = ((face - 0.5) / PERCENT) * sum(kinds.map(({ weight }) => weight));
    return kinds.find(({ weight }) => (left -= weight) < 0) ?? first;
  }
  const occasion = { id: 'weather-kind', label: 'Kind of weather', rule: 'R5' };
  const drawn =
    kinds.find(({ isKept }) => isKept) ??
    kindOn(yield* throwDie(occasion, PERCENT, (face) => kindOn(face)?.label ?? ''));
  return yield* choose(select(occasion.id, occasion.label, kinds, (drawn ?? first).value));
}

export function* turnWeather(day: Day, here: Here, face: number): Procedure {
  const sky = day.journey.memory.public;
  const before = sky.weather;
  const weather = weatherOn(day, face);
  day.weatherKnown = true;
  count(day, `weather/${weather}`);
  if (weatherTold(day)) return;
  sky.weatherKind = yield* drawKind(day, here, weather, [4, 5, 6].includes(face % 10));
  sky.weather = weather;
  // r27: only travel mode has a speed.
  const speed = day.orders.activity === 'travel' ? weatherSpeed(day, weather) : 0;
  const named = day.almanac?.nameToday(day, {
    kind: stockKind(day),
    clime: climeIn(day, here),
    terrain: here.reckoned,
  });
  yield tell('weather', { ...skyOf(day), named, before, speed });
}

/** R22, r23: in feet. */
export function sightDistance(
  terrain: Terrain,
  weather: Weather,
  { night, fog }: { night: boolean; fog: boolean },
): number {
  const row = ROW_OF[terrain];
  const longer = [weather === 'clement', row === 'plains' || row === 'desert'];
  const shorter = [night, fog, weather === 'storm', row === 'forest' || row === 'jungle'];
  const steps = longer.filter(Boolean).length - shorter.filter(Boolean).length;
  return Math.min(480, Math.max(15, 120 * 2 ** steps));
}
