import { expect, onTestFinished, test, vi } from 'vitest';
import * as Y from 'yjs';
import { setOut } from '../../../src/campaign/moves/play';
import { post } from '../../../src/campaign/sync/inbox';
import { partsOf } from '../../../src/campaign/sync/party-document';
import { BackupSender } from '../../../src/link/backup/backup-sender';
import { DisplayFeed } from '../../../src/link/display-feed';
import { Guest } from '../../../src/link/guest';
import { Host } from '../../../src/link/host';
import { makeJson } from '../../../src/link/messages';
import { Room } from '../../../src/link/transport/room';
import { seatTable } from '../support/table';
import { wirePair } from '../support/wires';

const LATER = { epoch: 9, device: 'another', revision: 9 };
const settle = () => new Promise((resolve) => setTimeout(resolve, 60));

async function tableWithDisplay() {
  const table = await seatTable(['borrec']);
  const room = await Room.open(table.doc);
  const host = new Host(table.referee, room, { certificate: null, origin: null });
  const feed = new DisplayFeed();
  const seat = {
    device: 'television',
    display: true,
    copy: null,
    stamp: () => LATER,
    room: () => feed.openRoom(),
    keepPass() {},
    keepRemoved() {},
  };
  const guest = new Guest({ openSeat: async () => seat });
  onTestFinished(() => [guest, feed, host, room].forEach((each) => each.close()));
  async function link() {
    const [{ near, far }, before] = [wirePair(), feed.doc];
    await Promise.all([host.receive(near), guest.attend(far)]);
    await vi.waitFor(() => expect(feed.doc).not.toBe(before));
    return far;
  }
  const shown = () => partsOf(feed.doc).view.toJSON();
  return { ...table, feed, seat, link, shown, wire: await link() };
}

test('a display follows the view, and nothing that it writes or says is taken', async () => {
  const { referee, doc, feed, shown, wire } = await tableWithDisplay();
  await referee.play(setOut);
  await vi.waitFor(() => expect(shown()).toEqual(partsOf(doc).view.toJSON()));
  const [record, document] = [referee.game.record, Y.encodeStateAsUpdate(doc)];
  for (const device of ['television', 'phone0'])
    post(feed.doc, device, `from-${device}`, { kind: 'supply', supply: 'rations', by: 9 });
  partsOf(feed.doc).view.delete('today');
  wire.send(Uint8Array.of(0, ...makeJson({ type: 'superseded', stamp: LATER })));
  await settle();
  expect(referee.game.record).toBe(record);
  expect(Y.encodeStateAsUpdate(doc)).toEqual(document);
});

test('a display stays one whatever it says later, and each link gives it the GM’s view afresh', async () => {
  const { referee, doc, feed, seat, link, shown } = await tableWithDisplay();
  partsOf(feed.doc).view.set('today', 'from a day that was never played');
  seat.display = false;
  await link();
  expect(shown()).toEqual(partsOf(doc).view.toJSON());
  expect(referee.game.record.table.seats.at(-1)).toMatchObject({ name: 'Display 1', display: true });
});

test('a display gets no sealed copy', async () => {
  const follow = vi.spyOn(BackupSender.prototype, 'follow');
  onTestFinished(() => follow.mockRestore());
  await tableWithDisplay();
  expect(follow).toHaveBeenCalled();
  expect(follow.mock.calls.flatMap(([, links]) => links)).toHaveLength(0);
});

test('a phone can neither hand a character to a display nor write in its name', async () => {
  const { referee, doc } = await tableWithDisplay();
  post(doc, 'phone0', 'a', { kind: 'sheet', character: 'borrec', patch: { holder: 'television' } });
  post(doc, 'television', 'b', { kind: 'character', character: 'new', name: 'Nobody' });
  await referee.review();
  const holders = referee.game.record.party.members.flatMap(({ holder }) => holder ?? []);
  expect(holders).toEqual(['phone0']);
});
