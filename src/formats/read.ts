import { Refusal } from '../engine/refusal';
import { CHARACTER_FORMATS } from './characters';
import { foreignSource, isRulesFile, RULES_FILE } from './foreign';
import { type Format, type Hints, LEFT_OUT, type Reading, type Sheet, type Source } from './format';
import { HEX_KEY } from './keys';
import { MAP_FORMATS } from './maps';
import { openFile, openText } from './source';
import { FOUNDRY, TABLE_FORMATS } from './tables';

export type { Reading };

/** The first that claims a file reads it. */
export const FORMATS: Format[] = [FOUNDRY, HEX_KEY, ...MAP_FORMATS, ...CHARACTER_FORMATS, ...TABLE_FORMATS];

/** A file, or one sheet of a workbook, and the format that is to read it. */
export interface Part {
  sheet?: Sheet;
  format: Format | undefined;
  /** The GM has said not to read this sheet. */
  leftOut?: boolean;
}

function formatFor(source: Source, id?: string): Format | undefined {
  return FORMATS.find((each) => (id ? each.id === id : each.claims(source)));
}

/** For the formats that know nothing of sheets: a map's or a key's lines can stand in a sheet's rows. */
function textOf(sheets: Sheet[]): string {
  return sheets.map(({ rows }) => rows.map((row) => row.join('\t').trimEnd()).join('\n')).join('\n\n');
}

/** A sheet that tells of the others looks like a list, but for its name. */
function isForeword({ name, rows }: Sheet): boolean {
  const isNamed = /^(read ?me|about|instructions|help|credits|licen[cs]e|change ?log|contents|notes)$/i.test(
    name.trim(),
  );
  return isNamed && rows.every((row) => row.filter(Boolean).length < 2 && !/^\d{4}\b/.test(row.join('')));
}

export function partsOf(source: Source, hints: Hints): Part[] {
  const { name, sheets } = source;
  if (!sheets) return [{ format: formatFor(source, hints.format) }];
  return sheets.map((sheet, place) => {
    const id = hints.sheets?.[place] || hints.format;
    if (sheet.refusal) return { sheet, format: undefined, leftOut: id === LEFT_OUT };
    if (!id && sheets.length > 1 && isForeword(sheet)) return { sheet, format: undefined };
    const format = formatFor({ name, text: textOf([sheet]), sheets: [sheet] }, id);
    return { sheet, format, leftOut: id === LEFT_OUT };
  });
}

function readAs(format: Format, source: Source, hints: Hints): Reading {
  const nothing = { tables: [], characters: [], map: null, grids: [], warnings: [] };
  return { ...nothing, ...format.read(source, hints), format: format.id };
}

function sheetNames(sheets: Sheet[]): string {
  const names = sheets.slice(0, 3).map(({ name }) => `“${name}”`);
  const more = sheets.length > 3 ? ` and ${sheets.length - 3} more` : '';
  return `${sheets.length > 1 ? 'The sheets' : 'The sheet'} ${names.join(', ')}${more}`;
}

/** The sheets of one kind are read together, so that their tables can roll on each other. */
function readSheets(source: Source, parts: Part[], hints: Hints): Reading {
  const readings: Reading[] = [];
  const [refusals, warnings]: [Refusal[], string[]] = [[], []];
  for (const { sheet, leftOut } of parts) {
    if (!sheet?.refusal || leftOut) continue;
    refusals.push(new Refusal(sheet.refusal));
    warnings.push(`${sheetNames([sheet])}: left out. ${sheet.refusal}`);
  }
  for (const format of new Set(parts.map((part) => part.format))) {
    const own = parts.filter((part) => part.format === format && !part.leftOut && !part.sheet?.refusal);
    const sheets = own.flatMap(({ sheet }) => sheet ?? []);
    const leaveOut = (why: string): void => void warnings.push(`${sheetNames(sheets)}: left out. ${why}`);
    if (!format) {
      if (sheets.length > 0) leaveOut('No table, key or character was found there');
      continue;
    }
    const said = own.some((part) => hints.sheets?.[parts.indexOf(part)]) ? format.id : hints.format;
    try {
      const read = readAs(format, { ...source, text: textOf(sheets), sheets }, { ...hints, format: said });
      if (read.map && readings.some(({ map }) => map)) leaveOut('One map or key is read at a time');
      else readings.push(read);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refusals.push(error);
      leaveOut(error.message);
    }
  }
  const [first] = readings;
  if (!first) throw refusals[0] ?? new Refusal(foreignSource(source));
  return {
    format: first.format,
    tables: readings.flatMap(({ tables }) => tables),
    characters: readings.flatMap(({ characters }) => characters),
    map: readings.find(({ map }) => map)?.map ?? null,
    grids: readings.flatMap(({ grids }) => grids),
    warnings: [...warnings, ...readings.flatMap((read) => read.warnings)],
  };
}

export function readSource(source: Source, hints: Hints = {}, parts = partsOf(source, hints)): Reading {
  if (source.sheets) return readSheets(source, parts, hints);
  if (isRulesFile(source.text)) throw new Refusal(RULES_FILE);
  const format = parts[0]?.format;
  if (!format) throw new Refusal(foreignSource(source));
  return readAs(format, source, hints);
}

/** Tells what it is by its content. `name` is for a table that has none of its own. */
export function readText(text: string, name = 'Table', hints: Hints = {}): Reading {
  return readSource(openText(text, name), hints);
}

export async function readFile(bytes: Uint8Array, fileName: string, hints: Hints = {}): Promise<Reading> {
  return readSource(await openFile(bytes, fileName), hints);
}
