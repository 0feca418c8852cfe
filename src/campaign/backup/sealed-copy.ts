import { fromBase64, toBase64 } from 'lib0/buffer';
import { Refusal } from '../../engine/refusal';
import { type HexKey, keyToHex } from '../../hex/hex';
import type { Chart, KnownHex } from '../../world/chart';
import { inKeyOrder } from '../../world/key-order';
import { blockOf, readBlock, withHexes } from '../../world/map-blocks';
import { amended, type GmRecord } from '../record/record';
import { chartWithReveals } from '../step-ins';
import { shownMap } from '../view/shown-map';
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

/** What the chart's own blocks hold where players' blocks may show a sketch; null for blank paper. */
type UnderSketches = Record<HexKey, KnownHex | null>;

function underSketchesOf({ archived, archivedSketches }: Chart): UnderSketches {
  const under = (key: HexKey): KnownHex | null =>
    readBlock<KnownHex>(archived, blockOf(keyToHex(key)))[key] ?? null;
  return Object.fromEntries(Object.keys(archivedSketches).map((key) => [key, under(key)]));
}

/** A phone has the blocks with the sketches in them. A part of any other size would tell it that the party is lost. */
function withShownBlocks(record: GmRecord): GmRecord {
  const { blocks } = shownMap(chartWithReveals(record));
  return amended(record, { party: { chart: { ...record.party.chart, archived: blocks } } });
}

/** What a copy holds, before it is checked. */
type Stored = GmRecord & { underSketches?: UnderSketches };

/** Undoes `withShownBlocks`. */
function withOwnBlocks({ underSketches, ...record }: Stored): GmRecord {
  if (!underSketches) return record;
  const { chart } = record.party;
  return amended(record, {
    party: { chart: { ...chart, archived: withHexes(chart.archived, underSketches) } },
  });
}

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

function partsOf(record: GmRecord): object[] {
  const parts: object[] = [];
  withParts(record, (part) => parts.push(part));
  return parts;
}

/** The same after a reload, though storage gives a map's keys back in another order. */
function textOfPart(part: object): string {
  return JSON.stringify(inKeyOrder(part));
}

/** The secret keeps a phone from testing a guess at what the part holds. */
async function nameOf({ naming }: Key, text: string): Promise<string> {
  return (await checksumOf(naming + (await checksumOf(text)))).slice(0, NAME_LENGTH);
}

async function sealText(key: Key, text: string): Promise<string> {
  return toBase64(await seal(key, new TextEncoder().encode(text)));
}

async function unsealText(key: Key, text: string, limit: number): Promise<Uint8Array | null> {
  try {
    return await unseal(key, fromBase64(text), limit);
  } catch {
    // It is no longer base64.
    return null;
  }
}

/** A part that was not found leaves its name in its place. Only a copy with parts has `underSketches`. */
function lacksAPart(stored: Stored): boolean {
  return !!stored.underSketches && partsOf(stored).some((part: unknown) => typeof part === 'string');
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
    const [key, byName] = [this.#key, new Map<string, object>()];
    const shown = withShownBlocks(record);
    for (const part of partsOf(shown)) {
      const name = this.#names.get(part) ?? (await nameOf(key, textOfPart(part)));
      this.#names.set(part, name);
      byName.set(name, part);
    }
    const named = withParts(shown, (part) => this.#names.get(part));
    const text = JSON.stringify({ ...named, underSketches: underSketchesOf(record.party.chart) });
    const copy = { tag: key.tag, turn: label, sealed: await sealText(key, text), needs: [...byName.keys()] };
    // Several phones usually ask for the same parts at once.
    const sealed = new Map<string, Promise<string>>();
    return async (wanted) => {
      const parts: SealedCopy['parts'] = {};
      for (const [name, part] of byName) {
        if (!wanted.includes(name)) continue;
        const sealing = sealed.get(name) ?? sealText(key, textOfPart(part));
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
  async function textOf(piece: string): Promise<string | null> {
    const bytes = await unsealText(key, piece, room);
    if (!bytes) return null;
    room -= bytes.length;
    return new TextDecoder().decode(bytes);
  }
  // Named afresh, so that no part can stand in for another. One that will not open may be a spare, from a later copy
  // that never came whole.
  const byName = new Map<unknown, unknown>();
  for (const part of parts) {
    const text = await textOf(part);
    if (text) byName.set(await nameOf(key, text), JSON.parse(text));
  }
  const text = await textOf(sealed);
  const stored = text && (JSON.parse(text, (_field, value: unknown) => byName.get(value) ?? value) as Stored);
  if (!stored || lacksAPart(stored)) throw new Refusal('This phone’s copy is damaged. Try another phone.');
  return tried(withOwnBlocks(stored), document);
}
