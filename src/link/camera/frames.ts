import { fromBase64UrlEncoded, toBase64UrlEncoded, toHexString } from 'lib0/buffer';
import { digest } from 'lib0/hash/sha256';
import { Refusal } from '../../engine/refusal';

/** Small enough for a QR code that a phone reads at a glance. */
const LETTERS_IN_A_FRAME = 320;
const MOST_FRAMES = 400;

const FRAME = /^hexpass\.([\da-f]{8})\.(\d{1,3})\.(\d{1,3})\.([\w-]+)$/;

/** Cuts bytes into the texts of an animated QR code. */
export function makeFrames(bytes: Uint8Array): string[] {
  const parts = toBase64UrlEncoded(bytes).match(new RegExp(`.{1,${LETTERS_IN_A_FRAME}}`, 'g')) ?? [];
  if (parts.length > MOST_FRAMES)
    throw new Refusal('Too much has changed to pass by camera. Link over Wi-Fi once first.');
  const id = toHexString(digest(bytes).subarray(0, 4));
  return parts.map((part, index) => `hexpass.${id}.${index}.${parts.length}.${part}`);
}

/** Gathers frames in any order. A frame of another code starts afresh. */
export class FrameReader {
  total = 0;
  #id = '';
  readonly #parts = new Map<number, string>();

  get count(): number {
    return this.#parts.size;
  }

  /** Gives the bytes once, when the last frame missing arrives. */
  read(text: string): Uint8Array | null {
    const [, id, index, total, part] = FRAME.exec(text) ?? [];
    if (!id || !part || Number(index) >= Number(total))
      throw new Refusal('That is not a code for passing a turn. Choose “Pass by camera” on both devices.');
    if (id !== this.#id) this.#parts.clear();
    [this.#id, this.total] = [id, Number(total)];
    if (this.count === this.total) return null;
    this.#parts.set(Number(index), part);
    if (this.count < this.total) return null;
    return fromBase64UrlEncoded(Array.from({ length: this.total }, (_, at) => this.#parts.get(at)).join(''));
  }
}
