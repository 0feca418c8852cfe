import { uint32 } from 'lib0/random';

let last = uint32();

/** Never the same twice in a page, and unlikely to be one that an earlier page gave. */
export function newSerial(): number {
  return (last = (last + 1) >>> 0);
}
