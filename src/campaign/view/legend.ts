import { equalFlat } from 'lib0/array';
import { type BlockIndex, indexOf } from '../../world/block-index';
import type { Land } from '../../world/land';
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

/** By a block of the lands. The party's map of it is read again only once its text has changed. */
const readBlocks = new WeakMap<Lands, { text: string | undefined; contents: Contents }>();

function allContents(lands: BlockIndex<Land>, { map, blocks }: Drawn): Contents[] {
  const recent = byBlock(map);
  return [...new Set([...recent.keys(), ...Object.keys(blocks)])].map((name) => {
    const [under = {}, text] = [lands.get(name), blocks[name]];
    const read = (): Contents =>
      contentsOf(under, { ...readBlock<KnownHex>(blocks, name), ...recent.get(name) });
    if (recent.has(name)) return read();
    const kept = readBlocks.get(under);
    const contents = kept && kept.text === text ? kept.contents : read();
    readBlocks.set(under, { text, contents });
    return contents;
  });
}

/** It holds no map whole, since Undo keeps old charts alive, and these with them. */
const legends = new WeakMap<ChartLayer, { sources: unknown[]; legend: MapLegend }>();

export function legendOf(world: World, drawn: Drawn): MapLegend {
  const [lands, kept] = [indexOf(world.lands), legends.get(drawn.map)];
  const sources = [lands, world.regions, world.terrains, drawn.blocks];
  if (kept && equalFlat(kept.sources, sources)) return kept.legend;
  const known = world.regions.filter((region) => region.known);
  const contents = known.length + world.terrains.length > 0 ? allContents(lands, drawn) : [];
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
  legends.set(drawn.map, { sources, legend });
  return legend;
}
