import type { Hex } from '../../hex/hex';
import { namesOver, type Tract, tractsOf } from '../../world/region-names';
import type { Lands, World } from '../../world/world';
import type { Landscape } from './picture';

interface Survey {
  tracts: Tract[];
  /** By `numberOf`. Borders ask about each hex seven times, and a key in text is slow to make. */
  ids: Map<number, string>;
}

const numberOf = ({ q, r }: Hex): number => q * 2 ** 18 + r;
const surveys = new WeakMap<Lands, Survey>();

function surveyOf(lands: Lands): Survey {
  const [tracts, ids] = [tractsOf(lands, Object.keys(lands)), new Map<number, string>()];
  for (const { region, hexes } of tracts) for (const hex of hexes) ids.set(numberOf(hex), region);
  return { tracts, ids };
}

/** Every region's border and name, for the GM. */
export function regionsOn({ lands, regions }: World): Pick<Landscape, 'regionAt' | 'regionNames'> {
  if (regions.length === 0) return {};
  const survey = surveys.get(lands) ?? surveyOf(lands);
  surveys.set(lands, survey);
  const tints = new Map<string | undefined, number>(regions.map(({ id }, tint) => [id, tint]));
  return {
    regionAt: (hex) => tints.get(survey.ids.get(numberOf(hex))),
    regionNames: regions.flatMap((region, tint) =>
      namesOver(survey.tracts, region).map((name) => ({ ...name, tint })),
    ),
  };
}
