import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from '../../../src/formats/read';
import { FOUNDRY } from '../../../src/formats/tables';

const ID = 'aB3dE6gH9jK2mN5p';
const table = (name: string, ...results: object[]) => ({
  name,
  results: results.map((result, index) => ({ range: [index + 1, index + 1], ...result })),
});
const read = (...tables: object[]) => readText(JSON.stringify(tables));
const rowOf = (description: string) => read(table('Moor', { description })).tables[0].entries[0];

test('an empty row is kept, with a warning', () => {
  const { tables, warnings } = readText(readFileSync('tests/fixtures/inputs/29-empty-row.json', 'utf8'));
  expect(tables[0].entries).toHaveLength(3);
  expect(warnings).toEqual(['Moor: row 1 is empty']);
});

test.each(['{"name": "Wren", "system": {}}', '[{"tiles": []}]', '{"results": [{"title": "A page"}]}'])(
  'other JSON is not Foundry’s: %s',
  (text) => expect(FOUNDRY.claims({ name: '', text })).toBe(false),
);

test.each([
  [`2 @UUID[Compendium.bestiary.beasts.Actor.${ID}] hunt`, '2 (a linked creature) hunt'],
  [`@UUID[JournalEntry.${ID}.JournalEntryPage.${ID}#top]`, '(a linked journal page)'],
  [`@Item[${ID}]`, '(a linked item)'],
  ['@Compendium[bestiary.beasts.Dire Wolf]', 'Dire Wolf'],
  [`@UUID[Actor.${ID}]{Wolves}, [[/r 1d4 # number]]`, 'Wolves, 1d4'],
])('a link prints no id: %s', (markup, text) => {
  expect(rowOf(markup).text).toBe(text);
  expect(read(table('Moor', { text: markup })).warnings).toHaveLength(text.includes('linked') ? 1 : 0);
});

test('before version 13, a link to a compendium’s table matches by name', () => {
  const { tables, warnings } = read(
    table(
      'Moor',
      { type: 2, collection: 'world.wilds', text: 'Beasts' },
      { type: 'pack', documentCollection: 'world.roll-tables', text: 'Omens' },
      { type: 2, documentCollection: 'bestiary.monsters', text: 'Wolf' },
      { type: 0, text: 'Beasts' },
      { type: 2, collection: 'world.wilds', text: 'Owl', img: 'owl.webp' },
      { type: 2, collection: 'world.wilds', text: 'Omens', img: 'icons/svg/d20-grey.svg' },
    ),
    table('Beasts', { text: 'Elk' }),
  );
  expect(tables[0].entries.map((entry) => entry.table)).toEqual([
    'Beasts',
    'Omens',
    undefined,
    undefined,
    undefined,
    'Omens',
  ]);
  expect([...new Set(warnings)]).toEqual(['Moor: a row rolls on “Omens”, which is not in this file']);
});

test('a secret section is the GM’s, unless it has been revealed', () => {
  expect(
    rowOf(
      '<p>A monk.</p><section class="secret"><p>A <b>spy</b>.</p></section><section class="secret revealed">He limps.</section>',
    ),
  ).toMatchObject({ text: 'A monk. He limps.', notes: 'A spy.' });
  const around = fc
    .array(fc.constantFrom('<p>', '</p>', '<br>', '<div>', 'Elk ', '<b>a</b>'))
    .map((all) => all.join(''));
  fc.assert(
    fc.property(around, around, around, (before, inside, after) => {
      const { name, text, notes } = rowOf(
        `${before}<section id="s" class="secret">${inside}Spy</section>${after}`,
      );
      expect(name + text).not.toContain('Spy');
      expect(notes).toContain('Spy');
    }),
    { seed: 15 },
  );
});
