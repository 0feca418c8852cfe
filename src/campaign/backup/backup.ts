import { fromBase64, toBase64, toHexString } from 'lib0/buffer';
import * as v from 'valibot';
import * as Y from 'yjs';
import { liveLuck } from '../luck';
import { partsOf } from '../sync/party-document';
import { project } from '../view/projection';
import { FORMAT } from '../record/format';
import { amended, type GmRecord } from '../record/record';
import { Refusal } from '../refusal';
import { type Key, seal, unseal } from './seal';
import { replayTurn } from '../replay';
import { latest, readStamp } from '../record/stamp';

const LARGEST_BACKUP = 200_000_000;

/** A whole campaign. The party document comes too, so that phones' later edits still merge with it. */
export interface Backup {
  record: GmRecord;
  document: Uint8Array;
  /** The map images' tiles, in base64. A phone's copy has none. */
  tiles?: Record<string, string>;
}

/** The GM record as a phone keeps it, unreadable without the recovery phrase. */
export interface SealedCopy {
  tag: string;
  turn: string;
  sealed: string;
}

const HEADING = 'Hexfare backup';
const Envelope = v.looseObject({ file: v.literal(HEADING), format: v.number() });

/** Of the content as JSON writes it, so that a file saved again with other spacing or line ends still opens. */
async function checksumOf(content: unknown): Promise<string> {
  return toHexString(
    new Uint8Array(await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(content)))),
  );
}

export async function makeBackupFile({ record, document, tiles }: Backup): Promise<string> {
  const content = { record, document: toBase64(document), tiles };
  return JSON.stringify({ file: HEADING, format: FORMAT, sha256: await checksumOf(content), content });
}

function refuseNewer(format: number): void {
  if (format > FORMAT)
    throw new Refusal('This backup was made by a newer Hexfare. Update the app to restore it.');
}

/** Proves that the campaign opens before anything is stored. */
function tried(backup: Backup): Backup {
  refuseNewer(backup.record.format);
  try {
    project(replayTurn(backup.record, liveLuck));
    Y.decodeUpdate(backup.document);
  } catch (error) {
    throw new Refusal(`This backup does not hold a campaign that can be played: ${(error as Error).message}`);
  }
  return backup;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    if (text.slice(0, 100).includes(HEADING))
      throw new Refusal('This backup is cut short or damaged. Try another copy of it.');
    return null;
  }
}

export async function parseBackupFile(file: Blob): Promise<Backup> {
  if (file.size > LARGEST_BACKUP)
    throw new Refusal(`A backup is at most ${LARGEST_BACKUP / 1e6} MB; this file is larger.`);
  const envelope = parseJson(await file.text());
  if (!v.is(Envelope, envelope))
    throw new Refusal('This is not a Hexfare backup. Choose a file that Back up made.');
  refuseNewer(envelope.format);
  if (envelope.sha256 !== (await checksumOf(envelope.content ?? null)) || !envelope.content) {
    throw new Refusal(
      'This backup was changed after it was made, so it cannot be trusted. Use an unedited copy.',
    );
  }
  const { record, document, tiles } = envelope.content as Omit<Backup, 'document'> & { document: string };
  return tried({ record, document: fromBase64(document), tiles });
}

export async function sealCopy(key: Key, record: GmRecord, turn: string): Promise<SealedCopy> {
  return {
    tag: key.tag,
    turn,
    sealed: toBase64(await seal(key, new TextEncoder().encode(JSON.stringify(record)))),
  };
}

export async function openCopy(key: Key, sealed: Uint8Array, document: Uint8Array): Promise<Backup> {
  const bytes = await unseal(key, sealed, LARGEST_BACKUP);
  if (!bytes) throw new Refusal('This phone’s copy is damaged. Try another phone.');
  return tried({ record: JSON.parse(new TextDecoder().decode(bytes)) as GmRecord, document });
}

/**
 * The record as the device that restores it holds it: a new epoch, so that the old device steps down, which
 * remembers how far the backup went, so that a table which went farther is noticed.
 */
export function inherit({ record, document }: Backup, device: string): GmRecord {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, document);
  const inherited = latest(record.table.stamp, readStamp(partsOf(doc).view.get('stamp')));
  return amended(record, {
    table: {
      inherited,
      overtakenBy: null,
      stamp: { epoch: inherited.epoch + 1, device, revision: 0 },
      // A second window belonged to the old device.
      seats: record.table.seats.filter((seat) => !seat.window),
    },
  });
}
