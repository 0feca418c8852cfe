import { describe, expect, test } from 'vitest';
import { HEX_KEY } from '../../../src/formats/keys';
import { newSite } from '../../../src/formats/keys/entries';
import { readText } from '../../../src/formats/read';

const hexesIn = (text: string) => readText(text).map.hexes;
const firstIn = (text: string) => hexesIn(text)[0].entries[0];

describe('what a key marks as the GM’s is never read aloud', () => {
  test.each([
    '## 0101 Weir\nSlow water.\n**GM:** A spy.',
    '## 0101 Weir\nSlow water.\n- **DM notes**: Beware.\n\nA spy.',
    '## 0101 Weir\nSlow water.\n### Secrets\nA spy.',
    '## 0101 Weir\nSlow water.\n\n**For the referee**\nA spy.',
    '## 0101 Weir\n> Slow water.\n\nA spy.',
    '## 0101 Weir\nSlow water.\n> [!secret]\n> A spy.',
    '0101 Weir. Slow water. GM only: A spy.',
    '0101 Weir. Slow water. Secret - A spy.',
    '0101 Weir. Slow water (GM: a spy (an elf) or a spy’s son).',
    '0101 Weir (GM: a spy). Slow water.',
    '0101 Weir\nSlow water under a row of old willows\nsecret door: A spy.',
    '0101 Weir\nSlow water.\nThe Cellar (Hidden)\nA spy.',
    '0101 Weir\nLandmark: Slow water.\nHidden: A spy.\nSecret: Another spy.',
    '0101 Secret: A spy.\nPlayers: Slow water.',
    '0101 Weir\nRead aloud: Slow water.\nA spy.',
    '0101 Weir\nDo not read aloud: A spy.\nRead aloud:\n\nSlow water.\n\nA spy.',
    'Hex,Name,Description\n0101,Weir,Slow water. GM: A spy.',
    'Hex,Name,Read aloud\n0101,Weir,Slow water. Secret: A spy.',
  ])('%j', (text) => {
    const { name, description, notes } = newSite(firstIn(text), { landmark: true, aloud: true }, 'id');
    expect(description).toContain('Slow water');
    expect(name + description).not.toMatch(/spy|GM|Secret|aloud|Landmark|Players/);
    expect(notes).toContain('spy');
  });

  test('text to read aloud is kept apart, and a name is no label', () => {
    expect(firstIn('## 0101 Weir\n**Read aloud:** Slow water.\n**GM:** A spy.')).toEqual({
      name: 'Weir',
      description: 'Slow water.',
      notes: 'A spy.',
    });
    expect(firstIn('0101 Hidden Vale: A path is hidden by ferns.')).toEqual({
      name: 'Hidden Vale',
      text: 'A path is hidden by ferns.',
    });
  });

  test('a column “What they see” is read aloud', () => {
    expect(firstIn('Hex,Name,What they see,Truth\n0101,Weir,Slow water.,A spy.')).toEqual({
      name: 'Weir',
      description: 'Slow water.',
      notes: 'A spy.',
    });
  });
});

test.each(['Type', 'Site class'])('a field “%s” under each number is no name', (field) => {
  expect(firstIn(`Hex 0101:\n${field}: LAIR\nBeast: Owl\nHex 0102:\n${field}: CAMP`)).toEqual({
    text: `${field}: LAIR\nBeast: Owl`,
  });
});

test('a sentence is not cut at its brackets', () => {
  const text = 'Cairn, Old Track to Hex (2,5) and Down to the Sea';
  expect(firstIn(`Hexes\n\n3,4 Hills: ${text}\n\n5,9 Forest: Hut`)).toEqual({ name: 'Cairn', text });
});

test.each(['Swamp (2), Grey Levels', 'Swamp, Grey Levels'])('a region follows the terrain: %s', (words) => {
  expect(hexesIn(`0101 — Weir\nSlow water.\nTerrain: ${words}`)).toMatchObject([
    { kind: 'Swamp', region: 'Grey Levels' },
  ]);
});

test('another program’s board is refused', () => {
  expect(() => readText('size 1 2\nhex 0101 1 "rough:1" ""\nhex 0102 -1 "" "snow"\nend')).toThrow(
    /another program’s map/,
  );
});

test('a key may letter its columns, but rooms and dice are no hexes', () => {
  const { map, warnings } = readText('A1 - Weir. Slow water.\nB2: Kiln. Cold.\nC10. Fold. Sheep.');
  expect(map.hexes.map(({ cell, entries }) => `${cell} ${entries[0].name}`)).toEqual([
    '1,1 Weir',
    '2,2 Kiln',
    '3,10 Fold',
  ]);
  expect(warnings).toEqual(['Lettered columns are numbered: C8 is hex 0308']);
  expect(hexesIn('0101 Keep. Tall.\nA1. Hall.\nA2. Well.\nB1. Crypt.\n0102 Kiln. Cold.')).toHaveLength(2);
  for (const text of ['A1. Hall.\nA2. Well.\nA3. Crypt.', 'D4 Birds\n1 Owl\n2 Jay\nD6 Fish\n1 Eel'])
    expect(HEX_KEY.claims({ name: '', text })).toBe(false);
});
