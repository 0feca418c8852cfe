import { equalityDeep } from 'lib0/function';
import * as Y from 'yjs';

/** The CRDT that every device holds. Each part has one writer, so no write is ever lost to another. */
export interface PartyDocument {
  /** The GM's device writes these two, from the projection: what changes daily, and what seldom does. */
  readonly view: Y.Map<unknown>;
  archived: Y.Map<unknown>;
  /** A phone adds its changes to the end of its own. The GM's device takes each out once it is saved. */
  inboxOf(device: string): Y.Array<unknown>;
}

/** A part of the current page (see `turnToPage`). Before the first turn of the page, it is at the document's root. */
export function onPage(doc: Y.Doc, part: string): Y.Map<unknown> {
  const nested = doc.getMap('page').get(part);
  return nested instanceof Y.Map ? nested : doc.getMap(part);
}

/**
 * Yjs keeps a tombstone for every key ever written, unless the map that held it is deleted. So with each archive the GM's
 * device, and no other, swaps the view for an empty map.
 */
export function turnToPage(doc: Y.Doc, number: number): void {
  const page = doc.getMap('page');
  if ((page.get('number') ?? 0) === number) return;
  page.set('number', number);
  doc.getMap('view').clear();
  page.set('view', new Y.Map());
}

export function partsOf(doc: Y.Doc): PartyDocument {
  return {
    get view() {
      return onPage(doc, 'view');
    },
    archived: doc.getMap('bound'),
    inboxOf: (device) => doc.getArray(`inbox/${device}`),
  };
}

/** Makes a map hold exactly these entries, writing only what differs. */
export function mirror(map: Y.Map<unknown>, entries: ReadonlyMap<string, unknown>): void {
  for (const key of map.keys()) if (!entries.has(key)) map.delete(key);
  for (const [key, value] of entries) if (!equalityDeep(map.get(key), value)) map.set(key, value);
}
