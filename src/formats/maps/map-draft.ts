import { Refusal } from '../../engine/refusal';
import { counted } from '../../engine/text/words';
import { distance, hexToKey, keyToHex } from '../../hex/hex';
import { type Cell, cellToHex, type Numbering } from '../../hex/numbering';
import { joinUp, layPathOnMap, MOST_HEXES, painted, unpaintedLand } from '../../world/editing';
import {
  hasTown,
  isWater,
  PATH_KINDS,
  type Site,
  type SiteKind,
  type Terrain,
  TERRAINS,
} from '../../world/land';
import { type Atlas, centredOn, type Lands } from '../../world/world';

/** A map as another program wrote it, before its own words for terrain are settled. */
export interface MapDraft {
  numbering: Numbering;
  /** `kind` is empty for a blank hex. */
  hexes: { cell: Cell; kind: string; name?: string; sites: Site[] }[];
  paths: { kind: string; cells: Cell[] }[];
}

/** The first that matches wins. */
const TERRAIN_WORDS: [RegExp, Terrain][] = [
  [/mountain|volcan|peak|cliffs/, 'mountains'],
  [/(forest|fir|tree|wood|jungle).*hill|hill.*(forest|fir|tree|wood|jungle)/, 'forested-hills'],
  [/swamp|marsh|wetland|bog|\bfen|moor/, 'swamp'],
  [/jungle|rainforest/, 'jungle'],
  [/hill/, 'hills'],
  [/(deep|heavy|dense).?forest|forest.*heavy/, 'deep-forest'],
  [/forest|\bfirs?\b|tree|wood/, 'forest'],
  [/farm|field|cultivat/, 'farmland'],
  [/bush|scrub|shrub|heath/, 'scrub'],
  [/desert|dune|\bsand/, 'desert'],
  [/barren|badland|waste|broken/, 'barrens'],
  [/tundra|snow|glacier|\bice\b/, 'tundra'],
  [/coast|beach|shore|island/, 'coast'],
  [/lake|pond/, 'lake'],
  [/ocean|\bsea\b|water|reef|shoal/, 'ocean'],
  [/plain|grass|steppe|savann|prairie|grazing/, 'plains'],
];

const SITE_WORDS: [RegExp, SiteKind][] = [
  [/ruin/, 'ruin'],
  [/thorp|village|town|city|capital|hamlet|house|\bport\b/, 'town'],
  [/castle|keep|fort/, 'castle'],
  [/tower|lighthouse|cathedral|temple|church/, 'tower'],
  [/cave|\bmines?\b|dungeon|lair/, 'cave'],
  [/shrine|stones|monolith|tomb/, 'stones'],
  [/^other$/, 'other'],
];

export function guessTerrain(kind: string): Terrain | undefined {
  const words = kind.toLowerCase();
  return (
    TERRAINS.find((terrain) => terrain === words) ??
    TERRAIN_WORDS.find(([pattern]) => pattern.test(words))?.[1]
  );
}

export function guessSite(word: string): SiteKind | undefined {
  return SITE_WORDS.find(([pattern]) => pattern.test(word.toLowerCase()))?.[1];
}

/** The words that the GM must map to a terrain, with how many hexes have each. */
export function unknownKinds({ hexes }: MapDraft): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { kind } of hexes)
    if (kind && !guessTerrain(kind)) counts.set(kind, (counts.get(kind) ?? 0) + 1);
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
    ...unknownKinds(draft).map(
      ([kind, count]) => `Unknown terrain “${kind}” in ${counted(count, 'hex', 'hexes')}`,
    ),
    ...others.map((kind) => `A “${kind}” is not a road, trail, river or stream, so it is not drawn`),
  ];
}

/** A hex whose terrain is neither known nor `chosen` stays unpainted. The party starts in the most central town. */
export function draftToAtlas(draft: MapDraft, chosen: Record<string, Terrain | undefined> = {}): Atlas {
  const { numbering } = draft;
  const lands: Lands = {};
  for (const { cell, kind, name, sites } of draft.hexes) {
    const [terrain, land] = [
      guessTerrain(kind) ?? chosen[kind],
      { ...unpaintedLand(), sites, danger: hasTown({ sites }) ? 0 : 2, ...(name && { name }) },
    ];
    lands[hexToKey(cellToHex(numbering, cell))] = terrain ? painted(land, terrain) : land;
  }
  for (const { kind: given, cells } of draft.paths) {
    const kind = PATH_KINDS.find((known) => known === given);
    if (kind) layPathOnMap(lands, kind, joinUp(cells.map((cell) => cellToHex(numbering, cell))));
  }
  const all = Object.entries(lands).map(([key, land]) => ({ hex: keyToHex(key), land }));
  const middle = {
    q: all.reduce((q, { hex }) => q + hex.q, 0) / all.length,
    r: all.reduce((r, { hex }) => r + hex.r, 0) / all.length,
  };
  const remoteness = ({ hex, land }: (typeof all)[number]): number =>
    distance(hex, middle) + (isWater(land.terrain) ? 2e6 : hasTown(land) ? 0 : 1e6);
  return centredOn(
    { lands, numbering },
    all.reduce((best, each) => (remoteness(each) < remoteness(best) ? each : best)).hex,
  );
}
