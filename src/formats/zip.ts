import { type UnzipFileFilter, type Unzipped, unzipSync } from 'fflate';
import { Refusal } from '../engine/refusal';
import type { Source } from './format';
import { bytesToText, LARGEST_FILE } from './text';

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3 && bytes[3] === 4;
}

/** All that is asked for counts towards one limit on the unpacked size. */
export function openZip(bytes: Uint8Array): NonNullable<Source['packed']> {
  const unzip = (filter: UnzipFileFilter): Unzipped => {
    try {
      return unzipSync(bytes, { filter });
    } catch (error) {
      throw error instanceof Refusal ? error : new Refusal('This ZIP file is damaged. Save it again.');
    }
  };
  const names: string[] = [];
  let unpacked = 0;
  unzip(({ name }) => names.push(name) < 0);
  return {
    names,
    textOf(wanted) {
      const files = unzip(({ name, size, originalSize }) => {
        if (name !== wanted) return false;
        unpacked += Math.max(size, originalSize);
        if (unpacked > LARGEST_FILE) throw new Refusal(`This unpacks to more than ${LARGEST_FILE / 1e6} MB.`);
        return true;
      });
      return bytesToText(Object.values(files)[0] ?? new Uint8Array());
    },
  };
}
