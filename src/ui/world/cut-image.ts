import { liveRandom } from '../../campaign/random';
import { Refusal } from '../../engine/refusal';
import type { Database } from '../../storage/database';
import { levelsOf, type MapImage, tilesOf } from '../../world/map-image';
import { reconnecting, unchanged } from '../../storage/failures';
import { dropTiles } from '../../storage/tiles';

const LARGEST_IMAGE = 50_000_000;
const MOST_PIXELS = 120_000_000;

/** Decodes the whole image once, stores it as tiles, and lets it go. */
export async function cutImage(
  database: Database,
  owner: string,
  file: File,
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
    for (let level = 0; level < levelsOf(image); level++) {
      await Promise.all(
        tilesOf(image, level).map(async ({ key, x, y, width, height }, index) => {
          // Spread out, so that only a few canvases exist at once.
          await new Promise((resolve) => setTimeout(resolve, index * 12));
          const canvas = new OffscreenCanvas(Math.ceil(width / 2 ** level), Math.ceil(height / 2 ** level));
          const context = Object.assign(canvas.getContext('2d') as OffscreenCanvasRenderingContext2D, {
            imageSmoothingQuality: level > 0 ? 'medium' : 'low',
            fillStyle: '#fff',
          });
          context.fillRect(0, 0, canvas.width, canvas.height);
          context.drawImage(whole, x, y, width, height, 0, 0, canvas.width, canvas.height);
          const blob = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.92 });
          await database.tiles.put({ key, owner, bytes: new Uint8Array(await blob.arrayBuffer()) });
        }),
      );
    }
  } catch (error) {
    await dropTiles(database, owner, (id) => id === image.id).catch(() => undefined);
    throw unchanged(error);
  } finally {
    whole.close();
  }
  return image;
}

export type Cut = Awaited<ReturnType<typeof cutImage>>;
