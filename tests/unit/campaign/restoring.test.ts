import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { whatDiffers, whatWouldGo } from '../../../src/campaign/backup/comparison';
import { migrate } from '../../../src/campaign/record/migrate';
import { PRESETS } from '../../../src/rules/presets';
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

test('a map that only differs is not said to be lost', () => {
  const { record } = backupAt(1);
  const later = amended(record, { world: { lands: {} } });
  expect([whatWouldGo(record, later), whatDiffers(record, later)]).toEqual([[], ['the map and its tables']]);
});

test.each(PRESETS)(
  '$name is still the stock preset once stored, and so is not listed as edited',
  (preset) => {
    const record = newCampaign(sampleJourney(preset.id), OWNER, seededRandom(1));
    expect(migrate(JSON.parse(JSON.stringify(record))).rules.file).toStrictEqual(preset);
  },
);
