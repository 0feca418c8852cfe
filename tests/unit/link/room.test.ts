import * as encoding from 'lib0/encoding';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as Y from 'yjs';
import { LARGEST_MESSAGE } from '../../../src/link/transport/chunked-wire';
import { isSoundMessage } from '../../../src/link/transport/guard';
import { Room } from '../../../src/link/transport/room';
import { wirePair } from '../support/wires';

async function link(a: Room, b: Room) {
  const { near, far, channels } = wirePair();
  for (const [room, wire] of [
    [a, near],
    [b, far],
  ] as const) {
    const peer = room.join((message) => wire.send(message));
    wire.listen((message) => peer.receive(message));
  }
  return channels;
}

const asMessage = (update) =>
  encoding.encode((encoder) => {
    encoding.writeUint8Array(encoder, Uint8Array.of(0, 2));
    encoding.writeVarUint8Array(encoder, update);
  });

test('y-webrtc’s room syncs 3 MB over our channel, and relays between phones', async () => {
  const docs = [new Y.Doc(), new Y.Doc(), new Y.Doc()];
  docs[0].getMap('m').set('large', 'x'.repeat(3_000_000));
  const [gm, one, two] = await Promise.all(docs.map((doc) => Room.open(doc)));
  onTestFinished(() => [gm, one, two].forEach((room) => room.close()));
  const [channel] = await link(gm, one);
  await link(gm, two);
  docs[1].getMap('m').set('roll', 17);
  await vi.waitFor(
    () =>
      expect([docs[2].getMap('m').get('large')?.length, docs[2].getMap('m').get('roll')]).toEqual([
        3_000_000, 17,
      ]),
    20_000,
  );
  expect(channel.fullest).toBeLessThan(1_100_000);
});

test('what one phone sends reaches another with the GM’s answer, or soon if there is none', async () => {
  const docs = [new Y.Doc(), new Y.Doc(), new Y.Doc()];
  const [gm, ...phones] = await Promise.all(docs.map((doc) => Room.open(doc)));
  onTestFinished(() => [gm, ...phones].forEach((room) => room.close()));
  for (const phone of phones) {
    const atGm = gm.join((message) => queueMicrotask(() => atPhone.receive(message)));
    const atPhone = phone.join((message) => queueMicrotask(() => atGm.receive(message)));
  }
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [own, one, two] = docs.map((doc) => doc.getMap('m'));
  await vi.advanceTimersByTimeAsync(1000);

  one.set('roll', 17);
  await vi.advanceTimersByTimeAsync(0);
  expect([own.toJSON(), two.toJSON()]).toEqual([{ roll: 17 }, {}]);
  own.set('total', 21);
  await vi.advanceTimersByTimeAsync(0);
  expect(two.toJSON()).toEqual({ roll: 17, total: 21 });

  one.set('roll', 3);
  await vi.advanceTimersByTimeAsync(1000);
  expect(two.get('roll')).toBe(3);
});

test('a message over the limit is dropped, and the next one arrives', async () => {
  const { near, far } = wirePair();
  const lengths = [];
  far.listen((message) => lengths.push(message.length));
  near.send(new Uint8Array(LARGEST_MESSAGE + 1));
  near.send(new Uint8Array(16 * 1024));
  await vi.waitFor(() => expect(lengths).toEqual([16 * 1024]), 20_000);
});

test('the guard refuses every truncation of an update', () => {
  const phone = new Y.Doc();
  phone.getMap('m').set('a', { faces: [3] });
  phone.getMap('m').set('a', 'again');
  const update = Y.encodeStateAsUpdate(phone);
  expect(isSoundMessage(new Y.Doc(), asMessage(update))).toBe(true);
  for (let length = 0; length < update.length; length++)
    expect(isSoundMessage(new Y.Doc(), asMessage(update.slice(0, length)))).toBe(false);
});

test('the guard refuses an update that writes or deletes the GM’s future', () => {
  const [gm, forger] = [new Y.Doc(), new Y.Doc()];
  gm.getMap('m').set('a', 1);
  expect(isSoundMessage(gm, asMessage(Y.encodeStateAsUpdate(gm)))).toBe(true);
  forger.clientID = gm.clientID;
  for (const value of [1, 2, 3]) forger.getMap('m').set('a', value);
  expect(isSoundMessage(gm, asMessage(Y.encodeStateAsUpdate(forger)))).toBe(false);
  expect(isSoundMessage(gm, asMessage(Y.encodeStateAsUpdate(forger, Y.encodeStateVector(forger))))).toBe(
    false,
  );
});

test('opening a room does not broadcast the document', async () => {
  const [doc, broadcast] = [new Y.Doc(), vi.spyOn(BroadcastChannel.prototype, 'postMessage')];
  onTestFinished(() => broadcast.mockRestore());
  doc.getMap('m').set('large', 'x'.repeat(10_000));
  const room = await Room.open(doc);
  onTestFinished(() => room.close());
  await new Promise(setImmediate);
  expect(broadcast.mock.calls.filter(([message]) => message.byteLength > 1000)).toEqual([]);
});
