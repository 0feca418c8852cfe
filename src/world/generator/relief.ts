import { createNoise2D } from 'simplex-noise';
import type { Chance } from '../../dice/dice';
import { DIRECTIONS, type Hex, type HexKey, hexToKey, neighbour } from '../../hex/hex';
import { hexToPoint } from '../../hex/layout';

/** One hex's height and wetness, and where its water goes. */
export interface Relief {
  hex: Hex;
  /** Below 0 is sea; the highest peak is 1. Hollows are filled, so that water always finds a way down. */
  height: number;
  /** How deep the hollow was. */
  pooled: number;
  wetness: number;
  /** 0 at the top of the map, 1 at the bottom. */
  south: number;
  drainsTo?: Relief;
  flow: number;
}

const SEA_SHARE = 0.2;

function field(chance: Chance, wavelength: number): (hex: Hex) => number {
  const noise = createNoise2D(() => (chance(2 ** 30) - 1) / 2 ** 30);
  return (hex) => {
    const { x, y } = hexToPoint(hex);
    return (
      [1, 2, 4].reduce(
        (total, octave) =>
          total + noise((x * octave) / wavelength + octave, (y * octave) / wavelength) / octave,
        0,
      ) / 1.5
    );
  };
}

/** Each value's rank among the others, from 0 to 1, so that every seed gives the same mix of land. */
function ranks(values: number[]): number[] {
  const ranked: number[] = [];
  values
    .map((value, index) => [value, index] as const)
    .toSorted(([a], [b]) => a - b)
    .forEach(([, index], rank) => (ranked[index] = rank / (values.length - 1)));
  return ranked;
}

/** Floods inland from the sea, lowest first, so that each hex drains to the one that reached it. */
function drain(cells: Map<HexKey, Relief>): void {
  const shore = [...cells.values()].filter(({ height }) => height < 0);
  const reached = new Set(shore);
  for (
    let cell = shore.sort((a, b) => b.height - a.height).pop();
    cell;
    cell = shore.sort((a, b) => b.height - a.height).pop()
  ) {
    for (const direction of DIRECTIONS) {
      const next = cells.get(hexToKey(neighbour(cell.hex, direction)));
      if (!next || reached.has(next)) continue;
      const height = Math.max(next.height, cell.height + 1e-4);
      Object.assign(next, { pooled: height - next.height, height, drainsTo: cell });
      reached.add(next);
      shore.push(next);
    }
  }
  for (const cell of [...cells.values()].toSorted((a, b) => b.height - a.height))
    if (cell.drainsTo) cell.drainsTo.flow += cell.flow;
}

export function raiseRelief(hexes: Hex[], chance: Chance): Map<HexKey, Relief> {
  const [lumps, ridges, rain] = [field(chance, 34), field(chance, 44), field(chance, 24)];
  const points = hexes.map((hex) => hexToPoint(hex));
  const [width, depth] = [Math.max(...points.map(({ x }) => x)), Math.max(...points.map(({ y }) => y))];
  // The land rises away from a sea on one side, and ranges follow the creases of the noise.
  const inland = (chance(360) * Math.PI) / 180;
  const heights = ranks(
    hexes.map((hex, index) => {
      const { x, y } = points[index] ?? { x: 0, y: 0 };
      const slope = (x / width - 0.5) * Math.cos(inland) + (y / depth - 0.5) * Math.sin(inland);
      return (
        Math.min(slope, 0.05) * 3 +
        lumps(hex) * 0.4 +
        (1 - Math.abs(ridges(hex))) ** 3 * 0.6 * Math.min(1, Math.max(0, slope + 0.35) * 3)
      );
    }),
  );
  const wet = ranks(hexes.map((hex) => rain(hex)));
  const cells = new Map(
    hexes.map((hex, index): [HexKey, Relief] => {
      const wetness = wet[index] ?? 0;
      return [
        hexToKey(hex),
        {
          hex,
          wetness,
          height: ((heights[index] ?? 0) - SEA_SHARE) / (1 - SEA_SHARE),
          pooled: 0,
          south: (points[index]?.y ?? 0) / depth,
          flow: 0.4 + wetness,
        },
      ];
    }),
  );
  drain(cells);
  return cells;
}
