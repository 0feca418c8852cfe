import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makePairingCode, parsePairingCode } from '../../../src/link/pairing/pairing-code';
import { endpointToDescription, sdpToEndpoint } from '../../../src/link/transport/sdp';

const address = fc.oneof(
  fc.ipV4(),
  fc.ipV6(),
  fc.uuid().map((id) => `${id}.local`),
);
const endpoint = fc.record({
  fingerprint: fc.stringMatching(/^[0-9a-f]{64}$/),
  ufrag: fc.stringMatching(/^[A-Za-z0-9+/]{4,8}$/),
  password: fc.stringMatching(/^[A-Za-z0-9+/]{22,32}$/),
  candidates: fc.array(fc.record({ address, port: fc.integer({ min: 1, max: 65535 }) }), { maxLength: 5 }),
});
const code = fc.record({ kind: fc.constantFrom('invitation', 'reply'), serial: fc.nat(), endpoint });
const [example] = fc.sample(code, 1);
const text = makePairingCode({ ...example, kind: 'invitation' });

test('a code reads back, even wrapped and padded by a chat app', () => {
  fc.assert(
    fc.property(code, (given) => {
      const typed = ` ${makePairingCode(given).replace('h', 'H').replace(/.{30}/g, '$&\r\n')} `;
      expect(parsePairingCode(typed, given.kind)).toEqual(given);
    }),
  );
});

test('an endpoint survives the trip through a session description', () => {
  fc.assert(
    fc.property(endpoint, (given) => {
      const read = sdpToEndpoint(endpointToDescription(given, 'offer').sdp);
      expect({ ...read, candidates: new Set(read.candidates) }).toEqual({
        ...given,
        candidates: new Set(given.candidates),
      });
    }),
  );
});

test('any letter changed, and any cut, is called damage', () => {
  for (let at = 'hexfare2.'.length; at < text.length - 1; at++) {
    const changed = text.slice(0, at) + (text[at] === 'A' ? 'B' : 'A') + text.slice(at + 1);
    for (const damaged of [changed, text.slice(0, at)])
      expect(() => parsePairingCode(damaged, 'invitation')).toThrow('damaged');
  }
});

test.each([
  ['https://example.org/menu', 'invitation', 'not a Hexfare pairing code'],
  ['', 'invitation', 'not a Hexfare pairing code'],
  [text.replace('hexfare2', 'hexfare3'), 'invitation', 'newer Hexfare'],
  [text.replace('hexfare2', 'hexfare1'), 'invitation', 'older Hexfare'],
  [text, 'reply', 'the GM’s own code'],
])('refusal %#', (typed, wanted, message) => {
  expect(() => parsePairingCode(typed, wanted)).toThrow(message);
});
