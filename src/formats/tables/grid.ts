import { Refusal } from '../../engine/refusal';
import { MOST_ROWS } from '../../world/table-odds';
import { MOST_COLUMNS } from '../cells';
import type { ColumnRole, Format, Grid, Hints, Reading, Source } from '../format';
import { type Block, cellsOf, filled, widthOf } from './blocks';
import { guessColumns } from './columns';
import { type Draft, draftsOf } from './drafts';
import { kindOf, nameFrom } from './headings';
import { lookalikeOf } from './lookalikes';
import { type Result, withoutCalls } from './results';
import { ofTables, type ReadTable, type Row, rowsToTable } from './rows';

// Every format of tables finds blocks of cells; they are all read here.

const ROLES: readonly ColumnRole[] = ['range', 'weight', 'name', 'aloud', 'notes', 'night', 'table', 'omit'];
const MOST_TABLES = 1000;
const MOST_WARNINGS = 20;
const LONGEST_NAME = 100;

function refuseTooMany(tables: number): void {
  if (tables > MOST_TABLES)
    throw new Refusal(`This holds more than ${MOST_TABLES} tables. Bring in a part of it at a time.`);
}

/** Links go by name, so no two tables of a file may share one. */
function namer(): (wanted: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    refuseTooMany(taken.size + 1);
    const short = wanted.slice(0, LONGEST_NAME);
    let name = short;
    for (let number = 2; taken.has(name); number++) name = `${short} ${number}`;
    taken.add(name);
    return name;
  };
}

function titleOf({ titles, header }: Block, fallback: string): string {
  const alone = header.length === 1 && !kindOf(header[0] ?? '') ? header : [];
  return (
    [...alone, ...titles]
      .filter((title) => !/^roll \S*d\d/i.test(title))
      .map(nameFrom)
      .find(Boolean) ?? fallback
  );
}

function gridOf(block: Block, id: string, title: string, roles: ColumnRole[]): Grid {
  const columns = roles.map((role, column) => ({
    heading: block.header[column] || `Column ${column + 1}`,
    samples: filled(cellsOf(block, column))
      .slice(0, 3)
      .map((cell) => withoutCalls(cell).slice(0, 80)),
    role,
  }));
  return { id, title, columns, roles: ROLES };
}

function readBlock(
  block: Block,
  id: string,
  title: string,
  hints: Hints,
): { grid: Grid; drafts: Draft[]; warnings: string[] } {
  if (widthOf(block) > MOST_COLUMNS)
    throw new Refusal(`${title} has more than ${MOST_COLUMNS} columns. Copy only those that you need.`);
  const guess = guessColumns(block);
  const said = Object.hasOwn(hints.columns ?? {}, id) ? hints.columns?.[id] : undefined;
  const obeyed = said?.length === guess.roles.length && said.every((role) => ROLES.includes(role));
  const roles = obeyed ? said : guess.roles;
  // A column counts as marked by the GM only if they made it read aloud, and not if it was guessed to be.
  const isTold = (role?: ColumnRole): boolean => role === 'aloud' || role === 'night' || role === 'table';
  const marked = new Set(
    [...roles.keys()].filter((column) => isTold(roles[column]) && !isTold(guess.roles[column])),
  );
  const tells = roles.some((role) => isTold(role) || role === 'name' || role === 'notes');
  const drafts = tells ? draftsOf({ block, roles, marked }) : [];
  const full = drafts.filter(({ rows }) => rows.length > 0);
  const warnings = [
    ...(block.warnings ?? []),
    ...(guess.doubt && !obeyed ? [guess.doubt] : []),
    ...(full.length > 0
      ? []
      : [tells ? 'no row could be read with these columns' : 'no column holds its words, so it is left out']),
  ];
  return {
    grid: gridOf(block, id, title, roles),
    drafts: full,
    warnings: warnings.map((warning) => `${title}: ${warning}`),
  };
}

function fewer(warnings: string[]): string[] {
  const more = warnings.length - MOST_WARNINGS;
  return more > 1 ? [...warnings.slice(0, MOST_WARNINGS), `and ${more} more like these`] : warnings;
}

function readBlocks(
  blocks: Block[],
  format: string,
  fallback: string,
  hints: Hints,
): Pick<Reading, 'tables' | 'grids' | 'warnings'> {
  refuseTooMany(blocks.length);
  const unique = namer();
  const called = new Map<string, string>();
  const read = blocks.map((block, index) => {
    const title = titleOf(block, fallback);
    const { drafts, ...rest } = readBlock(block, `${format}-${index + 1}`, title, hints);
    const named = drafts.map((draft, at) => {
      if (draft.rows.length > MOST_ROWS)
        throw new Refusal(`${title} has ${draft.rows.length} rows; a table holds at most ${MOST_ROWS}.`);
      return {
        ...draft,
        name: unique(drafts.length > 1 ? `${title}: ${draft.label || `column ${at + 1}`}` : title),
      };
    });
    for (const key of [title, ...(block.keys ?? [])].map((each) => each.toLowerCase()))
      if (named[0] && !called.has(key)) called.set(key, named[0].name);
    return { ...rest, named };
  });

  const tables = read
    .flatMap(({ named }) => named)
    .flatMap(({ name, dice, rows, warnings }): ReadTable[] => {
      const [inner, flaws]: [ReadTable[], string[]] = [[], [...warnings]];
      const linked = ({ choices, calls = [], ...row }: Result): Row => {
        const [call, ...others] = calls.map((key) => called.get(key.toLowerCase()) ?? key);
        if (others.length > 0 || (call && choices))
          flaws.push(`“${row.name}” calls for several tables, and only one is rolled`);
        if (!choices) return call ? { ...row, link: call } : row;
        const link = unique(`${name}: ${row.name}`);
        inner.push(rowsToTable(link, choices.rows, choices.dice));
        return { ...row, link };
      };
      const { table, warnings: found } = rowsToTable(name, rows.map(linked), dice);
      return [{ table, warnings: fewer([...flaws.map((flaw) => `${name}: ${flaw}`), ...found]) }, ...inner];
    });
  const whole = tables.length > 0 ? ofTables(tables) : { tables: [], warnings: [] };
  const warnings = [...read.flatMap((each) => each.warnings), ...whole.warnings];
  // Once the GM has set the columns, they stay on show, to be set again.
  if (tables.length === 0 && !hints.columns && !hints.format) throw new Refusal(`${warnings[0]}.`);
  return { tables: whole.tables, grids: read.map(({ grid }) => grid), warnings };
}

/** `find` gives the blocks that are plainly tables; or with `any`, whatever can be made of the file. */
export function tableFormat(
  id: string,
  name: string,
  find: (source: Source, any: boolean) => Block[],
): Format {
  return {
    id,
    name,
    claims: (source) => !lookalikeOf(source) && find(source, false).length > 0,
    read(source, hints) {
      const plain = find(source, false);
      const blocks = plain.length > 0 ? plain : find(source, true);
      if (blocks.length === 0) throw new Refusal(`This cannot be read as ${name}. Try reading it as a list.`);
      return readBlocks(blocks, id, source.name, hints);
    },
  };
}
