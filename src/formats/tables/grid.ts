import { type Formula, parseFormula } from '../../dice/notation';
import { Refusal } from '../../engine/refusal';
import { diceIn, isDash, parseRange } from './ranges';
import { type ReadTable, type Row, rowsToTable } from './rows';

// A grid of cells, from a spreadsheet, a web page, Markdown or a book, read as one or more tables.

const NOT_RANGES =
  /^(cr|avg\.? cr|el|level|lvl|xp|hd|hp|ac|no\.?|number|count|qty|quantity|price|cost|value|page|source|weight|chance|odds)\b/i;
const WEIGHTS = /^(weight|frequency|chance|odds)$/i;
const ALTERNATIVES =
  /^(spring|summer|autumn|fall|winter|wet|dry|day|night|plains?|grassland|forest|woods?|hills?|mountains?|swamp|marsh|jungle|desert|coast|arctic|tundra|sea|road|river)( season)?$/i;
const HEADINGS =
  /^(roll|result|results|encounters?|events?|name|description|item|entry|text|outcome|effect|creature|monster)$/i;
const A_DATE =
  /^(\d{1,2}[-./ ](jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[-./ ]\d{1,2}|\d{1,2}\/\d{1,2}\/\d{4}|\d{4}-\d\d-\d\d)$/i;

const filled = (row: string[]): string[] => row.filter(Boolean);

/** A column in which nearly every cell of the body is a range or a dash, and few ranges repeat. */
function holdsRanges(body: string[][], column: number): boolean {
  const cells = filled(body.map((row) => row[column] ?? '')).filter((cell) => !isDash(cell));
  const ranges = cells.filter((cell) => parseRange(cell) ?? A_DATE.test(cell));
  return (
    ranges.length >= Math.min(2, body.length) &&
    ranges.length >= cells.length * 0.6 &&
    new Set(ranges).size >= ranges.length * 0.6
  );
}

function topOf(body: string[][], column: number): number {
  return Math.max(
    ...body.map((row) =>
      row[column] === '0' ? 100 : Math.min(999, parseRange(row[column] ?? '')?.[1] ?? 0),
    ),
  );
}

/** Of several numeric columns, those that are rolled on: the likeliest, and any that end where it does. */
function rangeColumns(header: string[], body: string[][], width: number): number[] {
  const numeric = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !NOT_RANGES.test(header[column] ?? '') && holdsRanges(body, column),
  );
  const spans = (column: number): number => body.filter((row) => /\d\D+\d/.test(row[column] ?? '')).length;
  const main =
    numeric.find((column) => diceIn(header[column] ?? '')) ??
    numeric.toSorted((a, b) => spans(b) - spans(a))[0];
  return main === undefined
    ? []
    : numeric.filter(
        (column) =>
          column === main ||
          (spans(column) > 0 && Math.abs(topOf(body, column) - topOf(body, main)) <= topOf(body, main) / 10),
      );
}

function textOf(row: string[], columns: number[]): string {
  return filled(columns.map((column) => row[column] ?? ''))
    .filter((cell) => !isDash(cell))
    .join(' — ')
    .replaceAll(' ### ', ' — ');
}

function rowsOf(
  name: string,
  body: string[][],
  column: number,
  others: number[],
  texts: number[],
  warnings: string[],
): Row[] {
  const rows: Row[] = [];
  let current: Row | undefined;
  for (const row of body) {
    const [cell, text] = [row[column] ?? '', textOf(row, texts)];
    const range = parseRange(cell);
    if (A_DATE.test(cell))
      throw new Refusal(
        `${name}: “${cell}” is a date; a spreadsheet has probably turned a range into one. Format that column as text, retype it, and save again.`,
      );
    if (range) rows.push((current = { range, text }));
    else if (isDash(cell) || (!cell && others.some((other) => row[other]))) current = undefined;
    else if (!cell && current) current.text = `${current.text} ${text}`.trim();
    else if (cell)
      warnings.push(`${name}: left out “${filled(row).join(' ').slice(0, 60)}”, which has no range`);
  }
  return rows;
}

function unnumbered(name: string, rows: string[][], stated: Formula | undefined): ReadTable[] {
  const [first = [], ...rest] = rows;
  const weights = first.findIndex((cell) => WEIGHTS.test(cell));
  const body = weights >= 0 || first.some((cell) => HEADINGS.test(cell) || parseFormula(cell)) ? rest : rows;
  const read = body.map((row): Row => {
    const text = textOf(
      row,
      row.map((_, column) => column).filter((column) => column !== weights),
    );
    if (weights < 0) return { text };
    if (!/^\d{1,6}%?$/.test(row[weights] ?? ''))
      throw new Refusal(
        `${name}: the weight of “${text}” must be a whole number, not “${row[weights] ?? ''}”.`,
      );
    return { text, weight: Number.parseInt(row[weights] ?? '') };
  });
  return read.length > 0 ? [rowsToTable(name, read, stated)] : [];
}

function nameFrom(title: string): string {
  return title
    .replace(/^#+\s*/, '')
    .replace(/^\(?\d*d(\d+|%)\)?[\s:.-]+|[\s:]+\(?\d*d(\d+|%)\)?:?$/gi, '')
    .replace(/:$/, '')
    .trim();
}

/** With `numberedOnly`, a grid that has no ranges is not a table. */
export function gridToTables(grid: string[][], fallbackName: string, numberedOnly: boolean): ReadTable[] {
  const rows = grid.filter((row) => filled(row).length > 0);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  const isBody = (row: string[]): boolean =>
    filled(row).length > 1 && row.some((cell) => parseRange(cell) ?? A_DATE.test(cell));
  const start = Math.max(0, rows.findIndex(isBody));
  const above = rows.slice(0, start);
  const header = filled(above.at(-1) ?? []).length > 1 ? (above.pop() ?? []) : [];
  // A header that is printed again on each page.
  const body = rows.slice(start).filter((row) => row.join() !== header.join());
  const columns = rows.some(isBody) ? rangeColumns(header, body, width) : [];
  if (columns.length === 0) {
    const titles =
      width > 1
        ? Math.max(
            0,
            rows.findIndex((row) => filled(row).length > 1),
          )
        : Number(
            !!diceIn(/^\S+/.exec(rows[0]?.[0] ?? '')?.[0].replace(/^\d.*/, '') ?? '') ||
              /^#|:$/.test(rows[0]?.[0] ?? ''),
          );
    const title = titles > 0 ? (filled(rows[0] ?? [])[0] ?? '') : '';
    return numberedOnly ? [] : unnumbered(nameFrom(title) || fallbackName, rows.slice(titles), diceIn(title));
  }

  const titles = above.map((row) => filled(row).join(' '));
  const name = nameFrom(titles[0] ?? '') || fallbackName;
  const texts = Array.from({ length: width }, (_, column) => column).filter(
    (column) => !columns.includes(column) && body.some((row) => row[column]),
  );
  const bySeason =
    columns.length === 1 &&
    texts.length > 1 &&
    texts.every((column) => ALTERNATIVES.test(header[column] ?? ''));
  const parts = bySeason
    ? texts.map((column) => [columns[0] ?? 0, [column], column] as const)
    : columns.map((column) => [column, texts, column] as const);
  return parts.map(([column, own, named], index) => {
    const partName =
      parts.length > 1 ? `${name}: ${nameFrom(header[named] ?? '') || `column ${index + 1}`}` : name;
    const warnings: string[] = [];
    const read = rowsToTable(
      partName,
      rowsOf(
        partName,
        body,
        column,
        columns.filter((other) => other !== column),
        [...own],
        warnings,
      ),
      [header[column] ?? '', ...titles].map(diceIn).find(Boolean),
    );
    return { ...read, warnings: [...warnings, ...read.warnings] };
  });
}
