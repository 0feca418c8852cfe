import type { Format } from '../format';
import { isFoundry, readFoundry } from './foundry';
import { HEX_DESCRIBE, PERCHANCE, ROLL20 } from './generators';
import { MARKDOWN } from './markdown';
import { NAMED_ENTRIES } from './named-entries';
import { NUMBERED_LINES } from './numbered-lines';
import { PLAIN_LIST } from './plain-list';
import { RESTRUCTURED_TEXT } from './restructured-text';
import { ofTables } from './rows';
import { SPREADSHEET } from './separated';
import { WEB_PAGE } from './web-page';

export const FOUNDRY: Format = {
  id: 'foundry',
  name: 'a Foundry VTT table',
  claims: ({ text }) => isFoundry(text),
  read: ({ text, name }) => ofTables(readFoundry(text, name)),
};

/** These come last, since a key or a map can look like a table; and the least particular of them last of all. */
export const TABLE_FORMATS: Format[] = [
  ROLL20,
  HEX_DESCRIBE,
  MARKDOWN,
  RESTRUCTURED_TEXT,
  WEB_PAGE,
  SPREADSHEET,
  PERCHANCE,
  NAMED_ENTRIES,
  NUMBERED_LINES,
  PLAIN_LIST,
];
