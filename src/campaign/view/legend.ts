import { partyMap } from '../../world/chart';
import type { OwnTerrain } from '../../world/regions';
import type { GmRecord } from '../record/record';

// The part of the projection that says what the party's map means.

export interface MapLegend {
  /** The GM's own, as far as the party has drawn them. */
  terrains: OwnTerrain[];
}

export function legendOf({ world, party }: GmRecord): MapLegend {
  const drawn = new Set(
    world.terrains.length > 0 ? Object.values(partyMap(party.chart)).map(({ own }) => own) : [],
  );
  return { terrains: world.terrains.filter(({ id }) => drawn.has(id)) };
}
