import type { Tile } from '../../campaign/backup/backup';
import { Observable } from '../../campaign/observable';
import type { Edition } from '../../campaign/record/ink';
import { type Hex, hexToKey } from '../../hex/hex';
import { cropFor } from './patch';
import type { CutRequest } from './worker';

type Bytes = Uint8Array<ArrayBuffer>;

/** About 10 MB. Every phone wants the same ones, at about the same time. */
const MOST_KEPT = 500;

/** Cuts patches from the stored tiles, one at a time, in a worker. */
export class Cutter extends Observable {
  /** The id of the edition whose latest patch could not be cut. */
  failed: string | null = null;

  readonly #readTiles: (keys: string[]) => Promise<Tile[]>;
  /** The oldest first. */
  readonly #patches = new Map<string, Promise<Bytes | undefined>>();
  #queue: Promise<unknown> = Promise.resolve();
  #worker: Worker | undefined;
  #closed = false;

  constructor(readTiles: (keys: string[]) => Promise<Tile[]>) {
    super();
    this.#readTiles = readTiles;
  }

  readonly cut = (edition: Edition, hex: Hex): Promise<Bytes | undefined> => {
    const key = `${edition.id}/${hexToKey(hex)}`;
    const kept = this.#patches.get(key);
    if (kept) return kept;
    const patch = this.#queue.then(async () => {
      const bytes = await this.#cutAfresh(edition, hex).catch(() => undefined);
      if (!bytes) this.#patches.delete(key);
      const failed = bytes ? null : edition.id;
      if (failed === this.failed) return bytes;
      this.failed = failed;
      this.notify();
      return bytes;
    });
    this.#queue = patch;
    this.#patches.set(key, patch);
    const [oldest = ''] = this.#patches.keys();
    if (this.#patches.size > MOST_KEPT) this.#patches.delete(oldest);
    return patch;
  };

  close(): void {
    this.#closed = true;
    this.#worker?.terminate();
  }

  async #cutAfresh(edition: Edition, hex: Hex): Promise<Bytes | undefined> {
    const crop = cropFor(edition, hex);
    const tiles = await this.#readTiles(crop.tiles.map(({ key }) => key));
    if (this.#closed || tiles.length < crop.tiles.length) return undefined;
    const worker = (this.#worker ??= new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
    return new Promise((resolve) => {
      worker.onmessage = ({ data }: MessageEvent<Bytes | null>) => resolve(data ?? undefined);
      worker.onerror = () => {
        worker.terminate();
        this.#worker = undefined;
        resolve(undefined);
      };
      worker.postMessage({ crop, tiles: tiles.map(({ bytes }) => bytes) } satisfies CutRequest);
    });
  }
}
