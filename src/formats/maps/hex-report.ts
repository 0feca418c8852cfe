import { cellToLabel } from '../../hex/numbering';
import type { DraftHex, KeyEntry } from './map-draft';
import { guessTerrain } from './map-words';

/** A hex as `hexfare read` prints it. */
export function hexToReport({ cell, kind, own, name, region, sites, entries = [] }: DraftHex): object {
  const all: KeyEntry[] = [...sites, ...entries];
  const texts = all.flatMap(({ description, text, notes }) => [description, text, notes]);
  return {
    label: cellToLabel(cell),
    terrain: own?.base ?? guessTerrain(kind) ?? null,
    name: name ?? entries.find((entry) => entry.name)?.name,
    text: texts.filter(Boolean).join('\n\n') || undefined,
    region,
    source: kind,
    sites: all.length > 0 ? all : undefined,
  };
}
