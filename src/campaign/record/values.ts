import * as v from 'valibot';
import { LONGEST_TEXT } from '../../engine/contract/fields';

// Small schemas that the record, the phones' changes and the link's messages share.

export const LONGEST_NAME = 60;

export const Name = v.pipe(v.string(), v.trim(), v.minLength(1), v.maxLength(LONGEST_NAME));
export const Text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
export const Id = v.pipe(
  v.string(),
  v.regex(/^[a-z\d][\w-]{0,39}$/i),
  v.check((id) => !(id in Object.prototype)),
);

export function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const Coordinate = whole(-100_000, 100_000);
export const HexSchema = v.object({ q: Coordinate, r: Coordinate });
export const DirectionSchema = v.picklist([0, 1, 2, 3, 4, 5]);
export const ValueSchema = v.nullable(v.union([v.string(), v.number(), v.boolean()]));
export const ValuesSchema = v.record(v.string(), ValueSchema);

export const HexSetSchema = v.record(v.string(), v.pipe(v.string(), v.regex(/^[\da-f]{1,64}$/)));
