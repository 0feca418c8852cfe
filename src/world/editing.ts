import {
  type Direction,
  DIRECTIONS,
  directionToward,
  distance,
  type Hex,
  type HexKey,
  hexToKey,
  keyToHex,
  neighbour,
  neighboursOf,
  opposite,
} from '../hex/hex';
import type { SubHex } from '../hex/sub-hex';
import { type HexChanges, withChanges } from './block-index';
import { type Land, PATH_KINDS, type PathKind, type Terrain } from './land';
import { coverOf, type Paint, withCover } from './regions';
import type { Table } from './tables';
import { type Lands, layPath } from './world';

// Each of these gives new lands, and leaves every field that it is not about as it was.

export const MOST_HEXES = 100_000;

export function unpaintedLand(): Land {
  return { terrain: 'plains', unpainted: true, danger: 1, paths: {}, sites: [], details: {} };
}

/** Blank paper that is touched becomes a hex. */
export function changeLands(lands: Lands, hexes: readonly Hex[], change: (land: Land) => Land): Lands {
  const changed = hexes.map(hexToKey).map((key) => [key, change(lands[key] ?? unpaintedLand())] as const);
  return withChanges(lands, Object.fromEntries(changed));
}

export function painted(land: Land, paint: Paint): Land {
  const next = withCover(land, coverOf(paint));
  delete next.unpainted;
  return next;
}

/** The hexes that join this one and are alike. */
export function regionOf(lands: Lands, start: Hex, likeness: (land: Land) => unknown): Hex[] {
  const first = lands[hexToKey(start)];
  const region = new Map(first ? [[hexToKey(start), start]] : []);
  for (const hex of region.values()) {
    for (const next of neighboursOf(hex)) {
      const land = lands[hexToKey(next)];
      if (first && land && likeness(land) === likeness(first)) region.set(hexToKey(next), next);
    }
  }
  return [...region.values()];
}

/** Fills in the hexes between points that do not adjoin. */
export function joinUp(points: readonly Hex[]): Hex[] {
  const line = points.slice(0, 1);
  for (const point of points) {
    for (let last = line.at(-1) as Hex; distance(last, point) > 0;)
      line.push((last = neighbour(last, directionToward(last, point))));
  }
  return line;
}

/** The stretches of the path that lie off the map are left out. */
export function drawPath(lands: Lands, kind: PathKind, points: readonly Hex[]): Lands {
  const line = joinUp(points);
  const drawn = changeLands(
    lands,
    line.filter((hex) => lands[hexToKey(hex)]),
    (land) => ({ ...land, paths: { ...land.paths } }),
  );
  layPathOnMap(drawn, kind, line);
  return drawn;
}

/** Works in place. */
export function layPathOnMap(lands: Lands, kind: PathKind, line: readonly Hex[]): void {
  line.forEach((to, index) => {
    const from = line[index - 1];
    if (from && lands[hexToKey(from)] && lands[hexToKey(to)]) layPath(lands, kind, [from, to]);
  });
}

function withoutSides(land: Land, kinds: readonly PathKind[], sides: readonly Direction[]): Land {
  const paths = { ...land.paths };
  for (const kind of kinds) {
    paths[kind] = paths[kind]?.filter((side) => !sides.includes(side));
    if (!paths[kind]?.length) delete paths[kind];
  }
  const cut = { ...land, paths };
  if (!paths.river?.some((side) => side === land.downstream)) delete cut.downstream;
  return cut;
}

/** Takes these kinds of path out of the hexes, and their loose ends out of the hexes next door. */
function cutSides(lands: Lands, kinds: readonly PathKind[], sides: [Hex, Direction][]): HexChanges<Land> {
  const erased: Lands = {};
  function cut(hex: Hex, side: Direction): void {
    const land = erased[hexToKey(hex)] ?? lands[hexToKey(hex)];
    if (land && kinds.some((kind) => land.paths[kind]))
      erased[hexToKey(hex)] = withoutSides(land, kinds, [side]);
  }
  for (const [hex, side] of sides) {
    cut(hex, side);
    cut(neighbour(hex, side), opposite(side));
  }
  return erased;
}

function everySideOf(hexes: readonly Hex[]): [Hex, Direction][] {
  return hexes.flatMap((hex) => DIRECTIONS.map((side): [Hex, Direction] => [hex, side]));
}

/** Every way out of these hexes. */
export function erasePaths(lands: Lands, kinds: readonly PathKind[], hexes: readonly Hex[]): Lands {
  return withChanges(lands, cutSides(lands, kinds, everySideOf(hexes)));
}

/** A stroke erases the stretches that it follows, and leaves their branches. A tap clears its hex. */
export function eraseAlong(lands: Lands, kind: PathKind, points: readonly Hex[]): Lands {
  const line = joinUp(points);
  if (line.length === 1) return erasePaths(lands, [kind], line);
  const sides = line
    .slice(1)
    .map((to, index): [Hex, Direction] => [to, directionToward(to, line[index] as Hex)]);
  return withChanges(lands, cutSides(lands, [kind], sides));
}

/** Back to blank paper. */
export function eraseLands(lands: Lands, hexes: readonly Hex[]): Lands {
  const changes = cutSides(lands, PATH_KINDS, everySideOf(hexes));
  for (const hex of hexes) changes[hexToKey(hex)] = undefined;
  return withChanges(lands, changes);
}

export function hexesNaming(lands: Lands, table: string): HexKey[] {
  return Object.keys(lands).filter((key) => lands[key]?.table === table);
}

/** Hexes that name a table which is gone go back to the one for their terrain. */
export function withoutLostTables(lands: Lands, tables: readonly Table[]): Lands {
  const ids = new Set(tables.map(({ id }) => id));
  const dangling = Object.entries(lands).flatMap(([key, { table }]) =>
    table && !ids.has(table) ? keyToHex(key) : [],
  );
  return dangling.length > 0 ? changeLands(lands, dangling, ({ table: _gone, ...land }) => land) : lands;
}

export function paintSubHexes(lands: Lands, cells: readonly SubHex[], terrain: Terrain): Lands {
  const changed: Lands = {};
  for (const { hex, within } of cells) {
    const land = changed[hexToKey(hex)] ?? lands[hexToKey(hex)];
    if (!land) continue;
    const { [hexToKey(within)]: _old, ...others } = land.patches ?? {};
    changed[hexToKey(hex)] = {
      ...land,
      patches: terrain === land.terrain ? others : { ...others, [hexToKey(within)]: terrain },
    };
  }
  return withChanges(lands, changed);
}

/** Adds unpainted hexes where there are none. */
export function extend(lands: Lands, hexes: readonly Hex[]): Lands {
  return changeLands(
    lands,
    hexes.filter((hex) => !lands[hexToKey(hex)]),
    (land) => land,
  );
}

export function grow(lands: Lands): Lands {
  return extend(lands, Object.keys(lands).map(keyToHex).flatMap(neighboursOf));
}
