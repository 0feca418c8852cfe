import 'fake-indexeddb/auto';
import { fromBase64 } from 'lib0/buffer';
import { expect, onTestFinished, test, vi } from 'vitest';
import { chooseSending, holdBack, inkTheMap } from '../../../src/campaign/moves/inking';
import { LINK_VERSION } from '../../../src/campaign/record/format';
import { hexToKey, keyToHex, offsetsWithin } from '../../../src/hex/hex';
import { Host } from '../../../src/link/host';
import { Link } from '../../../src/link/link';
import { Room } from '../../../src/link/transport/room';
import { ArtStore } from '../../../src/storage/art-store';
import { openDatabase } from '../../../src/storage/database';
import { WriteQueue } from '../../../src/storage/write-queue';
import { hexesIn, hexSetOf } from '../../../src/world/hex-set';
import { allTilesOf } from '../../../src/world/map-image';
import { IMAGE, lay, onThePlain } from '../support/art';
import { seatTable } from '../support/table';
import { wirePair } from '../support/wires';

const quiet = () => new Promise((resolve) => setTimeout(resolve, 200));

/** A day out of town, so that three hexes are sketches. */
async function linked(whileCutting = async (_referee, _hex) => {}) {
  const { game, random } = onThePlain().finishDay();
  const { referee, doc } = await seatTable([], random, game.record);
  const room = await Room.open(doc);
  const host = new Host(referee, room, {
    origin: null,
    readTiles: async (keys) => keys.map((key) => ({ key, bytes: Uint8Array.of(1) })),
    cutPatch: (_edition, hex) => whileCutting(referee, hex).then(() => Uint8Array.of(1)),
  });
  const { near, far } = wirePair();
  const database = openDatabase(crypto.randomUUID());
  const store = new ArtStore(database, new WriteQueue(), 'seat');
  const heard = [];
  const link = new Link(far, {
    onMessage(message) {
      if (message.type === 'tile') void store.keepTile(message.key, fromBase64(message.data));
      if (message.type !== 'patch') return;
      heard.push(hexToKey(message.hex));
      void store.keepPatch(message.edition, message.hex, fromBase64(message.data));
    },
  });
  onTestFinished(() => [link, host, room].forEach((each) => each.close()));
  link.start();
  const seated = host.receive(near);
  const attempt = { page: 1, count: 1 };
  link.send({ type: 'hello', format: LINK_VERSION, device: 'phone', stamp: null, copy: null, attempt });
  await seated;
  async function follow(keeper = store) {
    const lacking = await keeper.follow({ image: referee.view.table.image, art: referee.view.art });
    if (lacking.art) link.send({ type: 'want-patches', ...lacking.art });
    if (lacking.image) link.send({ type: 'want-image' });
    return lacking;
  }
  const expectStored = (count) =>
    vi.waitFor(async () => expect(await database.tiles.count()).toBe(count), { timeout: 4000 });
  return { referee, link, heard, store, database, follow, expectStored };
}

test('the host sends only what the view lists, whatever is asked for', async () => {
  const { referee, link, heard } = await linked();
  await referee.play(holdBack(keyToHex('0,1'), true));
  const { edition, hexes } = referee.view.art;
  link.send({ type: 'want-patches', edition: IMAGE.id, hexes });
  await quiet();
  expect(heard).toEqual([]);
  link.send({ type: 'want-patches', edition, hexes: hexSetOf(offsetsWithin(9)) });
  await vi.waitFor(() => expect(heard).toHaveLength(6), { timeout: 4000 });
  await quiet();
  expect(heard.toSorted()).toEqual(hexesIn(hexes).map(hexToKey).toSorted());
  expect(heard[0], 'the party’s own comes first').toBe('0,-1');
});

test('a hex that is held back while it is being cut is not sent', async () => {
  const { heard, follow, expectStored } = await linked(async (referee, hex) => {
    if (hexToKey(hex) === '0,-1') await referee.play(holdBack(hex, true));
  });
  await follow();
  await expectStored(6);
  expect(heard).not.toContain('0,-1');
});

test('a phone asks only for what it lacks, and deletes what is taken back', async () => {
  const { referee, heard, store, database, follow, expectStored } = await linked();
  await follow();
  await expectStored(7);
  expect((await follow(new ArtStore(database, new WriteQueue(), 'seat'))).art).toBeNull();
  await referee.play(inkTheMap);
  await follow();
  await expectStored(10);
  expect(heard).toHaveLength(10);

  const [held, { edition }] = [keyToHex('0,1'), referee.view.art];
  await referee.play(holdBack(held, true));
  await follow();
  await store.keepPatch(edition, held, Uint8Array.of(1));
  expect([await database.tiles.count(), store.hasPatch(edition, held)]).toEqual([9, false]);
  await referee.play(chooseSending('nothing'));
  await follow();
  await expectStored(0);
});

test('a whole image leaves the phone when it is withdrawn, and comes again if it is sent again', async () => {
  const { referee, follow, expectStored } = await linked();
  const image = { ...IMAGE, id: 'clean', width: 600, height: 400 };
  await referee.play(lay('players', image));
  for (const sending of ['whole', 'nothing', 'whole']) {
    await referee.play(chooseSending(sending));
    await follow();
    await expectStored(sending === 'whole' ? allTilesOf(image).length : 0);
  }
});
