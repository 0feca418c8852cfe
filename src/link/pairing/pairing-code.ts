import { fromBase64UrlEncoded, fromHexString, toBase64UrlEncoded, toHexString } from 'lib0/buffer';
import * as decoding from 'lib0/decoding';
import * as encoding from 'lib0/encoding';
import { digest } from 'lib0/hash/sha256';
import { Refusal } from '../../engine/refusal';
import type { Candidate, Endpoint } from '../transport/sdp';

/** The GM shows an invitation; the phone shows a reply. */
export interface PairingCode {
  kind: 'invitation' | 'reply';
  /** Ties a reply to its invitation. */
  serial: number;
  endpoint: Endpoint;
}

const VERSION = 2;
const PREFIX = /^hexfare(\d+)\./i;
const CHECK_BYTES = 3;
/** More would only make the code harder to scan. */
const MOST_CANDIDATES = 5;

const [IPV4, MDNS, OTHER] = [0, 1, 2];

function writeCandidate(encoder: encoding.Encoder, { address, port }: Candidate): void {
  if (/^\d+(\.\d+){3}$/.test(address)) {
    encoding.writeUint8Array(encoder, Uint8Array.of(IPV4, ...address.split('.').map(Number)));
  } else if (/^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\.local$/.test(address)) {
    encoding.writeUint8Array(
      encoder,
      Uint8Array.of(MDNS, ...fromHexString(address.slice(0, 36).replaceAll('-', ''))),
    );
  } else {
    encoding.writeUint8(encoder, OTHER);
    encoding.writeVarString(encoder, address);
  }
  encoding.writeUint16(encoder, port);
}

function readAddress(decoder: decoding.Decoder): string {
  const form = decoding.readUint8(decoder);
  if (form === IPV4) return decoding.readUint8Array(decoder, 4).join('.');
  if (form === OTHER) return decoding.readVarString(decoder);
  return toHexString(decoding.readUint8Array(decoder, 16)).replace(
    /^(.{8})(.{4})(.{4})(.{4})(.{12})$/,
    '$1-$2-$3-$4-$5.local',
  );
}

function checkOf(body: Uint8Array): Uint8Array {
  return digest(body).subarray(0, CHECK_BYTES);
}

export function makePairingCode({ kind, serial, endpoint }: PairingCode): string {
  const body = encoding.encode((encoder) => {
    encoding.writeUint8(encoder, kind === 'invitation' ? 0 : 1);
    encoding.writeUint32(encoder, serial);
    encoding.writeUint8Array(encoder, fromHexString(endpoint.fingerprint));
    encoding.writeVarString(encoder, endpoint.ufrag);
    encoding.writeVarString(encoder, endpoint.password);
    for (const candidate of endpoint.candidates.slice(0, MOST_CANDIDATES)) writeCandidate(encoder, candidate);
  });
  return `hexfare${VERSION}.${toBase64UrlEncoded(Uint8Array.of(...checkOf(body), ...body))}`;
}

function readBody(text: string): PairingCode | null {
  // Base64 has no text of one letter more than a multiple of four.
  if (!/^[\w-]{40,2000}$/.test(text) || text.length % 4 === 1) return null;
  const bytes = fromBase64UrlEncoded(text);
  const body = bytes.subarray(CHECK_BYTES);
  if (toHexString(checkOf(body)) !== toHexString(bytes.subarray(0, CHECK_BYTES))) return null;
  const decoder = decoding.createDecoder(body);
  const kind = decoding.readUint8(decoder) === 0 ? 'invitation' : 'reply';
  const serial = decoding.readUint32(decoder);
  const fingerprint = toHexString(decoding.readUint8Array(decoder, 32));
  const [ufrag, password] = [decoding.readVarString(decoder), decoding.readVarString(decoder)];
  const candidates: Candidate[] = [];
  while (decoder.pos < body.length)
    candidates.push({ address: readAddress(decoder), port: decoding.readUint16(decoder) });
  return { kind, serial, endpoint: { fingerprint, ufrag, password, candidates } };
}

const WRONG_KIND = {
  invitation: 'That is a player’s reply. Scan the code on the GM’s screen.',
  reply: 'That is the GM’s own code. Scan the reply that the player’s phone shows.',
};

export function parsePairingCode(typed: string, wanted: PairingCode['kind']): PairingCode {
  // Chat apps and mail wrap long lines.
  const text = typed.replace(/\s/g, '');
  const prefix = PREFIX.exec(text);
  if (!prefix) throw new Refusal('That is not a Hexfare pairing code. One begins with “hexfare”.');
  if (Number(prefix[1]) > VERSION)
    throw new Refusal('That code comes from a newer Hexfare. Update the app on this device.');
  if (Number(prefix[1]) < VERSION)
    throw new Refusal('That code comes from an older Hexfare. Update the app on the device that shows it.');
  const code = readBody(text.slice(prefix[0].length));
  if (!code) throw new Refusal('That code is damaged or cut short. Scan it again, or copy the whole of it.');
  if (code.kind !== wanted) throw new Refusal(WRONG_KIND[wanted]);
  return code;
}

/** One picture for a phone that may or may not have reloaded: a reply if it can use one, and an invitation if not. */
export function joinCodes(invitation: string, reply: string | undefined): string {
  return reply ? `${invitation}+${reply}` : invitation;
}

export function splitCodes(text: string): { invitation: PairingCode; reply: PairingCode | null } {
  const [invitation = '', reply] = text.split('+');
  return {
    invitation: parsePairingCode(invitation, 'invitation'),
    reply: reply ? parsePairingCode(reply, 'reply') : null,
  };
}
