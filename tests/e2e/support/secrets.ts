import type { BrowserContext, Page } from '@playwright/test';
import * as decoding from 'lib0/decoding';
import * as Y from 'yjs';
import { partsOf } from '../../../src/campaign/sync/party-document';

export const MARKER = 'XYZZY';

/** Writes the marker into every note, hidden site and table entry of the stored GM record. */
export function plantMarkers(gm: Page) {
  return gm.evaluate(async (marker) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('hexfare'));
    const store = database.transaction('rows', 'readwrite').objectStore('rows');
    for (const row of await done(store.getAll())) {
      const lands = row.key.startsWith('lands/')
        ? row.value
            .split('\n')
            .map((line) => line.split('\t'))
            .map(([land, keys]) => [JSON.parse(land), keys])
        : null;
      for (const [land] of lands ?? []) {
        land.name = `${marker} hex`;
        for (const site of land.sites) {
          site.notes = `${marker} note`;
          // The journey finds the surveyors' camp, which is then no secret.
          if (site.tier !== 'landmark' && !site.name.includes('Surveyors'))
            Object.assign(site, { name: `${marker} site`, description: marker });
        }
      }
      for (const entry of row.key.startsWith('entries/') ? row.value : []) {
        Object.assign(entry, { name: `${entry.name} ${marker}`, notes: marker });
        // The GM tells this one.
        if (!entry.name.startsWith('Briar')) entry.text += ` ${marker}`;
      }
      const lines = lands?.map(([land, keys]) => `${JSON.stringify(land)}\t${keys}`);
      await done(store.put(lines ? { ...row, value: lines.join('\n') } : row));
    }
    database.close();
  }, MARKER);
}

/** The bytes as text, followed by what Yjs decodes from them. */
function readable(update: Uint8Array) {
  return (
    Buffer.from(update).toString() +
    JSON.stringify(Y.decodeUpdate(update).structs.map(({ content }) => content?.getContent()))
  );
}

export async function storedText(page: Page) {
  const rows = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const all = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all.push(...(await done(database.transaction(store).objectStore(store).getAll())));
      database.close();
    }
    return all.map((row) =>
      row.update
        ? { update: [...row.update] }
        : JSON.stringify(row, (_, value) =>
            value instanceof Uint8Array ? new TextDecoder().decode(value) : value,
          ),
    );
  });
  return rows.map((row) => (row.update ? readable(Uint8Array.from(row.update)) : row)).join('\n');
}

/** Records all that a browser's data channels receive from its next page load on, reassembled and decoded. */
export async function wiretap(context: BrowserContext) {
  const heard: string[] = [];
  const partial = new Map<number, Buffer[]>();
  await context.exposeFunction('overhear', (channel: number, bytes: number[]) => {
    const chunks = [...(partial.get(channel) ?? []), Buffer.from(bytes.slice(1))];
    partial.set(channel, bytes[0] === 0 ? chunks : []);
    if (bytes[0] === 0) return;
    const frame = Buffer.concat(chunks);
    heard.push(frame.toString());
    // A document frame, of sync type 1 or 2, holds an update.
    if (frame[0] === 1 && frame[1] === 0 && frame[2] > 0) {
      heard.push(
        readable(decoding.readVarUint8Array(decoding.createDecoder(new Uint8Array(frame.subarray(3))))),
      );
    }
  });
  await context.addInitScript(() => {
    const create = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...given) {
      const [channel, id] = [create.apply(this, given), Math.random()];
      channel.addEventListener('message', ({ data }) => window.overhear(id, [...new Uint8Array(data)]));
      return channel;
    };
  });
  return () => heard.join('\n');
}

/** The party document as a device has stored it. */
export async function storedDocument(page: Page, withSize = false) {
  const updates = await page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('hexfare'));
    const rows = await done(database.transaction('updates').objectStore('updates').getAll());
    database.close();
    return rows.map(({ update }) => btoa(Array.from(update, (byte) => String.fromCharCode(byte)).join('')));
  });
  const doc = new Y.Doc();
  for (const update of updates) Y.applyUpdate(doc, Buffer.from(update, 'base64'));
  if (withSize) return { bytes: Y.encodeStateAsUpdate(doc).length };
  const inboxes = [...doc.share.keys()].filter((key) => key.startsWith('inbox/')).sort();
  return {
    view: partsOf(doc).view.toJSON(),
    changes: inboxes.flatMap((key) => doc.getArray(key).toJSON()),
  };
}
