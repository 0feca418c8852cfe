import type { Scene } from '../../../engine/runner/requests';
import { sameHex } from '../../../hex/hex';
import { namingSite, NEAREST_SITE, nearestUnfound } from '../../../world/guides';
import { sitesOf } from '../../../world/key';
import type { Site } from '../../../world/land';
import type { Gm } from '../gm';

/**
 * Fills in NEAREST_SITE, in a scene's notes, with the nearest site that the party has not found. It goes by the chart as the
 * turn began, so that revealing that site does not change the notes to another.
 */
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

/** The same for an entry's text for the GM, as it is read outside a scene. */
export function guidedNotes(gm: Gm, { id, notes }: Site): string {
  const { world, party } = gm.record();
  const from = notes.includes(NEAREST_SITE) && sitesOf(world.lands).find(({ site }) => site.id === id)?.hex;
  if (!from) return notes;
  const known = nearestUnfound(world, party.chart, from, [id]);
  return namingSite(notes, known, from, { ...world.numbering, unit: gm.legend().unit });
}
