import type { Advance } from '../../campaign/advance';
import type { View } from '../../campaign/view/view';
import type { RuleSet } from '../../engine/contract/rule-set';
import { PatchPainter } from '../art/patch-painter';
import { routeMap } from '../journal/route-map';
import { Backdrop } from '../map/backdrop';
import { partyLandscape, partyPicture } from '../map/party-map';
import type { SeatSession } from './session';

export async function seatsRouteMap(
  session: SeatSession,
  view: View,
  ruleSet: RuleSet,
  advance: Advance,
): Promise<Blob> {
  const [backdrop, painter] = [new Backdrop(session.database), new PatchPainter(session.artStore)];
  try {
    const landscape = { ...partyLandscape(view, ruleSet, backdrop), art: painter.artOf(view.art) };
    return await routeMap(partyPicture(view, [], ruleSet, landscape), view, advance);
  } finally {
    backdrop.close();
    painter.close();
  }
}
