import { MOST_COLUMNS } from '../cells';
import type { Source } from '../format';
import { oneLine } from '../text';
import { type Block, blocksIn, filled } from './blocks';
import { guessColumns } from './columns';
import { tableFormat } from './grid';
import { unmarked } from './markup';

// reStructuredText's tables: ruled as a grid, ruled with "=", or written as "rollingtable" directives.

const isGridRule = (line: string): boolean => /^\+[-=][-=+]*\+$/.test(line.trim());
const isSimpleRule = (line: string): boolean => /^=+ [= ]*=$/.test(line.trim());
const isUnderline = (line = ''): boolean => /^(?:={3,}|-{3,}|~{3,}|\^{3,})$/.test(line);
const wordsOf = (cell: string): string => unmarked(oneLine(cell.replace(/:\w{1,20}:(?=`)/g, '')));

function gridCells(lines: string[]): string[][] {
  const rows: string[][] = [];
  for (const line of lines) {
    const row = rows.at(-1);
    if (isGridRule(line)) rows.push([]);
    else if (row)
      for (const [at, cell] of line.split('|').slice(1, -1).entries()) row[at] = `${row[at] ?? ''} ${cell}`;
  }
  return rows;
}

function simpleCells([rule = '', ...lines]: string[]): string[][] {
  const starts = [...rule.matchAll(/=+/g)].slice(0, MOST_COLUMNS + 1).map(({ index }) => index);
  return lines
    .filter((line) => !isSimpleRule(line))
    .map((line) => starts.map((start, at) => line.slice(start, starts[at + 1])));
}

function directiveCells(lines: string[]): string[][] {
  const rows = [['Min', 'Max', 'Result']];
  for (const line of lines.map((each) => each.trim())) {
    const [option = '', name] = /^:(\w{1,20}):(?: |$)/.exec(line) ?? [];
    const row = rows.length > 1 ? rows.at(-1) : undefined;
    if (line.startsWith('.. rtable_entry::')) rows.push(['', '', '']);
    else if (row && (name === 'min' || name === 'max'))
      row[Number(name === 'max')] = line.slice(option.length);
    else if (row && !option) row[2] += ` ${line}`;
  }
  return rows;
}

interface Ruling {
  starts(line: string): boolean;
  holds(line: string): boolean;
  cellsIn(lines: string[]): string[][];
}

const RULINGS: Ruling[] = [
  { starts: isGridRule, holds: (line) => /^\s*[+|]/.test(line), cellsIn: gridCells },
  { starts: isSimpleRule, holds: (line) => line !== '', cellsIn: simpleCells },
  {
    starts: (line) => line.startsWith('.. rollingtable::'),
    holds: (line) => !/^\S/.test(line),
    cellsIn: directiveCells,
  },
];

function find({ text }: Source, any: boolean): Block[] {
  const lines = text.split('\n').map((line) => line.trimEnd());
  const found: Block[][] = [];
  let heading = '';
  for (let at = 0; at < lines.length; at++) {
    const [start, line] = [at, lines[at] ?? ''];
    const ruling = RULINGS.find((each) => each.starts(line));
    if (!ruling) {
      if (line && isUnderline(lines[at + 1])) heading = wordsOf(line);
      continue;
    }
    while (at + 1 < lines.length && ruling.holds(lines[at + 1] ?? '')) at++;
    const own = lines.slice(start, at + 1);
    const dice = own.find((each) => each.includes(':die: '))?.replace(':die:', '') ?? '';
    const blocks = blocksIn(ruling.cellsIn(own).map((row) => row.map(wordsOf)));
    found.push(
      blocks.map((block) => ({ ...block, titles: filled([...block.titles, heading, dice.trim()]) })),
    );
  }
  return found.flat().filter((block) => any || guessColumns(block).rollable);
}

export const RESTRUCTURED_TEXT = tableFormat('rst', 'tables in reStructuredText', find);
