import * as v from 'valibot';

const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Who wrote the view, and how far along they were. Taking over the table raises the epoch. */
export const StampSchema = v.object({ epoch: Count, device: v.string(), revision: Count });
export type Stamp = v.InferOutput<typeof StampSchema>;

export function readStamp(value: unknown): Stamp | null {
  return v.is(StampSchema, value) ? value : null;
}

export function isLater(a: Stamp, b: Stamp): boolean {
  if (a.epoch !== b.epoch) return a.epoch > b.epoch;
  return a.device === b.device ? a.revision > b.revision : a.device > b.device;
}

export function latest(a: Stamp, b: Stamp | null): Stamp {
  return b && isLater(b, a) ? b : a;
}

/** Whether a view with this stamp shows nothing that the record lacks. */
export function isAccountedFor(
  seen: Stamp,
  { stamp, inherited }: { stamp: Stamp; inherited: Stamp | null },
): boolean {
  if (seen.epoch === stamp.epoch && seen.device === stamp.device) return seen.revision <= stamp.revision;
  return inherited !== null && !isLater(seen, inherited);
}
