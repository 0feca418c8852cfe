import { LINK_VERSION } from '../campaign/record/format';

/** What to tell the user of this device about `whose` Hexfare, or null if the two can play together. */
export function versionFault(version: number, whose: string): string | null {
  if (version === LINK_VERSION) return null;
  return version > LINK_VERSION
    ? `${whose} has a newer Hexfare. Update the app on this device.`
    : `${whose} has an older Hexfare. Update the app there, and link again.`;
}
