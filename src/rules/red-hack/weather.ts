import { count, type Turn } from '../../engine/turn';
import { note, type Procedure } from '../../engine/steps';
import type { Terrain } from '../../world/land';
import type { Season } from '../../world/calendar';
import { ROW_OF } from './travel-table';

export type Weather = 'clement' | 'inclement' | 'storm';

export function weatherOf({ journey }: Turn): Weather {
  return (journey.memory.public.weather ?? 'clement') as Weather; // r7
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

/** R5 */
const TOLD: Record<Weather, (before: Weather) => string> = {
  clement: (before) =>
    before === 'clement' ? 'The weather stays clement.' : 'The sky clears: clement weather.',
  inclement: (before) =>
    `${{ clement: 'The weather turns', inclement: 'The weather stays', storm: 'The storm eases to' }[before]} inclement: −1 speed.`,
  storm: (before) => `${before === 'storm' ? 'The storm rages on' : 'A storm breaks'}: −2 speed.`,
};

export function* turnWeather(turn: Turn, face: number): Procedure {
  const before = weatherOf(turn);
  const weather = nextWeather(before, face, turn.season);
  turn.journey.memory.public.weather = weather;
  count(turn, `weather/${weather}`);
  yield* note('weather', TOLD[weather](before));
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
  return Math.min(
    480,
    Math.max(15, 120 * 2 ** (longer.filter(Boolean).length - shorter.filter(Boolean).length)),
  );
}
