import * as v from 'valibot';
import { parseOrRefuse } from './checking';
import { refuseNewerFormat } from './format';
import { toFormat3 } from './migrations/format-3';
import type { GmRecord } from './record';
import { RecordSchema } from './schema';
import { whole } from './values';

/** From format 1 on, each to the next. None imports today's types, so that each means for ever what it means now. */
const MIGRATIONS: ((record: unknown) => unknown)[] = [
  // Format 2 only added fields that may be left out.
  (record) => record,
  toFormat3,
];

/** Whatever was stored, restored or received, as a record of today's format. It is refused if any field is unfit. */
export function migrate(stored: unknown): GmRecord {
  const { format } = parseOrRefuse(v.object({ format: whole(1, Infinity) }), stored);
  refuseNewerFormat(format);
  const record = MIGRATIONS.slice(format - 1).reduce((older, next) => next(older), stored);
  parseOrRefuse(RecordSchema, record);
  // Not the parser's copy, which would hold each of a large map's equal hexes apart.
  return record as GmRecord;
}
