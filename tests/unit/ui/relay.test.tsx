import 'fake-indexeddb/auto';
import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  type JoinLink,
  joinLinkIn,
  LAN_RELAY,
  makeJoinLink,
  parseJoinLink,
} from '../../../src/campaign/record/relay-settings';
import { RelayListener } from '../../../src/link/relay/listener';
import { openDatabase } from '../../../src/storage/database';
import { WriteQueue } from '../../../src/storage/write-queue';
import type { GmSession } from '../../../src/ui/gm/session';
import { takeLanRelayByDefault, turnRelayOff } from '../../../src/ui/gm/table/lan-relay';
import { JoiningByLink } from '../../../src/ui/player/JoiningByLink';

const world = vi.hoisted(() => ({ relayIsUp: true, devicesMeet: true }));
vi.mock('../../../src/link/transport/connection', () => {
  const endpoint = {
    fingerprint: 'ab'.repeat(32),
    ufrag: 'ufrag',
    password: 'p'.repeat(24),
    candidates: [{ address: 'hidden.local', port: 9 }],
  };
  return {
    Connection: class {
      prepare = async () => endpoint;
      offer = this.prepare;
      answer = this.prepare;
      accept = async () => undefined;
      openWithin = async () => (world.devicesMeet ? {} : null);
      close = () => undefined;
    },
  };
});
// Node's WebCrypto refuses jsdom's buffers.
vi.mock('../../../src/campaign/backup/seal', async (real) => ({
  ...(await real<object>()),
  keyFromSecret: async (tag: string) => ({ tag }),
  seal: async (_: unknown, bytes: Uint8Array) => bytes,
  unseal: async (_: unknown, bytes: Uint8Array) => bytes,
}));
vi.mock('../../../src/storage/device', async (real) => ({
  ...(await real<object>()),
  deviceCertificate: async () => ({}),
}));

const LINK: JoinLink = { url: LAN_RELAY, iceServers: [], secret: 'c0'.repeat(16) };
let sockets: FakeSocket[];
let relayListener: RelayListener | undefined;

/** A relay that passes every message to every socket. */
class FakeSocket {
  static OPEN = 1;
  readyState = 0;
  onopen: () => void;
  onmessage: (event: { data: string }) => void;
  constructor(readonly url: string) {
    if (url.startsWith('ws:')) throw new DOMException('Mixed content', 'SecurityError');
    sockets.push(this);
    if (world.relayIsUp) queueMicrotask(() => ((this.readyState = 1), this.onopen()));
  }
  send(data: string) {
    for (const socket of sockets) if (socket.readyState === 1) socket.onmessage({ data });
  }
  close() {
    this.readyState = 3;
  }
}

function openAt(address: string, onLan: boolean) {
  vi.stubGlobal('location', new URL(address));
  document.head.innerHTML = onLan ? '<meta name="hexfare-lan">' : '';
}

const pass = (seconds: number) => vi.advanceTimersByTimeAsync(seconds * 1000);

beforeEach(() => {
  Object.assign(world, { relayIsUp: true, devicesMeet: true });
  sockets = [];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] });
  vi.stubGlobal('WebSocket', FakeSocket).stubGlobal('RTCPeerConnection', Object);
  openAt('https://192.168.1.5:4747/', true);
});
afterEach(() => {
  cleanup();
  relayListener?.close();
  vi.useRealTimers().unstubAllGlobals();
});

function show(link: string) {
  // The GM's device never finishes seating it.
  render(() => <JoiningByLink database={openDatabase()} link={link} onWire={() => new Promise(() => 0)} />);
}

async function ask() {
  relayListener = new RelayListener(LINK, () => undefined);
  show(makeJoinLink(LINK));
  const field = screen.getByLabelText('Your name');
  fireEvent.input(field, { target: { value: 'Robin' } });
  fireEvent.change(field);
  fireEvent.submit(field);
  await pass(2);
}

function expectNextStep(words: string) {
  expect(screen.getByRole('alert').textContent).toContain(words);
  expect(screen.getByRole('link', { name: 'Join by scanning' }).getAttribute('href')).toBe('#/seat/new');
  screen.getByRole('button', { name: 'Check this device' });
}

test.each<[string, Partial<typeof world>, () => void]>([
  ['cannot reach the relay', { relayIsUp: false }, () => undefined],
  ['The GM does not answer', {}, () => relayListener.close()],
  ['did not let this device in', {}, () => relayListener.visitors[0].answer(false)],
  ['both hide their addresses', { devicesMeet: false }, () => relayListener.visitors[0].answer(true)],
  ['stopped answering', {}, () => relayListener.visitors[0].answer(true)],
])('a call ends within seconds in a next step: %s', async (words, facts, act) => {
  Object.assign(world, facts);
  await ask();
  act();
  await pass(13);
  expectNextStep(words);
});

test('a visitor waits for as long as the GM takes, and its prompt goes when it leaves', async () => {
  await ask();
  await pass(20);
  expect(screen.getByRole('status').textContent).toContain('Waiting for the GM');
  expect(relayListener.visitors.map(({ name }) => name)).toEqual(['Robin']);
  cleanup();
  await pass(10);
  expect(relayListener.visitors).toEqual([]);
});

test.each([
  ['lan-cut', 'damaged or cut short'],
  [makeJoinLink(LINK), 'scan the GM’s other code'],
])('in an app from another host, the link %s says what to do', (link, words) => {
  openAt('https://pages.example/hexfare/', false);
  show(link);
  expectNextStep(words);
});

test.each([
  [
    'at a new address of the computer',
    'https://10.0.0.9:4747/',
    true,
    LAN_RELAY,
    ['wss://10.0.0.9:4747/relay'],
  ],
  ['on a static host', 'https://pages.example/hexfare/', false, LAN_RELAY, []],
  ['with a relay that the browser forbids', 'https://pages.example/', false, 'ws://10.0.0.9/relay', []],
])(
  'a campaign that is restored %s opens, and dials only what it should',
  async (_, at, onLan, url, dialled) => {
    openAt(at, onLan);
    relayListener = new RelayListener({ ...LINK, url }, () => undefined);
    await pass(1);
    expect(sockets.map((socket) => socket.url)).toEqual(dialled);
  },
);

test.each([
  { stored: undefined, onLan: true, after: LAN_RELAY },
  { stored: undefined, onLan: false, after: undefined },
  { stored: 'ws://localhost:4747/relay', onLan: true, after: LAN_RELAY },
  { stored: 'ws://192.168.1.4:4747/relay', onLan: true, after: LAN_RELAY },
  { stored: 'wss://relay.example', onLan: true, after: 'wss://relay.example' },
])(
  'the relay $stored, with --lan $onLan, becomes $after; off stays off',
  async ({ stored, onLan, after }) => {
    openAt('https://192.168.1.5:4747/', onLan);
    const game = {
      record: { id: crypto.randomUUID(), table: { relay: stored && { ...LINK, url: stored } } },
    };
    const referee = { game, play: async (move) => void (game.record = move(game)) };
    const session = {
      database: openDatabase(),
      writeQueue: new WriteQueue(),
      referee,
    } as unknown as GmSession;
    vi.useRealTimers();
    await takeLanRelayByDefault(session, () => true);
    expect(game.record.table.relay?.url).toBe(after);
    await turnRelayOff(session);
    await session.writeQueue.settled();
    await takeLanRelayByDefault(session, () => true);
    expect(game.record.table.relay).toBeNull();
  },
);

test.each([
  LINK,
  { ...LINK, url: 'wss://relay.example' },
  { ...LINK, iceServers: [{ urls: 'stun:a.example' }] },
])('a link is read back from a pasted message: $url', (link) => {
  const pasted = ` Join us: <https://192.168.1.5:4747/#/seat/new/${makeJoinLink(link)}>.\n`;
  expect(parseJoinLink(joinLinkIn(pasted))).toEqual(link);
  expect(joinLinkIn('https://192.168.1.5:4747/#/seat/new')).toBeNull();
});

test('a campaign that is opened on localhost finds a LAN server that starts later', async () => {
  openAt('http://localhost:4747/', false);
  const dialled = vi.fn();
  vi.stubGlobal(
    'WebSocket',
    class {
      static OPEN = 1;
      constructor(url: string) {
        dialled(url);
      }
      close() {}
    },
  );
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  relayListener = new RelayListener(LINK, () => undefined);
  await pass(1);
  vi.stubGlobal('fetch', async () => ({ json: async () => ['https://192.168.1.5:4747/'] }));
  await pass(6);
  expect(dialled.mock.calls).toEqual([['ws://localhost:4747/relay']]);
});

test('of two campaigns at one server, only the one that is adding phones answers a knock', async () => {
  relayListener = Object.assign(new RelayListener(LINK, () => undefined), { isInviting: true });
  const other = new RelayListener({ ...LINK, secret: 'd1'.repeat(16) }, () => undefined);
  show('lan');
  const field = screen.getByLabelText('Your name');
  fireEvent.input(field, { target: { value: 'Robin' } });
  fireEvent.change(field);
  fireEvent.submit(field);
  await pass(2);
  expect([relayListener, other].map(({ visitors }) => visitors.map(({ name }) => name))).toEqual([
    ['Robin'],
    [],
  ]);
  other.close();
});
