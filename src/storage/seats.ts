import { partsOfCopy } from './copies';
import type { Database } from './database';
import { dropStoredValues } from './device';
import { withLock } from './lock';

/** All that this device holds of one table. */
export function eraseSeat(database: Database, id: string): Promise<unknown> {
  const { seats, updates, copies, tiles, own } = database;
  return database.transaction('rw', [seats, updates, copies, tiles, own], () =>
    Promise.all([
      seats.delete(id),
      copies.delete(id),
      partsOfCopy(database, id).delete(),
      updates.where({ document: `seat-${id}` }).delete(),
      tiles.where({ owner: `seat-${id}` }).delete(),
      dropStoredValues(database, `seat-${id}`),
    ]),
  );
}

export function removeTable(database: Database, id: string): Promise<unknown> {
  return withLock(`seat-${id}`, 'This table is open in another tab or window. Close it there first.', () =>
    eraseSeat(database, id),
  );
}
