import { cellsInTable, isRule, tableAt, unquoted } from '../cells';
import type { Source } from '../format';
import { type Block, blocksIn, joined, widthOf } from './blocks';
import { guessColumns } from './columns';
import { tableFormat } from './grid';
import { couldBeTitle, kindOf, namesDice } from './headings';
import { linesOf, sectionsOf } from './lines';
import { unmarked, withoutFrontMatter, withoutObsidian } from './markup';
import { isNumbered, rolledLines } from './numbered-lines';
import { callTo } from './results';

// Markdown's tables, among whatever else a note holds.

/** With `keys`, the names by which the note may call for it. */
function blocksOf(cells: string[][], titles: string[], keys: string[]): Block[] {
  const blocks = blocksIn(cells).map((block, index) => {
    // Markdown always has a header, even over a list whose heading says nothing.
    const [first = [], ...rest] = block.body;
    const headed =
      index > 0 ||
      block.header.length > 0 ||
      block.titles.length > 0 ||
      !cells[0]?.some(Boolean) ||
      first.some((cell) => /^\d/.test(cell));
    return headed ? block : { ...block, header: first, body: rest };
  });
  return blocks.map((block) => ({ ...block, titles: [...block.titles, ...titles], keys }));
}

/** The bullets under a heading such as "Night" or "Swamp encounters". Those set further in are the GM's notes. */
function bulletedLists(source: Source): Block[] {
  return sectionsOf(linesOf(source)).flatMap(({ titles, lines }): Block[] => {
    const [title = ''] = titles;
    const isTable =
      namesDice(title) ||
      /\bencounters$/i.test(title) ||
      (title.split(' ').length < 3 && ['day', 'night', 'place', 'result'].includes(kindOf(title) ?? ''));
    // Rules are set out in bullets too, but in long sentences.
    const areRules = !namesDice(title) && lines.every(({ text }) => text.length > 60 && /[.!]$/.test(text));
    if (!isTable || areRules || !lines.every(({ bullet }) => bullet) || lines.every(isNumbered)) return [];
    const body: string[][] = [];
    for (const { text, indent } of lines) {
      const above = indent > (lines[0]?.indent ?? 0) ? body.at(-1) : undefined;
      if (above) above[1] = above[1] ? `${above[1]}; ${text}` : text;
      else body.push([text, '']);
    }
    return [{ titles, header: [], body, roles: ['aloud', 'notes'] }];
  });
}

function find(source: Source, any: boolean): Block[] {
  if (!source.text.split('\n').some((line) => isRule(unquoted(line)))) return [];
  const text = withoutObsidian(withoutFrontMatter(source.text));
  const lines = text.split('\n').map(unquoted);
  const [found, prose]: [Block[][], string[]] = [[], []];
  let [heading, caption, order] = ['', '', ''];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const table = tableAt(lines, at);
    if (table.length > 0) {
      at += table.length - 1;
      const anchor = [lines[at + 1], lines[at + 2]].find(Boolean);
      const keys = anchor?.startsWith('^') ? [anchor.slice(1)] : [];
      const cells = cellsInTable(table).map((row) => row.map(unmarked));
      found.push(blocksOf(cells, [caption || heading, order], keys));
      [caption, order] = ['', ''];
      continue;
    }
    prose.push(line);
    if (/^#{1,6} /.test(line)) [heading, caption, order] = [unmarked(line.replace(/^#+ /, '')), '', ''];
    else if (line) {
      const words = line.length < 100 ? unmarked(line) : '';
      order = /^roll \S*d\d/i.test(words) ? words : '';
      caption =
        (couldBeTitle(words) && !words.endsWith(':') && (!heading || /^\*\*|^Table\b/.test(line))) ||
        (!heading && namesDice(words))
          ? words
          : '';
    }
  }
  const blocks = joined(found.flat()).filter(({ body }) => body.length > 0);
  const calls = new Set(text.toLowerCase().match(/⟦[^⟦⟧]*⟧/g));
  const isRolled = (block: Block): boolean => {
    const { roles, rollable } = guessColumns(block);
    const called = [...block.titles, ...(block.keys ?? [])].some((key) =>
      calls.has(callTo(key.toLowerCase())),
    );
    return (
      called ||
      widthOf(block) === 1 ||
      block.titles.some(namesDice) ||
      (rollable && roles.some((role) => role === 'range' || role === 'weight'))
    );
  };
  const rolled = blocks.filter((block) => any || isRolled(block));
  // Beside tables that are rolled on, those without numbers are for reference.
  const tables = rolled.length > 0 ? rolled : blocks.filter((block) => guessColumns(block).rollable);
  if (tables.length === 0) return [];
  const numbered = rolledLines({ ...source, text: prose.join('\n') });
  return [...tables, ...numbered, ...bulletedLists(source)];
}

export const MARKDOWN = tableFormat('markdown-tables', 'tables in Markdown', find);
