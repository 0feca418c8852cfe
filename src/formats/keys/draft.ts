import { Refusal } from '../../engine/refusal';
import { counted, listOf } from '../../engine/text/words';
import { cellToLabel } from '../../hex/numbering';
import { FARTHEST_SIGHT, LONGEST_KEY } from '../../world/key';
import { OPENINGS, SITE_KINDS, TERRAINS, type Tier } from '../../world/land';
import { COLOUR } from '../../world/regions';
import type { Reading } from '../format';
import {
  type DraftHex,
  draftWarnings,
  type KeyEntry,
  type MapDraft,
  refuseLargeMap,
} from '../maps/map-draft';
import { guessKind } from '../maps/map-words';

/** What a row or a paragraph says of one hex. */
export type Said = Omit<DraftHex, 'sites'>;

export const LONGEST_NAME = 200;
const LONGEST_REGION = 60;

const TIER_WORDS = new Map<string, Tier>([
  ['landmark', 'landmark'],
  ['obvious', 'landmark'],
  ['visible', 'landmark'],
  ['public', 'landmark'],
  ['hidden', 'hidden'],
  ['secret', 'secret'],
]);

export function tierNamed(word: string): Tier | undefined {
  return TIER_WORDS.get(word.trim().toLowerCase());
}

/** An entry's settings, as the key's own files word them. Those that cannot be read are left unsaid. */
export function settingsOf(words: Partial<Record<'kind' | 'tier' | 'opens' | 'sight', string>>): KeyEntry {
  const [kindWord = '', opensWord = ''] = [words.kind, words.opens].map((word) => word?.trim().toLowerCase());
  const kind = SITE_KINDS.find((each) => each === kindWord) ?? guessKind(kindWord);
  const opens = OPENINGS.find((each) => opensWord.startsWith(each));
  const [tier, sight] = [
    tierNamed(words.tier ?? ''),
    Math.min(Number.parseInt(words.sight ?? ''), FARTHEST_SIGHT),
  ];
  return {
    ...(kind && { kind }),
    ...(tier && { tier }),
    ...(opens && { opens }),
    ...(sight > 0 && { visibleFrom: sight }),
  };
}

/** "hills #8a8a8e volcano" */
export function ownTerrainOf(words = ''): DraftHex['own'] {
  const [baseWord, colour = '', glyph = ''] = words.trim().toLowerCase().split(' ', 3);
  const base = TERRAINS.find((each) => each === baseWord);
  const isGlyph = /^[a-z\d-]{1,40}$/.test(glyph) && !(glyph in Object.prototype);
  return base && COLOUR.test(colour) && isGlyph ? { base, colour, glyph } : undefined;
}

/** "“A”, “B” and 3 more" */
export function someOf(texts: string[]): string {
  const shown = texts.slice(0, 3).map((text) => `“${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`);
  return listOf(texts.length > 3 ? [...shown, `${texts.length - 3} more`] : shown);
}

/** What is said of one hex in several places is put together. */
export function keyOf(said: Said[], warnings: string[]): Pick<Reading, 'map' | 'warnings'> {
  const hexes = new Map<string, DraftHex & { entries: KeyEntry[]; length: number }>();
  const twoTerrains = new Set<string>();
  for (const { cell, kind, own, name, region, entries = [] } of said) {
    const label = cellToLabel(cell);
    const hex = hexes.get(label) ?? { cell, kind: '', sites: [], entries: [], length: 0 };
    refuseLargeMap(hexes.set(label, hex).size);
    if (kind && !hex.kind) Object.assign(hex, { kind: kind.slice(0, LONGEST_REGION + 2) }, own && { own });
    else if (kind && kind.toLowerCase() !== hex.kind.toLowerCase()) twoTerrains.add(label);
    if (name) hex.name ??= name.slice(0, LONGEST_NAME);
    if (region) hex.region ??= region.slice(0, LONGEST_REGION);
    for (const entry of entries) {
      hex.entries.push(entry);
      hex.length += [entry.description, entry.text, entry.notes].join('').length;
    }
    if (hex.length > LONGEST_KEY)
      throw new Refusal(
        `Hex ${label} has more than ${LONGEST_KEY.toLocaleString('en')} characters of text. Shorten it, or cut what follows it if that is not part of the key.`,
      );
  }
  if (hexes.size === 0)
    throw new Refusal(
      'No hex numbers were found. Begin each entry with its column and row, such as 0308, 03.08 or 3,8.',
    );
  const map: MapDraft = {
    isKey: true,
    numbering: { pointy: false, shoved: 'even', origin: [1, 1] },
    hexes: [...hexes.values()].map(({ length: _length, ...hex }) => hex),
    paths: [],
  };
  const doubled =
    twoTerrains.size > 0
      ? [
          `The first of two terrains is used in ${counted(twoTerrains.size, 'hex', 'hexes')}: ${someOf([...twoTerrains])}`,
        ]
      : [];
  return { map, warnings: [...warnings, ...doubled, ...draftWarnings(map)] };
}
