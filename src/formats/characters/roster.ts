import Papa from 'papaparse';
import type { Source } from '../format';
import { oneLine } from '../text';
import { statOfSkill } from './skills';

// A party in a spreadsheet, with a row or a column for each character.

const NAME = /^(name|character( name)?|pc)$/i;
const NUMBER = /^(fort(itude)?|ref(lex)?|will)( save)?$/i;
const MOST_CELLS_ACROSS = 200;
const LONGEST_TEXT = 200_000;

function cleaned(cell: string | undefined): string {
  return oneLine(cell ?? '').replace(/:$/, '');
}

/** A spreadsheet may show 9 as "9.0", and −1 as "(1)" or "1-". */
function plainNumber(cell: string): string {
  const plain = cell.replace(/^\((\d+)\)$|^(\d+)-$/, '-$1$2').replace(/^([+-]?\d+),0+$/, '$1');
  return /^[+-]?\d+\.\d+(e[+-]?\d+)?$/i.test(plain) ? String(Number(plain)) : plain;
}

function isStat(label: string): boolean {
  return NUMBER.test(label) || (label.length < 30 && !!statOfSkill(label));
}

/** A list of foes has a roll beside its names, and is a table. */
function isHeader(row: string[]): boolean {
  const cells = row.slice(0, MOST_CELLS_ACROSS).map(cleaned);
  return (
    cells.some((cell) => NAME.test(cell)) &&
    cells.filter(isStat).length >= 2 &&
    !cells.some((cell) => /^(\d*d\d+|d%|roll|range|weight|hex)$/i.test(cell))
  );
}

function turned(rows: string[][]): string[][] {
  const kept = rows.slice(0, MOST_CELLS_ACROSS);
  const width = Math.min(MOST_CELLS_ACROSS, Math.max(0, ...kept.map((row) => row.length)));
  return Array.from({ length: width }, (_, index) => kept.map((row) => row[index] ?? ''));
}

/** The corner above the names is often left empty. */
function withCorner(rows: string[][]): string[][] {
  const [[corner, ...labels] = []] = rows;
  const stats = labels.slice(0, MOST_CELLS_ACROSS).map(cleaned).filter(isStat);
  return !cleaned(corner) && stats.length > 2 && !labels.some((label) => NAME.test(cleaned(label)))
    ? rows.with(0, ['Name', ...labels])
    : rows;
}

function charactersUnder(given: string[][]): string[] {
  const rows = withCorner(given);
  const at = rows.slice(0, 20).findIndex(isHeader);
  const header = (rows[at] ?? []).slice(0, MOST_CELLS_ACROSS).map(cleaned);
  const nameAt = header.findIndex((cell) => NAME.test(cell));
  return rows.slice(at + 1).flatMap((row) => {
    const name = cleaned(row[nameAt]);
    if (!name || NAME.test(name) || /^(total|average|sum)s?$/i.test(name) || !/\d/.test(row.join()))
      return [];
    const fields = header.flatMap((label, index) =>
      label && index !== nameAt && cleaned(row[index])
        ? { label, line: `${label}: ${plainNumber(cleaned(row[index]))}` }
        : [],
    );
    const lines = (skills: boolean): string[] =>
      fields.filter(({ label }) => (statOfSkill(label) !== undefined) === skills).map(({ line }) => line);
    return [`Name: ${name}`, ...lines(false), 'Skills:', ...lines(true)].join('\n');
  });
}

/** Each character as the text of a typed sheet; none if this is no such spreadsheet. */
export function rosterIn({ text, sheets }: Source): string[] {
  if (
    !sheets &&
    (text.length > LONGEST_TEXT || !/\b(name|character|pc|perception|survival|stealth)\b/i.test(text))
  )
    return [];
  const inGrid = (rows: string[][]): string[] => {
    const byRows = charactersUnder(rows);
    return byRows.length > 0 ? byRows : charactersUnder(turned(rows));
  };
  if (sheets) return sheets.flatMap(({ rows }) => inGrid(rows));
  const tried = ['\t', ';', '|', ','].map((delimiter) =>
    text.includes(delimiter) ? inGrid(Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data) : [],
  );
  return tried.find((found) => found.length > 0) ?? [];
}
