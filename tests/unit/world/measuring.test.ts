import { expect, test } from 'vitest';
import { bearing, routeLength } from '../../../src/hex/hex';
import { hexToPoint } from '../../../src/hex/layout';
import { pointToPixel } from '../../../src/world/map-image';
import { coinciding, isOnImage, measure, milesCovered } from '../../../src/world/measuring';

const SIZE = { id: 'art', width: 2000, height: 1000 };
const A = { x: 100, y: 100 };
/** 500 pixels from A. */
const B = { x: 400, y: 500 };
const PARTY = { pixel: { x: 700, y: 300 }, spot: { q: 2, r: -1 } };
const measured = (miles: number, gridMiles = 12, end = B, pointy = false) =>
  measure(SIZE, { ends: [A, end], miles, party: PARTY }, gridMiles, pointy);

test.each([
  [12, false],
  [25, true],
])('hexes of %i miles are laid true to scale, around the party', (gridMiles, pointy) => {
  const image = { ...SIZE, ...measured(50, gridMiles, B, pointy) };
  const [here, next] = [PARTY.spot, { q: 3, r: -1 }].map((hex) =>
    pointToPixel(image, hexToPoint(hex, pointy)),
  );
  expect(here).toEqual({ x: expect.closeTo(700), y: expect.closeTo(300) });
  expect(Math.hypot(next.x - here.x, next.y - here.y)).toBeCloseTo(gridMiles * 10);
  expect(milesCovered(image, gridMiles)).toEqual({ x: expect.closeTo(200), y: expect.closeTo(100) });
});

test.each([
  ['the same point twice', 50, A, /same place/],
  ['a slip of the finger', 50, { x: 119, y: 100 }, /same place/],
  ['no distance', 0, B, /more than 0/],
  ['a negative distance', -5, B, /more than 0/],
  ['too many hexes', 1250, B, /too large.*100,000/],
  ['a distance past all reason', 1e308, B, /too large/],
  ['a map that is all one hex', 2, B, /too small.*24 miles/],
])('%s is refused', (_, miles, end, why) => {
  expect(measured(miles, 12, end).refusal).toMatch(why);
});

test('a map need only be long enough one way', () => {
  const image = { ...SIZE, ...measured(7) };
  expect(milesCovered(image, 12)).toEqual({ x: expect.closeTo(28), y: expect.closeTo(14) });
});

test('a point is on the image up to each of its edges', () => {
  const isOn = ([x, y]: number[]) => isOnImage(SIZE, { x, y });
  // prettier-ignore
  expect([[0, 0], [2000, 1000], [-1, 0], [0, -1], [2001, 0], [0, 1001]].filter(isOn)).toEqual([[0, 0], [2000, 1000]]);
});

test('an image of the same proportions lies edge to edge with another', () => {
  const gms = { ...SIZE, ...measured(50) };
  const half = { id: 'half', width: 1000, height: 500 };
  expect(pointToPixel({ ...half, ...coinciding(half, gms) }, hexToPoint(PARTY.spot))).toEqual({
    x: expect.closeTo(350),
    y: expect.closeTo(150),
  });
  expect(coinciding({ width: 1000, height: 505 }, gms)).toBeNull();
});

test.each([
  [{ q: 0, r: -3 }, { gridMiles: 12 }, '36 miles north'],
  [{ q: 2, r: -1 }, { gridMiles: 12 }, '21 miles east'],
  [{ q: -2, r: 1 }, { gridMiles: 25 }, '43 miles west'],
  [{ q: 0, r: 1 }, { gridMiles: 10 }, '10 miles south'],
  [{ q: -1, r: 0 }, { gridMiles: 10 }, '10 miles north-west'],
  [{ q: 1, r: -1 }, { gridMiles: 10, pointy: true }, '10 miles east'],
  [{ q: 0, r: 1 }, { gridMiles: 10, pointy: true }, '10 miles south-west'],
  [{ q: 0, r: -3 }, {}, '3 hexes north'],
])('%o on a map of %o lies %s', (to, legend, words) => {
  expect(bearing({ q: 0, r: 0 }, to, legend)).toBe(words);
});

test('a route is as long as its steps', () => {
  const ahead = [-1, -2].map((r) => ({ q: 0, r }));
  expect(routeLength({ q: 0, r: 0 }, ahead, {})).toBe('2 hexes');
  expect(routeLength({ q: 0, r: -0.5 }, ahead, { gridMiles: 12 })).toBe('18 miles');
});
