/** How long a deleted campaign or a replaced map can be brought back. */
export const DAYS_KEPT = 30;
const DAY_MS = 86_400_000;

/** Both times are in milliseconds. */
export function daysLeft(since: number, now: number): number {
  return Math.min(DAYS_KEPT, Math.ceil(DAYS_KEPT - (now - since) / DAY_MS));
}
