import type { Advance } from '../../campaign/advance';
import { chartOf, type View } from '../../campaign/view/view';
import { keyToHex } from '../../hex/hex';
import { partyMap } from '../../world/chart';
import type { Picture } from '../map/picture';
import { pictureToPng } from '../world/map-png';

/** For the printed journal: the land that the party has seen, and the way that it came. */
export function routeMap(picture: Picture, view: View, advance: Advance): Promise<Blob> {
  const seen = Object.keys(partyMap(chartOf(view))).map(keyToHex);
  const { trail } = picture.landscape;
  // The trail's own dots are too faint for paper, so it is drawn as a route.
  return pictureToPng({ ...picture, route: trail }, [...seen, ...trail], [], advance);
}
