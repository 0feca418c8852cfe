// The rules count in miles. A distance is put into the campaign's unit only when it is put into words.

export const UNITS = ['miles', 'km'] as const;
export type Unit = (typeof UNITS)[number];

/** How large a campaign's hexes are. */
export interface Scale {
  /** From one centre to the next, in the unit. Null leaves it to the rule set. */
  size: number | null;
  unit: Unit;
}

export const LARGEST_SIZE = 100;

export const RULES_OWN_SCALE: Scale = { size: null, unit: 'miles' };

const PER_MILE: Record<Unit, number> = { miles: 1, km: 1.609344 };

export function milesToUnit(miles: number, unit: Unit = 'miles'): number {
  return miles * PER_MILE[unit];
}

export function unitToMiles(length: number, unit: Unit = 'miles'): number {
  return length / PER_MILE[unit];
}

/** To a 1024th, which floating point adds and subtracts exactly, so that a party that walks to a centre arrives on it. */
export function summable(miles: number): number {
  return Math.round(miles * 1024) / 1024 + 0;
}

export function scaleToMiles({ size, unit }: Scale): number | null {
  return size === null ? null : summable(unitToMiles(size, unit));
}

/** "7.5 miles", or "12.1 km". Any distance at all counts as the least that so many decimals can show. */
export function distanceName(miles: number, { unit = 'miles' }: { unit?: Unit }, decimals = 1): string {
  const parts = 10 ** decimals;
  const length = Math.max(miles > 0 ? 1 : 0, Math.round(milesToUnit(miles, unit) * parts)) / parts;
  return `${length.toLocaleString('en')} ${unit === 'miles' && length === 1 ? 'mile' : unit}`;
}
