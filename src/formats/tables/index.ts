import type { Format } from '../format';
import { readFoundry } from './foundry';
import { ofTables } from './rows';
import { readTextTables } from './text-tables';
import { shownText } from '../text';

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
