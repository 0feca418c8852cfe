import { Gunzip, Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Refusal } from '../engine/refusal';
import { LARGEST_FILE } from './text';

/** Packed bytes are unpacked a few at a time, since a file can lie about its size, and can grow a thousandfold. */
const AT_ONCE = 4096;

export interface Zip {
  names: string[];
  /** All that is asked for counts towards one limit on the unpacked size. */
  unpack(wanted: (name: string) => boolean): Map<string, Uint8Array>;
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

function refuseUnpacked(size: number): void {
  if (size > LARGEST_FILE)
    throw new Refusal(
      `This file unpacks to more than ${LARGEST_FILE / 1e6} MB. Save the part that you need as a file of its own.`,
    );
}

function unlessDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('This compressed file is damaged or cut short. Save it again.');
  }
}

function feed(stream: Gunzip | Unzip, bytes: Uint8Array): void {
  unlessDamaged(() => {
    for (let at = 0; at < bytes.length; at += AT_ONCE)
      stream.push(bytes.subarray(at, at + AT_ONCE), at + AT_ONCE >= bytes.length);
  });
}

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    whole.set(chunk, at);
    at += chunk.length;
  }
  return whole;
}

export function gunzip(bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let size = 0;
  feed(
    new Gunzip((chunk) => {
      refuseUnpacked((size += chunk.length));
      chunks.push(chunk);
    }),
    bytes,
  );
  return joined(chunks);
}

export function openZip(bytes: Uint8Array): Zip {
  const names: string[] = [];
  unlessDamaged(() => unzipSync(bytes, { filter: ({ name }) => names.push(name) < 0 }));
  let size = 0;
  return {
    names,
    unpack(wanted) {
      const files = new Map<string, Uint8Array>();
      const stream = new Unzip((file) => {
        if (!wanted(file.name)) return;
        const chunks: Uint8Array[] = [];
        file.ondata = (error, chunk, last) => {
          if (error) throw error;
          refuseUnpacked((size += chunk.length));
          chunks.push(chunk);
          if (last) files.set(file.name, joined(chunks));
        };
        file.start();
      });
      stream.register(UnzipInflate);
      feed(stream, bytes);
      return files;
    },
  };
}
