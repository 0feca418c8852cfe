import type { Collection } from 'dexie';
import type { SealedCopy } from '../campaign/backup/sealed-copy';
import type { CopyRow, Database } from './database';

// A seat's sealed copy is one row, and each of its parts another, whose key begins with the seat's.

export function partsOfCopy({ copies }: Database, seat: string): Collection<CopyRow, string, CopyRow> {
  return copies.where('seat').startsWith(`${seat}/`);
}

/** Gives the names of the parts that this device still lacks. Until there are none, its earlier copy stays whole. */
export function storeCopy(
  database: Database,
  seat: string,
  { needs, parts, ...copy }: SealedCopy,
): Promise<string[]> {
  const { copies } = database;
  const keyOf = (name: string): string => `${seat}/${name}`;
  return database.transaction('rw', copies, async () => {
    await copies.bulkPut(Object.entries(parts).map(([name, sealed]) => ({ seat: keyOf(name), sealed })));
    const spare = new Set(await partsOfCopy(database, seat).primaryKeys());
    const lacking = needs.filter((name) => !spare.delete(keyOf(name)));
    if (lacking.length === 0)
      await Promise.all([copies.put({ ...copy, seat }), copies.bulkDelete([...spare])]);
    return lacking;
  });
}

export function readCopy(database: Database, tag: string): Promise<(CopyRow & { parts: string[] }) | null> {
  return database.transaction('r', database.copies, async () => {
    const copy = await database.copies.get({ tag });
    if (!copy) return null;
    return { ...copy, parts: (await partsOfCopy(database, copy.seat).toArray()).map(({ sealed }) => sealed) };
  });
}
