import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { keyFromPhrase } from '../../../src/campaign/backup/phrase';
import { openCopy, Sealer } from '../../../src/campaign/backup/sealed-copy';
import { draftOrders } from '../../../src/campaign/moves/play';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { readCopy, storeCopy } from '../../../src/storage/copies';
import { openDatabase } from '../../../src/storage/database';
import { readRecord, writeRecord } from '../../../src/storage/record-store';
import { eraseSeat } from '../../../src/storage/seats';
import { partyMap } from '../../../src/world/chart';
import { archiveChart } from '../../../src/world/chart-archive';
import { EMPTY, sealWhole } from '../support/backups';
import { OWNER, Solo } from '../support/table';

const key = await keyFromPhrase(OWNER.phrase);
const solo = new Solo().finishDay();
for (let day = 0; day < 36; day++) solo.play(draftOrders({ values: { activity: 'stay' } })).finishDay();
const { record } = solo.game;
const repainted = amended(record, {
  world: { lands: { ...record.world.lands, '0,0': { ...record.world.lands['0,0'], name: 'Elsewhere' } } },
});

function phone() {
  const database = openDatabase(expect.getState().currentTestName);
  return {
    database,
    restored: async () => (await openCopy(key, await readCopy(database, key.tag), EMPTY)).record,
    /** From a GM's page that has just been opened. Gives how many parts had to be sent. */
    async receive(sent, seat = 'a') {
      const copyWith = await new Sealer(key).seal(structuredClone(sent), 'label');
      const lacking = await storeCopy(database, seat, await copyWith([]));
      expect(await storeCopy(database, seat, await copyWith(lacking))).toEqual([]);
      return lacking.length;
    },
  };
}

test('the map, the old chart and each archive are sent once, and a part that is replaced is not kept', async () => {
  const { database, receive, restored } = phone();
  expect(record.history.archives).toHaveLength(1);
  expect(await receive(record)).toBe(3);
  const renamed = amended(record, { table: { name: 'Another' } });
  expect([await receive(renamed), await restored()]).toEqual([0, renamed]);
  expect([await receive(repainted), await restored()]).toEqual([1, repainted]);
  expect(await database.copies.count()).toBe(4);
});

test('nothing is sent again because the GM’s device has read the campaign back from storage', async () => {
  const { database, receive } = phone();
  await receive(record);
  await writeRecord(database, null, record);
  expect(await receive(await readRecord(database, record.id))).toBe(0);
});

test('the parts do not tell a phone which hexes of its map were drawn while lost', async () => {
  const { chart } = record.party;
  const [[covered, hex]] = Object.entries(partyMap(chart));
  const drawn = { '-90,-90': { ...hex, terrain: 'swamp' }, [covered]: { ...hex, terrain: 'desert' } };
  const [lost, sure] = [{ sketched: drawn }, { known: { ...chart.known, ...drawn } }].map((layer) =>
    amended(record, { party: { chart: archiveChart({ ...chart, ...layer }) } }),
  );
  const shown = (each) => project({ ...solo.game, record: each }).archived;
  expect(shown(lost)).toEqual(shown(sure));
  async function partsOf(each) {
    const { needs, parts } = await sealWhole(key, each, 'label');
    return { needs, sizes: parts.map(({ length }) => length) };
  }
  expect(await partsOf(lost)).toEqual(await partsOf(sure));

  const copy = await sealWhole(key, lost, 'label');
  expect((await openCopy(key, copy, EMPTY)).record).toEqual(lost);
  for (const index of copy.parts.keys())
    await expect(openCopy(key, { ...copy, parts: copy.parts.toSpliced(index, 1) }, EMPTY)).rejects.toThrow(
      'damaged',
    );
});

test('a copy whose parts never come leaves the one before it whole', async () => {
  const { database, receive, restored } = phone();
  await receive(record);
  const copyWith = await new Sealer(key).seal(repainted, 'later');
  expect(await storeCopy(database, 'a', await copyWith([]))).toHaveLength(1);
  expect(await restored()).toEqual(record);
});

test('a copy is refused with any part missing or changed', async () => {
  const { database, receive } = phone();
  await receive(record);
  const { sealed, parts } = await readCopy(database, key.tag);
  for (const [index, part] of parts.entries())
    for (const others of [parts.toSpliced(index, 1), parts.with(index, `AAAA${part.slice(4)}`)])
      await expect(openCopy(key, { sealed, parts: others }, EMPTY)).rejects.toThrow(
        'This phone’s copy is damaged. Try another phone.',
      );
});

test('a damaged part that the copy does not need is passed over', async () => {
  const { sealed, parts } = await sealWhole(key, record, 'label');
  const [spare] = (await sealWhole(key, repainted, 'later')).parts;
  for (const damaged of [`AAAA${spare.slice(4)}`, spare.slice(0, 40), '', '%%%'])
    expect((await openCopy(key, { sealed, parts: [damaged, ...parts] }, EMPTY)).record).toEqual(record);
});

test('removing a table takes its copy’s parts, and no other table’s', async () => {
  const { database, receive, restored } = phone();
  for (const seat of ['a', 'ab']) await receive(record, seat);
  await eraseSeat(database, 'a');
  expect([await database.copies.count(), await restored()]).toEqual([4, record]);
});
