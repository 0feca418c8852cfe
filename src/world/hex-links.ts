import { type Hex, hexToKey } from '../hex/hex';
import { cellToHex, labelToCell } from '../hex/numbering';
import type { Atlas } from './world';

/** "0308", "03.08" or "103.05", and not part of a longer number, or a sum such as "1200 gp". */
const HEX_NUMBER =
  /(?<![\p{L}\d]|\d[.,])(?:\d{4}|\d{2,3}\.\d{2,3})(?![\p{L}\d]|[.,]\d| ?(?:[cgsep]p|xp|gold|silver|feet|ft|years)\b)/giu;

export interface HexLink {
  label: string;
  hex: Hex;
}

/** Splits prose into its plain stretches and the numbers of this map's hexes between them. */
export function splitOnHexes(text: string, { lands, numbering }: Atlas): (string | HexLink)[] {
  const parts: (string | HexLink)[] = [];
  let from = 0;
  for (const { 0: label, index } of text.matchAll(HEX_NUMBER)) {
    const cell = labelToCell(label);
    const hex = cell && cellToHex(numbering, cell);
    if (!hex || !lands[hexToKey(hex)]) continue;
    parts.push(text.slice(from, index), { label, hex });
    from = index + label.length;
  }
  return [...parts, text.slice(from)].filter((part) => part !== '');
}
