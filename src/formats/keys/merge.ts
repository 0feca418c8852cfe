import { equalityDeep } from 'lib0/function';
import { isolated } from '../../engine/text/words';
import { hexToKey } from '../../hex/hex';
import { cellToHex, cellToLabel } from '../../hex/numbering';
import { withChanges } from '../../world/block-index';
import { painted, unpaintedLand } from '../../world/editing';
import { keyLength, LONGEST_KEY } from '../../world/key';
import { groundName, type Land, terrainName, TERRAINS } from '../../world/land';
import { coverOf, inRegion, type OwnTerrain, type Paint, type Region } from '../../world/regions';
import type { Atlas, World } from '../../world/world';
import type { ChosenPaints, DraftHex, MapDraft } from '../maps/map-draft';
import { guessTerrain } from '../maps/map-words';
import { type Clash, folded, type Marks, matches, mergeSite, newSite } from './entries';

export type KeyedWorld = Atlas & Pick<World, 'regions' | 'terrains'>;

/** What the GM has said in the preview. With none of it, nothing is overwritten and nothing reaches the players. */
export interface KeyChoices {
  paints?: ChosenPaints;
  /** Hexes that the map lacks are left out. */
  onlyOnMap?: boolean;
  /** By a hex's number: the file wins where the two differ. */
  overwrites?: ReadonlySet<string>;
  /** By `entryId`. */
  landmarks?: ReadonlySet<string>;
  aloud?: ReadonlySet<string>;
}

export interface Merged {
  world: KeyedWorld;
  /** These lists hold hexes' numbers. */
  added: string[];
  changed: string[];
  tooLong: string[];
  clashes: { label: string; clashes: Clash[] }[];
  /** The entries that the GM has already, by `entryId`, each with its hex's number. */
  known: Map<string, string>;
}

export function entryId(label: string, index: number): string {
  return `${label}/${index}`;
}

/** The entries that the GM has already, in hexes where they keep their own. */
export function keptEntries({ known }: Merged, overwrites: KeyChoices['overwrites']): Set<string> {
  return new Set([...known].flatMap(([id, label]) => (overwrites?.has(label) ? [] : id)));
}

/** A stock terrain's very name, then one of the GM's own, then a guess. */
export function paintNamed(kind: string, terrains: readonly OwnTerrain[]): Paint | undefined {
  const word = folded(kind);
  return (
    TERRAINS.find((terrain) => terrainName(terrain) === word) ??
    terrains.find(({ name }) => folded(name) === word) ??
    guessTerrain(kind)
  );
}

function remembered<Value>(values: Map<string, Value>, key: string, make: () => Value): Value {
  if (!values.has(key)) values.set(key, make());
  return values.get(key) as Value;
}

/** Finds the world's regions and terrains by name, and makes those that it lacks. */
function lookups(
  { regions, terrains }: KeyedWorld,
  { paints }: KeyChoices,
  newId: () => string,
): {
  paintOf(hex: DraftHex): Paint | null | undefined;
  regionNamed(name: string): Region;
  /** Those made that a hex has taken. */
  additions(lands: Land[]): Pick<World, 'regions' | 'terrains'>;
} {
  const ownKey = (name: string, base: string): string => `${base} ${folded(name)}`;
  const regionsByName = new Map(regions.toReversed().map((region) => [folded(region.name), region]));
  const ownByName = new Map(terrains.toReversed().map((own) => [ownKey(own.name, own.base), own]));
  const byWord = new Map<string, Paint | null | undefined>(paints);
  function withMade<Item extends { id: string }>(
    old: Item[],
    all: Map<string, Item>,
    ids: unknown[],
  ): Item[] {
    const [used, known] = [new Set(ids), new Set(old)];
    const made = [...all.values()].filter((item) => used.has(item.id) && !known.has(item));
    return made.length > 0 ? [...old, ...made] : old;
  }
  return {
    paintOf: ({ kind, own }) =>
      own
        ? remembered(ownByName, ownKey(kind, own.base), () => ({ ...own, id: newId(), name: isolated(kind) }))
        : remembered(byWord, kind, () => (kind ? paintNamed(kind, terrains) : null)),
    regionNamed: (name) =>
      remembered(regionsByName, folded(name), () => ({ id: newId(), name: isolated(name) })),
    additions: (lands) => ({
      regions: withMade(
        regions,
        regionsByName,
        lands.map(({ region }) => region),
      ),
      terrains: withMade(
        terrains,
        ownByName,
        lands.map(({ own }) => own),
      ),
    }),
  };
}

/** The world with a key merged into it, by hex number. Whatever the key does not speak of stays as it was. */
export function mergeKey(world: KeyedWorld, key: MapDraft, choices: KeyChoices, newId: () => string): Merged {
  const named = lookups(world, choices, newId);
  const regionNames = new Map<unknown, string>(world.regions.map(({ id, name }) => [id, name]));
  const known: Merged['known'] = new Map();

  function mergeHex(before: Land, hex: DraftHex, label: string): { land: Land; clashes: Clash[] } {
    const [overwrites, clashes] = [!!choices.overwrites?.has(label), [] as Clash[]];
    function takes(
      what: string,
      mine: string | undefined,
      theirs: string,
      isSame = folded(mine ?? '') === folded(theirs),
    ): boolean {
      if (mine && !isSame) clashes.push({ what, mine, theirs });
      return !mine || (!isSame && overwrites);
    }
    let land = before;
    const paint = named.paintOf(hex);
    if (paint) {
      const cover = coverOf(paint);
      const isSame =
        cover.terrain === land.terrain && folded(cover.ownName ?? '') === folded(land.ownName ?? '');
      if (takes('Terrain', land.unpainted ? '' : groundName(land), groundName(cover), isSame))
        land = painted(land, paint);
    }
    if (hex.name && takes('Name', land.name, hex.name)) land = { ...land, name: isolated(hex.name) };
    if (hex.region && takes('Region', regionNames.get(land.region), hex.region))
      land = inRegion(land, named.regionNamed(hex.region));

    const { entries = [] } = hex;
    const sites = new Map(before.sites.map((site) => [site.id, site]));
    const found = matches(entries, before.sites);
    entries.forEach((entry, index) => {
      const [id, old] = [entryId(label, index), found[index]];
      const marks: Marks = { landmark: choices.landmarks?.has(id), aloud: choices.aloud?.has(id) };
      if (old) known.set(id, label);
      const merged = old && mergeSite(old, entry, marks, overwrites);
      const site = merged?.site ?? newSite(entry, marks, newId());
      sites.set(site.id, site);
      clashes.push(...(merged?.clashes ?? []));
    });
    return { land: { ...land, sites: [...sites.values()] }, clashes };
  }

  const merged: Merged = { world, added: [], changed: [], tooLong: [], clashes: [], known };
  const edited: World['lands'] = {};
  for (const hex of key.hexes) {
    const [label, place] = [cellToLabel(hex.cell), hexToKey(cellToHex(world.numbering, hex.cell))];
    const before = world.lands[place];
    if (!before) merged.added.push(label);
    if (!before && choices.onlyOnMap) continue;
    const { land, clashes } = mergeHex(before ?? unpaintedLand(), hex, label);
    if (clashes.length > 0) merged.clashes.push({ label, clashes });
    if (equalityDeep(land, before)) continue;
    if (keyLength(land) > Math.max(LONGEST_KEY, before ? keyLength(before) : 0)) merged.tooLong.push(label);
    merged.changed.push(label);
    edited[place] = land;
  }
  if (merged.changed.length === 0) return merged;
  const lands = withChanges(world.lands, edited);
  return {
    ...merged,
    world: { numbering: world.numbering, lands, ...named.additions(Object.values(edited)) },
  };
}
