import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64, toBase64 } from 'lib0/buffer';

/** JSON, deflated, in base64. */
export function packJson(data: unknown): string {
  return toBase64(deflateSync(strToU8(JSON.stringify(data))));
}

export function unpackJson(packed: string): unknown {
  return JSON.parse(strFromU8(inflateSync(fromBase64(packed))));
}
