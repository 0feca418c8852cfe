import type { ChartLayer, KnownHex } from '../../world/chart';
import { byBlock, type MapBlocks, readBlock } from '../../world/map-blocks';
import { namesOver, type RegionName, type Tract, tractsOf } from '../../world/region-names';
import type { OwnTerrain } from '../../world/regions';
import type { Lands, World } from '../../world/world';

// The part of the projection that says what the party's map means.

export interface MapLegend {
  /** The GM's own, as far as the party has drawn them. */
  terrains: OwnTerrain[];
  /** Those that the GM lets the players know, over hexes that they have drawn. */
  regions: RegionName[];
}

/** The party's map, as the phones get it. */
interface Drawn {
  map: ChartLayer;
  blocks: MapBlocks;
}

interface Contents {
  terrains: string[];
  tracts: Tract[];
}

/** A sketch takes the region of the hex where it is drawn: its true one would tell the party that it is lost. */
function contentsOf(lands: Lands, hexes: ChartLayer): Contents {
  return {
    terrains: [...new Set(Object.values(hexes).flatMap(({ own }) => own ?? []))],
    tracts: tractsOf(lands, Object.keys(hexes)),
  };
}

/** By a block's name. It is read again only once its text has changed. */
const readBlocks = new WeakMap<Lands, Map<string, { text: string; contents: Contents }>>();

function allContents(lands: Lands, { map, blocks }: Drawn): Contents[] {
  const read = readBlocks.get(lands) ?? new Map<string, { text: string; contents: Contents }>();
  readBlocks.set(lands, read);
  const recent = byBlock(map);
  return [
    ...[...recent].map(([name, hexes]) =>
      contentsOf(lands, { ...readBlock<KnownHex>(blocks, name), ...hexes }),
    ),
    ...Object.entries(blocks).flatMap(([name, text]) => {
      if (recent.has(name)) return [];
      const kept = read.get(name);
      const contents = kept?.text === text ? kept.contents : contentsOf(lands, readBlock(blocks, name));
      read.set(name, { text, contents });
      return contents;
    }),
  ];
}

const legends = new WeakMap<ChartLayer, { world: World; blocks: MapBlocks; legend: MapLegend }>();

export function legendOf(world: World, drawn: Drawn): MapLegend {
  const kept = legends.get(drawn.map);
  if (kept?.world === world && kept.blocks === drawn.blocks) return kept.legend;
  const known = world.regions.filter((region) => region.known);
  const contents = known.length + world.terrains.length > 0 ? allContents(world.lands, drawn) : [];
  const [seen, tracts] = [
    new Set(contents.flatMap((each) => each.terrains)),
    contents.flatMap((each) => each.tracts),
  ];
  const legend = {
    terrains: world.terrains
      .filter(({ id }) => seen.has(id))
      .map(({ id, name, base, colour, glyph }) => ({ id, name, base, colour, glyph })),
    regions: known.flatMap((region) => namesOver(tracts, region)),
  };
  legends.set(drawn.map, { world, blocks: drawn.blocks, legend });
  return legend;
}
