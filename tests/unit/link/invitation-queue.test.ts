import { expect, onTestFinished, test, vi } from 'vitest';
import { Guest } from '../../../src/link/guest';
import { InvitationQueue } from '../../../src/link/pairing/invitation-queue';
import { parsePairingCode } from '../../../src/link/pairing/pairing-code';
import { fakeWebRtc } from '../support/webrtc';

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const replyTo = (code: string) => ({ ...parsePairingCode(code, 'invitation'), kind: 'reply' });

async function openLine(rtc = fakeWebRtc()) {
  const queue = new InvitationQueue();
  onTestFinished(() => queue.close());
  queue.renew();
  await pass(0.2);
  return { rtc, queue };
}

test('each phone that scans gets a code of its own, and replies are taken in any order, once', async () => {
  const { rtc, queue } = await openLine();
  const codes = [];
  for (let phone = 0; phone < 11; phone++) {
    codes.push(queue.code);
    rtc.all[phone].called();
    await pass(0.2);
  }
  expect(new Set([...codes, queue.code]).size).toBe(12);
  for (const phone of [4, 0, 10]) {
    const taking = queue.take(replyTo(codes[phone]));
    rtc.all[phone].open();
    await expect(taking).resolves.toHaveProperty('send');
  }
  await expect(queue.take(replyTo(codes[4]))).rejects.toThrow('older code');
  queue.close();
  expect(rtc.all.flatMap(({ closed }, index) => (closed ? [] : index))).toEqual([0, 4, 10]);
});

test('a reply that never links ends within seconds, with a cause and a fresh code', async () => {
  const { queue } = await openLine();
  const first = queue.code;
  const ending = queue.take(replyTo(first)).catch(({ message }) => message);
  await pass(8.1);
  expect(await ending).toMatch(/cannot reach each other.*scan this code again/);
  expect(queue.code).toMatch(/^hexfare/);
  expect(queue.code).not.toBe(first);
});

test('with no address there is no code, until the Wi-Fi is back', async () => {
  const rtc = fakeWebRtc();
  const addresses = rtc.addresses.splice(0);
  const { queue } = await openLine(rtc);
  expect([queue.code, queue.fault.message]).toEqual([null, expect.stringContaining('no network address')]);
  rtc.addresses.push(...addresses);
  await pass(2.5);
  expect([queue.code, queue.fault]).toEqual([expect.stringMatching(/^hexfare/), null]);
});

test('a GM on mobile data is told before anybody scans', async () => {
  const rtc = fakeWebRtc();
  rtc.addresses = ['100.72.3.4', '2001:db8::1'];
  const { queue } = await openLine(rtc);
  expect([queue.code, queue.fault.message]).toEqual([
    expect.stringMatching(/^hexfare/),
    expect.stringContaining('mobile data or a VPN'),
  ]);
});

test('a phone gives up on a GM’s device that links and then says nothing', async () => {
  fakeWebRtc();
  const wire = { send() {}, listen() {}, close: vi.fn() };
  const ending = new Guest({}).attend(wire).catch(({ message }) => message);
  await pass(7);
  expect(await ending).toContain('Scan its code again');
  expect(wire.close).toHaveBeenCalled();
});
