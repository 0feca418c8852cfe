import { Refusal } from '../engine/refusal';
import { CHARACTER_FORMATS } from './characters';
import type { Format, Hints, Reading, Source } from './format';
import { MAP_FORMATS } from './maps';
import { gunzip, isGzip } from './maps/worldographer';
import { FOUNDRY, TABLE_FORMATS } from './tables';
import { bytesToText, LARGEST_FILE } from './text';
import { isZip, openZip } from './zip';

export type { Reading };

/** The first that claims a file reads it. */
const FORMATS: Format[] = [FOUNDRY, ...MAP_FORMATS, ...CHARACTER_FORMATS, ...TABLE_FORMATS];
const NOT_TEXT = 'This is not a text file. Save a spreadsheet as CSV, or copy the table and paste it.';
const MOST_LINES = 250_000;

/** Tells what it is by its content. `name` is for a table that has none of its own. */
export function readText(whole: string, name = 'Table', hints: Hints = {}): Reading {
  if (whole.length > LARGEST_FILE || whole.split('\n', MOST_LINES + 1).length > MOST_LINES)
    throw new Refusal(`This is too long: the most is ${LARGEST_FILE / 1e6} MB, in ${MOST_LINES} lines.`);
  // Text from a chat or a forum often comes in a code fence.
  const source = { name, text: whole.replace(/\r\n?/g, '\n').replace(/^```\w*[ \t]*$/gm, '') };
  if (/^(PK\p{Cc}|%PDF)|\0/u.test(source.text)) throw new Refusal(NOT_TEXT);
  return readSource(source, hints);
}

function readSource(source: Source, hints: Hints): Reading {
  const format = FORMATS.find((each) => (hints.format ? each.id === hints.format : each.claims(source)));
  if (!format) throw new Refusal('There is no table, map or stat block in this.');
  const nothing = { tables: [], characters: [], map: null, grids: [], warnings: [] };
  return { ...nothing, ...format.read(source, hints), format: format.id };
}

export function refuseLargeFile(size: number): void {
  if (size > LARGEST_FILE) throw new Refusal(`This file is larger than ${LARGEST_FILE / 1e6} MB.`);
}

export function readFile(bytes: Uint8Array, fileName: string): Reading {
  refuseLargeFile(bytes.length);
  if (isZip(bytes)) {
    const source = { name: fileName, text: '', packed: openZip(bytes) };
    if (!CHARACTER_FORMATS.some((format) => format.claims(source))) throw new Refusal(NOT_TEXT);
    return readSource(source, {});
  }
  return readText(
    bytesToText(isGzip(bytes) ? gunzip(bytes) : bytes),
    fileName.replace(/^.*[/\\]|\.[^.]*$/g, '') || 'Table',
  );
}
