import { deviceStorage } from '../shell/web-storage';

/** So long with no day played ends a sitting. */
const BREAK_MS = 6 * 60 * 60 * 1000;
/** How far a recap goes back on a device that saw no sitting begin. */
const USUAL_DAYS = 7;

/** When a campaign was played, as one device saw it. The record has no clock, so this is kept apart from it. */
export interface Sittings {
  /** The days on which the latest sitting began, and the one before. */
  latest: number;
  earlier: number;
  /** The day that play had got to, and when. */
  day: number;
  at: number;
}

/** Whether there was play, and then a break. */
export function isAfterBreak({ latest, day, at }: Sittings, now: number): boolean {
  return day > latest && now - at > BREAK_MS;
}

/** With the campaign seen to stand at `day`. */
export function sittingsAt(known: Sittings | undefined, day: number, now: number): Sittings {
  if (!known) {
    const guess = Math.max(1, day - USUAL_DAYS);
    return { latest: guess, earlier: guess, day, at: now };
  }
  if (day === known.day) return known;
  const { latest, earlier } = isAfterBreak(known, now) ? { latest: known.day, earlier: known.latest } : known;
  // Going back can erase the days on which they began.
  return { latest: Math.min(latest, day), earlier: Math.min(earlier, day), day, at: now };
}

/** The first day of the last sitting that is over. */
export function lastSittingFrom(sittings: Sittings, now: number): number {
  return isAfterBreak(sittings, now) ? sittings.latest : sittings.earlier;
}

function stored(key: string): Sittings | undefined {
  const numbers = (deviceStorage.get(key) ?? '').split(' ').map(Number);
  const [latest = 0, earlier = 0, day = 0, at = 0] = numbers;
  return numbers.length === 4 && numbers.every(Number.isFinite) ? { latest, earlier, day, at } : undefined;
}

/** Notes on this device that the campaign stands at `day`. */
export function noteSitting(campaign: string, day: number): Sittings {
  const key = `sittings/${campaign}`;
  const sittings = sittingsAt(stored(key), day, Date.now());
  deviceStorage.set(key, [sittings.latest, sittings.earlier, sittings.day, sittings.at].join(' '));
  return sittings;
}
