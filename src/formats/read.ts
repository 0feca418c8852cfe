import { Refusal } from '../engine/refusal';
import type { Table } from '../world/tables';
import { readFoundry } from './foundry';
import { draftWarnings, type MapDraft } from './map-draft';
import type { ReadTable } from './ranges';
import { isStatBlock, readStatBlock, type StatBlock } from './stat-block';
import { bytesToText, htmlToText, LARGEST_FILE } from './text';
import { isTextMapper, readTextMapper } from './text-mapper';
import { readTextTables } from './text-tables';
import { gunzip, isGzip, readWorldographer } from './worldographer';

/** What a file holds. Each table's id is its name, until it joins a campaign. */
export interface Reading {
  tables: Table[];
  characters: StatBlock[];
  map: MapDraft | null;
  warnings: string[];
}

const NOTHING: Reading = { tables: [], characters: [], map: null, warnings: [] };
const MOST_LINES = 250_000;

function ofMap({ map, warnings }: { map: MapDraft; warnings: string[] }): Reading {
  return { ...NOTHING, map, warnings: [...draftWarnings(map), ...warnings] };
}

function ofTables(read: ReadTable[]): Reading {
  if (read.length === 0) throw new Refusal('There is no table, map or stat block in this.');
  const tables = read.map(({ table }) => table);
  const missing = tables.flatMap(({ name, entries }) =>
    entries.flatMap(({ table }) =>
      table && !tables.some(({ id }) => id === table)
        ? `${name}: a row rolls on “${table}”, which is not in this file`
        : [],
    ),
  );
  return { ...NOTHING, tables, warnings: [...read.flatMap(({ warnings }) => warnings), ...missing] };
}

/** Tells what it is by its content. `name` is for a table that has none of its own. */
export function readText(whole: string, name = 'Table'): Reading {
  if (whole.length > LARGEST_FILE || whole.split('\n', MOST_LINES + 1).length > MOST_LINES)
    throw new Refusal(`This is too long: the most is ${LARGEST_FILE / 1e6} MB, in ${MOST_LINES} lines.`);
  // Text from a chat or a forum often comes in a code fence.
  const given = whole.replace(/^```\w*[ \t]*$/gm, '');
  if (/^(PK\p{Cc}|%PDF)|\0/u.test(given))
    throw new Refusal('This is not a text file. Save a spreadsheet as CSV, or copy the table and paste it.');
  if (/^\s*(\{|\[\s*\{)|"results"\s*:\s*\[/.test(given)) return ofTables(readFoundry(given, name));
  if (/<map\s[^>]*hexOrientation/.test(given)) return ofMap(readWorldographer(given));
  const text = /^\s*<(!doctype|\?xml|html|table|div|p|h\d|body|meta|b)\b/i.test(given)
    ? htmlToText(given)
    : given;
  if (isTextMapper(text)) return ofMap(readTextMapper(text));
  if (!isStatBlock(text)) return ofTables(readTextTables(text, name));
  const { character, warnings } = readStatBlock(text);
  return { ...NOTHING, characters: [character], warnings };
}

export function refuseLargeFile(size: number): void {
  if (size > LARGEST_FILE) throw new Refusal(`This file is larger than ${LARGEST_FILE / 1e6} MB.`);
}

export function readFile(bytes: Uint8Array, fileName: string): Reading {
  refuseLargeFile(bytes.length);
  return readText(
    bytesToText(isGzip(bytes) ? gunzip(bytes) : bytes),
    fileName.replace(/^.*[/\\]|\.[^.]*$/g, '') || 'Table',
  );
}
