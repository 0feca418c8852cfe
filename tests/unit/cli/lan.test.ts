import { X509Certificate } from 'node:crypto';
import { chmodSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { certificateFor } from '../../../src/cli/certificate';
import { networkAddresses } from '../../../src/cli/network';

const [HOME, AWAY, DAY_MS] = ['192.168.1.5', '10.0.0.9', 86_400_000];
let parent: string;
let folder: string;
let file: string;

beforeEach(() => {
  parent = mkdtempSync(join(tmpdir(), 'hexfare-'));
  folder = join(parent, 'hexfare');
  file = join(folder, `${HOME}.pem`);
});
afterEach(() => {
  vi.useRealTimers();
  rmSync(parent, { recursive: true });
});

test('the certificate meets iOS’s rules, and can vouch for no other site', async () => {
  const made = new X509Certificate((await certificateFor(HOME, folder)).pem);
  expect(made.subjectAltName).toBe(`IP Address:${HOME}`);
  expect(made.keyUsage).toEqual(['1.3.6.1.5.5.7.3.1']);
  expect(Date.parse(made.validTo) - Date.parse(made.validFrom)).toBeLessThanOrEqual(825 * DAY_MS);
  expect(made.ca).toBe(false);
});

test('it is made once, kept private, and still there after an evening on another network', async () => {
  const first = await certificateFor(HOME, folder);
  expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  expect((await certificateFor(AWAY, folder)).pem).not.toBe(first.pem);
  chmodSync(file, 0o644);
  expect(await certificateFor(HOME, folder)).toEqual({ pem: first.pem, replaced: null });
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

const keyOf = (pem: string) => pem.slice(0, pem.indexOf('-----BEGIN CERT'));
const inDays = (days: number) => () => void vi.setSystemTime(Date.now() + days * DAY_MS);

test.each<[string, (pem: string, other: string) => void, string]>([
  ['empty', () => writeFileSync(file, ''), 'was damaged'],
  ['cut short', (pem) => writeFileSync(file, pem.slice(0, -90)), 'was damaged'],
  [
    'with another key',
    (pem, other) => writeFileSync(file, pem.replace(keyOf(pem), keyOf(other))),
    'was damaged',
  ],
  ['for another address', (_, other) => writeFileSync(file, other), 'was damaged'],
  ['about to expire', inDays(815), 'had run its time'],
  ['expired', inDays(900), 'had run its time'],
  ['made under a wrong clock', inDays(-30), 'was dated in the future'],
])('one that is %s is replaced, once', async (_, spoil, reason) => {
  spoil((await certificateFor(HOME, folder)).pem, (await certificateFor(AWAY, folder)).pem);
  const { pem, replaced } = await certificateFor(HOME, folder);
  expect(replaced).toBe(reason);
  expect(readFileSync(file, 'utf8')).toBe(pem);
  expect(await certificateFor(HOME, folder)).toEqual({ pem, replaced: null });
});

test('a folder that cannot be made is named', async () => {
  writeFileSync(folder, '');
  await expect(certificateFor(HOME, folder)).rejects.toThrow(`The certificate cannot be kept in ${folder}`);
});

test('the Wi-Fi’s address comes before a container’s, a VPN’s or a self-assigned one', () => {
  const at = (address: string, more = {}) => ({ address, family: 'IPv4', internal: false, ...more }) as never;
  expect(
    networkAddresses({
      lo: [at('127.0.0.1', { internal: true })],
      eth0: [at('169.254.3.4')],
      docker0: [at('172.17.0.1')],
      'vEthernet (WSL)': [at('172.20.0.1')],
      utun3: [at('10.8.0.2')],
      wlan0: [at('fe80::1', { family: 'IPv6' }), at(HOME)],
    }),
  ).toEqual([HOME, '172.17.0.1', '172.20.0.1', '10.8.0.2', '169.254.3.4']);
});
