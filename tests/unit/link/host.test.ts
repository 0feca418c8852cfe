import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as Y from 'yjs';
import { keyFromSecret, seal } from '../../../src/campaign/backup/seal';
import { makeCamp, setOut } from '../../../src/campaign/moves/play';
import { rollFor } from '../../../src/campaign/moves/dice';
import { phaseOf } from '../../../src/campaign/progress';
import { removeSeat } from '../../../src/campaign/moves/seating';
import { LINK_VERSION } from '../../../src/campaign/record/format';
import { FrameReader, makeFrames } from '../../../src/link/camera/frames';
import { Guest } from '../../../src/link/guest';
import { answerPhone, parcelFromPhone, takeAnswer } from '../../../src/link/camera/hand-over';
import { Host } from '../../../src/link/host';
import { makeJson } from '../../../src/link/messages';
import { openParcel } from '../../../src/link/camera/parcel';
import { Room } from '../../../src/link/transport/room';
import { seatTable } from '../support/table';
import { wirePair } from '../support/wires';

// Ways back need real WebRTC, and the browser tests cover them.
vi.mock('../../../src/link/reconnect/reconnector', () => ({
  Reconnector: class {
    async attach() {}
    hear() {}
    close() {}
  },
}));

async function hostWithStranger(only?: string) {
  const table = await seatTable(['borrec']);
  const room = await Room.open(table.doc, 10_000);
  const host = new Host(table.referee, room, { certificate: {}, wayBack: () => null, origin: null });
  onTestFinished(() => [host, room].forEach((each) => each.close()));
  const { near, far } = wirePair();
  const heard = [];
  far.listen((frame) =>
    heard.push(frame[0] === 1 ? 'document' : JSON.parse(Buffer.from(frame.subarray(1))).type),
  );
  const seated = host.receive(near, only).catch((error) => error.message);
  const say = (message) => far.send(Uint8Array.of(0, ...makeJson(message)));
  const hello = (device) =>
    say({
      type: 'hello',
      format: LINK_VERSION,
      device,
      stamp: null,
      copy: null,
      attempt: { page: 1, count: 1 },
    });
  const sendUpdate = (update) =>
    far.send(
      Uint8Array.of(
        1,
        0,
        2,
        (update.length & 127) | 128,
        ((update.length >> 7) & 127) | 128,
        update.length >> 14,
        ...update,
      ),
    );
  return { ...table, host, far, heard, seated, say, hello, sendUpdate };
}

const quiet = () => new Promise((resolve) => setTimeout(resolve, 700));

test('before its hello, a device gets no data and can write none', async () => {
  const { referee, doc: gms, far, heard, sendUpdate } = await hostWithStranger();
  const doc = new Y.Doc();
  doc.getMap('changes').set('x', { kind: 'supply', supply: 'rations', by: 9 });
  sendUpdate(Y.encodeStateAsUpdate(doc));
  far.send(Uint8Array.of(1, 0, 0, 1, 0));
  await referee.play(setOut);
  await quiet();
  expect([new Set(heard), gms.getMap('changes').size, referee.view.standing.supplies.rations]).toEqual([
    new Set(['beat']),
    0,
    30,
  ]);
});

test.each([
  ['phone0', 'another'],
  ['gone', 'gone'],
  ['gone', 'phone0'],
])('a way back made for %s does not seat %s', async (only, claimed) => {
  const { heard, seated, hello, referee } = await hostWithStranger(only);
  hello(claimed);
  expect(await seated).toContain('no seat');
  await quiet();
  expect([heard.filter((type) => type !== 'beat'), referee.game.record.table.seats.length]).toEqual([
    ['refused'],
    1,
  ]);
});

test.each([
  [2, undefined, 'has an older Hexfare. Update the app there'],
  [LINK_VERSION + 1, LINK_VERSION + 1, 'has a newer Hexfare. Update the app on this device'],
])(
  'a phone of version %i is welcomed, so that it can say why, and gets no data',
  async (version, format, advice) => {
    const { host, heard, seated, say } = await hostWithStranger('phone0');
    say({ type: 'knock', format: version });
    say({ type: 'hello', format, device: 'phone0', stamp: null, copy: null, attempt: { page: 1, count: 1 } });
    expect(await seated).toContain(advice);
    await quiet();
    expect([heard.filter((type) => type !== 'beat'), [...host.otherVersions]]).toEqual([
      ['welcome'],
      [['phone0', version]],
    ]);
  },
);

test.each([
  [2, 'has an older Hexfare'],
  [LINK_VERSION + 1, 'has a newer Hexfare'],
])('a phone refuses a GM, and a parcel, of version %i', async (format, advice) => {
  const { near, far } = wirePair();
  const openSeat = vi.fn();
  const attending = new Guest({ openSeat }).attend(near);
  far.send(Uint8Array.of(0, ...makeJson({ type: 'welcome', format, campaign: 'abc', name: 'Reach' })));
  await expect(attending).rejects.toThrow(advice);
  expect(openSeat).not.toHaveBeenCalled();
  const parcel = makeJson({ format, from: 'gm', stamp: null, has: '', update: '' });
  await expect(openParcel('key', 'gm', await seal(await keyFromSecret('key'), parcel))).rejects.toThrow(
    advice,
  );
});

test('a removed device gets nothing new', async () => {
  const { host, referee, heard, seated, hello } = await hostWithStranger('phone0');
  hello('phone0');
  await seated;
  await host.remove('phone0');
  hello('phone0');
  for (const move of [setOut, makeCamp]) await referee.play(move);
  await quiet();
  expect(heard).toContain('document');
  expect(heard.slice(heard.indexOf('refused') + 1).filter((type) => type !== 'beat')).toEqual([]);
});

test('garbage, an oversized update and a forged stamp never stop the game', async () => {
  const { referee, doc: gms, parts, far, seated, hello, sendUpdate } = await hostWithStranger('phone0');
  hello('phone0');
  await seated;
  const bytes = fc.tuple(
    fc.constantFrom([0], [1], [1, 0, 1], [1, 0, 2], [1, 1], [7]),
    fc.uint8Array({ maxLength: 40 }),
  );
  for (const [start, rest] of fc.sample(bytes, 400)) far.send(Uint8Array.of(...start, ...rest));
  const [large, forged] = [new Y.Doc(), new Y.Doc()];
  large.getMap('other').set('large', 'x'.repeat(20_000));
  forged.clientID = 2 ** 32 - 1;
  forged.getMap('view').set('stamp', { epoch: 99, device: 'z', revision: 0 });
  forged.getMap('other').set('arrived', true);
  for (const doc of [large, forged]) sendUpdate(Y.encodeStateAsUpdate(doc));
  await vi.waitFor(() => expect(gms.getMap('other').has('arrived')).toBe(true));
  for (const move of [setOut, rollFor(), makeCamp]) await referee.play(move);
  expect([
    gms.getMap('other').has('large'),
    parts.view.get('today').day,
    parts.view.get('stamp').epoch,
  ]).toEqual([false, 2, 1]);
});

test('a parcel carries a turn both ways, and only for a seated phone', async () => {
  const { referee, doc, phones } = await seatTable(['borrec', 'wren']);
  const [{ key }, other] = referee.game.record.table.seats;
  const [{ player, doc: own }] = phones;
  await phones[0].rollAll();
  for (const move of [setOut, rollFor('wren')]) await referee.play(move);
  const shown = await parcelFromPhone(player, own, key);
  const { sealed } = await answerPhone(referee, doc, shown);
  await expect(takeAnswer(phones[1].player, phones[1].doc, other.key, sealed)).rejects.toThrow(
    'for another phone',
  );
  await takeAnswer(player, own, key, sealed);
  expect([phaseOf(referee.game.run), player.state().view, player.state().unsent]).toEqual([
    'camp',
    referee.view,
    [],
  ]);
  expect(makeFrames(shown).length).toBeLessThan(5);
  await referee.play(removeSeat('phone0'));
  await expect(answerPhone(referee, doc, shown)).rejects.toThrow('no seat');
});

test('frames reassemble in any order, with repeats', () => {
  fc.assert(
    fc.property(
      fc.uint8Array({ minLength: 1, maxLength: 3000, size: 'max' }),
      fc.array(fc.nat()),
      (bytes, picks) => {
        const [frames, reader] = [makeFrames(bytes), new FrameReader()];
        const read = [...picks.map((pick) => frames[pick % frames.length]), ...frames.toReversed(), ...frames]
          .map((frame) => reader.read(frame))
          .filter(Boolean);
        expect(read.map((each) => [...each])).toEqual([[...bytes]]);
      },
    ),
  );
});
