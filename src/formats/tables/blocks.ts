import { MOST_COLUMNS } from '../cells';
import type { ColumnRole } from '../format';
import { kindOf, nameFrom } from './headings';
import { follows, isDash, isDate, parseRange, type Range } from './ranges';

/** One table's cells, before it is known what its columns hold. */
export interface Block {
  /** The lines above it. The first names it. */
  titles: string[];
  /** Empty if it has none. */
  header: string[];
  body: string[][];
  /** Where its format leaves no doubt. */
  roles?: ColumnRole[];
  /** What rows elsewhere in the file call it. */
  keys?: string[];
  warnings?: string[];
}

const TOTAL = /^(?:grand |sub-?)?(?:totals?|sum)(?: weights?)?:?$/i;

export const filled = (row: string[]): string[] => row.filter(Boolean);

export function cellsOf({ body }: Block, column: number): string[] {
  return body.map((row) => row[column] ?? '');
}

export function rangesOf(block: Block, column: number): Range[] {
  return cellsOf(block, column)
    .map(parseRange)
    .filter((range) => range !== null);
}

export function widthOf({ header, body }: Block): number {
  return body.reduce((widest, row) => Math.max(widest, row.length), header.length);
}

const isRoll = (cell = ''): boolean => !!parseRange(cell) || isDate(cell);
const isRollRow = (row: string[]): boolean => filled(row).length > 1 && row.some((cell) => isRoll(cell));
const sameCells = (a: string[], b: string[]): boolean =>
  filled(a).join('\t').toLowerCase() === filled(b).join('\t').toLowerCase();

/** A row that says which column is rolled on, or holds the weights. */
function isPlainHeader(row: string[], next: string[]): boolean {
  if (filled(row).length < 2) return false;
  // Columns may be headed by numbers, such as the party's level.
  if (row.some((cell) => isRoll(cell)))
    return (
      /^\D/.test(row[0] ?? '') && kindOf(row[0] ?? '') === 'roll' && parseRange(next[0] ?? '')?.[0] === 1
    );
  return row.some((cell, column) => {
    const kind = kindOf(cell);
    const below = next[column] ?? '';
    return kind === 'weight' || ((kind === 'roll' || kind === 'min') && (isRoll(below) || isDash(below)));
  });
}

/** The numbers of a block so far, in the column that seems to be rolled on. */
interface Count {
  column: number;
  first: Range;
  last: Range;
  rows: number;
  rising: boolean;
  /** Some row starts where the one above ends. */
  meets: boolean;
}

function withRowCounted(count: Count | undefined, row: string[], header: string[]): Count | undefined {
  const named = count ? count.column : header.findIndex((cell) => kindOf(cell) === 'roll');
  const column = named >= 0 ? named : row.findIndex((cell) => parseRange(cell));
  const last = parseRange(row[column] ?? '');
  if (!last) return count;
  if (!count) return { column, first: last, last, rows: 1, rising: true, meets: false };
  return {
    ...count,
    last,
    rows: count.rows + 1,
    rising: count.rising && last[0] > count.last[0],
    meets: count.meets || follows(count.last, last),
  };
}

function startsAfresh(count: Count | undefined, row: string[] = []): boolean {
  const range = count && parseRange(row[count.column] ?? '');
  return !!range && count.rows > 1 && count.rising && range[0] <= count.first[0] && range[1] > 0;
}

/** Takes the lines of one cell each from the end of a body. */
function takeTitles(body: string[][], most: number): string[] {
  const from = body.findLastIndex((row) => filled(row).length > 1) + 1;
  return body.splice(Math.max(from, body.length - most)).flatMap(filled);
}

/** For a grid without numbers, whose header can only be told by its words. */
function withHeader(block: Block): Block {
  const start = Math.max(
    0,
    block.body.findIndex((row) => filled(row).length > 1),
  );
  const [first = [], ...rest] = block.body.slice(start);
  const titles = [...block.titles, ...block.body.slice(0, start).flatMap(filled)];
  const headed =
    first.some((cell) => ![undefined, 'roll', 'day', 'night'].includes(kindOf(cell))) ||
    first.filter(kindOf).length > 1;
  return headed ? { titles, header: first, body: rest } : { titles, header: [], body: [first, ...rest] };
}

function withoutEmptyColumns(block: Block): Block {
  const used = new Set(block.body.flatMap((row) => row.flatMap((cell, column) => (cell ? column : []))));
  const keep = (row: string[]): string[] => row.filter((_, column) => used.has(column));
  return { ...block, header: keep(block.header), body: block.body.map(keep) };
}

/** Where each table starts, if several stand side by side under titles of their own. */
function titledColumns(titles: string[] = [], header: string[] = []): number[] {
  const starts = [...header.keys()].filter((column) => kindOf(header[column] ?? '') === 'roll');
  const names = starts.map((start, at) => filled(titles.slice(start, starts[at + 1])));
  const areTitles = names.every(
    ([name, more]) => name && !more && !isRoll(name) && !['day', 'night'].includes(kindOf(name) ?? ''),
  );
  const areApart = starts.every((start, at) => filled(header.slice(start, starts[at + 1])).length > 1);
  const differ = new Set(names.map(([name = '']) => nameFrom(name))).size === starts.length;
  return starts.length > 1 &&
    areTitles &&
    areApart &&
    differ &&
    filled(header.slice(0, starts[0])).length === 0
    ? starts
    : [];
}

/** The tables of a sheet, with titles, totals and empty rows about them. */
export function blocksIn(sheet: string[][]): Block[] {
  const rows = sheet.filter((row) => row.some(Boolean));
  const at = rows.slice(0, 3).findIndex((row) => filled(row).length > 1);
  const starts = at < 0 ? [] : titledColumns(rows[at], rows[at + 1]?.slice(0, MOST_COLUMNS));
  if (starts.length === 0) return stackedIn(rows);
  return starts.flatMap((start, index) =>
    stackedIn(rows.slice(at).map((row) => row.slice(start, starts[index + 1]))),
  );
}

/** Tables that stand one below another. */
function stackedIn(sheet: string[][]): Block[] {
  const rows = sheet.filter((row) => row.some(Boolean) && !isTotal(row));
  let block: Block = { titles: [], header: [], body: [] };
  const blocks = [block];
  let count: Count | undefined;
  for (const [index, row] of rows.entries()) {
    const [next = [], after = [], cells] = [rows[index + 1], rows[index + 2], filled(row).length];
    const unsettled = block.header.length === 0 && !count?.meets && (count?.rows ?? 0) < 6;
    const isHeader =
      isPlainHeader(row, next) ||
      // A row of units or remarks may stand under it.
      (!isRollRow(row) &&
        !isRollRow(next) &&
        !isPlainHeader(next, after) &&
        !count &&
        isPlainHeader(row, after)) ||
      (cells > 1 &&
        !isRollRow(row) &&
        isRollRow(next) &&
        (startsAfresh(count, next) || (unsettled && (!count || count.first[0] > 1 || row.some(kindOf)))));
    if (isHeader && unsettled) {
      // What stood above it was no table. Only its lines of one cell are titles.
      const titles = block.body.filter((each) => filled(each).length === 1).flatMap(filled);
      Object.assign(block, { titles: [...block.titles, ...titles], header: row, body: [] });
      count = undefined;
    } else if (isHeader) {
      blocks.push((block = { titles: takeTitles(block.body, 2), header: row, body: [] }));
      count = undefined;
    } else if (!sameCells(row, block.header)) {
      const alone = (): boolean => row.filter((cell) => isRoll(cell)).length === 1;
      if (startsAfresh(count, row) && (filled(rows[index - 1] ?? []).length === 1 || alone())) {
        const [here, below] = [row, next].map((each) => parseRange(each[count?.column ?? 0] ?? ''));
        if (here && below && follows(here, below)) {
          blocks.push((block = { titles: takeTitles(block.body, 1), header: block.header, body: [] }));
          count = undefined;
        }
      }
      if (
        !count &&
        block.header.length === 0 &&
        isRollRow(row) &&
        block.body.every((each) => filled(each).length === 1)
      )
        block.titles = [...block.titles, ...block.body.splice(0).flatMap(filled)];
      block.body.push(row);
      if (cells > 1) count = withRowCounted(count, row, block.header);
    }
  }
  return joined(
    blocks.map((each) => (each.header.length > 0 || each.body.some(isRollRow) ? each : withHeader(each))),
  )
    .map(withoutEmptyColumns)
    .filter(({ body }) => body.some((row) => row.length > 0));
}

function isTotal(row: string[]): boolean {
  const rest = filled(row).filter((cell) => !TOTAL.test(cell));
  return (
    rest.length < filled(row).length &&
    (rest.length === 0 || rest.some((cell) => /^[\d.,% ]+$|^=/.test(cell)))
  );
}

/** Whether a block is the rest of the one before it, after a break in the page. */
function carriesOn(before: Block, block: Block): boolean {
  const title = nameFrom(block.titles[0] ?? '');
  if (title && title !== nameFrom(before.titles[0] ?? '')) return false;
  if (block.header.length > 0 && !sameCells(before.header, block.header)) return false;
  const rolled = before.header.findIndex((cell) => kindOf(cell) === 'roll' || kindOf(cell) === 'min');
  if (rolled < 0 && before.header.some((cell) => kindOf(cell) === 'weight')) return block.titles.length === 0;
  const column = rolled >= 0 ? rolled : (block.body[0]?.findIndex((cell) => parseRange(cell)) ?? 0);
  const [last, next] = [before.body.at(-1), block.body[0]].map((row) => parseRange(row?.[column] ?? ''));
  return !!last && !!next && next[0] > last[1];
}

export function joined(blocks: Block[]): Block[] {
  const whole: Block[] = [];
  for (const block of blocks) {
    const before = whole.at(-1);
    if (before && carriesOn(before, block)) for (const row of block.body) before.body.push(row);
    else whole.push({ ...block, body: [...block.body] });
  }
  return whole;
}
