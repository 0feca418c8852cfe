import { type Hex, type HexKey, hexToKey, keyToHex, neighboursOf } from '../hex/hex';
import { type Chart, drawnAt, type KnownHex, partyMap } from '../world/chart';
import { hasTown, type Land, type Terrain } from '../world/land';
import type { Lands, Wilderness } from '../world/world';
import { type Climate, climateAt } from '../world/regions';
import type { ForecastInput } from './input';

/** Ours: what the party takes a hex's Danger to be until it has been scouted. */
export const GUESSED_DANGER = { town: 0, farmland: 1, elsewhere: 2 };

const SETTLED_OR_WET: readonly Terrain[] = ['farmland', 'coast', 'lake', 'ocean'];

/** Blank paper is taken for the commonest wild land on the party's map. */
export function commonestLand(chart: Chart): Terrain {
  const counts = new Map<Terrain, number>([['plains', 0]]);
  for (const { terrain } of Object.values(partyMap(chart)))
    if (!SETTLED_OR_WET.includes(terrain)) counts.set(terrain, (counts.get(terrain) ?? 0) + 1);
  // Ties go by name, because phones may hold the same hexes in different orders.
  return (
    [...counts].toSorted(([a, many], [b, more]) => more - many || a.localeCompare(b))[0]?.[0] ?? 'plains'
  );
}

function guessLand(known: KnownHex): Land {
  const { terrain, own, paths, patches, sites, features = [] } = known;
  const usual = hasTown(known)
    ? GUESSED_DANGER.town
    : terrain === 'farmland'
      ? GUESSED_DANGER.farmland
      : GUESSED_DANGER.elsewhere;
  return {
    terrain,
    own,
    paths,
    patches,
    sites: sites.map((site) => ({ ...site, tier: 'landmark', notes: '', opens: 'never' })),
    danger: known.danger ?? usual,
    details: Object.fromEntries(features.map((id) => [id, true])),
  };
}

/** Endless, so each hex is made when it is first asked for. */
function guessLands(chart: Chart, here: HexKey): Lands {
  let blank: KnownHex | undefined;
  function guess(key: HexKey): Land | undefined {
    const hex = keyToHex(key);
    const known = drawnAt(chart, hex);
    // A visit shows every neighbour, so blank paper beside one is the end of the map.
    if (!known && key !== here && neighboursOf(hex).some((each) => drawnAt(chart, each)?.visited))
      return undefined;
    return guessLand(known ?? (blank ??= { terrain: commonestLand(chart), paths: {}, sites: [] }));
  }
  return new Proxy<Partial<Lands>>({}, { get: (made, key: HexKey) => (made[key] ??= guess(key)) }) as Lands;
}

/** The truth if the input has it; otherwise the party's map, with the rule set's defaults and no tables. */
export function worldOf({ world, chart, journey }: ForecastInput): Wilderness {
  return world ?? { lands: guessLands(chart, hexToKey(journey.position)), tables: [] };
}

/** The party does not know where a region ends, so it expects the climate that it has now. */
export function climateOn({ world, climate }: ForecastInput, hex: Hex): Climate | null {
  return world ? climateAt(world, hex) : climate;
}

/** A hex that the GM has yet to paint is crossed as the plains that it stands in for. */
export function paintedOver(lands: Lands): Lands {
  return Object.fromEntries(
    Object.entries(lands).map(([key, { unpainted: _unpainted, ...land }]) => [key, land]),
  );
}
