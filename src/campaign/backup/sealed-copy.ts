import { fromBase64, toBase64 } from 'lib0/buffer';
import { Refusal } from '../../engine/refusal';
import type { GmRecord } from '../record/record';
import { type Backup, tried } from './backup';
import { checksumOf } from './checksum';
import { LARGEST_TEXT } from './envelope';
import { type Key, seal, unseal } from './seal';

// What is large and seldom changes is sealed in parts of its own, so that a phone is sent each of them only once.

/** The GM record as a phone is sent it, unreadable without the recovery phrase. */
export interface SealedCopy {
  tag: string;
  /** A label that tells one copy from another, and says nothing of what it holds. */
  turn: string;
  /** The record, with each part's name in its place. */
  sealed: string;
  /** The names of all its parts. */
  needs: string[];
  /** Those that come with it, sealed, by name. */
  parts: Record<string, string>;
}

/** Gives the copy, with those of the named parts that it has. */
export type CopyWith = (wanted: readonly string[]) => Promise<SealedCopy>;

const NAME_LENGTH = 24;

/** The record with something else in the place of each part. */
function withParts({ world, party, history, ...rest }: GmRecord, replace: (part: object) => unknown): object {
  return {
    ...rest,
    world: { ...world, lands: replace(world.lands) },
    party: { ...party, chart: { ...party.chart, archived: replace(party.chart.archived) } },
    history: {
      ...history,
      archives: history.archives.map(replace),
      replacedMaps: history.replacedMaps.map(replace),
    },
  };
}

/** The same after a reload. The secret keeps a phone from testing a guess at what the part holds. */
async function nameOf({ naming }: Key, text: string): Promise<string> {
  return (await checksumOf(naming + (await checksumOf(text)))).slice(0, NAME_LENGTH);
}

async function sealJson(key: Key, value: object): Promise<string> {
  return toBase64(await seal(key, new TextEncoder().encode(JSON.stringify(value))));
}

/** Makes one campaign's copies. */
export class Sealer {
  readonly #key: Key;
  /** Records are immutable, so a part that is the same object is not read again. */
  readonly #names = new WeakMap<object, string>();

  constructor(key: Key) {
    this.#key = key;
  }

  async seal(record: GmRecord, label: string): Promise<CopyWith> {
    const [key, found, byName] = [this.#key, [] as object[], new Map<string, object>()];
    withParts(record, (part) => found.push(part));
    for (const part of found) {
      const name = this.#names.get(part) ?? (await nameOf(key, JSON.stringify(part)));
      this.#names.set(part, name);
      byName.set(name, part);
    }
    const named = withParts(record, (part) => this.#names.get(part));
    const copy = { tag: key.tag, turn: label, sealed: await sealJson(key, named), needs: [...byName.keys()] };
    // Several phones usually ask for the same parts at once.
    const sealed = new Map<string, Promise<string>>();
    return async (wanted) => {
      const parts: SealedCopy['parts'] = {};
      for (const [name, part] of byName) {
        if (!wanted.includes(name)) continue;
        const sealing = sealed.get(name) ?? sealJson(key, part);
        sealed.set(name, sealing);
        parts[name] = await sealing;
      }
      return { ...copy, parts };
    };
  }
}

/** A copy made by format 1 or 2 is the whole record, with no parts. */
export async function openCopy(
  key: Key,
  { sealed, parts = [] }: { sealed: string; parts?: readonly string[] },
  document: Uint8Array,
): Promise<Backup> {
  let room = LARGEST_TEXT;
  async function textOf(piece: string): Promise<string> {
    const bytes = await unseal(key, fromBase64(piece), room);
    if (!bytes) throw new Refusal('This phone’s copy is damaged. Try another phone.');
    room -= bytes.length;
    return new TextDecoder().decode(bytes);
  }
  // Named afresh, so that no part can stand in for another. One that is missing leaves a name, which the schema refuses.
  const byName = new Map<unknown, unknown>();
  for (const part of parts) {
    const text = await textOf(part);
    byName.set(await nameOf(key, text), JSON.parse(text));
  }
  return tried(
    JSON.parse(await textOf(sealed), (_field, value: unknown) => byName.get(value) ?? value),
    document,
  );
}
