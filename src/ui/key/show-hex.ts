import type { Hex } from '../../hex/hex';
import type { Gm } from '../gm/gm';

/** Opens a hex's card on the Journey map, from any page. */
export function showHex(gm: Gm, hex: Hex): void {
  gm.planner.close();
  // A copy, so that the map turns to it even if it is chosen already.
  gm.choose({ ...hex });
  const [, side, id, page] = location.hash.split('/');
  if (page && page !== 'journey') location.hash = `#/${side}/${id}/journey`;
}
