import { Refusal } from '../../engine/refusal';

/** Of stored data and backup files. */
export const FORMAT = 3;

/** Of link messages and the party document. Devices at one table must have the same. */
export const LINK_VERSION = 3;

export function refuseNewerFormat(format: number): void {
  if (format > FORMAT)
    throw new Refusal('This was saved by a newer Hexfare. Update the app to open it; nothing was changed.');
}
