import { distanceName, type Unit } from './scale';

/** Axial coordinates. On a flat-top map north is (0, −1). */
export interface Hex {
  q: number;
  r: number;
}

export type HexKey = string;

/** Clockwise from north, so that a d6 minus one is a direction. */
export type Direction = 0 | 1 | 2 | 3 | 4 | 5;

export const DIRECTIONS: readonly Direction[] = [0, 1, 2, 3, 4, 5];

const STEPS = [
  { q: 0, r: -1, name: 'north' },
  { q: 1, r: -1, name: 'north-east' },
  { q: 1, r: 0, name: 'south-east' },
  { q: 0, r: 1, name: 'south' },
  { q: -1, r: 1, name: 'south-west' },
  { q: -1, r: 0, name: 'north-west' },
] as const;

/** A pointy-top map is the same grid, turned 30° clockwise. */
export interface Orientation {
  pointy?: boolean;
}

const POINTY_NAMES = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'] as const;

export function directionName(direction: Direction, { pointy }: Orientation): string {
  return pointy ? POINTY_NAMES[direction] : STEPS[direction].name;
}

export function opposite(direction: Direction): Direction {
  return ((direction + 3) % 6) as Direction;
}

export function neighbour(hex: Hex, direction: Direction): Hex {
  return { q: hex.q + STEPS[direction].q, r: hex.r + STEPS[direction].r };
}

export function neighboursOf(hex: Hex): Hex[] {
  return DIRECTIONS.map((direction) => neighbour(hex, direction));
}

/** Building and hashing a key's string is slow, so those within this many hexes of the origin are made once. */
const NEAR = 256;
const nearKeys = Array<HexKey | undefined>(4 * NEAR * NEAR);

export function hexToKey({ q, r }: Hex): HexKey {
  const isNear = (q | 0) === q && (r | 0) === r && Math.abs(q) < NEAR && Math.abs(r) < NEAR;
  return isNear ? (nearKeys[(q + NEAR) * 2 * NEAR + r + NEAR] ??= `${q},${r}`) : `${q},${r}`;
}

export function keyToHex(key: HexKey): Hex {
  const comma = key.indexOf(',');
  return { q: Number(key.slice(0, comma)), r: Number(key.slice(comma + 1)) };
}

export function sameHex(a: Hex, b: Hex): boolean {
  return a.q === b.q && a.r === b.r;
}

export function distance(a: Hex, b: Hex): number {
  return Math.max(Math.abs(a.q - b.q), Math.abs(a.r - b.r), Math.abs(a.q + a.r - b.q - b.r));
}

export function shift(hex: Hex, by: Hex): Hex {
  return { q: hex.q + by.q, r: hex.r + by.r };
}

/** Every offset within `radius` steps of a centre, the centre included. */
export function offsetsWithin(radius: number): Hex[] {
  const offsets: Hex[] = [];
  for (let q = -radius; q <= radius; q++) {
    for (let r = Math.max(-radius, -q - radius); r <= Math.min(radius, radius - q); r++)
      offsets.push({ q, r });
  }
  return offsets;
}

/** Undefined unless the two hexes adjoin. */
export function sideToward(from: Hex, to: Hex): Direction | undefined {
  return DIRECTIONS.find((side) => from.q + STEPS[side].q === to.q && from.r + STEPS[side].r === to.r);
}

/** The direction whose step brings `from` closest to `to`. */
export function directionToward(from: Hex, to: Hex): Direction {
  const gap = (direction: Direction): number => {
    const { q, r } = neighbour(from, direction);
    return (q - to.q) ** 2 + (r - to.r) ** 2 + (q + r - to.q - to.r) ** 2;
  };
  return DIRECTIONS.reduce((best, direction) => (gap(direction) < gap(best) ? direction : best));
}

/** What it takes to put a way across a map into words. */
export interface Legend extends Orientation {
  /** Given if the map shows no hexes: the miles from one hidden hex's centre to the next. */
  gridMiles?: number | null;
  unit?: Unit;
}

const COMPASS = ['north', 'north-east', 'east', 'south-east', 'south', 'south-west', 'west', 'north-west'];

/** What to call a hex. */
export function cellName({ gridMiles }: Legend): string {
  return gridMiles ? 'place' : 'hex';
}

/** "3 hexes", or "36 miles" on a map that shows none. */
function lengthName(steps: number, map: Legend): string {
  if (!map.gridMiles) return `${steps} ${steps === 1 ? 'hex' : 'hexes'}`;
  return distanceName(steps * map.gridMiles, map, 0);
}

/** The length of a route that goes from `from`, which may lie between centres, through these hexes. */
export function routeLength(from: Hex, ahead: readonly Hex[], map: Legend): string {
  return lengthName(ahead[0] ? distance(from, ahead[0]) + ahead.length - 1 : 0, map);
}

/** "2 hexes north-east": where `to` lies, seen from `from`. Miles are as the crow flies, as a ruler would give them. */
export function bearing(from: Hex, to: Hex, map: Legend): string {
  if (!map.gridMiles)
    return `${lengthName(distance(from, to), map)} ${directionName(directionToward(from, to), map)}`;
  const [q, r] = [to.q - from.q, to.r - from.r];
  const [east, north] = [(q * Math.sqrt(3)) / 2, -r - q / 2];
  const turns = Math.atan2(east, north) / (2 * Math.PI) + (map.pointy ? 1 / 12 : 0);
  return `${lengthName(Math.hypot(east, north), map)} ${COMPASS.at(Math.round(turns * COMPASS.length))}`;
}
