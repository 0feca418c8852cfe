import { Refusal } from '../../engine/refusal';
import type { Format, Reading } from '../format';
import { readFoundry } from './foundry';
import type { ReadTable } from './ranges';
import { readTextTables } from './text-tables';
import { shownText } from '../text';

export function ofTables(read: ReadTable[]): Pick<Reading, 'tables' | 'warnings'> {
  if (read.length === 0) throw new Refusal('There is no table, map or stat block in this.');
  const tables = read.map(({ table }) => table);
  const missing = tables.flatMap(({ name, entries }) =>
    entries.flatMap(({ table }) =>
      table && !tables.some(({ id }) => id === table)
        ? `${name}: a row rolls on “${table}”, which is not in this file`
        : [],
    ),
  );
  return { tables, warnings: [...read.flatMap(({ warnings }) => warnings), ...missing] };
}

export const FOUNDRY: Format = {
  id: 'foundry',
  name: 'a Foundry VTT table',
  claims: ({ text }) => /^\s*(\{|\[\s*\{)|"results"\s*:\s*\[/.test(text),
  read: ({ text, name }) => ofTables(readFoundry(text, name)),
};

/** These come last, since a key or a map can look like a table. */
export const TABLE_FORMATS: Format[] = [
  {
    id: 'tables',
    name: 'random tables',
    claims: () => true,
    read: ({ text, name }) => ofTables(readTextTables(shownText(text), name)),
  },
];
