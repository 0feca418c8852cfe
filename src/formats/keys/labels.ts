import type { Cell } from '../../hex/numbering';

// Hex numbers as keys print them, and how to tell them from a table's rolls.

/** 0308, 003008, 03.08 or 3,8. */
export const LABEL = String.raw`(?:\d{6}|\d{4}|\d{1,3}\.\d{1,3}|\d{1,3}, ?\d{1,2})(?!\d)`;
/** What may follow a label of four digits: "0308, 0309" or "0308–0311". */
export const MORE_LABELS = String.raw`(?: ?(?:[,/&+–-]|and) ?\d{4}(?!\d)){0,20}`;

export function letteredWarnings(labels: string[]): string[] {
  return labels.some((label) => /^[a-z]-?\d{1,2}$/i.test(label))
    ? ['Lettered columns are numbered: C8 is hex 0308']
    : [];
}

const LONGEST_RANGE = 20;
const SEVERAL = new RegExp(String.raw`^\d{4}${MORE_LABELS}$`);

/** With `isSure` that it is a hex's number, it may also be 308 (a spreadsheet drops the 0), 03-08, C8 or negative. */
export function cellOf(label: string, isSure = false): Cell | undefined {
  const [, column, row] =
    /^(\d\d)(\d\d)$/.exec(label) ??
    /^(\d{3})(\d{3})$/.exec(label) ??
    /^(\d{1,3})(?:\.|, ?)(\d{1,3})$/.exec(label) ??
    (isSure
      ? (/^(-?\d\d|\d)(-?\d\d)$/.exec(label) ??
        /^(-?\d{1,4})(?: ?[.,;:/x–-] ?| )(-?\d{1,4})$/.exec(label) ??
        /^([a-z])-?(\d{1,2})$/i.exec(label))
      : null) ??
    [];
  if (!column) return undefined;
  return [/\d/.test(column) ? Number(column) : Number.parseInt(column, 36) - 9, Number(row)];
}

/** Of one label, a list of them, or a range down one column. */
export function cellsOf(labels: string, isSure = false): Cell[] {
  if (!SEVERAL.test(labels)) return [cellOf(labels, isSure)].filter((cell) => !!cell);
  const cells = (labels.match(/\d{4}/g) ?? []).map((label) => cellOf(label) as Cell);
  const [[column, first] = [0, 0], [lastColumn, last] = [0, 0]] = cells;
  return isRange(labels) && column === lastColumn && first < last && last - first < LONGEST_RANGE
    ? Array.from({ length: last - first + 1 }, (_, index): Cell => [column, first + index])
    : cells;
}

function isRange(labels: string): boolean {
  return /^\d{4} ?[–-] ?\d{4}$/.test(labels);
}

/** "d1000", "2d6", "d%" or "Roll". */
export function namesRoll(heading: string): boolean {
  return /(?<![\p{L}\d])\d{0,2}d(?:\d{1,5}|%)(?![\p{L}\d])|^(?:roll|die|dice)\b/iu.test(heading);
}

const TALLEST_USUAL_MAP = 60;

/**
 * Whether these are hexes' numbers, when no heading says so. They might be a d1000's or a d66's rolls, pairs of
 * neighbouring rolls, years, hours or a book's sections. `speaksOfHexes` settles the doubtful, and
 * `arePlaces`, for entries that have a name and a text, settles those that could only be years.
 */
export function areHexNumbers(labels: string[], speaksOfHexes: boolean, arePlaces = false): boolean {
  const cells = labels.flatMap((label) => cellsOf(label).slice(0, 1));
  const [[firstColumn, firstRow] = []] = cells;
  const all = (test: (cell: Cell, index: number) => boolean): boolean => cells.every(test);
  if (firstColumn === undefined || labels.filter(isRange).length * 3 > labels.length) return false;
  const isPadded = labels.some((label) => /^0\d|[.,] ?0\d/.test(label));
  if (/^\d{4}/.test(labels[0] ?? '')) {
    if (firstColumn === 0 && all(([column, row], index) => column * 100 + row === (firstRow ?? 0) + index))
      return speaksOfHexes && cells.length < TALLEST_USUAL_MAP;
    const hours = cells.length > 1 && all(([column, row]) => column <= 24 && row % 30 === 0);
    const d6666 = labels[0] === '1111' && labels.every((label) => /^[1-6]{4}$/.test(label));
    const offTheMap = cells.filter(([, row]) => row > TALLEST_USUAL_MAP).length;
    const years = arePlaces
      ? offTheMap * 3 > cells.length
      : offTheMap > 0 || cells.length < 3 || all(([column]) => column === firstColumn);
    return speaksOfHexes || !(hours || d6666 || (years && !isPadded));
  }
  if (isPadded && labels.every((label) => /^\d+\.[0-5]\d+$|^\d{6}$/.test(label))) return true;
  const neighbours = all(
    ([column, row], index) => row === column + 1 && column > (cells[index - 1]?.[1] ?? 0),
  );
  if (cells.length < 2 || neighbours) return false;
  if (speaksOfHexes) return true;
  const rolls = all(([column], index) => column === index + 1);
  const twoDice = firstColumn === 1 && firstRow === 1 && cells.length === (cells.at(-1)?.[0] ?? 0) * 6;
  return !labels[0]?.includes('.') && !rolls && !twoDice;
}
