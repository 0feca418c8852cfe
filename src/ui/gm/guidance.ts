import type { Scene } from '../../engine/runner/requests';
import { sameHex } from '../../hex/hex';
import { namingSite, NEAREST_SITE, nearestUnfound } from '../../world/guides';
import type { Gm } from './gm';

/** The scene with the site that its guide knows. It goes by the turn's first chart, so revealing one does not name another. */
export function withGuidance(gm: Gm, scene: Scene): Scene {
  if (!scene.notes?.includes(NEAREST_SITE)) return scene;
  const [{ world, party }, from] = [gm.record(), scene.ahead ?? gm.turn().journey.position];
  const known = nearestUnfound(world, party.chart, from, scene.sites);
  return {
    ...scene,
    notes: namingSite(scene.notes, known, from, { ...world.numbering, unit: gm.legend().unit }),
    sites: known && sameHex(known.hex, from) ? [...(scene.sites ?? []), known.site.id] : scene.sites,
  };
}
