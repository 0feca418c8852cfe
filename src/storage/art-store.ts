import { Observable } from '../campaign/observable';
import type { ShownArt } from '../campaign/view/shown-art';
import { type Hex, hexToKey } from '../hex/hex';
import { hasHex, hexesIn, hexSetOf } from '../world/hex-set';
import { allTilesOf, type MapImage } from '../world/map-image';
import type { Database } from './database';
import { reconnecting } from './failures';
import { countTiles, writeTiles } from './tiles';
import type { WriteQueue } from './write-queue';

type Bytes = Uint8Array<ArrayBuffer>;

/** What the view lets a phone hold. */
export interface Allowed {
  image: MapImage | null;
  art: ShownArt | null;
}

/** A seat's patches, and its tiles of a whole image. It keeps what the view allows, and nothing else. */
export class ArtStore extends Observable {
  readonly #database: Database;
  readonly #writeQueue: WriteQueue;
  readonly #owner: string;
  #allowed: Allowed = { image: null, art: null };
  #stored = new Set<string>();

  constructor(database: Database, writeQueue: WriteQueue, owner: string) {
    super();
    this.#database = database;
    this.#writeQueue = writeQueue;
    this.#owner = owner;
  }

  /** Deletes what is no longer allowed, and gives what is still lacking. */
  async follow(allowed: Allowed): Promise<Allowed> {
    const { tiles } = this.#database;
    this.#allowed = allowed;
    let lacking: Allowed = { image: null, art: null };
    await this.#writeQueue.write(this, async () => {
      const { image, art } = this.#allowed;
      const listed = new Map(hexesIn(art?.hexes ?? {}).map((hex) => [this.#keyOf(art?.edition, hex), hex]));
      const keys = await tiles.where({ owner: this.#owner }).primaryKeys();
      await tiles.bulkDelete(keys.filter((key) => !listed.has(key) && !this.#isOfImage(key)));
      this.#stored = new Set(keys.filter((key) => listed.has(key)));
      const absent = [...listed].flatMap(([key, hex]) => (this.#stored.has(key) ? [] : hex));
      lacking = {
        image: image && (await countTiles(this.#database, image)) < allTilesOf(image).length ? image : null,
        art: art && absent.length > 0 ? { ...art, hexes: hexSetOf(absent) } : null,
      };
    });
    this.notify();
    return lacking;
  }

  keepTile(key: string, bytes: Bytes): Promise<void> {
    return this.#keep(key, bytes, () => this.#isOfImage(key));
  }

  keepPatch(edition: string, hex: Hex, bytes: Bytes): Promise<void> {
    return this.#keep(this.#keyOf(edition, hex), bytes, () => {
      const { art } = this.#allowed;
      return art?.edition === edition && hasHex(art.hexes, hex);
    });
  }

  hasPatch(edition: string, hex: Hex): boolean {
    return this.#stored.has(this.#keyOf(edition, hex));
  }

  async readPatch(edition: string, hex: Hex): Promise<Bytes | undefined> {
    const database = this.#database;
    return (await reconnecting(database, () => database.tiles.get(this.#keyOf(edition, hex))))?.bytes;
  }

  /** Two windows of one browser share its database, so each seat has keys of its own. */
  #keyOf(edition: string | undefined, hex: Hex): string {
    return `${edition}/${this.#owner}/${hexToKey(hex)}`;
  }

  #isOfImage(key: string): boolean {
    const { image } = this.#allowed;
    return !!image && key.startsWith(`${image.id}/`);
  }

  /** It may have been taken back while it was on its way, or waiting to be written. */
  async #keep(key: string, bytes: Bytes, isAllowed: () => boolean): Promise<void> {
    await this.#writeQueue.write(this.#database.tiles, async () => {
      if (!isAllowed()) return;
      await writeTiles(this.#database, this.#owner, [{ key, bytes }]);
      this.#stored.add(key);
    });
    this.notify();
  }
}
