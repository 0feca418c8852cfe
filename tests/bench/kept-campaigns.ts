import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { largeCampaign, usualCampaign } from './campaigns';

const FOLDER = 'node_modules/.cache/hexfare-bench';
const SCHEMAS = 'src/campaign/record/schema';

/** Thousands of days take minutes to play, so they are played again only when the recipe or the record's schema changes. */
async function kept(name: string, play: () => Promise<Buffer>) {
  const hash = createHash('sha256');
  for (const source of [
    'tests/bench/campaigns.ts',
    ...readdirSync(SCHEMAS).map((each) => join(SCHEMAS, each)),
  ])
    hash.update(readFileSync(source));
  const file = join(FOLDER, `${name}-${hash.digest('hex').slice(0, 12)}.zip`);
  mkdirSync(FOLDER, { recursive: true });
  if (!existsSync(file)) writeFileSync(file, await play());
  return readFileSync(file);
}

export const usualBackup = () => kept('usual', usualCampaign);
export const largeBackup = () => kept('large', largeCampaign);
