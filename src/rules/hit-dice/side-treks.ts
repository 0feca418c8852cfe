import { look, type Procedure } from '../../engine';
import { type Direction, directionName, DIRECTIONS, neighbour } from '../../hex/hex';
import { stillHidden } from '../../world/chart';
import type { Site } from '../../world/land';
import { playScene } from './scenes';
import type { March } from './today';

/** In the party's tile, or else in one beside it. */
function* hiddenSiteNearby({ journey }: March): Procedure<{ site: Site; toward?: Direction } | null> {
  for (const toward of [undefined, ...DIRECTIONS]) {
    const place = yield* look(toward === undefined ? journey.position : neighbour(journey.position, toward));
    const [site] = place ? stillHidden(place, place.learnt) : [];
    if (site) return { site, toward };
  }
  return null;
}

/** H51, h35 */
export function* offerSideTrek(march: March): Procedure {
  const { daysOut } = march.journey.memory.secret;
  const { longTrip, trekEvery } = march.numbers.thresholds;
  if (daysOut < longTrip.value || (daysOut - longTrip.value) % trekEvery.value !== 0) return;
  const found = yield* hiddenSiteNearby(march);
  const where =
    found?.toward === undefined ? 'close by' : `in the tile to the ${directionName(found.toward, march)}`;
  const scene = {
    id: 'side-trek',
    about: found?.site.id,
    title: 'A side trek',
    when: 'Before dawn',
    text: `There are signs of something worth a look, ${where}.`,
    notes: found
      ? found.site.description
      : 'Nothing is hidden within a tile of here: make something up, or dismiss it.',
    facts: [
      { label: 'Why', value: `${daysOut} days out of town` },
      ...(found ? [{ label: 'Hidden there', value: `${found.site.name}, which an Explorer can find` }] : []),
    ],
  };
  yield* playScene(march, scene, { dismissible: true });
}
