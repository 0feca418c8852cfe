import { convertBinary, type Workbook } from '@borgar/xlsx-convert';
import { strFromU8, strToU8, zipSync } from 'fflate';
import { dateFromSerial, format, isDateFormat } from 'numfmt';
import { Refusal } from '../engine/refusal';
import type { Sheet } from './format';
import { LARGEST_FILE, MOST_LINES } from './text';
import type { Zip } from './zip';

/** In all the sheets, counting the empty ones that lie between others. */
const MOST_CELLS = 2_000_000;
const DAYS_FROM_1900_TO_1904 = 1462;
const HEADING_OF_NUMBERS = /^(?:\d{0,3}[dw](?:\d+|%)|roll|range|die|dice|hex)(?![\p{L}\d])/iu;

type Range = [low: number, high: number];

interface Cell {
  address: string;
  row: number;
  column: number;
  shown: string;
  /** For a date, the ranges that a spreadsheet would have turned into it. */
  typed?: Range[];
}

/** 3-5 becomes the 3rd of May or the 5th of March, by country; 3-40 becomes the 1st of March 1940. */
function rangesBehind(serial: number): Range[] {
  const [year, month, day] = dateFromSerial(serial);
  const ranges: Range[] = [[Math.min(day, month), Math.max(day, month)]];
  return day === 1 ? [...ranges, [month, year % 100 || 100]] : ranges;
}

function cellsOf(book: Workbook, sheet: Workbook['sheets'][number]): Cell[] {
  const shift = book.calculationProperties?.epoch === 1904 ? DAYS_FROM_1900_TO_1904 : 0;
  return Object.entries(sheet.cells).flatMap(([address, { v: value, s: style, f: formula }]): Cell | [] => {
    const [, letters = '', row] = /^([A-Z]{1,3})([1-9]\d*)$/.exec(address) ?? [];
    if (value === undefined && formula !== undefined)
      throw new Refusal(
        `Cell ${address} of the sheet “${sheet.name}” has a formula that was never worked out. Open the file in a spreadsheet program, and save it again.`,
      );
    if (!row || value === undefined || value === null || value === '') return [];
    const column = letters.split('').reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1;
    const place = { address, row: Number(row) - 1, column };
    if (typeof value === 'string') return { ...place, shown: value.replace(/\r\n?/g, '\n') };
    const pattern = book.styles?.[style ?? 0]?.numberFormat ?? 'General';
    if (typeof value !== 'number' || !isDateFormat(pattern))
      return { ...place, shown: format(pattern, value, { throws: false }).trim() };
    const serial = value + shift;
    return { ...place, shown: format(pattern, serial, { throws: false }), typed: rangesBehind(serial) };
  });
}

function rangesOf(cell: Cell | undefined): Range[] {
  if (cell?.typed) return cell.typed;
  const [, low, high = low] = /^(\d{1,4})(?: ?[-–—] ?(\d{1,4}))?\+?$/.exec(cell?.shown.trim() ?? '') ?? [];
  return low ? [[Number(low), Number(high) || 100]] : [];
}

/** A date is read back as the one range that joins the numbers above it to those below it. */
function readBackRanges(column: Cell[], sheet: string): void {
  let heading = '';
  for (const [index, cell] of column.entries()) {
    if (!cell.typed) {
      if (/\p{L}/u.test(cell.shown)) heading = cell.shown.trim();
      continue;
    }
    const [above, below] = [rangesOf(column[index - 1]), rangesOf(column[index + 1])];
    const fitting = cell.typed.filter(
      ([low, high]) =>
        above.length + below.length > 0 &&
        (above.length === 0 ? low <= 3 : above.some(([, end]) => end === low - 1)) &&
        (below.length === 0 || below.some(([start]) => start === high + 1)),
    );
    const [only, other] = fitting;
    if (only && !other) [cell.shown, cell.typed] = [only.join('-'), undefined];
    else if (HEADING_OF_NUMBERS.test(heading))
      throw new Refusal(
        `Cell ${cell.address} of the sheet “${sheet}” is the date ${cell.shown}: the spreadsheet has probably turned what you typed into one. Format that column as text, retype it, and save again.`,
      );
  }
}

/** The library walks every cell of an array formula's range, which can be billions. Only the values are wanted. */
function withPlainFormulas(part: Uint8Array): Uint8Array {
  return strToU8(strFromU8(part).replace(/(<(?:\w+:)?f)\s[^<>]*?(\/?>)/gi, '$1$2'));
}

async function parse(zip: Zip): Promise<Workbook> {
  // The library has no limit on what it unpacks, so it is given the parts unpacked, and none of the pictures.
  const parts = zip.unpack((name) => /\.(xml|rels)$/i.test(name));
  const plain = zipSync(
    Object.fromEntries([...parts].map(([name, part]) => [name, withPlainFormulas(part)])),
    { level: 0 },
  );
  return convertBinary(plain.buffer, 'workbook.xlsx', { skipMerged: false }).catch(() => {
    throw new Refusal('This workbook is damaged. Open it in a spreadsheet program, and save it again.');
  });
}

/** Every sheet that holds anything, with its cells as a spreadsheet program shows them, and no empty margin. */
export async function sheetsIn(zip: Zip): Promise<Sheet[]> {
  const book = await parse(zip);
  let [area, letters] = [0, 0];
  function rowsOf(sheet: Workbook['sheets'][number]): string[][] {
    const cells = cellsOf(book, sheet).toSorted((a, b) => a.row - b.row);
    const columns = new Map<number, Cell[]>();
    let [left, right] = [Infinity, 0];
    for (const cell of cells) {
      if (!columns.get(cell.column)?.push(cell)) columns.set(cell.column, [cell]);
      [left, right] = [Math.min(left, cell.column), Math.max(right, cell.column + 1)];
      // One long text can stand in any number of cells, and be stored once.
      letters += cell.shown.length;
    }
    const width = Math.max(0, right - left);
    const height = (cells.at(-1)?.row ?? -1) + 1;
    area += width * height;
    if (area > MOST_CELLS || height > MOST_LINES || letters > LARGEST_FILE)
      throw new Refusal(
        `The sheet “${sheet.name}” is too large: it reaches to cell ${cells.at(-1)?.address}. Copy the cells that you need and paste them.`,
      );
    for (const column of columns.values()) readBackRanges(column, sheet.name);
    const rows = Array.from({ length: height }, () => Array<string>(width).fill(''));
    for (const { row, column, shown } of cells) rows[row]?.splice(column - left, 1, shown);
    return rows;
  }
  return book.sheets.flatMap((sheet): Sheet | [] => {
    const before = [area, letters] as const;
    try {
      const rows = rowsOf(sheet);
      return rows.length > 0 ? { name: sheet.name, rows } : [];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [area, letters] = before;
      return { name: sheet.name, rows: [], refusal: error.message };
    }
  });
}
