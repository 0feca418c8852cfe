import { expect, test, vi } from 'vitest';
import { Guest } from '../../../src/link/guest';
import { StandbyPool } from '../../../src/link/reconnect/standby-pool';
import { invite } from '../../../src/link/pairing/pairing';
import { Recovery } from '../../../src/link/backup/recovery';
import { RelayListener } from '../../../src/link/relay/listener';
import { fakeWebRtc } from '../support/webrtc';

const topics = vi.hoisted(() => new Map());
vi.mock('../../../src/link/relay/relay', () => ({
  Relay: class {
    subscribe() {}
    close() {}
    join = async (secret, hear) => void topics.set(secret, hear);
  },
}));
vi.mock('../../../src/campaign/backup/phrase', () => ({ keyFromPhrase: async () => ({ tag: 'tag' }) }));

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

test('the GM does not wait for the copy on a phone that has gone', async () => {
  fakeWebRtc();
  const [ears, asleep] = [[], new Set()];
  const end = (side: number) => ({
    send: (frame) => asleep.has(side) || queueMicrotask(() => ears[1 - side]?.(frame)),
    listen: (hear) => void (ears[side] = hear),
    close: () => void asleep.add(0).add(1),
  });
  const recovery = Recovery.over(end(0));
  const guest = new Guest({ findCopy: async () => ({ sealed: 'copy', document: '' }) });
  guest.attend(end(1)).catch(() => undefined);
  await pass(1);

  asleep.add(1);
  const failing = recovery.find('phrase').catch(({ message }) => message);
  await pass(7);
  expect(await failing).toContain('did not answer');
});

test('a GM who leaves to look up the recovery phrase can still fetch the copy', async () => {
  fakeWebRtc();
  const [ears, state] = [[], { away: false, closed: false }];
  const end = (side: number) => ({
    send: (frame) =>
      state.closed || (state.away && side === 0) || queueMicrotask(() => ears[1 - side]?.(frame)),
    listen: (hear) => void (ears[side] = hear),
    close: () => void (state.closed = true),
  });
  const recovery = Recovery.over(end(0));
  new Guest({ findCopy: async () => ({ sealed: 'copy', document: '' }) })
    .attend(end(1))
    .catch(() => undefined);
  await pass(1);
  state.away = true;
  await pass(30);
  state.away = false;
  const finding = recovery.find('phrase');
  await pass(1);
  expect(state.closed).toBe(false);
  expect(await finding).toMatchObject({ sealed: 'copy' });
});

test('callers who never link, behind an ICE server that never answers, do not hold up a pairing or a ticket', async () => {
  const rtc = fakeWebRtc();
  vi.stubGlobal(
    'RTCPeerConnection',
    class extends RTCPeerConnection {
      constructor({ iceServers }) {
        super();
        if (iceServers.length > 0) this.dispatchEvent = () => true;
      }
    },
  );
  const door = new RelayListener(
    { url: '', iceServers: [{ urls: 'stun:nowhere.invalid' }], secret: 'link' },
    () => undefined,
  );
  const keys = ['a', 'b', 'c', 'd'];
  door.setSeats(keys.map((key) => ({ key, device: key })));
  setInterval(
    () => keys.forEach((caller) => topics.get(caller)({ type: 'call', caller }, () => undefined)),
    1500,
  );
  await pass(120);

  const done = [];
  void invite().then(() => done.push('code'));
  const standbys = [{ ufrag: 'ufrag', password: 'password', fingerprint: 'b'.repeat(64), candidates: [] }];
  void new StandbyPool({}, () => undefined).hold({ batch: 1, standbys }, ({ type }) => done.push(type));
  await pass(3.5);
  expect(done.slice(0, 2)).toEqual(['code', 'ticket']);
  await pass(15);
  expect(done).toContain('held');
  expect(rtc.all.filter(({ closed }) => !closed).length).toBeLessThan(12);
});
