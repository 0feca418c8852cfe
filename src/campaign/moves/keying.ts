import { Refusal } from '../../engine/refusal';
import { type Hex, hexToKey } from '../../hex/hex';
import { changeLands } from '../../world/editing';
import { keyLength, LONGEST_KEY } from '../../world/key';
import type { Site } from '../../world/land';
import { editLands } from './mapmaking';
import type { Move } from './play';

function editKey(hex: Hex, change: (sites: Site[]) => Site[]): Move {
  return editLands((lands) => {
    const land = lands[hexToKey(hex)];
    if (!land) throw new Refusal('That hex is no longer on the map.');
    const sites = change(land.sites);
    const length = keyLength({ sites });
    // A key that came in too long can still be shortened.
    if (length > Math.max(LONGEST_KEY, keyLength(land))) {
      const [most, made] = [LONGEST_KEY, length].map((count) => count.toLocaleString('en'));
      throw new Refusal(
        `One hex’s key holds at most ${most} characters, and this would make ${made}. Shorten it, or move some of it to another hex.`,
      );
    }
    return changeLands(lands, [hex], () => ({ ...land, sites }));
  });
}

/** Changes an entry of a hex's key. One that is not there yet is added, starting from `site`. */
export function writeSite(hex: Hex, site: Site, changes: Partial<Omit<Site, 'id'>> = {}): Move {
  return editKey(hex, (sites) =>
    (sites.some(({ id }) => id === site.id) ? sites : [...sites, site]).map((each) =>
      each.id === site.id ? { ...each, ...changes } : each,
    ),
  );
}

export function removeSite(hex: Hex, id: string): Move {
  return editKey(hex, (sites) => sites.filter((site) => site.id !== id));
}
