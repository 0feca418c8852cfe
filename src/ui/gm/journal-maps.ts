import { createRoot } from 'solid-js';
import type { Advance } from '../../campaign/advance';
import { withPhonesArt } from '../art/phones-art';
import { routeMap } from '../journal/route-map';
import { partyLandscape, partyPicture } from '../map/party-map';
import type { Gm } from './gm';
import { createGmPicture } from './gm-picture';

export function trueRouteMap(gm: Gm, advance: Advance): Promise<Blob> {
  const picture = createRoot((dispose) => {
    const once = createGmPicture(gm)();
    dispose();
    return once;
  });
  return routeMap(picture, gm.view(), advance);
}

/** Drawn from the view, so it can hold only what the phones do. */
export function believedRouteMap(gm: Gm, advance: Advance): Promise<Blob> {
  const [view, { ruleSet, backdrop }] = [gm.view(), gm];
  return withPhonesArt(gm, (art) =>
    routeMap(
      partyPicture(view, [], ruleSet, { ...partyLandscape(view, ruleSet, backdrop), art }),
      view,
      advance,
    ),
  );
}
