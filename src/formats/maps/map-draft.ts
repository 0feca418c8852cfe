import { Refusal } from '../../engine/refusal';
import { counted } from '../../engine/text/words';
import { distance, type Hex, hexToKey, keyToHex } from '../../hex/hex';
import { type Cell, cellToHex, type Numbering } from '../../hex/numbering';
import { joinUp, layPathOnMap, MOST_HEXES, painted, unpaintedLand } from '../../world/editing';
import { hasTown, isWater, type Land, PATH_KINDS, type Site } from '../../world/land';
import type { OwnTerrain, Paint } from '../../world/regions';
import { type Atlas, centredOn, type Lands } from '../../world/world';
import { guessTerrain } from './map-words';

/** An entry of a hex key, with only what its file says. */
export interface KeyEntry extends Partial<Omit<Site, 'id'>> {
  /** Text that the file marks neither as read aloud nor as the GM's. */
  text?: string;
}

export interface DraftHex {
  cell: Cell;
  /** The file's word for its terrain. Empty for a blank hex. */
  kind: string;
  name?: string;
  sites: Site[];
  /** A key has these in place of sites. */
  entries?: KeyEntry[];
  /** By name. */
  region?: string;
  /** `kind` names a terrain of the GM's own, which is like this. */
  own?: Omit<OwnTerrain, 'id' | 'name'>;
}

/** A map as another program wrote it, before its own words for terrain are settled. */
export interface MapDraft {
  /** A hex key merges into the campaign's map, and follows that map's numbering. */
  isKey?: true;
  numbering: Numbering;
  hexes: DraftHex[];
  paths: { kind: string; cells: Cell[] }[];
}

/** Each of the file's words for a terrain, with how many hexes have it. */
export function kindsOf({ hexes }: MapDraft): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { kind, own } of hexes) if (kind && !own) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts];
}

export function refuseLargeMap(hexes: number): void {
  if (hexes > MOST_HEXES) throw new Refusal(`This map has ${hexes} hexes; the most is ${MOST_HEXES}.`);
}

export function draftWarnings(draft: MapDraft): string[] {
  const others = [...new Set(draft.paths.map(({ kind }) => kind))].filter(
    (kind) => !PATH_KINDS.some((known) => known === kind),
  );
  return [
    ...kindsOf(draft)
      .filter(([kind]) => !guessTerrain(kind))
      .map(([kind, count]) => `Unknown terrain “${kind}” in ${counted(count, 'hex', 'hexes')}`),
    ...others.map((kind) => `A “${kind}” is not a road, trail, river or stream, so it is not drawn`),
  ];
}

/** Where a party starts: in the most central town, or else on the most central dry land. */
export function startIn(lands: Lands, isTown: (land: Land) => boolean = hasTown): Hex {
  const all = Object.entries(lands).map(([key, land]) => ({ hex: keyToHex(key), land }));
  const middle = {
    q: all.reduce((q, { hex }) => q + hex.q, 0) / all.length,
    r: all.reduce((r, { hex }) => r + hex.r, 0) / all.length,
  };
  const remoteness = ({ hex, land }: (typeof all)[number]): number =>
    distance(hex, middle) + (isWater(land.terrain) ? 2e6 : isTown(land) ? 0 : 1e6);
  return all.reduce((best, each) => (remoteness(each) < remoteness(best) ? each : best)).hex;
}

/** What the GM has said that the file's words mean. Null leaves such hexes as they are. */
export type ChosenPaints = ReadonlyMap<string, Paint | null>;

/** A hex whose terrain is neither known nor `chosen` stays unpainted. */
export function draftToAtlas(draft: MapDraft, chosen: ChosenPaints = new Map()): Atlas {
  const { numbering } = draft;
  const paints = new Map(
    kindsOf(draft).map(([kind]) => [kind, chosen.has(kind) ? chosen.get(kind) : guessTerrain(kind)]),
  );
  const lands: Lands = {};
  for (const { cell, kind, name, sites } of draft.hexes) {
    const [paint, land] = [
      paints.get(kind),
      { ...unpaintedLand(), sites, danger: hasTown({ sites }) ? 0 : 2, ...(name && { name }) },
    ];
    lands[hexToKey(cellToHex(numbering, cell))] = paint ? painted(land, paint) : land;
  }
  for (const { kind: given, cells } of draft.paths) {
    const kind = PATH_KINDS.find((known) => known === given);
    if (kind) layPathOnMap(lands, kind, joinUp(cells.map((cell) => cellToHex(numbering, cell))));
  }
  return centredOn({ lands, numbering }, startIn(lands));
}
