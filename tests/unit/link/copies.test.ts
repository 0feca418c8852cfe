import { toBase64 } from 'lib0/buffer';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as Y from 'yjs';
import { inherit } from '../../../src/campaign/backup/backup';
import { openCopy } from '../../../src/campaign/backup/sealed-copy';
import { originOf, whatWouldGo } from '../../../src/campaign/backup/comparison';
import { keyFromPhrase } from '../../../src/campaign/backup/phrase';
import { makeCamp, setOut } from '../../../src/campaign/moves/play';
import { rollFor } from '../../../src/campaign/moves/dice';
import { amended } from '../../../src/campaign/record/record';
import { Referee } from '../../../src/campaign/sync/referee';
import { BackupSender } from '../../../src/link/backup/backup-sender';
import { meetPhone } from '../../../src/link/backup/later-play';
import { openFound } from '../../../src/link/backup/recovery';
import { backupAt, EMPTY, sealWhole } from '../support/backups';
import { calmRandom } from '../support/random';
import { OWNER, seatTable } from '../support/table';

const key = await keyFromPhrase(OWNER.phrase);
const withNote = (record, id, secret = false) =>
  amended(record, {
    history: { notes: [...record.history.notes, { id, author: 'GM', text: id, day: 1, secret }] },
  });
const note =
  (id, secret?) =>
  ({ record }) =>
    withNote(record, id, secret);
const A_DAY = [setOut, rollFor(), makeCamp];

test('the copy goes once a change has settled, and after camp however busy the GM is', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  const [backupSender, copies] = [new BackupSender(), []];
  const link = { live: true, syncing: true, send: ({ copy }) => copies.push(copy) };
  const arrival = async (count) => {
    while (copies.length < count) await new Promise(setImmediate);
    await backupSender.sendParts(link, copies.at(-1).needs);
    const { sealed, parts } = copies.pop();
    return (await openCopy(key, { sealed, parts: Object.values(parts) }, EMPTY)).record;
  };
  let { record } = backupAt(0);
  const change = (changed, wait) => {
    backupSender.follow((record = changed), [link]);
    vi.advanceTimersByTime(wait);
  };
  change(record, 1500);
  await arrival(1);
  for (const id of ['a', 'b', 'c']) change(withNote(record, id, true), 2000);
  change(record, 1000);
  expect((await arrival(2)).history.notes).toHaveLength(3);
  change(backupAt(1).record, 1000);
  change(withNote(record, 'd'), 500);
  expect(await arrival(3)).toEqual(record);
  change(record, 60_000);
  expect(copies.map(({ parts }) => parts)).toEqual([{}, {}, {}]);
  // A link that is sent no copies, as a display's, cannot ask for one.
  await backupSender.sendParts({ ...link }, copies[2].needs);
  // However many changes lie between them, the labels only count the copies.
  expect(copies.map(({ turn }) => turn.replace(/[\w-]{36}/, 'page'))).toEqual(
    [1, 2, 3].map((n) => `1/gm/page/${n}`),
  );
});

describe('a restored campaign meets a phone', () => {
  /** A table at its second morning, whose phone holds the copy from camp. */
  async function oldTable() {
    const table = await seatTable([]);
    const old = {
      referee: table.referee,
      copy: null,
      play: async (...moves) => {
        for (const move of moves) await old.referee.play(move);
      },
      sendCopy: async () => (old.copy = await sealWhole(key, old.referee.game.record, '1/gm/page/1')),
      backUp: () => ({ record: old.referee.game.record, document: Y.encodeStateAsUpdate(table.doc) }),
      /** As opening the campaign again may. */
      bumpStamp: () =>
        old.play(({ record }) =>
          amended(record, {
            table: { stamp: { ...record.table.stamp, revision: record.table.stamp.revision + 1 } },
          }),
        ),
    };
    await old.play(...A_DAY);
    await old.sendCopy();
    return old;
  }

  async function restore(backup) {
    const [record, doc] = [inherit(backup, 'new'), new Y.Doc()];
    Y.applyUpdate(doc, backup.document);
    const referee = new Referee(record, doc, async () => {}, calmRandom('new'));
    await referee.start();
    return { referee, origin: await originOf(backup, record.table.stamp.epoch) };
  }

  async function meet({ referee, origin }, old) {
    const { record, document } = old.backUp();
    const laterPlay = { kept: null, keep: async (found) => (laterPlay.kept = found) };
    const find = async () => ({ ...old.copy, document: toBase64(document) });
    const hello = { stamp: record.table.stamp, copy: old.copy.turn };
    const goesOn = await meetPhone(referee, hello, { find }, { origin, laterPlay });
    expect(referee.game.record.table.overtakenBy === null).toBe(goesOn);
    return { goesOn, offer: laterPlay.kept && (await openFound(OWNER.phrase, laterPlay.kept)).record };
  }

  test.each([
    ['from camp', false],
    ['sent after the backup', true],
  ])('with notes written after camp, and a copy %s, it carries on', async (_when, resend) => {
    const old = await oldTable();
    await old.play(note('open'), note('secret', true));
    const fresh = await restore(old.backUp());
    await old.bumpStamp();
    if (resend) await old.sendCopy();
    expect(await meet(fresh, old)).toEqual({ goesOn: true, offer: null });
    expect(fresh.referee.game.record.history.notes).toHaveLength(2);
  });

  test('that saw later play but holds an older copy, it steps down and offers nothing', async () => {
    const old = await oldTable();
    await old.play(note('open'));
    const fresh = await restore(old.backUp());
    await old.play(...A_DAY);
    expect(await meet(fresh, old)).toEqual({ goesOn: false, offer: null });
  });

  test('whose copy is later only in secret, it offers that', async () => {
    const old = await oldTable();
    const fresh = await restore(old.backUp());
    await old.play(note('secret', true));
    await old.sendCopy();
    expect(await meet(fresh, old)).toEqual({ goesOn: false, offer: old.referee.game.record });
  });

  test('after playing on alone, it still offers the later copy, and says what would go', async () => {
    const old = await oldTable();
    const fresh = await restore(old.backUp());
    await old.play(setOut);
    await old.sendCopy();
    for (const move of [...A_DAY, ...A_DAY, note('here')]) await fresh.referee.play(move);
    const { offer } = await meet(fresh, old);
    expect(whatWouldGo(fresh.referee.game.record, offer)).toEqual(['2 turns played here', '1 note']);
  });

  test('but the device that it replaced never takes the table back by itself', async () => {
    const [old, other] = [await oldTable(), await oldTable()];
    other.referee = (await restore(old.backUp())).referee;
    expect(await meet({ referee: old.referee, origin: null }, other)).toEqual({ goesOn: false, offer: null });
  });
});
