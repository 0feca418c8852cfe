import { SEPARATORS, splitBy } from '../cells';
import type { Source } from '../format';
import { oneLine } from '../text';
import { type Block, blocksIn, filled } from './blocks';
import { guessColumns } from './columns';
import { tableFormat } from './grid';
import { couldBeTitle, sheetTitle } from './headings';
import { isData } from './lines';

// A spreadsheet: a workbook's sheets, or CSV and its kin.

const rowsIn = (blocks: Block[]): number =>
  blocks.reduce(
    (total, { header, body }) => total + [header, ...body].filter((row) => filled(row).length > 1).length,
    0,
  );

/** Columns of words under headings that say nothing: a list for each, if the first row is taken for their names. */
function asLists(block: Block): Block | null {
  const [header = [], ...body] = block.body;
  const isWords = (cell: string): boolean => /\p{L}/u.test(cell) && !/[@={}<>]/.test(cell);
  if (block.header.length > 0 || body.length < 3 || header.length < 2 || !header.every(couldBeTitle))
    return null;
  const lists = {
    ...block,
    header,
    body,
    warnings: [`its first row was taken for the names of ${header.length} lists`],
  };
  const cells = body.flatMap(filled);
  return cells.every(isWords) &&
    new Set(cells).size >= cells.length * 0.75 &&
    guessColumns(lists).roles.every((role) => role === 'table')
    ? lists
    : null;
}

/** The blocks of a sheet that are tables to roll on. */
function tablesIn(rows: string[][], any: boolean, typed: boolean): Block[] {
  return blocksIn(rows).flatMap((block) => {
    if (any) return block;
    // Lines that happen to hold a separator are not cells.
    if (rowsIn([block]) < Math.max(2, block.body.length / 2)) return [];
    return guessColumns(block).rollable ? block : (!typed && asLists(block)) || [];
  });
}

function inWorkbook({ sheets = [], name }: Source, any: boolean): Block[] {
  const found = sheets.map((sheet) => {
    const cells = sheet.rows.map((row) => row.map(oneLine));
    return { cells, plain: tablesIn(cells, false, false), title: sheetTitle(sheet, name) };
  });
  // The GM may have a sheet read that is not plainly a table, beside others that are.
  if (!any && found.some(({ plain }) => plain.length === 0)) return [];
  return found.flatMap(({ cells, plain, title }) =>
    (plain.length > 0 ? plain : blocksIn(cells)).map((block) => ({
      ...block,
      titles: [...block.titles, title],
    })),
  );
}

/** Columns that are lined up with spaces. Two are read as well by their lines. */
function alignedRows(text: string): string[][] {
  const rows = text
    .split('\n')
    .map((line) => filled(line.split('  ').map(oneLine)))
    .filter((row) => row.length > 0);
  const width = rows.at(-1)?.length ?? 0;
  return width > 2 && rows.every((row, index) => row.length === width || (index < 2 && row.length === 1))
    ? rows
    : [];
}

function find(source: Source, any: boolean): Block[] {
  if (source.sheets) return inWorkbook(source, any);
  if (!any && isData(source)) return [];
  const text = source.text.replace(/^"?sep=."?\n/i, '');
  const readings = SEPARATORS.filter((separator) => text.includes(separator)).map((separator) => {
    // People put a space after a comma, and programs do not.
    const typed = text.split(`${separator} `).length * 2 > text.split(separator).length;
    const rows = splitBy(text, separator).map((row) => row.map(oneLine));
    // Where only some rows have a tab after their number, the lines are a book's.
    const loose = rows.filter(
      (row) => filled(row).length === 1 && /^\d[\d–-]*[.)]? \p{Lu}/u.test(row[0] ?? ''),
    );
    return any || loose.length < (separator === '\t' && rows.every((row) => row.length < 3) ? 1 : 2)
      ? tablesIn(rows, any, typed)
      : [];
  });
  return [...readings, tablesIn(alignedRows(text), any, true)].reduce(
    (most, blocks) => (rowsIn(blocks) > rowsIn(most) ? blocks : most),
    [],
  );
}

export const SPREADSHEET = tableFormat('spreadsheet', 'a spreadsheet of tables', find);
