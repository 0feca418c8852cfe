import { expect, test } from 'vitest';
import { hexToPoint, pointToHex } from '../../../src/hex/layout';
import { cropFor, outwardness, PATCH_REACH, PATCH_SIDE, patchFrom } from '../../../src/ui/art/patch';
import { pixelToPoint } from '../../../src/world/map-image';

const HEX = { q: 2, r: -1 };

/** `colourAt` is given a point on the map, and the size there of one of the crop's pixels. */
function cut(scale, pointy, colourAt) {
  const image = { id: 'a', width: 9000, height: 9000, origin: { x: 3001.3, y: 4007.6 }, scale };
  const crop = cropFor({ id: 'e', image, pointy }, HEX);
  const { width, height, corner, level } = crop;
  const data = new Uint8ClampedArray(width * height * 4);
  for (let index = 0; index < width * height; index++) {
    const [x, y] = [corner.x + (index % width) + 0.5, corner.y + Math.floor(index / width) + 0.5];
    const point = pixelToPoint(image, { x: x * 2 ** level, y: y * 2 ** level });
    data.set(colourAt(point, { x: 1 / crop.scale.x, y: 1 / crop.scale.y }), index * 4);
  }
  return patchFrom({ data, width, height }, crop);
}

test.each([
  [{ x: 14, y: 14 }, false],
  [{ x: 61, y: 48 }, true],
  [{ x: 700, y: 640 }, false],
])('a patch owes nothing to a neighbour, or to the pixels that one has bled into: %o', (scale, pointy) => {
  const isClear = (point, pixel) =>
    [-1, 0, 1].every((across) =>
      [-1, 0, 1].every((down) => {
        const { q, r } = pointToHex({ x: point.x + across * pixel.x, y: point.y + down * pixel.y }, pointy);
        return q === HEX.q && r === HEX.r;
      }),
    );
  const [one, other] = [0, 255].map((beyond) =>
    Buffer.from(
      cut(scale, pointy, (point, pixel) => (isClear(point, pixel) ? [9, 99, 199] : [beyond, beyond, beyond])),
    ),
  );
  expect(one.equals(other)).toBe(true);
  expect(one.length).toBe(PATCH_SIDE ** 2 * 4);
  expect([...one.subarray(2 * PATCH_SIDE * (PATCH_SIDE + 1)).subarray(0, 4)]).toEqual([9, 99, 199, 255]);
});

test.each([false, true])(
  'every part of the hex is within a few pixels of its place (pointy: %s)',
  (pointy) => {
    const centre = hexToPoint(HEX, pointy);
    const shade = (offset) => 128 + 100 * offset;
    const patch = cut({ x: 200, y: 180 }, pointy, ({ x, y }) => [
      shade(x - centre.x),
      shade(y - centre.y),
      0,
    ]);
    let worst = 0;
    for (let index = 0; index < PATCH_SIDE ** 2; index++) {
      const [x, y] = [index % PATCH_SIDE, Math.floor(index / PATCH_SIDE)].map(
        (at) => ((2 * (at + 0.5)) / PATCH_SIDE - 1) * PATCH_REACH,
      );
      if (outwardness(x, y, pointy) <= 1)
        worst = Math.max(
          worst,
          Math.abs(patch[index * 4] - shade(x)),
          Math.abs(patch[index * 4 + 1] - shade(y)),
        );
    }
    expect(worst).toBeLessThan(3);
  },
);
