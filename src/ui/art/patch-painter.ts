import type { ShownArt } from '../../campaign/view/shown-art';
import { type Hex, hexToKey } from '../../hex/hex';
import { hasHex } from '../../world/hex-set';
import type { Pen } from '../map/pen';
import type { Art } from '../map/picture';
import { PATCH_REACH, PATCH_SIDE } from './patch';

/** Where the patches come from: a phone's storage, or the GM's cutter. */
export interface Patches {
  hasPatch(edition: string, hex: Hex): boolean;
  readPatch(edition: string, hex: Hex): Promise<Uint8Array<ArrayBuffer> | undefined>;
}

/** 48 MB: a few screens' worth, at any zoom. */
const MOST_PIXELS = 12_000_000;
/** A patch is decoded at the size it is drawn, rounded up to this. */
const SIZE_STEP = 16;
/** In pixels. Two soft edges that only met would let the paper show between them. */
const OVERLAP = 1.5;

/** Draws patches, each trimmed to its hex. */
export class PatchPainter {
  readonly #patches: Patches;
  /** The least recently drawn first. */
  readonly #bitmaps = new Map<string, ImageBitmap>();
  readonly #loading = new Map<string, Promise<boolean>>();
  #pixels = 0;

  constructor(patches: Patches) {
    this.#patches = patches;
  }

  artOf(shown: ShownArt | null): Art | undefined {
    if (!shown) return undefined;
    const { edition, hexes } = shown;
    const has = (hex: Hex): boolean => this.#patches.hasPatch(edition, hex) && hasHex(hexes, hex);
    return { has, draw: (pen, wanted) => this.#draw(pen, edition, wanted.filter(has)) };
  }

  close(): void {
    for (const key of this.#bitmaps.keys()) this.#drop(key);
  }

  async #draw(pen: Pen, edition: string, hexes: Hex[]): Promise<boolean> {
    const { context, camera } = pen;
    const reach = camera.k * PATCH_REACH;
    const side = Math.min(
      PATCH_SIDE,
      Math.ceil((2 * reach * context.getTransform().a) / SIZE_STEP) * SIZE_STEP,
    );
    const [arrivals, drawn]: [Promise<boolean>[], Set<string>] = [[], new Set()];
    context.globalAlpha = 1;
    for (const hex of hexes) {
      const key = `${edition}/${hexToKey(hex)}`;
      const bitmap = this.#bitmaps.get(key);
      if (bitmap?.width !== side) {
        const loading = this.#loading.get(key) ?? this.#load(key, edition, hex, side, pen.corners);
        this.#loading.set(key, loading);
        arrivals.push(loading);
      }
      if (!bitmap) continue;
      this.#bitmaps.delete(key);
      this.#bitmaps.set(key, bitmap);
      drawn.add(key);
      const { x, y } = pen.centre(hex);
      context.drawImage(bitmap, x - reach, y - reach, 2 * reach, 2 * reach);
    }
    for (const key of this.#bitmaps.keys()) {
      if (this.#pixels <= MOST_PIXELS || drawn.has(key)) break;
      this.#drop(key);
    }
    return (await Promise.all(arrivals)).includes(true);
  }

  #drop(key: string): void {
    const bitmap = this.#bitmaps.get(key);
    this.#pixels -= (bitmap?.width ?? 0) ** 2;
    this.#bitmaps.delete(key);
    bitmap?.close();
  }

  async #load(
    key: string,
    edition: string,
    hex: Hex,
    side: number,
    corners: Pen['corners'],
  ): Promise<boolean> {
    const whole = await this.#patches
      .readPatch(edition, hex)
      .then((bytes) => bytes && createImageBitmap(new Blob([bytes])))
      // It is asked for again at the next drawing.
      .catch(() => undefined);
    this.#loading.delete(key);
    if (!whole) return false;
    const canvas = new OffscreenCanvas(side, side);
    const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    const radius = side / 2 / PATCH_REACH + OVERLAP;
    for (const { x, y } of corners) context.lineTo(side / 2 + x * radius, side / 2 + y * radius);
    context.clip();
    context.imageSmoothingQuality = 'medium';
    context.drawImage(whole, 0, 0, side, side);
    whole.close();
    this.#drop(key);
    this.#bitmaps.set(key, canvas.transferToImageBitmap());
    this.#pixels += side ** 2;
    return true;
  }
}
