import type { BinnedCampaign, Database } from './database';

export const DAYS_IN_THE_BIN = 30;
const DAY_MS = 86_400_000;

export function daysLeft({ deletedAt }: BinnedCampaign, now = Date.now()): number {
  return Math.ceil(DAYS_IN_THE_BIN - (now - deletedAt) / DAY_MS);
}

/** The deleted campaigns that can still be brought back. Older ones go for good. */
export async function readBin(database: Database, now = Date.now()): Promise<BinnedCampaign[]> {
  const all = await database.bin.toArray();
  for (const expired of all.filter((each) => daysLeft(each, now) <= 0))
    await (await import('./shelf')).emptyFromBin(database, expired);
  return all.filter((each) => daysLeft(each, now) > 0);
}
