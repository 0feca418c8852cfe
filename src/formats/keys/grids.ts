import { cellsInTable, isRule, SEPARATORS, splitBy, tableAt, unquoted } from '../cells';
import type { Sheet, Source } from '../format';
import { withoutObsidian } from '../tables/markup';
import { shownText } from '../text';

// The rows and cells of a file, however it holds them. Unlike a table's, a key's cells keep their line breaks.

function markdownTables(text: string, most: number): Sheet[] {
  const lines = withoutObsidian(text).split('\n').map(unquoted);
  const sheets: Sheet[] = [];
  for (let at = 0; at < lines.length; at++) {
    const table = tableAt(lines, at);
    if (table.length === 0) continue;
    at += table.length - 1;
    const rows = cellsInTable(table.slice(0, most));
    sheets.push({ name: '', rows: rows.map((row) => row.map((cell) => cell.replace(/<br ?\/?>/gi, '\n'))) });
  }
  return sheets;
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
  const hasRule = text.split('\n').map(unquoted).some(isRule);
  const separated = SEPARATORS.filter((mark) => text.includes(mark) && !(hasRule && mark === '|')).map(
    (mark) => ({
      isMarkdown: false,
      sheets: (most: number) => [{ name: '', rows: splitBy(text, mark, most) }],
    }),
  );
  return hasRule ? [markdown, ...separated] : separated;
}
