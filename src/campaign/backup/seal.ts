import { toHexString } from 'lib0/buffer';

export interface Key {
  cipher: CryptoKey;
  /** Names the key in public without giving it away. */
  tag: string;
  /** A secret for naming things by what they hold. */
  naming: string;
}

const NONCE_BYTES = 12;

export function newSecret(): string {
  return toHexString(crypto.getRandomValues(new Uint8Array(16)));
}

/** `rounds` slows guessing, for a secret that a person has to be able to write down. */
export async function keyFromSecret(secret: string, rounds = 1): Promise<Key> {
  const encoder = new TextEncoder();
  const material = await crypto.subtle.importKey('raw', encoder.encode(secret), 'PBKDF2', false, [
    'deriveBits',
  ]);
  const bits = await crypto.subtle.deriveBits(
    { name: 'PBKDF2', hash: 'SHA-512', salt: encoder.encode('hexfare'), iterations: rounds },
    material,
    512,
  );
  return {
    cipher: await crypto.subtle.importKey('raw', bits.slice(0, 32), 'AES-GCM', false, ['encrypt', 'decrypt']),
    tag: toHexString(new Uint8Array(bits.slice(32, 48))),
    naming: toHexString(new Uint8Array(bits.slice(48))),
  };
}

function through(
  bytes: BufferSource,
  stream: GenericTransformStream,
): ReadableStream<Uint8Array<ArrayBuffer>> {
  return new Blob([bytes]).stream().pipeThrough(stream);
}

/** Compresses, then encrypts. */
export async function seal({ cipher }: Key, bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const iv = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const packed = await new Response(through(bytes, new CompressionStream('deflate'))).arrayBuffer();
  return new Uint8Array(
    await new Blob([iv, await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, cipher, packed)]).arrayBuffer(),
  );
}

/** Null for the wrong key, for any byte changed, and for anything that unpacks past `limit` bytes. */
export async function unseal(
  { cipher }: Key,
  sealed: Uint8Array,
  limit = 8_000_000,
): Promise<Uint8Array | null> {
  let length = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, stream) => ((length += chunk.length) > limit ? stream.error() : stream.enqueue(chunk)),
  });
  try {
    const packed = await crypto.subtle.decrypt(
      { name: 'AES-GCM', iv: sealed.slice(0, NONCE_BYTES) },
      cipher,
      sealed.slice(NONCE_BYTES),
    );
    return new Uint8Array(
      await new Response(
        through(packed, new DecompressionStream('deflate')).pipeThrough(capped),
      ).arrayBuffer(),
    );
  } catch {
    return null;
  }
}
