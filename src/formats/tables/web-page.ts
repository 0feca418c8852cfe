import { Parser } from 'htmlparser2';
import { MOST_COLUMNS } from '../cells';
import type { Source } from '../format';
import { oneLine } from '../text';
import { type Block, blocksIn, joined } from './blocks';
import { guessColumns } from './columns';
import { tableFormat } from './grid';

// The tables of a web page, each under its caption or the last heading.

/** Footnote marks are left out with these: "01–05¹" is no range. */
const UNSEEN = new Set(['script', 'style', 'title', 'sup']);
const BREAKS = new Set(['br', 'p', 'div', 'li']);
const TALLEST_CELL = 100;

interface Words {
  text: string;
}

interface PageTable {
  title: Words;
  rows: (Words | undefined)[][];
  /** By row, the columns that a cell above reaches down into. */
  reach: Map<number, number[]>;
}

/** A cell that reaches down holds for each row, unless the rows are one row's lines. */
function cellsOf({ rows, reach }: PageTable): string[][] {
  let above: string[] = [];
  return rows.map((row, index) => {
    const cells = row.map((cell) => oneLine(cell?.text ?? ''));
    for (const column of row[0] ? (reach.get(index) ?? []) : []) cells[column] = above[column] ?? '';
    return (above = Array.from(cells, (cell: string | undefined) => cell ?? ''));
  });
}

function tablesOf(html: string): PageTable[] {
  const [tables, open]: [PageTable[], PageTable[]] = [[], []];
  let [heading, into, unseen]: [Words, Words | undefined, number] = [{ text: '' }, undefined, 0];
  const span = (given: string | undefined, most: number): number =>
    Math.min(most, Math.max(1, Number.parseInt(given ?? '') || 1));
  new Parser({
    onopentag(name, { colspan, rowspan }) {
      const table = open.at(-1);
      const row = table?.rows.at(-1);
      if (UNSEEN.has(name)) unseen++;
      else if (BREAKS.has(name) && into) into.text += ' ';
      else if (/^h[1-6]$/.test(name) && !into) into = heading = { text: '' };
      else if (name === 'table') {
        const fresh: PageTable = { title: heading, rows: [], reach: new Map() };
        tables.push(fresh);
        open.push(fresh);
        into = undefined;
      } else if (table && name === 'caption') into = table.title = { text: '' };
      else if (table && name === 'tr') table.rows.push([]);
      else if (table && row && (name === 'td' || name === 'th') && row.length <= MOST_COLUMNS) {
        while (table.reach.get(table.rows.length - 1)?.includes(row.length)) row.push(undefined);
        for (let below = table.rows.length, left = span(rowspan, TALLEST_CELL); left > 1; below++, left--)
          table.reach.set(below, [...(table.reach.get(below) ?? []), row.length]);
        row.push((into = { text: '' }));
        for (let more = span(colspan, MOST_COLUMNS); more > 1; more--) row.push(undefined);
      }
    },
    onclosetag(name) {
      if (UNSEEN.has(name)) unseen--;
      if (name === 'table') open.pop();
      if (['td', 'th', 'caption'].includes(name) || (into === heading && /^h[1-6]$/.test(name)))
        into = undefined;
    },
    ontext(text) {
      if (into && unseen === 0) into.text += text;
    },
  }).end(html);
  return tables;
}

function find({ text }: Source, any: boolean): Block[] {
  if (!/<t[dh][\s>]/i.test(text)) return [];
  const blocks = tablesOf(text).flatMap((table) =>
    blocksIn(cellsOf(table)).map((block) => ({
      ...block,
      titles: [...block.titles, oneLine(table.title.text.slice(0, 1000))],
    })),
  );
  return joined(blocks).filter((block) => any || guessColumns(block).rollable);
}

export const WEB_PAGE = tableFormat('web-tables', 'tables on a web page', find);
