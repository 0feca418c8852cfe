import 'fake-indexeddb/auto';
import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { version } from '../../../package.json';
import { openDatabase } from '../../../src/storage/database';
import { startChecks } from '../../../src/ui/device/checks';
import { DeviceCheck } from '../../../src/ui/device/DeviceCheck';
import { checkAddresses } from '../../../src/ui/device/network';
import { makeReport } from '../../../src/ui/device/report';
import { checkStorage } from '../../../src/ui/device/storage';
import { InstallationContext } from '../../../src/ui/installation';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { OpenStoresContext } from '../../../src/ui/unsaved';
import '../support/jsdom';

/** What the browser's connections do. Real ones are tried in the browser tests. */
const network = vi.hoisted(() => ({ offer: undefined, open: 0 }));
vi.mock('../../../src/link/transport/connection', () => ({
  Connection: class {
    constructor() {
      network.open++;
    }
    offer = () => network.offer();
    answer = () => network.offer();
    accept = () => network.offer().then(() => Promise.reject(new Error('No route')));
    close = () => network.open--;
  },
}));

const never = () => new Promise(() => {});
const offering = (addresses) => async () => ({
  candidates: addresses.map((address) => ({ address, port: 9 })),
});

beforeEach(() => vi.stubGlobal('RTCPeerConnection', function () {}));
afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

function show(navigator, offline = 'ready') {
  vi.stubGlobal('navigator', { userAgent: '', ...navigator });
  render(() => (
    <InstallationContext.Provider value={{ offline: () => offline, installed: false }}>
      <OpenStoresContext.Provider value={{ unsaved: [] }}>
        <NoticeBoard>
          <DeviceCheck />
        </NoticeBoard>
      </OpenStoresContext.Provider>
    </InstallationContext.Provider>
  ));
}

const row = (name) => screen.getByRole('listitem', { name }).textContent;

test('a browser that lacks everything gets a verdict and advice on each line, and a report', async () => {
  vi.stubGlobal('RTCPeerConnection', undefined);
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('The operation is insecure.', 'SecurityError');
  });
  show({}, 'unsupported');
  const report = await screen.findByLabelText<HTMLInputElement>('For a bug report');
  expect(screen.getByRole('status').textContent).toBe('There is a problem with: Camera, WebRTC, Storage.');
  expect(screen.getAllByRole('listitem')).toHaveLength(7);
  for (const item of screen.getAllByRole('listitem')) {
    expect(item.textContent).toMatch(/Problem|Take care/);
    expect(item.querySelector('.advice').textContent).not.toBe('');
  }
  expect(row('WebRTC')).toMatch(/iPhone and iPad:.*Lockdown Mode.*Android:/);
  expect(report.value).toContain(`Hexfare ${version} `);
  fireEvent.click(screen.getByRole('button', { name: 'Copy' }));
  await screen.findByRole('button', { name: /Select it|Copied/ });
});

test('a browser that never answers holds nothing up, and a camera allowed too late is turned off', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const stop = vi.fn();
  let allow;
  network.offer = never;
  vi.spyOn(indexedDB, 'open').mockReturnValue({});
  vi.stubGlobal('caches', { match: never });
  show({
    mediaDevices: { getUserMedia: () => new Promise((resolve) => (allow = resolve)) },
    wakeLock: { request: never },
    storage: { persisted: never, estimate: never },
  });
  await vi.advanceTimersByTimeAsync(8000);
  expect(row('Camera')).toContain('no answer');
  for (const name of ['Storage', 'Wake Lock', 'Offline files']) expect(row(name)).not.toContain('Checking');
  await vi.advanceTimersByTimeAsync(8000);
  expect(screen.queryByText('Checking…')).toBeNull();
  expect(network.open).toBe(0);
  allow({ getTracks: () => [{ stop }] });
  await vi.advanceTimersByTimeAsync(0);
  expect(stop).toHaveBeenCalledOnce();
});

test('closing the check turns its camera off at once', async () => {
  const stop = vi.fn();
  network.offer = never;
  show({ mediaDevices: { getUserMedia: async () => ({ getTracks: () => [{ stop }] }) } });
  await screen.findByText('The camera starts.');
  expect(stop).not.toHaveBeenCalled();
  cleanup();
  expect(stop).toHaveBeenCalledOnce();
});

test.each([
  [[], 'fault', 'no network address'],
  [['192.168.1.4', 'fd00::4'], 'good', '2 addresses: 1 local, 1 IPv6'],
  [['100.70.1.4', '2001:db8::4'], 'fault', 'not to be using Wi-Fi'],
  [['0f8a.local'], 'warning', '1 address: 1 hidden'],
])('the addresses %j are judged %s', async (addresses, verdict, words) => {
  network.offer = offering(addresses);
  expect(await checkAddresses()).toMatchObject({ verdict, found: expect.stringContaining(words) });
});

test.each([
  [true, 5e9, false, 'good', 'allows 4 GB more. It has promised'],
  [false, 5e9, false, 'warning', 'not promised'],
  [true, 1.02e9, false, 'warning', 'allows 20 MB more'],
  [true, 5e9, true, 'fault', 'play that is not saved'],
])('storage: promised %s, quota %d, unsaved play %s', async (promised, quota, unsaved, verdict, words) => {
  const storage = { persisted: async () => promised, estimate: async () => ({ quota, usage: 1e9 }) };
  vi.stubGlobal('navigator', { storage });
  expect(await checkStorage(unsaved)).toMatchObject({ verdict, found: expect.stringContaining(words) });
  expect(await openDatabase().own.count()).toBe(0);
});

const AGENTS = {
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1':
    'iPhone, OS 17_4, Version/17.4, Safari',
  'Mozilla/5.0 (Linux; Android 14; SM-S911B) AppleWebKit/537.36 (KHTML, like Gecko) SamsungBrowser/25.0 Chrome/121.0.0.0 Mobile Safari/537.36':
    'Linux, Android 14, SamsungBrowser/25.0, Chrome/121.0, Safari',
  'Mozilla/5.0 (Android 13; Mobile; rv:128.0) Gecko/128.0 Firefox/128.0': 'Android 13, Firefox/128.0',
};

test('the report names the browser, and holds no address or secret, wherever the browser puts one', async () => {
  const name = fc.uuid().map((id) => `${id}.local`);
  const address = fc.oneof(fc.ipV4(), fc.ipV6(), name);
  const secret = fc
    .oneof(address, fc.webUrl(), fc.uuid(), fc.emailAddress())
    .filter(({ length }) => length > 6);
  const reports = fc.asyncProperty(
    fc.constantFrom(...Object.entries(AGENTS)),
    fc.array(address),
    secret,
    fc.boolean(),
    async ([agent, browser], addresses, told, gathers) => {
      const fail = () => Promise.reject(Object.assign(new Error(told), { name: told }));
      network.offer = gathers ? offering(addresses) : fail;
      await openDatabase().own.put({ key: 'device', value: told });
      vi.stubGlobal('caches', { match: fail });
      vi.stubGlobal('navigator', {
        userAgent: `${agent} [App/${told}]`,
        mediaDevices: { getUserMedia: fail },
        wakeLock: { request: fail },
        storage: { persisted: fail, estimate: fail },
      });
      const checks = startChecks(
        { offline: () => 'ready', installed: true },
        false,
        new AbortController().signal,
      );
      const report = makeReport(
        await Promise.all(checks.map(async ({ name, finding }) => ({ name, finding: await finding() }))),
      );
      expect(report).toContain(`Browser: ${browser} |`);
      for (const each of [told, ...addresses, location.hostname]) expect(report).not.toContain(each);
      expect(report).not.toMatch(/\d+\.\d+\.\d+\.\d+|\.local|:\/\//);
    },
  );
  await fc.assert(reports);
});
