import { cellToLabel } from '../hex/numbering';
import { hexToReport } from './maps/hex-report';
import type { Reading } from './read';

/** A reading as `hexfare read` prints it. */
export function readingToReport({ tables, characters, map, warnings }: Reading): object {
  return {
    tables: tables.map(({ name, dice, entries }) => {
      let max = 0;
      // Weights become the ranges of one die.
      const rows = entries.map(({ range, weight, name: title, text, notes, night, table }) => ({
        min: range?.[0] ?? max + 1,
        max: range?.[1] ?? (max += weight),
        name: title,
        text,
        notes,
        night,
        table,
      }));
      return { name, dice: dice ?? `1d${max}`, rows };
    }),
    characters,
    map: map && {
      orientation: map.numbering.pointy ? 'pointy-top' : 'flat-top',
      hexes: map.hexes.map(hexToReport),
      paths: map.paths.map(({ kind, cells }) => ({ kind, hexes: cells.map(cellToLabel) })),
    },
    warnings,
  };
}
