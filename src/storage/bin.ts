import type { BinnedCampaign, Database } from './database';
import { daysLeft } from '../campaign/retention';

/** The deleted campaigns that can still be brought back. Older ones go for good. */
export async function readBin(database: Database, now = Date.now()): Promise<BinnedCampaign[]> {
  const all = await database.bin.toArray();
  for (const expired of all.filter((each) => daysLeft(each.deletedAt, now) <= 0))
    await (await import('./shelf')).emptyFromBin(database, expired);
  return all.filter((each) => daysLeft(each.deletedAt, now) > 0);
}
