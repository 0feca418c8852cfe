import type { Point } from '../../hex/layout';
import type { Database } from '../../storage/database';
import { reconnecting } from '../../storage/failures';
import { type ImageTile, levelsOf, type MapImage, pixelToPoint, tilesOf } from '../../world/map-image';
import type { Pen } from './pen';

/** A megabyte each: enough to fill a tablet's screen, whatever the size of the image. */
const MOST_TILES = 64;

/** Draws a map image from its stored tiles, at the level that suits the zoom. */
export class Backdrop {
  readonly #database: Database;
  /** The least recently drawn first. */
  readonly #bitmaps = new Map<string, ImageBitmap>();
  readonly #loading = new Map<string, Promise<boolean>>();

  constructor(database: Database) {
    this.#database = database;
  }

  /** Resolves true once tiles that it lacked have arrived, so that it is worth drawing again. */
  async draw(pen: Pen, image: MapImage, extent: Point, sharpness: number): Promise<boolean> {
    const { context, camera } = pen;
    const coarsest = levelsOf(image) - 1;
    const level = Math.min(
      coarsest,
      Math.max(0, Math.round(Math.log2(image.scale.x / (camera.k * sharpness)))),
    );
    const onScreen = (pixel: Point): Point => {
      const { x, y } = pixelToPoint(image, pixel);
      return { x: Math.round(camera.x + x * camera.k), y: Math.round(camera.y + y * camera.k) };
    };
    const arrivals: Promise<boolean>[] = [];
    let drawn = 0;
    context.globalAlpha = 1;
    for (const tile of [...tilesOf(image, coarsest), ...tilesOf(image, level)]) {
      const [from, to] = [onScreen(tile), onScreen({ x: tile.x + tile.width, y: tile.y + tile.height })];
      if (to.x < 0 || to.y < 0 || from.x > extent.x || from.y > extent.y) continue;
      const bitmap = this.#bitmaps.get(tile.key);
      if (!bitmap) {
        arrivals.push(this.#load(tile));
        continue;
      }
      this.#bitmaps.delete(tile.key);
      this.#bitmaps.set(tile.key, bitmap);
      context.drawImage(bitmap, from.x, from.y, to.x - from.x, to.y - from.y);
      drawn++;
    }
    // What is on the screen is now at the end of the list, and never makes room.
    const spare = Math.max(0, this.#bitmaps.size - Math.max(MOST_TILES, drawn));
    for (const [key, bitmap] of [...this.#bitmaps].slice(0, spare))
      if (this.#bitmaps.delete(key)) bitmap.close();
    return (await Promise.all(arrivals)).includes(true);
  }

  close(): void {
    for (const bitmap of this.#bitmaps.values()) bitmap.close();
    this.#bitmaps.clear();
  }

  #load({ key }: ImageTile): Promise<boolean> {
    const loading =
      this.#loading.get(key) ??
      reconnecting(this.#database, () => this.#database.tiles.get(key))
        // It is asked for again at the next drawing.
        .catch(() => undefined)
        .then(async (row) => {
          if (row) this.#bitmaps.set(key, await createImageBitmap(new Blob([row.bytes])));
          this.#loading.delete(key);
          return !!row;
        });
    this.#loading.set(key, loading);
    return loading;
  }
}
