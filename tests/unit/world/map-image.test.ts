import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hexToPoint } from '../../../src/hex/layout';
import { cellToHex, cellToLabel, hexToCell, labelToCell } from '../../../src/hex/numbering';
import { align, pixelToPoint } from '../../../src/world/map-image';

const cells = fc.tuple(fc.integer({ min: -120, max: 120 }), fc.integer({ min: -120, max: 120 }));
const numberings = fc.record({ pointy: fc.boolean(), shoved: fc.constantFrom('odd', 'even'), origin: cells });

test('every label names one hex', () => {
  fc.assert(
    fc.property(numberings, cells, (numbering, cell) => {
      const hex = cellToHex(numbering, labelToCell(cellToLabel(cell)));
      expect([hex.q, hex.r].every(Number.isInteger)).toBe(true);
      expect(hexToCell(numbering, hex)).toEqual(cell);
    }),
  );
});

test('two marks line up a stretched scan into its other corners', () => {
  fc.assert(
    fc.property(numberings, fc.integer({ min: 90, max: 110 }), (numbering, stretch) => {
      // Where a printer puts a hex of radius 50.
      const printed = ([column, row]) => {
        const shove = (line) => (line % 2 === Number(numbering.shoved === 'odd') ? 0.5 : 0);
        const [x, y] = numbering.pointy
          ? [(column + shove(row)) * Math.sqrt(3), row * 1.5]
          : [column * 1.5, (row + shove(column)) * Math.sqrt(3)];
        return {
          hex: cellToHex(numbering, [column, row]),
          pixel: { x: 17 + x * 50, y: 31 + (y * stretch) / 2 },
        };
      };
      const image = align([printed([1, 1]), printed([80, 60])], numbering.pointy);
      const { hex, pixel } = printed([79, 2]);
      const { x, y } = hexToPoint(hex, numbering.pointy);
      expect(pixelToPoint(image, pixel)).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
    }),
  );
});
