import { createHash, randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { fromBase64 } from 'lib0/buffer';
import { describe, expect, test } from 'vitest';
import * as Y from 'yjs';
import { inherit, makeBackupFile, parseBackupFile } from '../../../src/campaign/backup/backup';
import { keyFromPhrase, newPhrase } from '../../../src/campaign/backup/phrase';
import { openCopy } from '../../../src/campaign/backup/sealed-copy';
import { rollFor } from '../../../src/campaign/moves/dice';
import { makeCamp, setOut } from '../../../src/campaign/moves/play';
import { FORMAT } from '../../../src/campaign/record/format';
import { parseRelaySettings } from '../../../src/campaign/record/relay-settings';
import { Referee } from '../../../src/campaign/sync/referee';
import { isBackupDue } from '../../../src/ui/gm/settings/backup-reminder';
import { fileNameOf } from '../../../src/ui/shell/files';
import { backupAt, EMPTY, readerOf, sealWhole, tilesIn, withImage } from '../support/backups';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, seatTable } from '../support/table';

const open = (content) => parseBackupFile(new Blob([content]));
const bytesOf = async (backup) =>
  new Uint8Array(await (await makeBackupFile(backup, readerOf(backup))).file.arrayBuffer());
const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [rename(name), bytes]));

/** The backup with its text changed, and its checksum made to match. */
function resealed(files, change) {
  const envelope = JSON.parse(strFromU8(files['campaign.json']));
  change(envelope);
  envelope.sha256 &&= createHash('sha256')
    .update(JSON.stringify(envelope.content ?? null))
    .digest('hex');
  return zipSync({ ...files, 'campaign.json': strToU8(JSON.stringify(envelope)) });
}

describe('a backup file', async () => {
  // Its tiles hold every ZIP signature, as a large image's do by chance.
  const signatures = Buffer.from('PK\x07\x08 PK\x03\x04 PK\x01\x02 PK\x05\x06');
  const backup = withImage(backupAt(2), 'map', () =>
    Buffer.concat([randomBytes(40), signatures, randomBytes(40)]),
  );
  const zip = await bytesOf(backup);
  const files = unzipSync(zip);
  const text = strFromU8(files['campaign.json']);
  const TILE = 'tiles/map/0/512/0.jpg';

  test.each([
    ['as it was made', () => zip],
    [
      'zipped again by a Mac',
      () =>
        zipSync({
          ...renamed(files, (name) => `__MACOSX/Día 3/${name.replace(/[^/]+$/, '._$&')}`),
          'Día 3/.DS_Store': new Uint8Array(9),
          ...renamed(files, (name) => `Día 3/${name}`),
        }),
    ],
    [
      'zipped again by Windows',
      () => zipSync(renamed(files, (name) => `Day 3/${name}`.replaceAll('/', '\\'))),
    ],
    [
      'with other spacing, line ends and a byte-order mark',
      () => {
        const saved = `\uFEFF${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}\r\n`;
        return zipSync({ ...files, 'campaign.json': strToU8(saved) });
      },
    ],
  ])('holds the whole campaign %s', async (_how, make) => {
    const opened = await open(make());
    expect([opened.record, opened.document, tilesIn(opened)]).toEqual([
      backup.record,
      EMPTY,
      tilesIn(backup),
    ]);
  });

  test('that was unpacked restores from its text alone, without the images', async () => {
    expect(await open(text)).toEqual({ record: backup.record, document: EMPTY });
  });

  test('is made without the images when they cannot be read, and says so', async () => {
    const { file, lacksImages } = await makeBackupFile(backup, () => Promise.reject(new Error('lost')));
    expect([lacksImages, await parseBackupFile(file)]).toEqual([
      true,
      { record: backup.record, document: EMPTY },
    ]);
    expect((await makeBackupFile(backup, readerOf(backup))).lacksImages).toBe(false);
  });

  test('of more than 200 MB is little larger than its tiles, and restores', async () => {
    const noise = new Uint8Array(randomBytes(600_000));
    const large = withImage(backupAt(0), 'large', () => noise, 8192);
    const { file } = await makeBackupFile(large, readerOf(large));
    expect(file.size).toBeGreaterThan(204_000_000);
    expect(file.size).toBeLessThan(205_000_000);
    expect((await parseBackupFile(file)).tiles.keys).toHaveLength(341);
  }, 60_000);

  test('is refused when cut anywhere, edited, newer, huge or something else', async () => {
    for (const length of [2, 30, 200, zip.length >> 1, zip.length - 1])
      await expect(open(zip.slice(0, length))).rejects.toThrow('cut short');
    await expect(open(text.slice(0, -1))).rejects.toThrow('cut short');
    await expect(open(text.replace('Wickenford', 'Wickenfort'))).rejects.toThrow('changed after');
    await expect(open(text.replace(/"format":\d+/, '"format":99'))).rejects.toThrow('newer Hexfare');
    for (const other of [
      '',
      'name,level',
      zipSync({ 'a.docx': EMPTY }),
      zipSync({ 'campaign.json': strToU8('{}') }),
    ])
      await expect(open(other)).rejects.toThrow('not a Hexfare backup');
    await expect(open(zipSync({ a: files, b: files }))).rejects.toThrow('several backups');
    await expect(
      parseBackupFile(Object.defineProperty(new Blob(['PK']), 'size', { value: 2e9 + 1 })),
    ).rejects.toThrow('at most 2000 MB');
  });

  test.each([
    ['format is missing', (envelope) => delete envelope.format],
    ['format is not', (envelope) => (envelope.format = '3')],
    ['sha256 is missing', (envelope) => delete envelope.sha256],
    ['content is missing', (envelope) => delete envelope.content],
    ['content.record is missing', ({ content }) => delete content.record],
    ['content.document is missing', ({ content }) => delete content.document],
    ['content.document is not', ({ content }) => (content.document = 'no!')],
    ['table.name', ({ content }) => delete content.record.table.name],
    ['history.notes', ({ content }) => (content.record.history.notes = 'none')],
    ['document is damaged', ({ content }) => (content.document = 'BQUF')],
    ['content.tiles.map/0/0/0 is not', ({ content }) => (content.tiles = { 'map/0/0/0': 7 })],
  ])('is refused by name when %s', async (fault, change) => {
    await expect(open(resealed(files, change))).rejects.toThrow(fault);
  });

  test('is refused by name when a tile is missing or damaged', async () => {
    const { [TILE]: tile, ...rest } = files;
    await expect(open(zipSync(rest))).rejects.toThrow(`${TILE} is missing`);
    await expect(open(zipSync({ ...rest, [TILE]: tile.slice(1) }))).rejects.toThrow(`${TILE} is damaged`);
  });
});

test.each([1, 2])('a JSON backup of format %i restores, as it is or zipped', async (format) => {
  const json = readFileSync(new URL(`../../fixtures/format-${format}/backup.json`, import.meta.url));
  const { record } = await open(json);
  expect([record.format, record.table.name]).toEqual([FORMAT, 'The Saltmere Reach']);
  const zipped = zipSync({ 'a.hexfare.json': json, '__MACOSX/._a.hexfare.json': EMPTY });
  expect((await open(zipped)).record).toEqual(record);
});

test('a file’s name keeps combining marks, and is never empty', () => {
  expect(['हिन्दी यात्रा: day 3', 'Cafe\u0301 / ½?', '🐉'].map((title) => fileNameOf(title, 'md'))).toEqual([
    'हिन्दी-यात्रा-day-3.md',
    'Cafe\u0301-½.md',
    'Hexfare.md',
  ]);
});

test('a sealed copy is small, unreadable, and opens only with its phrase', async () => {
  const { record } = backupAt(2);
  const key = await keyFromPhrase(OWNER.phrase);
  const sealed = await sealWhole(key, record, 'turn');
  const bytes = Buffer.concat([sealed.sealed, ...sealed.parts].map(fromBase64));
  expect(bytes.length).toBeLessThan(JSON.stringify(record).length / 4);
  expect(bytes.includes('Wickenford')).toBe(false);
  expect(
    (await openCopy(await keyFromPhrase(OWNER.phrase.toUpperCase().replaceAll(' ', ', ')), sealed, EMPTY))
      .record,
  ).toEqual(record);
  await expect(
    openCopy(await keyFromPhrase(newPhrase(seededRandom().chance)), sealed, EMPTY),
  ).rejects.toThrow('damaged');
  await expect(keyFromPhrase('apple river')).rejects.toThrow('7 words; this has 2');
});

test('a restored campaign accepts the table as it was backed up, and stops at one that went farther', async () => {
  const { referee, doc } = await seatTable([]);
  const backup = { record: referee.game.record, document: Y.encodeStateAsUpdate(doc) };
  for (const move of [setOut, rollFor(), makeCamp]) await referee.play(move);
  const restored = new Referee(inherit(backup, 'new'), new Y.Doc(), async () => {}, calmRandom('new'));
  // However long it plays alone, its revisions must not pass for later.
  for (let day = 0; day < 3; day++) for (const move of [setOut, makeCamp]) await restored.play(move);
  expect(await restored.meet(backup.record.table.stamp)).toBe(true);
  expect(await restored.meet(referee.game.record.table.stamp)).toBe(false);
  expect(await referee.meet(restored.game.record.table.stamp)).toBe(false);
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
