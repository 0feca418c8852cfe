import type { Hex } from '../../hex/hex';

/** The arrows that cross the lines of hexes zigzag, so that they keep straight. */
export function arrowStep(key: string, from: Hex, pointy: boolean): Hex | undefined {
  const odd = Math.abs((pointy ? from.q + from.r : from.q) % 2);
  const steps: Record<string, Hex> = pointy
    ? {
        ArrowUp: { q: -odd, r: odd - 1 },
        ArrowDown: { q: 1 - odd, r: odd },
        ArrowLeft: { q: -1, r: 1 },
        ArrowRight: { q: 1, r: -1 },
      }
    : {
        ArrowUp: { q: 0, r: -1 },
        ArrowDown: { q: 0, r: 1 },
        ArrowLeft: { q: -1, r: 1 - odd },
        ArrowRight: { q: 1, r: -odd },
      };
  return steps[key];
}
