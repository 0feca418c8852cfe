import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { whatWouldGo } from '../../../src/campaign/backup/comparison';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended } from '../../../src/campaign/record/record';
import { sampleJourney } from '../../../src/content/sample';
import { RULE_SETS } from '../../../src/rules';
import { openDatabase } from '../../../src/storage/database';
import { isDamaged, readCampaign, restoreCampaign } from '../../../src/storage/shelf';
import { backupAt } from '../support/backups';
import { seededRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

vi.stubGlobal('navigator', { locks: { request: async (_name, _options, hold) => hold() } });

test('a good backup restores over a damaged campaign', async () => {
  const [database, backup] = [openDatabase('damaged'), backupAt(1)];
  await restoreCampaign(database, backup);
  const head = await database.rows.get([backup.record.id, 'head']);
  delete head.value.party.modifiers;
  await database.rows.put(head);
  expect(await isDamaged(database, backup.record.id)).toBe(true);
  await restoreCampaign(database, backup);
  expect([await isDamaged(database, backup.record.id), await database.campaigns.count()]).toEqual([false, 1]);
});

test('a copy without the GM’s image restores a map that does not wait for it', async () => {
  const [database, { record, document }] = [openDatabase('no-tiles'), backupAt(1)];
  const image = { id: 'scan', width: 9, height: 9, origin: { x: 0, y: 0 }, scale: { x: 4, y: 4 } };
  await restoreCampaign(database, {
    record: amended(record, { world: { images: { gm: image } } }),
    document,
  });
  expect((await readCampaign(database, record.id)).record.world.images).toEqual({});
});

test.each(RULE_SETS)('$name: catching up from an equal copy would drop nothing', ({ id }) => {
  const random = seededRandom(3);
  const { record } = new Solo(random, newCampaign(sampleJourney(id), OWNER, random))
    .finishDay()
    .finishDay().game;
  expect(whatWouldGo(record, JSON.parse(JSON.stringify(record)))).toEqual([]);
});
