import { expect, onTestFinished, test, vi } from 'vitest';
import { Guest } from '../../../src/link/guest';
import { InvitationLine } from '../../../src/link/invitation-line';
import { parsePairingCode } from '../../../src/link/pairing-code';
import { fakeWebRtc } from '../support/webrtc';

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);
const replyTo = (code: string) => ({ ...parsePairingCode(code, 'invitation'), kind: 'reply' });

async function openLine(rtc = fakeWebRtc()) {
  const line = new InvitationLine();
  onTestFinished(() => line.close());
  line.renew();
  await pass(0.2);
  return { rtc, line };
}

test('each phone that scans gets a code of its own, and replies are taken in any order, once', async () => {
  const { rtc, line } = await openLine();
  const codes = [];
  for (let phone = 0; phone < 11; phone++) {
    codes.push(line.code);
    rtc.all[phone].called();
    await pass(0.2);
  }
  expect(new Set([...codes, line.code]).size).toBe(12);
  for (const phone of [4, 0, 10]) {
    const taking = line.take(replyTo(codes[phone]));
    rtc.all[phone].open();
    await expect(taking).resolves.toHaveProperty('send');
  }
  await expect(line.take(replyTo(codes[4]))).rejects.toThrow('older code');
  line.close();
  expect(rtc.all.flatMap(({ closed }, index) => (closed ? [] : index))).toEqual([0, 4, 10]);
});

test('a reply that never links ends within seconds, with a cause and a fresh code', async () => {
  const { line } = await openLine();
  const first = line.code;
  const ending = line.take(replyTo(first)).catch(({ message }) => message);
  await pass(8.1);
  expect(await ending).toMatch(/cannot reach each other.*scan this code again/);
  expect(line.code).toMatch(/^hexfare/);
  expect(line.code).not.toBe(first);
});

test('with no address there is no code, until the Wi-Fi is back', async () => {
  const rtc = fakeWebRtc();
  const addresses = rtc.addresses.splice(0);
  const { line } = await openLine(rtc);
  expect([line.code, line.fault.message]).toEqual([null, expect.stringContaining('no network address')]);
  rtc.addresses.push(...addresses);
  await pass(2.5);
  expect([line.code, line.fault]).toEqual([expect.stringMatching(/^hexfare/), null]);
});

test('a GM on mobile data is told before anybody scans', async () => {
  const rtc = fakeWebRtc();
  rtc.addresses = ['100.72.3.4', '2001:db8::1'];
  const { line } = await openLine(rtc);
  expect([line.code, line.fault.message]).toEqual([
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
