import { chartOf, type View } from '../../campaign/view/view';
import { keyToHex } from '../../hex/hex';
import { partyMap } from '../../world/chart';
import type { Picture } from '../map/picture';
import { pictureToPng } from '../world/map-png';

/** For the printed journal: the land that the party has seen, and the way that it came. */
export function routeMap(picture: Picture, view: View): Promise<Blob> {
  const seen = Object.keys(partyMap(chartOf(view))).map(keyToHex);
  return pictureToPng({ ...picture, route: [] }, [...seen, ...picture.landscape.trail], []);
}
