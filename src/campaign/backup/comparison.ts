import * as Y from 'yjs';
import { counted } from '../../engine/text/words';
import { turnsPlayed } from '../record/archiving';
import type { GmRecord } from '../record/record';
import { isLater, type Stamp } from '../record/stamp';
import { partsOf } from '../sync/party-document';
import type { Backup } from './backup';
import { checksumOf } from './checksum';

// Two versions of one campaign: which is later, and what one holds that the other lacks.

/** How far a campaign had got. Counts rise even when it is merely opened, so its content is summed up too. */
export interface Milestone {
  stamp: Stamp;
  changes: number;
  /** A checksum of the record, without its bookkeeping. */
  play: string;
}

/** The backup from which a device began to run the table. */
export interface Origin extends Milestone {
  /** The epoch that it began. */
  epoch: number;
  /** A checksum of what the players saw. */
  view: string;
}

/** The same whatever the order of keys, which storage does not keep, and whether or not it has been through JSON. */
function plainText(data: unknown): string {
  return JSON.stringify(data, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

function checksumOfData(data: unknown): Promise<string> {
  return checksumOf(plainText(data));
}

function isSame(a: unknown, b: unknown): boolean {
  return plainText(a) === plainText(b);
}

export async function milestoneOf({ table, ...parts }: GmRecord): Promise<Milestone> {
  return {
    stamp: table.stamp,
    changes: table.changes,
    play: await checksumOfData({ ...parts, name: table.name }),
  };
}

export function checksumOfView(document: Uint8Array): Promise<string> {
  const doc = new Y.Doc();
  Y.applyUpdate(doc, document);
  return checksumOfData({ ...partsOf(doc).view.toJSON(), stamp: null });
}

export async function originOf({ record, document }: Backup, epoch: number): Promise<Origin> {
  return { ...(await milestoneOf(record)), epoch, view: await checksumOfView(document) };
}

export function isFarther(a: Milestone, b: Milestone): boolean {
  if (a.play === b.play) return false;
  const sameWriter = a.stamp.epoch === b.stamp.epoch && a.stamp.device === b.stamp.device;
  return sameWriter && a.changes !== b.changes ? a.changes > b.changes : isLater(a.stamp, b.stamp);
}

function countLacking<T extends { id: string }>(own: T[], other: T[]): number {
  const kept = new Map(other.map((each) => [each.id, each]));
  return own.filter((each) => !isSame(each, kept.get(each.id))).length;
}

function turnsLacking(own: GmRecord, other: GmRecord): number {
  const firstLoose = (record: GmRecord): number => turnsPlayed(record) - record.history.finished.length;
  const shift = firstLoose(own) - firstLoose(other);
  const lacking = own.history.finished.filter(
    (turn, index) => index + shift >= 0 && !isSame(turn, other.history.finished[index + shift]),
  );
  return Math.max(lacking.length, turnsPlayed(own) - turnsPlayed(other));
}

/** In words, what of `own` would go if `other` took its place. */
export function whatWouldGo(own: GmRecord, other: GmRecord): string[] {
  const members = new Set(other.party.members.map(({ id }) => id));
  const counts: [count: number, one: string, many?: string][] = [
    [turnsLacking(own, other), 'turn played here', 'turns played here'],
    [countLacking(own.history.notes, other.history.notes), 'note'],
    [own.party.members.filter(({ id }) => !members.has(id)).length, 'character'],
  ];
  return counts.flatMap(([count, one, many]) => (count > 0 ? counted(count, one, many) : []));
}

/** In words, the parts that are not the same in both. Which side changed them is not known, and play alone changes the map. */
export function whatDiffers(own: GmRecord, other: GmRecord): string[] {
  const parts: [keyof GmRecord, string][] = [
    ['world', 'the map and its tables'],
    ['rules', 'the settings'],
  ];
  return parts.flatMap(([part, words]) => (isSame(own[part], other[part]) ? [] : words));
}
