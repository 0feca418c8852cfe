import { toHexString } from 'lib0/buffer';

/** SHA-256, in hexadecimal. */
export async function checksumOf(content: string | Uint8Array<ArrayBuffer>): Promise<string> {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return toHexString(new Uint8Array(await crypto.subtle.digest('SHA-256', bytes)));
}
