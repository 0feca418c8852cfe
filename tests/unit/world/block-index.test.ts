import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexToKey } from '../../../src/hex/hex';
import { changesBetween, hexCount, indexOf, withChanges } from '../../../src/world/block-index';
import { byBlock } from '../../../src/world/map-blocks';

const coordinate = fc.constantFrom(-17, -16, -1, 0, 15, 16);
const key = fc.record({ q: coordinate, r: coordinate }).map(hexToKey);
const edits = fc.array(fc.dictionary(key, fc.option(fc.nat(3), { nil: undefined })), { maxLength: 8 });

test('after any edits, a map and its index agree, and the changes between two maps lead back', () => {
  fc.assert(
    fc.property(fc.dictionary(key, fc.nat(3)), edits, (given, all) => {
      const first = { ...given };
      const last = all.reduce((map, changes) => withChanges(map, changes), first);
      const wanted = Object.entries(Object.assign({}, given, ...all)).filter(([, hex]) => hex !== undefined);
      expect(last).toStrictEqual(Object.fromEntries(wanted));
      expect(indexOf(last)).toStrictEqual(byBlock(last));
      expect(hexCount(last)).toBe(wanted.length);
      expect(withChanges(last, changesBetween(indexOf(last), indexOf(first)))).toStrictEqual({ ...given });
      expect(first).toStrictEqual({ ...given });
    }),
  );
});

test('an edit shares the blocks that it leaves alone', () => {
  const before = { '0,0': 'a', '40,0': 'b' };
  expect(indexOf(withChanges(before, { '1,0': 'c' })).get('2,0')).toBe(indexOf(before).get('2,0'));
});
