import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { fromBase64 } from 'lib0/buffer';
import { describe, expect, test, vi } from 'vitest';
import * as Y from 'yjs';
import {
  inherit,
  makeBackupFile,
  openCopy,
  parseBackupFile,
  sealCopy,
} from '../../../src/campaign/backup/backup';
import { keyFromPhrase, newPhrase } from '../../../src/campaign/backup/phrase';
import { makeCamp, rollFor, setOut } from '../../../src/campaign/moves/play';
import { project } from '../../../src/campaign/view/projection';
import { Referee } from '../../../src/campaign/sync/referee';
import { parseRelaySettings } from '../../../src/campaign/record/relay-settings';
import { readBin } from '../../../src/storage/bin';
import { openDatabase } from '../../../src/storage/database';
import { bringBack, deleteCampaign, readCampaign, restoreCampaign } from '../../../src/storage/shelf';
import { isBackupDue } from '../../../src/ui/gm/backup-reminder';
import { calmLuck, seededLuck } from '../support/luck';
import { OWNER, seatTable, Solo } from '../support/table';

vi.stubGlobal('navigator', { locks: { request: (_name, _options, hold) => hold() } });

const EMPTY = Y.encodeStateAsUpdate(new Y.Doc());
const backupAt = (days) => ({
  record: Array.from({ length: days }).reduce((solo) => solo.finishDay(), new Solo()).game.record,
  document: EMPTY,
});
const open = (text) => parseBackupFile(new Blob([text]));

describe('a backup file', () => {
  test('holds the whole record, even saved again with other spacing, line ends or a byte-order mark', async () => {
    const backup = backupAt(2);
    const text = await makeBackupFile(backup);
    for (const saved of [
      text,
      `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`,
    ])
      expect(await open(saved)).toEqual(backup);
  });

  test('is refused when cut anywhere, edited, newer, hollow or huge', async () => {
    const text = await makeBackupFile(backupAt(1));
    for (const length of [30, 200, text.length >> 1, text.length - 1])
      await expect(open(text.slice(0, length))).rejects.toThrow('cut short');
    await expect(open(text.replace('Wickenford', 'Wickenfort'))).rejects.toThrow('changed after');
    await expect(open(text.replace(/"format":\d+/, '"format":99'))).rejects.toThrow('newer Hexfare');
    await expect(open('')).rejects.toThrow('not a Hexfare backup');
    await expect(open(await makeBackupFile({ record: { format: 1 }, document: EMPTY }))).rejects.toThrow(
      'does not hold a campaign',
    );
    await expect(parseBackupFile({ size: 200_000_001 })).rejects.toThrow('at most 200 MB');
  });
});

test('a sealed copy is small, unreadable, and opens only with its phrase', async () => {
  const { record } = backupAt(2);
  const key = await keyFromPhrase(OWNER.phrase);
  const sealed = fromBase64((await sealCopy(key, record, 'turn')).sealed);
  expect(sealed.length).toBeLessThan(JSON.stringify(record).length / 4);
  expect(Buffer.from(sealed).includes('Wickenford')).toBe(false);
  expect(
    (await openCopy(await keyFromPhrase(OWNER.phrase.toUpperCase().replaceAll(' ', ', ')), sealed, EMPTY))
      .record,
  ).toEqual(record);
  await expect(openCopy(await keyFromPhrase(newPhrase(seededLuck().chance)), sealed, EMPTY)).rejects.toThrow(
    'damaged',
  );
  await expect(keyFromPhrase('apple river')).rejects.toThrow('7 words; this has 2');
});

test('a restored campaign accepts the table as it was backed up, and stops at one that went farther', async () => {
  const { referee, doc } = await seatTable([]);
  const backup = { record: referee.game.record, document: Y.encodeStateAsUpdate(doc) };
  for (const move of [setOut, rollFor(), makeCamp]) await referee.play(move);
  const restored = new Referee(inherit(backup, 'new'), new Y.Doc(), async () => {}, calmLuck('new'));
  // However long it plays alone, its revisions must not pass for later.
  for (let day = 0; day < 3; day++) for (const move of [setOut, makeCamp]) await restored.play(move);
  expect(await restored.meet(backup.record.table.stamp)).toBe(true);
  expect(await restored.meet(referee.game.record.table.stamp)).toBe(false);
  expect(await referee.meet(restored.game.record.table.stamp)).toBe(false);
});

test('what is replaced or deleted can be brought back for 30 days', async () => {
  const database = openDatabase('bin');
  const [early, late] = [backupAt(1), backupAt(3)];
  const day = async () => (await readCampaign(database, early.record.id))?.record.turn.start.day;
  await restoreCampaign(database, late);
  await restoreCampaign(database, early);
  expect(await day()).toBe(2);
  await bringBack(database, (await readBin(database))[0]);
  expect([await day(), (await readBin(database)).map((each) => each.day)]).toEqual([4, [2]]);
  await deleteCampaign(database, early.record.id);
  expect([await day(), await database.rows.count(), await database.updates.count()]).toEqual([
    undefined,
    0,
    0,
  ]);
  expect(await readBin(database, Date.now() + 29.9 * 86_400_000)).toHaveLength(2);
  await readBin(database, Date.now() + 30.1 * 86_400_000);
  expect(await database.bin.count()).toBe(0);
});

describe('format 1 opens whole', () => {
  const fixture = (name) => readFileSync(new URL(`../../fixtures/format-1/${name}`, import.meta.url), 'utf8');

  function expectWhole({ record, document }) {
    const doc = new Y.Doc();
    Y.applyUpdate(doc, document);
    const solo = new Solo(calmLuck('later'), record);
    expect([
      record.table.name,
      record.history.finished.length,
      Object.keys(record.world.lands).length,
      record.table.seats.length,
    ]).toEqual(['The Saltmere Reach', 3, 360, 1]);
    expect(record.party.members.map(({ name }) => name)).toEqual([
      'Tamsin',
      'Borrec',
      'Wren',
      'Isaude',
      'Pike',
    ]);
    expect([solo.phase, record.turn.start.lost]).toEqual(['scene', true]);
    expect(project(solo.game).journal.map(({ lines }) => lines)).toMatchObject(
      [0, 1, 2].map((index) => doc.getMap('view').get(`turn/${index}`).lines),
    );
    expect(solo.finishDay().game.record.turn.start.day).toBe(5);
  }

  test('from a backup file', async () => expectWhole(await open(fixture('backup.json'))));

  test('from stored rows', async () => {
    const database = openDatabase('fixture');
    const stored = JSON.parse(fixture('stored.json'), (key, value) =>
      key === 'update' ? fromBase64(value) : value,
    );
    for (const [table, rows] of Object.entries(stored)) await database.table(table).bulkPut(rows);
    expectWhole(await readCampaign(database, stored.campaigns[0].id));
    expectWhole(
      await openCopy(
        await keyFromPhrase(OWNER.phrase),
        fromBase64(stored.copies[0].sealed),
        stored.updates[0].update,
      ),
    );
  });
});

test('the GM is reminded after a week of turns, or after two hours with any', () => {
  const hours = (count) => count * 3_600_000;
  const last = { at: 0, turns: 10 };
  expect([
    isBackupDue(null, 7, 0, 0),
    isBackupDue(last, 16, 0, hours(1)),
    isBackupDue(last, 11, 0, hours(2)),
    isBackupDue(last, 10, 0, hours(9)),
  ]).toEqual([true, false, true, false]);
});

test('relay settings are read as people type them, or refused with the line at fault', () => {
  expect(
    parseRelaySettings(' HTTPS://relay.test/x ', '\nstun:a.test:3478\r\n turn:b.test me secret \n'),
  ).toEqual({
    url: 'wss://relay.test/x',
    iceServers: [{ urls: 'stun:a.test:3478' }, { urls: 'turn:b.test', username: 'me', credential: 'secret' }],
  });
  expect(() => parseRelaySettings('wss://relay.test', 'a.test')).toThrow('“a.test” is not an ICE server');
  expect(() => parseRelaySettings('wss://relay.test', 'turn:b.test')).toThrow('needs a user name');
});
