import { marked, type Tokens } from 'marked';
import Papa from 'papaparse';
import { Refusal } from '../../engine/refusal';
import { MOST_ROWS } from '../../world/table-odds';
import { gridToTables } from './grid';
import { diceIn, parseRange, RANGE, type Range } from './ranges';
import type { ReadTable } from './rows';
import { htmlToText, oneLine } from '../text';

/** Room for the longest table, wrapped. */
const MOST_LINES = MOST_ROWS * 3;
/** Looking for a range at a line's end slows with the square of its length. */
const LONGEST_ROW = 1000;
const SEPARATORS = ['\t', '|', ';', ','];
const CELL = `(?:${RANGE}|[-−–—])`;
const LEADING = new RegExp(String.raw`^(${RANGE})(?:[.):%]\s*(?!\d)|[.):%]?\s+)(?:[-–—:]\s+)?(\S.*)$`, 'i');
const TRAILING = new RegExp(String.raw`^(?!.{${LONGEST_ROW}})(.*?\S)[\s.]+(${RANGE})$`, 'i');
const SEVERAL = new RegExp(
  String.raw`^((?:${CELL}\s+){2,})(\D.*|\d+d\d.*)$|^(?!.{${LONGEST_ROW}})(.*?\S)((?:\s+${CELL}){2,})$`,
  'i',
);

function readMarkdown(text: string, fallbackName: string): ReadTable[] {
  if (!/^\s*\|?\s*:?-{1,}:?\s*\|[\s|:-]*$/m.test(text)) return [];
  const plain = (markdown: string): string =>
    oneLine(htmlToText(marked.parseInline(markdown, { async: false })));
  const grids: [name: string, grid: string[][]][] = [];
  let heading = fallbackName;
  for (const token of marked.lexer(text)) {
    if (token.type === 'heading') heading = plain((token as Tokens.Heading).text);
    const { header, rows } = token as Tokens.Table;
    if (token.type === 'table')
      grids.push([
        heading,
        [[heading], ...[header, ...rows].map((row) => row.map((cell) => plain(cell.text)))],
      ]);
  }
  const numbered = grids.flatMap(([name, grid]) => gridToTables(grid, name, true));
  // Beside tables that are rolled on, those without numbers are for reference.
  return numbered.length > 0 ? numbered : grids.flatMap(([name, grid]) => gridToTables(grid, name, false));
}

function splitBy(text: string, delimiter: string): string[][] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data.map((row) => row.map(oneLine));
}

/** A wrapped line can begin with a number too, but not with one that carries the table on. */
function isWrapped([min, max]: Range, text: string, last: Range): boolean {
  return min === max && min !== 0 && min <= (/^\p{Ll}/u.test(text) ? last[1] : last[0]);
}

/** Lines as a book's page gives them, with the ranges before or after the text. A line with none continues the last. */
function linesToGrids(lines: string[]): string[][][] {
  const several =
    lines.filter(
      (line) =>
        line.length < LONGEST_ROW &&
        SEVERAL.test(line) &&
        /\d[-–—]\d.*(\d[-–—]\d|\s[-–—](\s|$))|\s?[-–—]\s.*\d[-–—]\d/.test(line),
    ).length >
    lines.length / 2;
  const trailing =
    lines.filter((line) => TRAILING.test(line)).length > lines.filter((line) => LEADING.test(line)).length;
  const grids: string[][][] = [[]];
  let last: Range | null = null;
  for (const line of lines) {
    const [, before, textAfter, textBefore, after] = (several && SEVERAL.exec(line)) || [];
    const [, first = '', second = ''] = (trailing ? TRAILING : LEADING).exec(line) ?? [];
    const [cell, text] = trailing ? [second, first] : [first, second];
    const range = parseRange(cell);
    const startsTable =
      !range && last !== null && (line.startsWith('#') || !!diceIn(/^d\S+|\(\S+\)$/i.exec(line)?.[0] ?? ''));
    if (startsTable) [last] = [null, grids.push([])];
    const grid = grids.at(-1) ?? [];
    if (before ?? after)
      grid.push([textAfter ?? textBefore ?? '', ...(before ?? after ?? '').trim().split(/\s+/)]);
    else if (range && !(last && isWrapped(range, text, last))) grid.push([cell, text]);
    else grid.push(last === null ? [line] : ['', line]);
    if (range && (last === null || range[0] > last[1] || range[1] !== range[0])) last = range;
  }
  return grids;
}

/** Blocks between empty lines are separate tables if each starts its numbers afresh. */
function splitTables(grid: string[][]): string[][][] {
  const tables: string[][][] = [[]];
  const starts = (row: string[]): boolean =>
    row.some((cell) => /^\d*d(\d+|%)$/i.test(cell)) && !row.some((cell) => parseRange(cell));
  for (const [index, row] of grid.entries()) {
    const current = tables.at(-1) ?? [];
    const afresh = grid
      .slice(index + 1, index + 2)
      .some((next) => next.some((cell) => parseRange(cell)?.[0] === 1));
    if (starts(row) && afresh && current.some((each) => each.some((cell) => parseRange(cell)))) {
      const title =
        current.at(-1)?.filter(Boolean).length === 1 && current.at(-1)?.[0] ? current.splice(-1) : [];
      tables.push(title);
    }
    tables.at(-1)?.push(row);
  }
  return tables;
}

/** Markdown, CSV and its kin, or lines pasted from a page. */
export function readTextTables(given: string, name: string): ReadTable[] {
  const text = given.replace(/\r\n?/g, '\n').replace(/^sep=.\n/i, '');
  const lines = text.split('\n').map(oneLine).filter(Boolean);
  if (lines.length > MOST_LINES)
    throw new Refusal(`${name} has ${lines.length} lines; a table holds at most ${MOST_ROWS} rows.`);
  const markdown = readMarkdown(text, name);
  if (markdown.length > 0) return markdown;
  const grids = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) =>
    splitBy(text, separator),
  );
  const rowsIn = (tables: ReadTable[]): number =>
    Math.max(0, ...tables.map(({ table }) => table.entries.length));
  const numbered = [...grids.map(splitTables), linesToGrids(lines)].map((parts) =>
    parts.flatMap((grid) => gridToTables(grid, name, true)),
  );
  // The reading that finds the most rows is the right one; a separator wins a tie.
  const best = numbered.reduce((most, tables) => (rowsIn(tables) > rowsIn(most) ? tables : most));
  if (rowsIn(best) > 1 || (rowsIn(best) === 1 && lines.length <= 3)) return best;
  const regular = grids.find(
    (grid) => grid.filter((row) => row.filter(Boolean).length > 1).length >= lines.length * 0.8,
  );
  const list = lines.map((line) => [line.replace(/^[-*•]\s+/, '').replace(/^"(.*)"$/, '$1')]);
  return gridToTables(regular ?? list, name, false);
}
