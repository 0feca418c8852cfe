import type { Source } from '../format';
import { kindOf } from './headings';

// Files that have the shape of a table, and are something else.

const HEAD_LINES = 8;

const cellsIn = (line: string): string[] =>
  line.split(/[\t,;|]/).map((cell) => cell.replaceAll('"', '').trim().toLowerCase());

function hasArmourAndHitPoints(lines: string[]): boolean {
  return [/^\W{0,9}armou?r class\W{1,6}\d/i, /^\W{0,9}hit points\W{1,6}\d/i].every((field) =>
    lines.some((line) => field.test(line)),
  );
}

/** Its rows are numbered by when they happened. */
function isLog(rows: string[][]): boolean {
  const [first = '', ...rest] = rows.slice(0, 3).find((row) => row.filter(Boolean).length > 1) ?? [];
  return (
    /^(?:session|week|date)(?: ?(?:#|no\.?))?$/.test(first) &&
    !rest.some((cell) => ['roll', 'weight', 'min'].includes(kindOf(cell) ?? ''))
  );
}

/** Rows and columns are both counted, and a few words fill them. */
function isTerrainGrid([[corner = '', ...across] = [], ...rows]: string[][]): boolean {
  const counts = across.every(
    (cell, at) =>
      cell === String.fromCharCode(97 + at) || (!!cell && Number(cell) === Number(across[0]) + at),
  );
  const cells = rows.flatMap((row) => row.slice(1)).filter(Boolean);
  return (
    across.length > 1 &&
    counts &&
    kindOf(corner) !== 'roll' &&
    rows.every(([number = '']) => /^\d+$/.test(number)) &&
    new Set(cells).size < cells.length * 0.7
  );
}

/** What such a file seems to be, and what to do instead. */
export function lookalikeOf({ text }: Source): string | undefined {
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => /[\p{L}\d]/u.test(line))
    .slice(0, HEAD_LINES);
  const rows = lines.map(cellsIn);
  if (hasArmourAndHitPoints(lines))
    return 'This seems to be a fifth-edition stat block, but its ability scores were not found. Paste all of it, or type the numbers on the character’s sheet.';
  if (isLog(rows))
    return 'This seems to be a log, not a table to roll on. If it is one, head its first column with its dice, such as “d6”.';
  return isTerrainGrid(rows)
    ? 'This seems to be a map drawn as a grid of cells, which is not read. Give each hex a row, under the headings “Hex” and “Terrain”.'
    : undefined;
}
