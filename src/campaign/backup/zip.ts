import { unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate';
import { Refusal } from '../../engine/refusal';
import type { Advance } from '../advance';
import type { Tile } from './backup';
import { CUT_SHORT, faultIn, LARGEST_TEXT, NOT_A_BACKUP } from './envelope';

const TEXT = 'campaign.json';
/** Many times what a tile of pure noise comes to. */
const LARGEST_TILE = 5_000_000;
/** Of the text, which takes seconds to deflate after years of play. */
const BYTES_AT_ONCE = 256_000;

export function pathOfTile(key: string): string {
  return `tiles/${key}.jpg`;
}

/** Hands each part to the browser as a Blob once it is written, so that the page never holds the whole file. */
export class ZipWriter {
  readonly #parts: Blob[] = [];
  readonly #chunks: Uint8Array<ArrayBuffer>[] = [];
  readonly #zip = new Zip((error, chunk) => {
    if (error) throw error;
    this.#chunks.push(chunk as Uint8Array<ArrayBuffer>);
  });

  addTiles(tiles: Tile[]): void {
    for (const { key, bytes } of tiles) {
      const entry = new ZipPassThrough(pathOfTile(key));
      this.#zip.add(entry);
      entry.push(bytes, true);
    }
    this.#parts.push(new Blob(this.#chunks.splice(0)));
  }

  async finish(text: string, advance: Advance): Promise<Blob> {
    const [entry, bytes] = [new ZipDeflate(TEXT), new TextEncoder().encode(text)];
    this.#zip.add(entry);
    for (let from = 0; from < bytes.length; from += BYTES_AT_ONCE) {
      await advance(from / bytes.length);
      entry.push(bytes.subarray(from, from + BYTES_AT_ONCE), from + BYTES_AT_ONCE >= bytes.length);
    }
    this.#zip.end();
    return new Blob([...this.#parts, ...this.#chunks], { type: 'application/zip' });
  }
}

/**
 * Holds the file once, and unpacks only what is asked for. It goes by the ZIP's directory: fflate's streaming
 * reader ends an entry at the first bytes that look like a ZIP header, and a large image has some.
 */
export class ZipReader {
  readonly #bytes: Uint8Array;
  /** By path, with the slashes that some Windows tools write backwards put right. */
  readonly #entries = new Map<string, { name: string; size: number }>();
  readonly #textPath: string;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#unzip(({ name, originalSize: size }) => {
      this.#entries.set(name.replaceAll('\\', '/'), { name, size });
      return false;
    });
    // Zipped again, it may lie in a folder, and a Mac adds a shadow of each file whose name begins with "._".
    const [path, ...others] = [...this.#entries.keys()].filter((each) =>
      /(^|\/)(campaign|(?!\._)[^/]*\.hexfare)\.json$/.test(each),
    );
    if (!path) throw new Refusal(NOT_A_BACKUP);
    if (others.length > 0)
      throw new Refusal('This ZIP holds several backups. Unpack it, and zip only the one to restore.');
    this.#textPath = path;
  }

  text(): string {
    return new TextDecoder().decode(this.#read([this.#textPath], LARGEST_TEXT)[0]);
  }

  tiles(keys: string[]): Tile[] {
    const folder = this.#textPath.replace(/[^/]*$/, '');
    const paths = keys.map((key) => folder + pathOfTile(key));
    return this.#read(paths, LARGEST_TILE).map((bytes, index) => ({ key: keys[index] as string, bytes }));
  }

  #read(paths: string[], limit: number): Uint8Array<ArrayBuffer>[] {
    const names = paths.map((path) => {
      const entry = this.#entries.get(path);
      if (!entry) throw faultIn(path, 'is missing');
      if (entry.size > limit) throw faultIn(path, `is larger than ${limit / 1e6} MB`);
      return entry.name;
    });
    const files = this.#unzip(({ name }) => names.includes(name));
    return names.map((name) => files[name] as Uint8Array<ArrayBuffer>);
  }

  #unzip(filter: (entry: { name: string; originalSize: number }) => boolean): Record<string, Uint8Array> {
    try {
      return unzipSync(this.#bytes, { filter });
    } catch {
      throw new Refusal(CUT_SHORT);
    }
  }
}
