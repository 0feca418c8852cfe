import { chooseTogether, detailsOf, look, mark, type Procedure, toggle } from '../../engine';
import { learn, subHexOf } from '../../engine/travel';
import { bearing, hexToKey, keyToHex, neighbour, sameHex, shift } from '../../hex/hex';
import { CENTRE, scale, type SubHex } from '../../hex/sub-hex';
import { isWater } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import { announce, visitOf } from './features';
import type { Details } from './fields';
import { reportTrek } from './scenes';
import { tell } from './sentences';
import { displace, type Here, lookAround, type March } from './today';

/** By tile: the day on which its portal was last offered, and whether it has been repaired. */
const OFFERED = mark<number>('secret', 'portal offered', 0);
const REPAIRED = mark<boolean>('secret', 'portal repaired', false);
/** At the far end of a two-way portal that the party has used: the key of the tile that it leads back to. */
const BACK = mark<string>('secret', 'portal back', '');

function placeOf({ portalAt = 'centre' }: Details): SubHex['within'] {
  return portalAt === 'centre' ? CENTRE : neighbour(CENTRE, portalAt);
}

/** Where the portal in the party's sub-hex leads: null if nowhere, and undefined if there is none. */
function* exitOf(march: March, { details }: Here): Procedure<SubHex | null | undefined> {
  const { hex, within } = subHexOf(march);
  if (details.portal && sameHex(within, placeOf(details))) {
    const { portalTiles = 0, portalHeading = 0 } = details;
    const away = scale(neighbour(CENTRE, portalHeading), portalTiles);
    return portalTiles > 0 ? { hex: shift(hex, away), within: CENTRE } : null;
  }
  const back = sameHex(within, CENTRE) && BACK.of(march, hexToKey(hex));
  const origin = back && (yield* look(keyToHex(back)));
  if (!back || !origin) return undefined;
  const there = detailsOf(march, origin);
  return there.portal && there.portalBack ? { hex: keyToHex(back), within: placeOf(there) } : undefined;
}

/** H21, h35: a portal is offered once a day in its own sub-hex, and again to a party that searches there. */
export function* meetPortal(march: March, here: Here): Procedure {
  const { journey } = march;
  const key = hexToKey(journey.position);
  const exit = yield* exitOf(march, here);
  if (exit === undefined || (OFFERED.of(march, key) === journey.day && march.orders.activity !== 'search'))
    return;
  OFFERED.set(march, key, journey.day);
  const visit = visitOf(march, here, 'portal');
  const beyond = exit && (yield* look(exit.hex));
  const text = 'An arch stands alone, and the view through it is of somewhere else.';
  if (!exit || !beyond || isWater(groundWithin(beyond, exit.within).terrain)) {
    yield* announce(visit, text, 'It is broken. To have it lead to land, edit the hex.');
    return;
  }

  const broken = !!here.details.portalBroken && !REPAIRED.of(march, key);
  const repairs =
    broken &&
    (yield* chooseTogether(toggle(`${visit.id}/repair`, 'The party repairs it', false), 'in the scene'));
  const through =
    (!broken || repairs) &&
    (yield* chooseTogether(toggle(`${visit.id}/through`, 'The party steps through', false), 'in the scene'));
  const leads = `${broken ? 'It is broken. Once repaired, it' : 'It'} leads ${bearing(journey.position, exit.hex, march)}.`;
  if (!(yield* announce(visit, text, leads))) return;
  if (repairs) {
    REPAIRED.set(march, key, true);
    yield tell('repaired');
  }
  if (!through) return;
  if (march.trek.ways.length > 0) yield* reportTrek(march);
  if (here.details.portalBack) BACK.set(march, hexToKey(exit.hex), key);
  OFFERED.set(march, hexToKey(exit.hex), journey.day);
  journey.position = journey.believed = exit.hex;
  journey.within = journey.believedWithin = exit.within;
  learn(march, 'visited');
  lookAround(march, beyond.terrain);
  displace(march);
  yield tell('steppedThrough');
}
