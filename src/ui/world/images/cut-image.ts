import type { Advance } from '../../../campaign/advance';
import { liveRandom } from '../../../campaign/random';
import { Refusal } from '../../../engine/refusal';
import type { Database } from '../../../storage/database';
import { reconnecting, unchanged } from '../../../storage/failures';
import { dropTiles } from '../../../storage/tiles';
import { type ImageTile, levelsOf, type MapImage, tilesOf } from '../../../world/map-image';

const LARGEST_IMAGE = 50_000_000;
const MOST_PIXELS = 120_000_000;
/** Each needs a canvas. */
const TILES_AT_ONCE = 6;

async function cutTile(
  whole: ImageBitmap,
  { x, y, width, height }: ImageTile,
  level: number,
): Promise<Uint8Array<ArrayBuffer>> {
  const canvas = new OffscreenCanvas(Math.ceil(width / 2 ** level), Math.ceil(height / 2 ** level));
  const context = Object.assign(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, {
    imageSmoothingQuality: level > 0 ? 'medium' : 'low',
    fillStyle: '#fff',
  });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(whole, x, y, width, height, 0, 0, canvas.width, canvas.height);
  const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
  return new Uint8Array(await blob.arrayBuffer());
}

/** Decodes the whole image once, stores it as tiles, and lets it go. */
export async function cutImage(
  database: Database,
  owner: string,
  file: File,
  advance: Advance,
): Promise<Pick<MapImage, 'id' | 'width' | 'height'>> {
  if (file.size > LARGEST_IMAGE)
    throw new Refusal(`A map image is at most ${LARGEST_IMAGE / 1e6} MB; this one is larger.`);
  // An image element learns the size without decoding the pixels.
  const probe = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  const readable = await new Promise((resolve) =>
    ['load', 'error'].forEach((type) => probe.addEventListener(type, () => resolve(type === 'load'))),
  );
  URL.revokeObjectURL(probe.src);
  if (!readable || file.type === 'image/svg+xml')
    throw new Refusal('This is not an image that can be read. Use a PNG, JPEG or WebP file.');
  if (probe.naturalWidth * probe.naturalHeight > MOST_PIXELS)
    throw new Refusal(`A map image has at most ${MOST_PIXELS / 1e6} million pixels. Scale this one down.`);

  const whole = await createImageBitmap(file).catch(() => {
    throw new Refusal('This image is damaged, or too large for this device. Save it again, smaller.');
  });
  const image = { id: liveRandom.newId(), width: whole.width, height: whole.height };
  try {
    // Once, for all the writes that follow side by side.
    await reconnecting(database, () => database.tiles.count());
    const tiles = Array.from({ length: levelsOf(image) }, (_, level) =>
      tilesOf(image, level).map((tile) => ({ tile, level })),
    ).flat();
    for (let done = 0; done < tiles.length; done += TILES_AT_ONCE) {
      await advance(done / tiles.length);
      await Promise.all(
        tiles
          .slice(done, done + TILES_AT_ONCE)
          .map(async ({ tile, level }) =>
            database.tiles.put({ key: tile.key, owner, bytes: await cutTile(whole, tile, level) }),
          ),
      );
    }
    // A cancel during the last of them must drop the tiles too.
    await advance(1);
  } catch (error) {
    await dropTiles(database, owner, (id) => id === image.id).catch(() => undefined);
    throw unchanged(error);
  } finally {
    whole.close();
  }
  return image;
}

export type Cut = Awaited<ReturnType<typeof cutImage>>;
