import type { Hex } from '../../hex/hex';
import { blocksIn } from '../../world/block-index';
import { onceEach } from '../../world/once-each';
import { SIDE } from '../../world/map-blocks';
import { namesOver, type Tract, tractsOf } from '../../world/region-names';
import type { Lands, World } from '../../world/world';
import type { Landscape } from './picture';

/** Of one block. */
interface Survey {
  tracts: Tract[];
  /** By `numberOf`. Borders ask about each hex seven times, and a key in text is slow to make. */
  ids: Map<number, string>;
}

const numberOf = ({ q, r }: Hex): number => q * 2 ** 18 + r;
const blockNumberOf = ({ q, r }: Hex): number =>
  numberOf({ q: Math.floor(q / SIDE), r: Math.floor(r / SIDE) });

const surveyOf = onceEach((block: Lands): Survey => {
  const [tracts, ids] = [tractsOf(block, Object.keys(block)), new Map<number, string>()];
  for (const { region, hexes } of tracts) for (const hex of hexes) ids.set(numberOf(hex), region);
  return { tracts, ids };
});

/** Every region's border and name, for the GM. */
export function regionsOn({ lands, regions }: World): Pick<Landscape, 'regionAt' | 'regionNames'> {
  if (regions.length === 0) return {};
  const surveys = blocksIn(lands).map(surveyOf);
  const tracts = surveys.flatMap((survey) => survey.tracts);
  const byBlock = new Map<number, Survey['ids']>();
  for (const survey of surveys) {
    const hex = survey.tracts[0]?.hexes[0];
    if (hex) byBlock.set(blockNumberOf(hex), survey.ids);
  }
  const tints = new Map<string | undefined, number>(regions.map(({ id }, tint) => [id, tint]));
  return {
    regionAt: (hex) => tints.get(byBlock.get(blockNumberOf(hex))?.get(numberOf(hex))),
    regionNames: regions.flatMap((region, tint) =>
      namesOver(tracts, region).map((name) => ({ ...name, tint })),
    ),
  };
}
