import { Lexer, type Tokens } from 'marked';
import Papa from 'papaparse';
import type { Sheet, Source } from '../format';
import { withoutObsidian } from '../tables/markup';
import { shownText } from '../text';

// The rows and cells of a file, however it holds them. Unlike a table's, a key's cells keep their line breaks.

const SEPARATORS = ['\t', ';', ',', '|'];
export const MOST_COLUMNS = 100;

const isRule = (line = ''): boolean => /^[|:\- \t]+$/.test(line) && line.includes('|') && line.includes('-');

function markdownTables(text: string, most: number): Sheet[] {
  const lines = withoutObsidian(text)
    .split('\n')
    .map((line) => line.trim());
  const sheets: Sheet[] = [];
  for (let at = 0; at < lines.length; at++) {
    if (!lines[at]?.includes('|') || !isRule(lines[at + 1])) continue;
    const start = at++;
    while (lines[at + 1]?.includes('|') && !isRule(lines[at + 2])) at++;
    if ((lines[start + 1] ?? '').split('|').length > MOST_COLUMNS) continue;
    // Only a table's own lines go to the parser, which is slow on some prose.
    const own = lines.slice(start, Math.min(at + 1, start + most)).map((line) => line.replace(/^\|?/, '|'));
    const table = new Lexer({ gfm: true })
      .blockTokens(own.join('\n'), [])
      .find((token): token is Tokens.Table => token.type === 'table');
    const rows = table ? [table.header, ...table.rows] : [];
    sheets.push({
      name: '',
      rows: rows.map((row) => row.map((cell) => cell.text.replace(/<br ?\/?>/gi, '\n'))),
    });
  }
  return sheets;
}

function splitBy(text: string, delimiter: string, most: number): string[][] {
  const config = { delimiter, newline: '\n', preview: Number.isFinite(most) ? most : 0 } as const;
  const { data, errors } = Papa.parse<string[]>(text, config);
  // Text copied from a page has quotes that are only its own.
  return errors.length > 0 ? Papa.parse<string[]>(text, { ...config, fastMode: true }).data : data;
}

/** One way to take a file for sheets. */
export interface Division {
  isMarkdown: boolean;
  /** With at most so many rows of each, if that is quicker. */
  sheets(most: number): Sheet[];
}

export function divisionsOf({ text: given, sheets }: Source): Division[] {
  if (sheets) return [{ isMarkdown: false, sheets: () => sheets }];
  const text = shownText(given).replace(/^\ufeff?(?:"?sep=."?\n)?/i, '');
  const markdown = { isMarkdown: true, sheets: (most: number) => markdownTables(text, most) };
  const hasRule = text.split('\n').some(isRule);
  const separated = SEPARATORS.filter((mark) => text.includes(mark) && !(hasRule && mark === '|')).map(
    (mark) => ({
      isMarkdown: false,
      sheets: (most: number) => [{ name: '', rows: splitBy(text, mark, most) }],
    }),
  );
  return hasRule ? [markdown, ...separated] : separated;
}
