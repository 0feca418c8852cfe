import { Lexer, type Tokens } from 'marked';
import Papa from 'papaparse';

// From text to rows of cells, for tables and keys alike.

export const MOST_COLUMNS = 100;
export const SEPARATORS = ['\t', '|', ';', ','];

/** With `most`, no more rows than that. */
export function splitBy(text: string, delimiter: string, most = Infinity): string[][] {
  const config = { delimiter, newline: '\n', preview: Number.isFinite(most) ? most : 0 } as const;
  const { data, errors } = Papa.parse<string[]>(text, config);
  // Text copied from a page has quotes that are only its own.
  return errors.length > 0 ? Papa.parse<string[]>(text, { ...config, fastMode: true }).data : data;
}

/** A line of Markdown out of any quotation that it stands in. */
export const unquoted = (line: string): string => line.replace(/^[>\s]+/, '').trimEnd();

/** The line under a Markdown table's header. */
export const isRule = (line = ''): boolean =>
  /^[|:\- \t]+$/.test(line) && line.includes('|') && line.includes('-');

/** The lines of the Markdown table that begins at `start`, or none. */
export function tableAt(lines: string[], start: number): string[] {
  if (!lines[start]?.includes('|') || !isRule(lines[start + 1])) return [];
  let end = start + 2;
  while (lines[end]?.includes('|') && !isRule(lines[end + 1])) end++;
  return lines.slice(start, end);
}

/** With their markup. Only a table's own lines go to the parser, which is slow on some prose. */
export function cellsInTable([header = '', _rule, ...body]: string[]): string[][] {
  const framed = [header, ...body].map((line) => line.replace(/^\|?/, '|'));
  // The parser drops the cells that have no heading, so it is given a header that is wide enough for all.
  const width = framed.reduce((most, line) => Math.max(most, line.split(/(?<!\\)\|(?!$)/).length - 1), 1);
  if (width > MOST_COLUMNS) return [];
  const table = new Lexer({ gfm: true })
    .blockTokens([`|${' a |'.repeat(width)}`, `|${'-|'.repeat(width)}`, ...framed].join('\n'), [])
    .find((token): token is Tokens.Table => token.type === 'table');
  return table?.rows.map((row) => row.map(({ text }) => text)) ?? [];
}
