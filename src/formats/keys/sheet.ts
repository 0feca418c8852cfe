import { Refusal } from '../../engine/refusal';
import type { Cell } from '../../hex/numbering';
import { MOST_COLUMNS } from '../cells';
import type { Grid, Hints, Sheet, Source } from '../format';
import type { KeyEntry } from '../maps/map-draft';
import { isForTheGm } from '../tables/headings';
import { unmarked } from '../tables/markup';
import { oneLine } from '../text';
import { type Field, fieldHeaded, guessFields, KEY_ROLES, plainHeading, proseRank } from './columns';
import { LONGEST_NAME, ownTerrainOf, type Said, settingsOf, someOf } from './draft';
import { type Division, divisionsOf } from './grids';
import { areHexNumbers, cellsOf, letteredWarnings, namesRoll } from './labels';
import { withLabelsObeyed } from './marked-text';

// A key in a spreadsheet, with a row for each hex or each entry.

/** Enough rows to tell what a sheet is. */
const SAMPLE = 300;
const HEADER_WITHIN = 30;

interface Layout {
  /** Empty headings, if it has none. */
  header: string[];
  /** One column, or a column's and a row's. */
  hexColumns: number[];
  /** A heading says that they are hexes. */
  isHeaded: boolean;
  body: string[][];
}

const labelIn = (cell = ''): string =>
  oneLine(cell.slice(0, 200)).replace(/^[='"*_([]*(?:hex ?)?#?|["*_)\]]{1,4}$|\.$/gi, '');

function labelOf(row: string[], hexColumns: number[]): string {
  return hexColumns
    .map((column) => labelIn(row[column]))
    .filter(Boolean)
    .join(',');
}

function hexColumnsIn(header: string[]): number[] {
  const find = (pattern: RegExp): number =>
    header.findIndex((heading) => pattern.test(plainHeading(heading)));
  const [hex, column, row] = [
    header.findIndex((heading) => fieldHeaded(heading) === 'hex'),
    find(/^(?:hex )?(?:x|col|column)$/),
    find(/^(?:hex )?(?:y|row)$/),
  ];
  return hex >= 0 ? [hex] : column >= 0 && row >= 0 ? [column, row] : [];
}

/** With `any`, the GM has said that it is a key. */
function layoutOf(sheet: Sheet, any: boolean): Layout | undefined {
  const rows = sheet.rows
    .filter((row) => row.some((cell) => cell.trim()))
    .map((row) => row.slice(0, MOST_COLUMNS));
  const sample = rows.slice(0, SAMPLE);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const layout = (at: number, header: string[], hexColumns: number[], isHeaded: boolean): Layout => ({
    header: Array.from({ length: width }, (_, column) => oneLine(header[column] ?? '')),
    hexColumns,
    isHeaded,
    body: rows.slice(at),
  });
  const isRolled = (header: string[]): boolean =>
    !any && header.slice(0, 1).some((first) => namesRoll(first.slice(0, 60)));
  for (const [at, header] of sample.slice(0, HEADER_WITHIN).entries()) {
    const hexColumns = hexColumnsIn(header);
    if (hexColumns.length === 0 || header.filter((cell) => cell.trim()).length < 2) continue;
    if (isRolled(header.filter((cell) => cell.trim()))) return undefined;
    const labels = sample.slice(at + 1).flatMap((row) => labelOf(row, hexColumns) || []);
    const count = labels.filter((label) => cellsOf(label, true).length > 0).length;
    // Hexes that are numbered in some other way still make no table.
    const hasTerrain = header.some((heading) => fieldHeaded(heading) === 'terrain');
    if (count * 2 >= Math.max(1, labels.length) || (hasTerrain && labels.every((label) => label.length < 10)))
      return layout(at + 1, header, hexColumns, true);
  }
  for (let column = 0; column < Math.min(width, any ? MOST_COLUMNS : 2) && width > 1; column++) {
    const isLabel = (row: string[]): boolean =>
      row.length > 1 && cellsOf(labelIn(row[column]), any).length > 0;
    const at = sample.findIndex(isLabel);
    const labels = sample.filter(isLabel).map((row) => labelIn(row[column]));
    if (at < 0 || at > HEADER_WITHIN || labels.length < (sample.length - at) * 0.6) continue;
    const above = sample[at - 1] ?? [];
    const isRanged = column > 0 ? /^\d/.test(sample[at]?.[0] ?? '') : /^\d+$/.test(sample[at]?.[1] ?? '');
    const speaksOfHexes = above.some(
      (heading) => fieldHeaded(heading) === 'terrain' || /\bhex/i.test(heading),
    );
    if (
      any ||
      (!isRanged &&
        !isRolled(above) &&
        (column === 0 || speaksOfHexes) &&
        areHexNumbers(labels, speaksOfHexes))
    )
      return layout(at, above.filter((cell) => cell.trim()).length > 1 ? above : [], [column], false);
  }
  return undefined;
}

export interface KeySheets {
  division: Division;
  /** It is a key even if some of its cells look like one in prose. */
  isSure: boolean;
}

/** The way to divide the file that gives a key of the most columns, if any does. */
export function findKeySheets(source: Source, any = false): KeySheets | undefined {
  const found = divisionsOf(source).flatMap((division) =>
    division.sheets(SAMPLE).flatMap(({ name, rows }) => {
      const layout = layoutOf({ name, rows: rows.slice(0, SAMPLE) }, any);
      return layout ? { division, layout } : [];
    }),
  );
  const score = ({ layout }: (typeof found)[number]): number =>
    (layout.isHeaded ? MOST_COLUMNS : 0) + (layout.body[0]?.length ?? 0);
  const [best] = found.toSorted((a, b) => score(b) - score(a));
  if (!best) return undefined;
  const { division, layout } = best;
  const isGrid = layout.header.some(Boolean) || layout.body.every((row) => row.length > 2);
  return { division, isSure: isGrid && !division.isMarkdown };
}

/** Each column's guessed field, unless the GM has given it a role in the preview; and the grid that the preview shows. */
function withGmsRoles(
  layout: Layout,
  id: string,
  title: string,
  hints: Hints,
): { fields: Field[]; grid: Grid } {
  const { header, body, hexColumns } = layout;
  const fields = guessFields(header, body.slice(0, SAMPLE), hexColumns);
  const given = new Map(Object.entries(hints.columns ?? {})).get(id) ?? [];
  const columns: Grid['columns'] = [];
  header.forEach((heading, column) => {
    const guessed = KEY_ROLES.find((role) => role === fields[column]);
    const samples = body.flatMap((row) => row[column]?.trim().slice(0, 100) || []).slice(0, 3);
    if (!guessed || (!heading && samples.length === 0)) return;
    const role = KEY_ROLES.find((each) => each === given[columns.length]) ?? guessed;
    fields[column] = role;
    columns.push({ heading, samples, role });
  });
  return { fields, grid: { id, title, columns, roles: KEY_ROLES } };
}

/** A spreadsheet takes 03.10 for a number, and shows 3.1. */
function withLostZeros(labels: string[]): string[] {
  const isDecimal = labels.some((label) => /^\d+[.,]0\d$/.test(label));
  return isDecimal ? labels.map((label) => label.replace(/^\d+[.,]\d$/, '$&0')) : labels;
}

function saidIn(layout: Layout, fields: Field[], isMarkdown: boolean): { said: Said[]; warnings: string[] } {
  const { header, body } = layout;
  const columnsOf = (field: Field): number[] =>
    fields.flatMap((each, column) => (each === field ? column : []));
  const hexColumns = columnsOf('hex').slice(0, 2);
  if (hexColumns.length === 0) throw new Refusal('Say which column holds the hex numbers.');
  // The key's own export guards its cells with an apostrophe, and means even the empty ones.
  const isOwn = fields.includes('opens') && fields.includes('sight');
  const [aloud, notes] = [columnsOf('aloud'), columnsOf('notes')];
  const [described] = notes
    .filter((column) => aloud.length === 0 && !isForTheGm(header[column] ?? ''))
    .filter((column) => notes.length === 1 || proseRank(header[column] ?? '') > 0)
    .toSorted((a, b) => proseRank(header[b] ?? '') - proseRank(header[a] ?? ''));
  const labelled = header.map((heading) =>
    notes.length > 1 && proseRank(heading) === 0 ? `${heading}: ` : '',
  );
  const labels = withLostZeros(body.map((row) => labelOf(row, hexColumns)));
  const [skipped, oddTiers]: [string[], Set<string>] = [[], new Set()];
  let above: Cell[] = [];
  const said = body.flatMap((given, index): Said[] => {
    const label = labels[index] ?? '';
    const row = given.map((cell) => (isOwn ? cell.replace(/^'/, '') : cell.trim().replace(/^[-–—]$/, '')));
    const one = (field: Field): string => {
      const cell = row.find((each, column) => each && fields[column] === field) ?? '';
      return isOwn ? cell : isMarkdown ? unmarked(cell) : oneLine(cell);
    };
    const isTotal = /^(?:grand |sub)?(?:totals?|sum)\b[^a-z]*$/i.test(row.find(Boolean)?.slice(0, 30) ?? '');
    // A cell that is merged down the rows is saved in the first alone.
    const cells = label ? cellsOf(label, true) : isTotal ? [] : above;
    above = cells;
    if (cells.length === 0) {
      const isHeader = label && label === labelOf(header, hexColumns);
      if (!isTotal && !isHeader) skipped.push(oneLine(row.join(' ')));
      return [];
    }
    const settings = settingsOf({
      kind: one('kind'),
      tier: one('tier'),
      opens: one('opens'),
      sight: one('sight'),
    });
    if (one('tier') && !settings.tier) oddTiers.add(one('tier'));
    const name = one('name');
    const texts = {
      name: name.length > LONGEST_NAME ? '' : name,
      description: aloud.flatMap((column) => row[column] || []).join('\n\n'),
      text: [name.length > LONGEST_NAME && name, described !== undefined && row[described]]
        .filter(Boolean)
        .join('\n\n'),
      notes: notes
        .flatMap((column) => (column !== described && row[column] ? `${labelled[column]}${row[column]}` : []))
        .join('\n\n'),
    };
    const written: KeyEntry = Object.fromEntries(
      Object.entries({ ...texts, ...(!isOwn && withLabelsObeyed(texts)) }).filter(([, text]) => text),
    );
    const isEntry = Object.keys(written).length > 0 || !!settings.kind;
    const entries = isEntry
      ? [{ ...(isOwn && { description: '', notes: '' }), ...written, ...settings }]
      : [];
    const hex = {
      kind: one('terrain'),
      own: ownTerrainOf(one('own')),
      name: one('hexName'),
      region: one('region'),
    };
    return cells.map((cell) => ({ ...hex, cell, entries }));
  });
  const warnings = [
    skipped.length > 0 && `Left out, for want of a hex number such as 0308: ${someOf(skipped)}`,
    oddTiers.size > 0 && `A tier is landmark, hidden or secret, so ${someOf([...oddTiers])} will be secret`,
    ...letteredWarnings(labels),
  ];
  return { said, warnings: warnings.filter((warning) => warning !== false) };
}

export function readKeySheets(
  { division }: KeySheets,
  hints: Hints,
  any: boolean,
): { said: Said[]; warnings: string[]; grids: Grid[] } {
  const read = division.sheets(Infinity).map((sheet, index) => {
    const layout = layoutOf(sheet, any);
    if (!layout) {
      const isEmpty = !sheet.rows.some((row) => row.some(Boolean));
      const name = sheet.name || oneLine(sheet.rows[0]?.join(' ') ?? '');
      return {
        said: [],
        grids: [],
        warnings: isEmpty ? [] : [`Left out, as no part of the key: ${someOf([name])}`],
      };
    }
    const { fields, grid } = withGmsRoles(layout, `key-${index}`, sheet.name || 'the key', hints);
    return { ...saidIn(layout, fields, division.isMarkdown), grids: [grid] };
  });
  return {
    said: read.flatMap(({ said }) => said),
    warnings: read.flatMap(({ warnings }) => warnings),
    grids: read.flatMap(({ grids }) => grids),
  };
}
