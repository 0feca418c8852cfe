import Papa from 'papaparse';
import { withoutDirectionMarks } from '../engine/text/words';
import { cellToLabel } from '../hex/numbering';
import { keyedHexes, type Listed } from '../world/gazetteer';
import { OPENING_NAMES, openingOf } from '../world/key';
import { groundName, type Site } from '../world/land';
import type { Atlas, World } from '../world/world';
import { escapedLine, escapedProse } from './markdown-text';

// The key as files. docs/formats.md says how each is read back.

type Keyed = Atlas & Pick<World, 'regions'> & Partial<Pick<World, 'terrains'>>;

export const KEY_COLUMNS = [
  'Hex',
  'Hex name',
  'Terrain',
  'Region',
  'Name',
  'Kind',
  'Tier',
  'Read aloud',
  'For the GM',
  'Opens a scene',
  'Visible from',
  'Own terrain',
] as const;

type Cells = Partial<Record<(typeof KEY_COLUMNS)[number], string>>;

function hexCells({ regions, terrains }: Keyed, { cell, land }: Listed): Cells {
  const own = land.unpainted ? undefined : terrains?.find(({ id }) => id === land.own);
  return {
    Hex: cellToLabel(cell),
    'Hex name': withoutDirectionMarks(land.name ?? ''),
    Terrain: land.unpainted ? '' : withoutDirectionMarks(own?.name ?? groundName(land)),
    'Own terrain': own && `${own.base} ${own.colour} ${own.glyph}`,
    Region: withoutDirectionMarks(regions.find(({ id }) => id === land.region)?.name ?? ''),
  };
}

function siteCells(site: Site): Cells {
  return {
    Name: withoutDirectionMarks(site.name),
    Kind: site.kind,
    Tier: site.tier,
    'Read aloud': site.description,
    'For the GM': site.notes,
    'Opens a scene': OPENING_NAMES[openingOf(site)].toLowerCase(),
    'Visible from': site.visibleFrom?.toString(),
  };
}

/** Whatever a spreadsheet could take for a formula, a number, a truth value or a date such as "May 3". */
const NOT_PLAINLY_TEXT = /^\P{L}|^(?:true|false)\s*$|^(?=.{0,60}$).*\d/isu;

function asText(cell = ''): string {
  return NOT_PLAINLY_TEXT.test(cell) ? `'${cell}` : cell;
}

/** A row an entry, and one for a hex that has only a name. */
export function makeKeyCsv(world: Keyed): string {
  const rows = keyedHexes(world).flatMap((listed) => {
    const entries = listed.land.sites.length > 0 ? listed.land.sites.map(siteCells) : [{}];
    return entries.map((entry): Cells => ({ ...hexCells(world, listed), ...entry }));
  });
  const data = rows.map((row) =>
    KEY_COLUMNS.map((column) => (column === 'Visible from' ? (row[column] ?? '') : asText(row[column]))),
  );
  // Without the byte order mark, Excel misreads every letter beyond ASCII.
  return `\ufeff${Papa.unparse([[...KEY_COLUMNS], ...data], { quotes: true })}\r\n`;
}

function fieldList(cells: Cells, labels: (keyof Cells)[]): string {
  return labels
    .flatMap((label) => (cells[label] ? `- ${label}: ${escapedLine(cells[label])}` : []))
    .join('\n');
}

/** Quoted, so that nothing in a text can be taken for the file's own headings and lists. Two spaces break a line. */
function quoted(label: string, text: string): string {
  const lines = text.split(/\r\n?|\n/).map((line) => `> ${escapedProse(line)}`);
  return text && `${label}:\n\n${lines.join('  \n')}`;
}

function siteBlocks(site: Site): string[] {
  const cells = siteCells(site);
  return [
    `### ${escapedLine(cells.Name ?? '')}`,
    fieldList(cells, ['Kind', 'Tier', 'Opens a scene', 'Visible from']),
    quoted('Read aloud', site.description),
    quoted('For the GM', site.notes),
  ];
}

export function makeKeyMarkdown(title: string, world: Keyed): string {
  const blocks = keyedHexes(world).flatMap((listed) => {
    const cells = hexCells(world, listed);
    return [
      `## ${cells.Hex} ${escapedLine(cells['Hex name'] ?? '')}`.trimEnd(),
      fieldList(cells, ['Terrain', 'Own terrain', 'Region']),
      ...listed.land.sites.flatMap(siteBlocks),
    ];
  });
  return `${[`# ${escapedLine(title)}`, ...blocks].filter(Boolean).join('\n\n')}\n`;
}
