import { type Crop, PATCH_SIDE, patchFrom } from './patch';

/** The stored bytes of each of the crop's tiles. */
export interface CutRequest {
  crop: Crop;
  tiles: Uint8Array<ArrayBuffer>[];
}

const QUALITY = 0.8;

function contextOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(width, height);
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

async function cut({ crop, tiles }: CutRequest): Promise<Uint8Array> {
  const { level, corner, width, height } = crop;
  const source = contextOf(width, height);
  for (const [index, { x, y }] of crop.tiles.entries()) {
    const bitmap = await createImageBitmap(new Blob(tiles.slice(index, index + 1)));
    source.drawImage(bitmap, x / 2 ** level - corner.x, y / 2 ** level - corner.y);
    bitmap.close();
  }
  const patch = contextOf(PATCH_SIDE, PATCH_SIDE);
  patch.putImageData(
    new ImageData(patchFrom(source.getImageData(0, 0, width, height), crop), PATCH_SIDE),
    0,
    0,
  );
  const blob = await patch.canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
  return new Uint8Array(await blob.arrayBuffer());
}

onmessage = ({ data }: MessageEvent<CutRequest>) =>
  void cut(data).then(
    (bytes) => postMessage(bytes),
    () => postMessage(null),
  );
