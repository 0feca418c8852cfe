import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance, neighbour, offsetsWithin, sameHex } from '../../../src/hex/hex';
import { hexesInRectangle, hexToPoint, pointToHex } from '../../../src/hex/layout';
import { findRoute } from '../../../src/hex/route';

const hex = fc.record({ q: fc.integer({ min: -15, max: 15 }), r: fc.integer({ min: -15, max: 15 }) });
const coordinate = fc.integer({ min: -9000, max: 9000 }).map((each) => each / 1000);

test('a point belongs to the nearest centre, which a rectangle around it includes', () => {
  fc.assert(
    fc.property(coordinate, coordinate, (x, y) => {
      const gap = (to) => Math.hypot(hexToPoint(to).x - x, hexToPoint(to).y - y);
      const found = pointToHex({ x, y });
      expect(gap(found)).toBeCloseTo(Math.min(...offsetsWithin(14).map(gap)), 9);
      expect(hexesInRectangle({ x, y }, { x, y }).some((each) => sameHex(each, found))).toBe(true);
    }),
  );
});

test('a route over open ground is as long as the distance', () => {
  fc.assert(
    fc.property(hex, hex, (from, to) => {
      const steps = findRoute(from, to, () => 1);
      expect([steps.length, sameHex(steps.reduce(neighbour, from), to)]).toEqual([distance(from, to), true]);
    }),
  );
});

test('a walled-in goal has no route', () => {
  const goal = { q: 3, r: 0 };
  expect(
    findRoute({ q: 0, r: 0 }, goal, (from, direction) =>
      distance(neighbour(from, direction), goal) === 1 ? Infinity : 1,
    ),
  ).toBeNull();
});
