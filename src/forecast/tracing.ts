import { sameHex } from '../hex/hex';
import { type Chart, drawSighting, type Sighting } from '../world/chart';
import type { Lands } from '../world/world';

type Glance = Extract<Sighting, { hex: unknown }>;

/** It only shows the land as it lies, to a party that knows where it is. */
function isGlance(sighting: Sighting): sighting is Glance {
  return sighting.lesson === 'seen' && !sighting.drawnAt && !sighting.found && !sighting.features;
}

/** One trip's map, drawn over the party's chart, which may be too large to copy for each trip. */
export class Tracing {
  readonly chart: Chart;
  readonly #lands: Lands;
  /** Those drawn since anything else was. A party on sub-hexes looks around one hex many times, and sees nothing new. */
  #glances: Glance[] = [];

  constructor({ known, sketched, withheld, ...rest }: Chart, lands: Lands) {
    this.chart = {
      ...rest,
      known: Object.create(known) as Chart['known'],
      sketched: { ...sketched },
      withheld: { ...withheld },
    };
    this.#lands = lands;
  }

  draw(sighting: Sighting): void {
    if (isGlance(sighting)) {
      const { hex, radius, only } = sighting;
      if (
        this.#glances.some((each) => sameHex(each.hex, hex) && each.radius === radius && each.only === only)
      )
        return;
      this.#glances.push(sighting);
    } else this.#glances = [];
    drawSighting(this.chart, this.#lands, sighting);
  }
}
