import { expect, test } from 'vitest';
import { readText } from '../../../src/formats/read';

const HEAD = 'Ysa Reedwalker\nMedium humanoid (elf), neutral good\n';
const OLD = `${HEAD}Armor Class 14 (hide)\nHit Points 39 (6d8 + 12)\nSpeed 30 ft.\n`;
const NEW = `${HEAD}AC 14 Initiative −1 (9)\nHP 39 (6d8 + 12)\nSpeed 30 ft.\n`;
const SKILLS =
  'Skills Nature +2, Perception +5,\nSurvival +7\nSenses passive Perception 15\nLanguages Common\nChallenge 2 (450 XP)\n' +
  'Sure Foot. She has advantage on Dexterity (Stealth) checks in reeds.\nNet. The net has AC 10 and HP 5.\n';
const SAVES = `Saving Throws Con +4, Wis +5\n${SKILLS}`;
const CELLS = ['11 (0)', '8 (−1)', '14 (+2)', '10 (+0)', '17 (+3)', '12 (+1)'];
const NAMES = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];
const SPLIT = 'Str 11 +0 +0 Dex 8 −1 −1 Con 14 +2 +4\nInt 10 +0 +0 Wis 17 +3 +5 Cha 12 +1 +1';
const row = (cells: string[]) => `| ${cells.join(' | ')} |`;
const marked = (text: string) =>
  text
    .replace(/^(Armor Class|Hit Points|AC|HP|Skills|Saving Throws|Senses)/gm, '- **$1**')
    .replace(/^/gm, '> ');

const LAYOUTS = {
  '2014, from a book': `${OLD}${NAMES.join(' ')}\n${CELLS.join(' ')}\n${SAVES}`,
  '2014, from a web page': `${OLD}${NAMES.map((name, at) => `${name}\n${CELLS[at]}`).join('\n')}\n${SAVES}`,
  '2014, a cell a line': `${OLD}${[...NAMES, ...CELLS].join('\n')}\n${SAVES}`,
  '2014, in Markdown': marked(
    `## ${OLD}___\n${[NAMES, NAMES.map(() => ':-:'), CELLS].map(row).join('\n')}\n${SAVES}`,
  ),
  '2014, in one line': `${OLD}${NAMES.join(' ')}\n${CELLS.join(' ')}\n${SAVES}`.replaceAll('\n', ' '),
  '2024, from a book': `${NEW}MOD SAVE MOD SAVE MOD SAVE\n${SPLIT}\n${SKILLS}`,
  '2024, from a web page': `${NEW}Mod\tSave\n${SPLIT.replaceAll(' ', '\n')}\n${SKILLS}`,
  '2024, with small capitals': `${NEW}${SPLIT.replace(/([A-Z])([a-z]{2})/g, '$1 $2')}\n${SKILLS}`,
  '2024, in Markdown': marked(
    `# ${NEW}${SPLIT.split('\n')
      .map((line) => row(line.split(' ')))
      .join('\n')}\n${SKILLS}`,
  ),
  '2024, turned': `${NEW}${NAMES.join('\t')}\nScore 11 8 14 10 17 12\nMod +0 -1 +2 +0 +3 +1\nSave +0 -1 +4 +0 +5 +1\n${SKILLS}`,
};
const YSA = {
  game: 'fifth-edition',
  name: 'Ysa Reedwalker',
  level: null,
  stats: { survival: 7, perception: 5, stealth: -1, wisdom: 3, constitution: 4 },
  standIns: { stealth: 'Dex' },
  conditionals: [],
  warnings: [],
};

test.each(Object.entries(LAYOUTS))('%s', (_, text) => {
  expect(readText(text).characters).toEqual([YSA]);
});

test('several blocks keep their own numbers', () => {
  const mule =
    'Mule\nMedium beast, unaligned\nArmor Class 10\nHit Points 11\nSTR 14 DEX 10 CON 13 INT 2 WIS 9 CHA 5\n';
  const { characters } = readText([mule, LAYOUTS['2024, from a book'], mule].join('\n'));
  const stats = { survival: -1, perception: -1, stealth: 0, wisdom: -1, constitution: 1 };
  expect(characters).toMatchObject([{ name: 'Mule', stats }, YSA, { name: 'Mule', stats }]);
});

test('a number that cannot be read is named, and not guessed', () => {
  const { characters, warnings } = readText(
    LAYOUTS['2024, from a book'].replace('+7', 'x').replace('Dex 8', 'Dex'),
  );
  expect([Object.keys(characters[0].stats), warnings]).toEqual([
    ['perception', 'wisdom', 'constitution'],
    ['Ysa Reedwalker: the bonus for Survival could not be read', 'Ysa Reedwalker: not found: Dex score'],
  ]);
});

test('a table with a stat block under it is a table', () => {
  const table = 'd4 Marsh\n1 Herons\n2 Leeches\n3 A punt\n4 Ysa\n\n';
  expect(readText(table + LAYOUTS['2014, from a book']).characters).toEqual([]);
});
