import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addressFault, diagnose } from '../../../src/link/transport/addresses';

const at = (addresses: string) => ({
  candidates: addresses.split(' ').flatMap((address) => (address ? { address, port: 1 } : [])),
});

test.each([
  ['192.168.4.20', '192.168.7.9', 'Guest Wi-Fi'],
  ['10.1.2.3', '10.200.0.9', 'Guest Wi-Fi'],
  ['172.20.10.2', '172.21.0.2', 'Guest Wi-Fi'],
  ['192.168.1.5', 'a.local', 'Guest Wi-Fi'],
  ['192.168.1.5', '10.0.0.9', 'different networks'],
  ['192.168.1.5', '172.20.10.2', 'different networks'],
  ['192.0.2.1', '198.51.100.2', 'different networks'],
  ['100.72.3.4 2001:db8::1', '192.168.1.5', 'This device seems to be using mobile data'],
  ['192.168.1.5', '192.0.0.2', 'The other device seems to be using mobile data'],
  ['192.168.1.5', '2001:db8::1', 'The other device seems to be using mobile data'],
  ['a.local', 'b.local', 'Allow the camera'],
])('a failed link from %s to %s is explained', (own, other, advice) => {
  expect(diagnose(at(own), at(other))).toContain(advice);
});

test('no two addresses of one network, of any size up to /16, are called different networks', () => {
  const byte = fc.nat(255);
  fc.assert(
    fc.property(fc.ipV4(), byte, byte, (own, third, fourth) => {
      const other = [...own.split('.').slice(0, 2), third, fourth].join('.');
      expect(diagnose(at(own), at(other))).not.toContain('different networks');
    }),
  );
});

test.each([
  ['', 'no network address'],
  ['100.127.0.1', 'mobile data or a VPN'],
  ['198.18.0.1', 'mobile data or a VPN'],
  ['100.72.3.4 192.168.1.5', null],
  ['100.128.0.1', null],
  ['a.local', null],
])('own addresses “%s”', (addresses, fault) => {
  expect(addressFault(at(addresses))).toEqual(fault && expect.stringContaining(fault));
});
