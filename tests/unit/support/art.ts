import { chooseSending } from '../../../src/campaign/moves/inking';
import { draftOrders } from '../../../src/campaign/moves/play';
import { layImage } from '../../../src/campaign/moves/replacing-maps';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { amended } from '../../../src/campaign/record/record';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { hexToKey } from '../../../src/hex/hex';
import { hexesIn } from '../../../src/world/hex-set';
import { uniformLands } from './day';
import { calmRandom } from './random';
import { OWNER, Solo } from './table';

export const IMAGE = {
  id: 'scan',
  width: 4321,
  height: 3456,
  origin: { x: 2109, y: 1765 },
  scale: { x: 97, y: 97 },
};

export const lay = (whose, image) => (game, random) =>
  layImage(whose, image, game.record.world.numbering, 0)(game, random);

export const site = (kind) => ({
  id: kind,
  name: kind,
  kind,
  tier: 'landmark',
  description: '',
  notes: '',
  opens: 'never',
});

/** A party on a plain, heading north at a hex a day, with the GM's image sent hex by hex. One that goes `astray` goes south. */
export function onThePlain({ astray = false, sites = {}, radius = 9, image = IMAGE, lore = [] } = {}) {
  const sample = sampleJourney();
  const lands = uniformLands(
    { terrain: 'plains', danger: 0, details: { navigationDc: astray ? 99 : 10 } },
    radius,
  );
  for (const [key, kind] of Object.entries(sites)) lands[key].sites.push(site(kind));
  const characters = [{ ...sample.characters[0], stats: { survival: 30 } }];
  const random = calmRandom();
  const world = { ...sample.world, lands };
  const record = newCampaign({ ...sample, characters, world, lore }, OWNER, random);
  return new Solo(random, amended(record, { world: { images: { gm: image } } })).play(
    chooseSending('gm'),
    draftOrders({ course: { heading: 0 } }),
  );
}

export const listed = ({ game }) => hexesIn(project(game).art?.hexes ?? {}).map(hexToKey);
