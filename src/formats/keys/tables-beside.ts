import { Refusal } from '../../engine/refusal';
import type { Format, Hints, Reading, Source } from '../format';
import { TABLE_FORMATS } from '../tables';
import { divided } from './divided';
import { namesRoll } from './labels';

// The tables that a text holds besides its key.

/** The lines under each Markdown heading, with it. */
export function stretchesOf(lines: string[]): string[][] {
  return divided(lines, /^#{1,6} /);
}

/** Without dice or a title that says so, a list beside a key is its credits or its instructions. */
function formatOf(lines: string[], name: string): Format | undefined {
  const isRolled =
    /^#.*\b(?:table|encounters)\b/i.test(lines[0]?.slice(0, 100) ?? '') ||
    lines.some((line) => line.length <= 100 && namesRoll(line.replace(/^\| ?/, '')));
  return isRolled ? TABLE_FORMATS.find((each) => each.claims({ name, text: lines.join('\n') })) : undefined;
}

export interface Beside extends Pick<Reading, 'tables' | 'grids' | 'warnings'> {
  /** The stretches that gave no table. */
  unread: string[][];
}

export function tablesBeside(stretches: string[][], { name }: Source, hints: Hints): Beside {
  const formats = stretches.map((lines) => formatOf(lines, name));
  const beside: Beside = { tables: [], grids: [], warnings: [], unread: [] };
  for (const format of new Set(formats)) {
    const own = stretches.filter((_, index) => formats[index] === format);
    if (!format) beside.unread = own;
    else {
      try {
        const read = format.read({ name, text: own.flat().join('\n') }, hints);
        beside.tables = beside.tables.concat(read.tables ?? []);
        beside.grids = beside.grids.concat(read.grids ?? []);
        beside.warnings = beside.warnings.concat(read.warnings ?? []);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        beside.warnings.push(`A table beside the key is left out. ${error.message}`);
      }
    }
  }
  return beside;
}
