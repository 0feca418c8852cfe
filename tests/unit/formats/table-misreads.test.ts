import { describe, expect, test } from 'vitest';
import { readText } from '../../../src/formats/read';
import { suggestionsFor } from '../../../src/formats/suggestions/suggestions';

const rowOf = ({ text, notes }) => (notes ? `${text} {${notes}}` : text);
const rows = (text: string, hints = {}) => readText(text, 'T', hints).tables[0].entries.map(rowOf);
const tables = (text: string) =>
  readText(text, 'T').tables.map(({ name, entries }) => `${name}: ${entries.map(rowOf).join('; ')}`);

describe('a book’s prose', () => {
  test('is the GM’s in every row, if one row has a DC', () => {
    expect(rows('1 Scree, DC 12 to cross\n2 A tinker, thin and pale; he robs sleepers\n3 Rain')).toEqual([
      'Scree {DC 12 to cross}',
      'A tinker, thin and pale {he robs sleepers}',
      'Rain',
    ]);
  });

  test('is known by sentences under a name', () => {
    expect(rows('d2\n1 Ferryman. He drowns his fares.\n2 Old well. A ring lies in it.')).toEqual([
      'Ferryman {He drowns his fares.}',
      'Old well {A ring lies in it.}',
    ]);
  });

  test.each([
    ['A monk who is secretly a thief', 'A monk'],
    ['A monk (actually a thief)', 'A monk'],
    ['A monk. GM: he steals', 'A monk'],
    ['A hag disguised as a monk', 'Something happens'],
  ])('is known by words for the GM: %s', (row, told) => {
    expect(readText(`1 ${row}\n2 Elk\n3 Rain`).tables[0].entries[0]).toMatchObject({
      name: told,
      text: told,
      notes: expect.stringMatching(/thief|steals|hag/),
    });
  });

  test('is the GM’s in a Foundry table too', () => {
    const results = ['Bog. DC 12 or sink.', 'Monk. He steals.'].map((text) => ({ text, weight: 1 }));
    expect(rows(JSON.stringify({ name: 'Fen', results }))).toEqual([
      'Bog {DC 12 or sink.}',
      'Monk {He steals.}',
    ]);
  });

  test('a rumour is told whole, without its truth', () => {
    const long = 'The miller has been seen on the moor at night with a lantern.';
    expect(
      rows(
        `d6\n1. ${long} (T)\n2. The abbot is secretly rich. [False: he owes money]\n3. (F) Eels sing.\n4. The ford is safe. Partly true: by day.\n5. ${long}\n6. Owls talk — false`,
      ),
    ).toEqual([
      `${long} {(T)}`,
      'The abbot is secretly rich. {[False: he owes money]}',
      'Eels sing. {(F)}',
      'The ford is safe. {Partly true: by day.}',
      long,
      'Owls talk {false}',
    ]);
  });

  test('a table whose only words are made GM only is kept, and tells nothing', () => {
    const columns = { 'spreadsheet-1': ['range', 'notes'] };
    expect(rows('d2,Result\n1,Elk\n2,A spy', { columns })).toEqual([
      'Something happens {Elk}',
      'Something happens {A spy}',
    ]);
  });
});

describe('what was misread', () => {
  test('a page with a range for each terrain, a number of creatures and a CR', () => {
    expect(
      tables('Marsh Coast Encounter CR\n01–50 — 1d4 eels 2\n51–100 01–30 1 hag 5\n— 31–100 2 seals 1'),
    ).toEqual(['T: Marsh: 1d4 eels {CR: 2}; 1 hag {CR: 5}', 'T: Coast: 1 hag {CR: 5}; 2 seals {CR: 1}']);
  });

  test('a list beside a Markdown table', () => {
    const note =
      '## Day\n|d4|Result|\n|-|-|\n|1-2|Elk|\n|3-4|Hare|\n## Night\n- Bats\n- A light\n  - it lures\n';
    expect(tables(note)).toEqual(['Day: Elk; Hare', 'Night: Bats; A light {it lures}']);
  });

  test('but not rules in bullets', () => {
    const rule = '- Whoever walks on after dark must rest by day, or be tired on the next.\n';
    expect(tables(`## Day\n|d2|Result|\n|-|-|\n|1|Elk|\n|2|Hare|\n## Night\n${rule}${rule}`)).toHaveLength(1);
  });

  test('how common a creature is gives its weight', () => {
    const read = readText('Creature,Rarity\nHare,common\nElk,Uncommon\nLynx,Rare\nRoc,Very Rare', 'T');
    expect(read.tables[0].entries.map(({ weight }) => weight)).toEqual([8, 4, 2, 1]);
    expect(read.warnings).toEqual([
      'T: its words were taken for weights: common 8, uncommon 4, rare 2, very rare 1',
    ]);
  });

  test('a column of dice is how many, in any language', () => {
    expect(tables('d6;Rencontre;Combien\n1-3;Loups;2d4\n4-5;Ours;1\n6;Elans;1W6')).toEqual([
      'T: Loups {Combien: 2d4}; Ours {Combien: 1}; Elans {Combien: 1W6}',
    ]);
  });

  test('tables side by side take the titles above them', () => {
    expect(tables('Moor,,,Shore,\nd2,Result,,d4,Result\n1,Elk,,1-2,Seal\n2,Hare,,3,Gull\n,,,4,Crab')).toEqual(
      ['Moor: Elk; Hare', 'Shore: Seal; Gull; Crab'],
    );
  });

  test.each([
    [
      'Eel\nSmall beast, unaligned\nArmor Class 11\nHit Points 4 (1d6 + 1)\nSpeed 5 ft.\nSenses darkvision',
      /fifth/,
    ],
    ['Session,Find,Kept by\n1,Rope,Ann\n2,Lamp,Bo\n3,Map,Cy', /a log/],
    ['Week\tFind\tKept by\n1\tRope\tAnn\n2\tLamp\tBo\n3\tMap\tCy', /a log/],
    ['Recap of session 3\nWe crossed the river.\nBo lost a boot.\nAnn brings snacks.', /notes/],
    [',1,2,3\n1,moor,moor,lake\n2,moor,hills,lake\n3,hills,hills,lake', /grid/],
    ['\tA\tB\tC\n1\tmoor\tmoor\tlake\n2\tmoor\thills\tlake\n3\thills\thills\tlake', /grid/],
  ])('is refused: %j', (text, why) => {
    expect(() => readText(text)).toThrow(why);
  });

  test('a column of how many appear gives the foes their number', () => {
    const { entries } = readText('d2,Monster,No. Appearing\n1,Orcs,2d4\n2,Troll,1').tables[0];
    expect(entries.flatMap((entry) => suggestionsFor(entry, '', { effects: {} }))).toEqual([
      { foes: {}, amount: '2d4' },
      { foes: { count: 1 } },
    ]);
  });
});

describe('what was refused', () => {
  test.each([
    'Moor (d3): 1. elk, 2. a hare, 3. 1d4 owls',
    'Moor\n1) elk; 2) a hare; 3) 1d4 owls',
    '# Notes\n\nSome lists.\n\n```perchance\noutput\n  You see [Moor]\nMoor\n  elk\n  a hare\n  `dice: 1d4` owls\n```',
    'Moor\n====\n\n=== ========\nd3  Result\n=== ========\n1   elk\n2   a hare\n3   1d4 owls\n=== ========',
    'Moor\n----\n\n+----+------+\n| d3 | What |\n+====+======+\n| 1  | elk  |\n+----+------+\n| 2  | a    |\n|    | hare |\n+----+------+\n| 3  | 1d4  |\n|    | owls |\n+----+------+',
    `Moor\n~~~~\n\n.. rollingtable::\n  :die: 1d3\n${['**elk**', 'a hare', ':roll:`1d4` owls']
      .map((text, at) => `\n  .. rtable_entry::\n    :min: ${at + 1}\n    :max: ${at + 1}\n\n    ${text}\n`)
      .join('')}`,
  ])('%j', (text) => {
    expect(tables(text)).toEqual(['Moor: elk; a hare; 1d4 owls']);
  });

  test('a party with a column for each character, and no word above the labels', () => {
    const { characters } = readText(',Ann,Bo\nLevel,2,2\nSurvival,7,1\nPerception,3,4\nWill,1,5');
    expect(characters.map(({ name, stats }) => `${name} ${stats.survival}`)).toEqual(['Ann 7', 'Bo 1']);
  });
});
