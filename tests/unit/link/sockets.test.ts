import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Connection } from '../../../src/link/transport/connection';
import { invite } from '../../../src/link/pairing/pairing';
import { Reconnector } from '../../../src/link/reconnect/reconnector';
import { fakeWebRtc } from '../support/webrtc';

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const endpoint = { ufrag: 'ufrag', password: 'password', fingerprint: 'b'.repeat(64), candidates: [] };
const ticket = { offer: endpoint, credentials: endpoint };

/** The GM's side of eleven links, with phones that answer as real ones do. */
async function fullTable(rtc: ReturnType<typeof fakeWebRtc>) {
  let batches = 0;
  const phones = [];
  for (let index = 0; index < 11; index++) {
    const live = new Connection();
    await Promise.all([live.offer(), pass(0.2)]);
    const peer = rtc.all.at(-1);
    peer.open();
    const store = { kept: null, keep: async (kept) => void (store.kept = kept) };
    const reconnector = new Reconnector({ certificate: {}, store, patience: 3000, onWire() {} });
    const phone = {
      peer,
      reconnector,
      live: true,
      confirms: true,
      stored: null,
      want: () =>
        reconnector.hear({ type: 'want', batch: ++batches, standbys: [endpoint, endpoint, endpoint] }),
      send(message) {
        if (message.type === 'rearm') phone.want();
        if (message.type === 'held') phone.stored = message;
        if (message.type === 'held' && phone.confirms)
          reconnector.hear({ type: 'armed', batch: message.batch });
        if (message.type === 'want')
          reconnector.hear({
            ...message,
            type: 'held',
            answers: message.standbys,
            wayBack: { tickets: [ticket], invitation: null },
          });
      },
      close: () => [reconnector, live].forEach((each) => each.close()),
    };
    phones.push(phone);
  }
  for (const phone of phones) {
    void phone.reconnector.attach(phone);
    phone.want();
  }
  await pass(10);
  return phones;
}

function expectWithinLimits(rtc, phones) {
  expect(rtc.mostGathering).toBe(1);
  expect(rtc.mostSockets).toBeLessThan(200);
  expect(phones.filter(({ peer }) => peer.closed)).toEqual([]);
}

function expectAllArmed(rtc, phones) {
  const held = new Set([...rtc.holding].map(({ ufrag }) => ufrag));
  for (const { stored } of phones) {
    const { tickets, invitation } = stored.wayBack;
    const ways = [...stored.answers, ...tickets.map(({ offer }) => offer), invitation.endpoint];
    expect(ways.map(({ ufrag }) => held.has(ufrag))).toEqual(Array(6).fill(true));
  }
}

test('eleven phones, and all of them rearming at once, stay within Safari’s sockets', async () => {
  const rtc = fakeWebRtc();
  const phones = await fullTable(rtc);
  onTestFinished(() => phones.forEach((phone) => phone.close()));
  expectAllArmed(rtc, phones);
  const before = phones.map(({ stored }) => stored.batch);

  rtc.page.dispatchEvent(new Event('online'));
  await pass(3);
  // A pairing that somebody is watching waits for one connection at most.
  let invitation;
  void invite().then((made) => (invitation = made));
  await pass(0.25);
  expect(invitation).toBeDefined();
  invitation.connection.close();
  await pass(10);
  expect(phones.filter(({ stored }) => before.includes(stored.batch))).toEqual([]);
  expectAllArmed(rtc, phones);

  // Every phone goes into a pocket, and the GM's device calls them all.
  for (const phone of phones) phone.live = false;
  await pass(60);
  expectAllArmed(rtc, phones);
  expectWithinLimits(rtc, phones);
});

test('so do phones that sleep, wake and vanish in the middle of rearming', async () => {
  const rtc = fakeWebRtc();
  const event = fc.record({
    phone: fc.nat(10),
    live: fc.boolean(),
    confirms: fc.boolean(),
    seconds: fc.constantFrom(0, 0, 0.1, 1, 3),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(event, { minLength: 40, maxLength: 60 }), async (events) => {
      const phones = await fullTable(rtc);
      try {
        for (const { phone, seconds, ...state } of events) {
          Object.assign(phones[phone], state).want();
          await pass(seconds);
        }
        await pass(15);
        expectWithinLimits(rtc, phones);
      } finally {
        for (const phone of phones) phone.close();
        await pass(1);
      }
      expect(rtc.all.splice(0).filter(({ closed }) => !closed)).toEqual([]);
    }),
    { numRuns: 3 },
  );
});
