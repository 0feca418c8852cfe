import fc from 'fast-check';
import { marked, type Tokens } from 'marked';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { makeKeyCsv, makeKeyMarkdown } from '../../../src/formats/key-files';
import { cellToHex, type Numbering } from '../../../src/hex/numbering';
import { hexToKey } from '../../../src/hex/hex';
import type { Land, Site } from '../../../src/world/land';

const numbering: Numbering = { pointy: false, shoved: 'even', origin: [3, 8] };
const at = (column: number, row: number) => hexToKey(cellToHex(numbering, [column, row]));
const land = (more: Partial<Land>): Land => ({
  terrain: 'deep-forest',
  danger: 1,
  paths: {},
  details: {},
  sites: [],
  ...more,
});
const TOWER: Site = {
  id: 'a',
  name: 'Owl Tower',
  kind: 'tower',
  tier: 'landmark',
  description: 'It **leans**.\nOwls call.\n\n- a door',
  notes: 'Stirges',
  visibleFrom: 3,
};
const CRYPT: Site = { id: 'b', name: 'Crypt', kind: 'cave', tier: 'hidden', description: '', notes: '' };
const regions = [{ id: 'r', name: 'The Weald' }];
const WORLD = {
  numbering,
  regions,
  lands: {
    [at(103, 8)]: land({ name: 'Far Moor', own: 'm', ownName: 'moor' }),
    [at(3, 8)]: land({ region: 'r', sites: [TOWER, CRYPT] }),
    [at(1, 1)]: land({}),
  },
};
const saying = (text: string) => ({
  numbering,
  regions,
  lands: {
    [at(3, 8)]: land({ sites: [{ ...CRYPT, name: text.replace(/\s+/g, ' ').trim() || 'A', notes: text }] }),
  },
});
const rowsOf = (csv: string) =>
  Papa.parse<Record<string, string>>(csv, { header: true, skipEmptyLines: true }).data;
const awkward = fc
  .array(
    fc.constantFrom(...'\\*_`[]()<>#|~&!=+-@.:\'", \n1a', '://', 'www.', 'http', '&amp;', '<b>', '\n\n'),
    { minLength: 1, maxLength: 30 },
  )
  .map((pieces) => pieces.join(''));

test('the CSV has a row for each entry, in the order of the hexes', () => {
  expect(rowsOf(makeKeyCsv(WORLD)).map(Object.values)).toEqual([
    [
      "'0308",
      '',
      'deep forest',
      'The Weald',
      'Owl Tower',
      'tower',
      'landmark',
      TOWER.description,
      'Stirges',
      'first visit',
      '3',
      '',
    ],
    ["'0308", '', 'deep forest', 'The Weald', 'Crypt', 'cave', 'hidden', '', '', 'never', '', ''],
    ["'103.08", 'Far Moor', 'moor', '', '', '', '', '', '', '', '', ''],
  ]);
});

test.each([
  '=1+1',
  '=A1\n+B1',
  '+1',
  '- rope',
  '@SUM(A1)',
  '\t=1',
  ' =1',
  '0308',
  '03.08',
  '1/2',
  'May 3',
  'TRUE',
  "'Tis",
])('a spreadsheet keeps %j as text', (text) =>
  expect(rowsOf(makeKeyCsv(saying(text)))[0]['For the GM']).toBe(`'${text}`),
);

test('dropping one apostrophe gives any text back from the CSV', () => {
  fc.assert(
    fc.property(awkward, (text) => {
      expect(rowsOf(makeKeyCsv(saying(text)))[0]['For the GM'].replace(/^'/, '')).toBe(text);
    }),
  );
});

test('the Markdown has a heading for each hex and entry', () => {
  expect(makeKeyMarkdown('The *Fen*', WORLD).split('\n\n')).toEqual([
    '# The \\*Fen\\*',
    '## 0308',
    '- Terrain: deep forest\n- Region: The Weald',
    '### Owl Tower',
    '- Kind: tower\n- Tier: landmark\n- Opens a scene: first visit\n- Visible from: 3',
    'Read aloud:',
    '> It **leans**.  \n> Owls call.  \n>   \n> - a door',
    'For the GM:',
    '> Stirges',
    '### Crypt',
    '- Kind: cave\n- Tier: hidden\n- Opens a scene: never',
    '## 103.08 Far Moor',
    '- Terrain: moor\n',
  ]);
});

test('no text becomes a link, HTML or a heading in the Markdown, and each can be read back', () => {
  fc.assert(
    fc.property(awkward, (text) => {
      const markdown = makeKeyMarkdown('T', saying(text));
      const tokens = marked.lexer(markdown);
      const types: string[] = [];
      void marked.walkTokens(tokens, ({ type }) => void types.push(type));
      expect(
        types.filter((type) => ['link', 'image', 'html', 'codespan', 'table', 'def'].includes(type)),
      ).toEqual([]);
      expect(tokens.flatMap((token) => (token as Tokens.Heading).depth ?? [])).toEqual([1, 2, 3]);
      const lines = markdown.slice(markdown.lastIndexOf('For the GM:\n\n') + 13, -1).split('  \n');
      const read = lines.map((line) => line.slice(2).replace(/(?<=\d)\\(\*)(?=\d)|\\([^*_])/g, '$1$2'));
      expect(read.join('\n')).toBe(text);
    }),
    { numRuns: 2000 },
  );
});
