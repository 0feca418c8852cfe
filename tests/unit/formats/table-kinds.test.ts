import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readSource, readText } from '../../../src/formats/read';
import { readingToReport } from '../../../src/formats/report';
import { TABLE_FORMATS } from '../../../src/formats/tables';
import { rangeName, rowOdds } from '../../../src/world/table-odds';

const input = (file: string) => readFileSync(`tests/fixtures/inputs/${file}`, 'utf8');
const textOf = (given: string) => (/^\d\d-[\w-]+\.\w+$/.test(given) ? input(given) : given);

/** "1–3 what is told {the GM's} (by night …) > the next table" */
const rowOf = ({ range, weight, text, notes, night, table }) =>
  [
    range ? rangeName(range) : `×${weight}`,
    text,
    notes && `{${notes}}`,
    night && `(by night ${night.text}${night.notes ? ` {${night.notes}}` : ''})`,
    table && `> ${table}`,
  ]
    .filter(Boolean)
    .join(' ');
const shown = ({ tables }) =>
  tables.map(({ name, dice, entries }) => `${name}, ${dice ?? 'weights'}: ${entries.map(rowOf).join('; ')}`);
const read = (given: string, hints = {}) => readText(textOf(given), 'T', hints);

const SIX = '1 Elk; 2 Boar; 3 Hare; 4 Owl; 5 Fox; 6 Bear';
const WEIGHED = '×4 Wolves; ×3 Pedlar; ×1 Wyvern';

describe('what reads without a warning', () => {
  test.each([
    [
      '01-range-own-line.txt',
      'T, 1d100: 1–40 Fog lies in the hollows.; 41–80 A dry wind blows.; 81–100 Hail for 1d4 hours.',
    ],
    ['d6\nEncounter\n1-2\n2d4 wolves\n3\n1 bear\n4-6\nRain', 'T, 1d6: 1–2 2d4 wolves; 3 1 bear; 4–6 Rain'],
    [
      '02-wrapped-number.txt',
      'Roadside Finds, 1d4: 1 A cart with 3 sacks of turnips.; 2 A milestone that says 12 miles.; 3 A drowned sheep.; 4 A boot.',
    ],
    [
      '1 A pack of\n2 wolves\n2 A sign:\n4 Miles\n3 Sheep\n4 Rain',
      'T, 1d4: 1 A pack of 2 wolves; 2 A sign: 4 Miles; 3 Sheep; 4 Rain',
    ],
    [
      '03-two-tables.txt',
      'The Moor, 1d4: 1 Elk; 2 Boar; 3 Hare; 4 Owl',
      'The Fen, 1d4: 1 Frog; 2 Eel; 3 Heron; 4 Hag',
    ],
    [
      'Moor\nd4 Sight\n1-2 Elk\n3-4 Boar\n\nFen\n2d4 Sight\n2-4 Frog\n5-8 Eel',
      'Moor, 1d4: 1–2 Elk; 3–4 Boar',
      'Fen, 2d4: 2–4 Frog; 5–8 Eel',
    ],
    ['Moor,\n1,Elk\n2,Boar\nFen,\n1,Frog\n2,Eel', 'Moor, 1d2: 1 Elk; 2 Boar', 'Fen, 1d2: 1 Frog; 2 Eel'],
    [
      '04-two-lists.txt',
      'You come upon..., 1d4: 1 A ring of stones.; 2 A barrow.; 3 A hut.; 4 A cave.',
      'You notice..., 1d4: 1 A smell.; 2 A call.; 3 A toad.; 4 A log.',
    ],
    [
      'Omens (1d2)\nCrows\nSmoke\n1d2 Sounds\nA call\nA horn',
      'Omens, 1d2: 1 Crows; 2 Smoke',
      'Sounds, 1d2: 1 A call; 2 A horn',
    ],
    ['1d4 wolves\n2d6 Goblins\nd6 crows\nRain', 'T, 1d4: 1 1d4 wolves; 2 2d6 Goblins; 3 d6 crows; 4 Rain'],
    ['Wolves, hungry\nA pedlar, lost', 'T, 1d2: 1 Wolves, hungry; 2 A pedlar, lost'],
    ['05-side-by-side.md', `Moor, 1d6: ${SIX}`],
    ['Moor (d6)\n1. Elk 4. Owl\n2. Boar 5. Fox\n3. Hare 6. Bear', `Moor, 1d6: ${SIX}`],
    ['1,Elk,4,Owl\n2,Boar,5,Fox\n3,Hare,6,Bear', `T, 1d6: ${SIX}`],
    [
      'd2,Moor,,d6,Fen\n1,Elk,,1-2,Frog\n2,Boar,,3-4,Eel\n,,,5-6,Hag',
      'T: Moor, 1d2: 1 Elk; 2 Boar',
      'T: Fen, 1d6: 1–2 Frog; 3–4 Eel; 5–6 Hag',
    ],
    ['06-split-table.md', `Moor, 1d6: ${SIX}`],
    ['d6 Moor\n1 Elk\n2 Boar\n3 Hare\nd6 Moor\n4 Owl\n5 Fox\n6 Bear', `Moor, 1d6: ${SIX}`],
    ['08-comma-range.md', 'T, 1d8: 1–3 Spring; 4–5 Berries; 6 Cairn; 7–8 Nothing'],
    [
      '1-3 Spring\n4,5 Berries\n6 Cairn\n7, 8 Nothing',
      'T, 1d8: 1–3 Spring; 4–5 Berries; 6 Cairn; 7–8 Nothing',
    ],
    ['Otters ..... 01-90\n2 drakes ..... 91-00', 'T, 1d100: 1–90 Otters; 91–100 2 drakes'],
    [
      'Encounter Forest Hills\nElk 01-40 01-20\nGoats — 21-00\nOwls 41-00 —',
      'T: Forest, 1d100: 1–40 Elk; 41–100 Owls',
      'T: Hills, 1d100: 1–20 Elk; 21–100 Goats',
    ],
    ['09-min-max.csv', 'T, 1d100: 1–40 Elk; 41–75 Boar; 76–95 Hare; 96–100 Bear'],
    ['Encounter;From;To\nElk;1;3\nBoar;4;\nHare;5;6', 'T, 1d6: 1–3 Elk; 4 Boar; 5–6 Hare'],
    ['1,40,Elk\n41,100,Boar', 'T, 1d100: 1–40 Elk; 41–100 Boar'],
    [
      '10-result-columns.csv',
      'T: Moor, 1d4: 1 Elk; 2 Boar; 3 Hare; 4 Owl',
      'T: Fen, 1d4: 1 Frog; 2 Eel; 3 Heron; 4 Hag',
      'T: Old Road, 1d4: 1 Pedlar; 2 Monk; 3 Thief; 4 Knight',
    ],
    ['11-list-columns.csv', 'T: Forest, 1d3: 1 Elk; 2 Boar; 3 Hare', 'T: Swamp, 1d3: 1 Frog; 2 Eel; 3 Heron'],
    ['12-weights-title.csv', `Moor encounters, weights: ${WEIGHED}`],
    ['Weight,Encounter\n4,Wolves\n3,Pedlar\n1,Wyvern\n8,Total', `T, weights: ${WEIGHED}`],
    [
      'Encounter,Forest,Hills\nWolves,4,1\nPedlar,3,\nWyvern,1,5',
      `T: Forest, weights: ${WEIGHED}`,
      'T: Hills, weights: ×1 Wolves; ×5 Wyvern',
    ],
    ['Max,Encounter,Min\n3,Elk,1\n4,Boar,4', 'T, 1d4: 1–3 Elk; 4 Boar'],
    [
      'Moor\nd% Encounter Avg. CR Source\n01–60 1 hag with 2 cats 5 Bestiary 2 78\n61–100 1 rat 1/4 Bestiary 265',
      'Moor, 1d100: 1–60 1 hag with 2 cats {Avg. CR: 5\nSource: Bestiary 2 78}; 61–100 1 rat {Avg. CR: 1/4\nSource: Bestiary 265}',
    ],
    [
      'd4    Day       Night\n1-3   Red elk   Owls\n4     A boar    Bats',
      'T, 1d4: 1–3 Red elk (by night Owls); 4 A boar (by night Bats)',
    ],
    [
      'Fen Table\nMist — It hides the way.\n1d6 Reavers: They follow.',
      'Fen Table, 1d2: 1 Mist {It hides the way.}; 2 1d6 Reavers {They follow.}',
    ],
    [
      'Coast\nCold and stony.\n\nd2 Common\n1 Seals\n2 Gulls\n\nHills\nWindy and bare.\n\nd2 Common\n1 Goats\n2 Yaks',
      'Coast, 1d2: 1 Seals; 2 Gulls',
      'Hills, 1d2: 1 Goats; 2 Yaks',
    ],
    ['14-weights-total.csv', `T, weights: ${WEIGHED}`],
    ['#,Encounter,Weight\n1,Wolves,4\n2,Pedlar,3\n3,Wyvern,1\n,,8', `T, weights: ${WEIGHED}`],
    ['15-markdown-list.md', 'Moor, 1d6: 1–2 Elk; 3–5 Boar; 6 Hare'],
    [
      '# Moor\n1. Elk\n1. *Boar*\n# Fen\n* [Frog](frog.md)\n* Eel',
      'Moor, 1d2: 1 Elk; 2 Boar',
      'Fen, 1d2: 1 Frog; 2 Eel',
    ],
    ['<h1>Moor</h1><ol><li>Elk<li>Boar</ol>', 'Moor, 1d2: 1 Elk; 2 Boar'],
    ['16-obsidian-markup.md', 'T, 1d4: 1–2 2d4 wolves; 3 Boar; 4 Quiet'],
    ['17-obsidian-nested.md', 'T, 1d10: 1–7 > Land; 8–10 Quiet', 'Land, 1d2: 1 Elk; 2 Boar'],
    ['18-roll20.txt', 'Moor, weights: ×3 Elk; ×1 Boar'],
    ['19-generator-lists.txt', 'beast, weights: ×3 an elk; ×1 a boar; ×2 a hare'],
    [
      ';beast\n3,[1d4] elk\n1,a boar, [mood]\n;mood\n1,shy\n2,cross',
      'beast, weights: ×3 1d4 elk; ×1 a boar, > mood',
      'mood, weights: ×1 shy; ×2 cross',
    ],
    ['30-preamble.csv', 'T, 1d6: 1–3 Elk {Number: 1d4}; 4–5 Boar {Number: 1d2}; 6 Bear {Number: one}'],
    ['Check on,1-2\nDistance,60\nWho,Forest\nElk,1-4\nGoats,5-6', 'T, 1d6: 1–4 Elk; 5–6 Goats'],
    ['31-zero-based.txt', 'Omen, 1d100−1: 0–9 Crows; 10–50 Smoke; 51–99 Bones'],
    ['40-starred-dice.md', 'T, 1d2: 1 2d6*10 gp and 1d4*5 sp; 2 <Unknown> coins'],
    [
      '1\t"Help!" cries a man\n2\tA cart with\nthree sacks',
      'T, 1d2: 1 "Help!" cries a man; 2 A cart with three sacks',
    ],
    [
      '45-gm-columns.tsv',
      'T, 1d100: 1–60 1d6 wolves {Avg. CR: 5\nSource: Bestiary 278}; 61–100 1 tiger {Avg. CR: 4\nSource: Bestiary 265}',
    ],
    [
      '<h2>Moor</h2><table><tr><th>d4<th>Encounter<th>CR<tr><td>1&ndash;3<sup>1</sup><td><a>Elk</a><td rowspan=2>1<tr><td>4<td>Boar</table>',
      'Moor, 1d4: 1–3 Elk {CR: 1}; 4 Boar {CR: 1}',
    ],
  ])('%j', (given, ...tables) => {
    const reading = read(given);
    expect([shown(reading), reading.warnings]).toEqual([tables, []]);
  });

  test('a table that counts from 0 keeps its odds', () => {
    expect(rowOdds(read('31-zero-based.txt').tables[0]).map((share) => Math.round(share * 100))).toEqual([
      10, 41, 49,
    ]);
  });

  test.each(['07-summed-dice.txt', 'Moor (d8 + d12)\n2-6 Elk\n7-15 Boar\n16-20 Hare'])(
    'a sum of dice keeps its odds: %j',
    (given) => {
      const { tables, warnings } = read(given);
      expect([tables[0].name, tables[0].dice, warnings]).toEqual(['Moor', '1d8+1d12', []]);
      expect(rowOdds(tables[0]).map((share) => Math.round(share * 96))).toEqual([15, 66, 15]);
    },
  );

  test('empty rows after a table are nothing', () => {
    expect(shown(read(`d4\tSight\n1\tElk\n2\tBoar\n3\tHare\n4\tOwl\n${'\t\n'.repeat(20_000)}`))).toEqual([
      'T, 1d4: 1 Elk; 2 Boar; 3 Hare; 4 Owl',
    ]);
  });

  test('each sheet of a workbook is read, and one that is no table is named', () => {
    const sheets = [
      {
        name: 'Moor',
        rows: [
          ['', 'd2', 'Sight'],
          ['', '1', 'Elk'],
          ['', '2', 'Boar'],
        ],
      },
      { name: 'Fen', rows: [['Encounter'], ['Frog'], ['Eel']] },
      { name: 'Road', rows: [['Monk'], ['Thief']] },
      { name: 'Hills', rows: [['1-3 Goats'], ['4 Yaks']] },
      {
        name: 'Party',
        rows: [
          ['Name', 'Class'],
          ['Wren', 'Ranger'],
        ],
      },
    ];
    const reading = readSource({ name: 'T', text: '', sheets });
    expect(shown(reading)).toEqual([
      'Moor, 1d2: 1 Elk; 2 Boar',
      'Fen, 1d2: 1 Frog; 2 Eel',
      'Road, 1d2: 1 Monk; 2 Thief',
      'Hills, 1d4: 1–3 Goats; 4 Yaks',
    ]);
    expect(new Set(reading.grids.map(({ id }) => id)).size).toBe(4);
    expect(reading.warnings.join()).toContain('“Party”: left out');
  });
});

describe('day and night', () => {
  test.each([
    [
      'd4\tDay\tNight\n1-2\tElk\tOwls\n3\tA pedlar\tGhouls (CR 3)\n4\tRain\t',
      'T, 1d4: 1–2 Elk (by night Owls); 3 A pedlar (by night Ghouls {(CR 3)}); 4 Rain',
    ],
    [
      'Encounter,Day,Night\nElk,1-4,1\nOwls,-,2-5\nWolves,5-6,6',
      'T, 1d6: 1 Elk; 2–4 Elk (by night Owls); 5 Wolves (by night Owls); 6 Wolves',
    ],
    [
      'd4,Day,d4,Night\n1-2,Elk,1,Owl\n3-4,Boar,2-4,Bat',
      'T, 1d4: 1 Elk (by night Owl); 2 Elk (by night Bat); 3–4 Boar (by night Bat)',
    ],
    [
      'd2,Forest Day,Forest Night,Fen Day,Fen Night\n1,Elk,Owl,Frog,Hag\n2,Boar,Bat,Eel,Wisp',
      'T: Forest, 1d2: 1 Elk (by night Owl); 2 Boar (by night Bat)',
      'T: Fen, 1d2: 1 Frog (by night Hag); 2 Eel (by night Wisp)',
    ],
  ])('%j', (given, ...tables) => expect(shown(read(given))).toEqual(tables));

  test('the day’s notes are not the night’s', () => {
    const [row] = read('d2,Day,Night\n1,A pit. DC 12 Reflex,Bats\n2,Elk,Owls').tables[0].entries;
    expect({ ...row, ...row.night }).toMatchObject({ text: 'Bats', notes: '' });
  });
});

describe('a book’s prose is the GM’s', () => {
  test('named entries, with their choices', () => {
    expect(shown(read('44-named-entries.txt'))).toEqual([
      'Heath Encounter Table, 1d3: 1 Bog Lights {Pale flames lead walkers astray on a failed DC 12 Will save.}; 2 Old Fort > Heath Encounter Table: Old Fort; 3 Reavers {(CR 4) 1d6 riders have been paid to follow the party.}',
      'Heath Encounter Table: Old Fort, 1d3: 1 2d4 deserters; 2 An empty shrine; 3 A buried strongbox',
    ]);
  });

  test.each([
    ['1d6 wolves (CR 3)', '1 1d6 wolves {(CR 3)}'],
    ['A rockfall. DC 15 Reflex save or 2d6 damage.', '1 A rockfall {DC 15 Reflex save or 2d6 damage.}'],
    ['DC 12 Survival to find water', '1 Something happens {DC 12 Survival to find water}'],
    ['All must make a Wisdom saving throw', '1 All must make a… {All must make a Wisdom saving throw}'],
    ['A ghost (level 2) and a rat', '1 A ghost (level 2) and a rat'],
    [
      'A ruin with 1) rats, or 2) ghouls, CR 2',
      '1 A ruin with > T: A ruin with',
      'T: A ruin with, 1d2: 1 rats; 2 ghouls {CR 2}',
    ],
    [
      'A ruin. Roll 1d4: 1-3: empty; 4: a ghost',
      '1 A ruin. > T: A ruin',
      'T: A ruin, 1d4: 1–3 empty; 4 a ghost',
    ],
    ['A ruin\n   1. rats\n   2. bats', '1 A ruin > T: A ruin', 'T: A ruin, 1d2: 1 rats; 2 bats'],
  ])('%j', (row, first, ...rest) =>
    expect(shown(read(`1. ${row}\n2. Rain`))).toEqual([`T, 1d2: ${first}; 2 Rain`, ...rest]),
  );

  test('a wrapped entry with a colon in it is one entry', () => {
    const text =
      'Fever: A creeping sickness of the fen;\nSigns: a cough and a rash.\n\nMist: It hides the way for a day.\n\n**Old Fort.** Nobody has lived here for years.';
    expect(read(text).tables[0].entries.map(({ name }) => name)).toEqual(['Fever', 'Mist', 'Old Fort']);
  });

  test('the command prints a row’s name, notes and night', () => {
    expect(readingToReport(read('d2,Day,Night,CR\n1,Elk,Owls,1\n2,Rain,,'))).toMatchObject({
      tables: [
        {
          rows: [
            { name: 'Elk / Owls', text: 'Elk', notes: 'CR: 1', night: { text: 'Owls' } },
            { name: 'Rain' },
          ],
        },
      ],
    });
  });
});

describe('what is read with a warning', () => {
  test.each([
    ['1: Elk\n\n2: 1-2 boars\n\nThanks for reading.', 'left out what follows', 'T, 1d2: 1 Elk; 2 1-2 boars'],
    [
      'Fen Table\nbog lights: Pale flames.\nMist: It hides.\nHag: She waits.',
      'left out “bog lights',
      'Fen Table, 1d2: 1 Mist {It hides.}; 2 Hag {She waits.}',
    ],
    ['13-weights-bad-cell.csv', 'left out “Wolves”', 'T, weights: ×3 Pedlar; ×2 Boars; ×1 Wyvern'],
    ['Encounter,Weight\nWolves,0.5\nPedlar,3', '“Wolves” weighs 0.5', 'T, weights: ×1 Wolves; ×6 Pedlar'],
    ['Wolves,4\nPedlar,3\nWyvern,1', 'taken for weights', `T, weights: ${WEIGHED}`],
    ['An elk.\nA boar.\nA hare.', 'each line was taken as a row', 'T, 1d3: 1 An elk.; 2 A boar.; 3 A hare.'],
  ])('%j', (given, warning, table) => {
    expect(shown(read(given))).toEqual([table]);
    expect(read(given).warnings.join()).toMatch(warning);
  });

  test('dice and weights past the limit are refused', () => {
    expect(() => read('41-huge-die.csv')).toThrow(/9999999999 ants.*1,000,000,000/);
    expect(() => read('Encounter,Weight\nWolves,5000000000\nPedlar,3')).toThrow(/1,000,000,000.*Wolves/);
  });
});

describe('what is no table', () => {
  test.each([
    '22-yaml.yml',
    '23-not-a-table.md',
    '0101 Old Wood. A shrine.\n0102 Bare Hill. Goats.\n0103 Eel Fen. A hag.',
    'Hex,Terrain,Name\n0101,Forest,Old Wood\n0102,Hills,Bare Hill\n0103,Swamp,Eel Fen',
    'Name,Class,Level\nWren,Ranger,1\nBo,Cleric,2\nAl,Bard,3',
    'Name,Class,Race\nWren,Ranger,Elf\nBo,Cleric,Orc\nAl,Bard,Human',
    'Date,Item,Cost\n2024-01-01,Rope,4\n2024-01-02,Oil,3',
    'Item,Qty,Weight\nRope,1,10\nOil,4,1',
    '# Session 4\n- We met the baron.\n- Bo lost his horse.',
    'Name\tClass\nWren\tRanger\nBo\tCleric',
    'Strength,14\nDexterity,12\nWisdom,15',
    'Name: Kara\nPlaybook: Cutter\nHeritage: Hill folk\nStress: 3',
    'Bo: I think we should go north\nAl: Not that way again, please\nBo: Then we go to the south',
    'It was a dark night and the party had been walking for\nmany hours when they came upon the old mill by the\nriver, where nobody had lived for years.',
    '# Travel\nTravel is done in watches, each of four hours, and the party picks a pace for each.\n1. Pick a pace.\n2. Roll for weather.\n3. Make camp.',
    '| What | At most |\n|---|---|\n| Hexes | many |\n| Rows | fewer |',
    '[general]\nsize=4\nname=foo',
    '<?xml version="1.0"?>\n<map>\n<row>Elk</row>\n<row>Boar</row>\n</map>',
  ])('%j', (given) => {
    const source = { name: 'T', text: textOf(given) };
    expect(TABLE_FORMATS.filter((format) => format.claims(source)).map(({ id }) => id)).toEqual([]);
    expect(read(given, { format: 'list' }).tables).toHaveLength(1);
  });
});

describe('the GM says what each column is', () => {
  const SHEET = 'd4,Encounter,Lair,Share\n1-3,Elk,Glade,1\n4,Boar,Pit DC 12,5';
  const withRoles = (given, roles) => read(given, { columns: { [read(given).grids[0].id]: roles } });

  test('a grid tells how it was read', () => {
    expect(read(SHEET).grids).toMatchObject([
      {
        title: 'T',
        columns: [
          { heading: 'd4', samples: ['1-3', '4'], role: 'range' },
          { heading: 'Encounter', samples: ['Elk', 'Boar'], role: 'aloud' },
          { heading: 'Lair', role: 'notes' },
          { heading: 'Share', role: 'notes' },
        ],
      },
    ]);
  });

  test.each([
    ['omit aloud omit weight', 'T, weights: ×1 Elk; ×5 Boar'],
    ['range aloud aloud omit', 'T, 1d4: 1–3 Elk — Glade; 4 Boar — Pit DC 12'],
    ['range name notes omit', 'T, 1d4: 1–3 Elk {Lair: Glade}; 4 Boar {Lair: Pit DC 12}'],
    ['range aloud night omit', 'T, 1d4: 1–3 Elk (by night Glade); 4 Boar (by night Pit DC 12)'],
    ['range table table omit', 'T: Encounter, 1d4: 1–3 Elk; 4 Boar', 'T: Lair, 1d4: 1–3 Glade; 4 Pit DC 12'],
    ['omit aloud omit omit', 'T, 1d2: 1 Elk; 2 Boar'],
  ])('%s', (roles, ...tables) => {
    const reading = withRoles(SHEET, roles.split(' '));
    expect(shown(reading)).toEqual(tables);
    expect(reading.grids[0].columns.map(({ role }) => role).join(' ')).toBe(roles);
  });

  test('changing one column does not mark another’s prose to be read aloud', () => {
    const reading = withRoles('d2,Encounter,Page\n1,A pit. DC 12,4\n2,Elk,5', ['range', 'aloud', 'omit']);
    expect(shown(reading)).toEqual(['T, 1d2: 1 A pit {DC 12}; 2 Elk']);
  });

  test('named entries can be marked to be read aloud', () => {
    const [first] = withRoles('44-named-entries.txt', ['name', 'aloud']).tables[0].entries;
    expect(first).toMatchObject({ name: 'Bog Lights', text: expect.stringContaining('DC 12') });
  });

  test('columns that give no table stay on show', () => {
    const { tables, grids, warnings } = withRoles(SHEET, ['range', 'omit', 'omit', 'omit']);
    expect([tables.length, grids.length, warnings.length]).toEqual([0, 1, 1]);
  });
});
