import { type Hex, hexToKey, keyToHex } from '../hex/hex';
import { type Cell, cellToHex, hexToCell, labelToCell } from '../hex/numbering';
import type { Land } from './land';
import type { Atlas } from './world';

// A map's hexes in the order of their numbers, as a printed key has them: down each column in turn.

export interface Listed {
  hex: Hex;
  cell: Cell;
  land: Land;
}

function compare(a: Cell, b: Cell): number {
  return a[0] - b[0] || a[1] - b[1];
}

function hexesWhere({ lands, numbering }: Atlas, isWanted: (land: Land) => boolean): Listed[] {
  const listed: Listed[] = [];
  for (const key in lands) {
    const land = lands[key];
    if (!land || !isWanted(land)) continue;
    const hex = keyToHex(key);
    listed.push({ hex, cell: hexToCell(numbering, hex), land });
  }
  return listed.sort((a, b) => compare(a.cell, b.cell));
}

function hexAt({ lands, numbering }: Atlas, cell: Cell): Listed | undefined {
  const hex = cellToHex(numbering, cell);
  const land = lands[hexToKey(hex)];
  return land && { hex, cell, land };
}

/** Those with a name or an entry. */
export function keyedHexes(atlas: Atlas): Listed[] {
  return hexesWhere(atlas, ({ sites, name }) => sites.length > 0 || !!name);
}

/** The hex that a typed number names, if the map has it. */
export function hexNumbered(atlas: Atlas, typed: string): Listed | undefined {
  const cell = labelToCell(typed);
  return cell ? hexAt(atlas, cell) : undefined;
}

export function firstHex(atlas: Atlas): Listed | undefined {
  return hexesWhere(atlas, () => true)[0];
}

/** Those of a list in order that come just before and just after a cell, which need not be in it. */
export function around(listed: readonly Listed[], cell: Cell): { before?: Listed; after?: Listed } {
  return {
    before: listed.findLast((each) => compare(each.cell, cell) < 0),
    after: listed.find((each) => compare(each.cell, cell) > 0),
  };
}

/** The next by number, keyed or not. */
export function hexAfter(atlas: Atlas, [column, row]: Cell): Listed | undefined {
  return (
    hexAt(atlas, [column, row + 1]) ??
    around(
      hexesWhere(atlas, () => true),
      [column, row],
    ).after
  );
}
