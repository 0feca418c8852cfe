import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { signed } from '../../../src/dice/notation';
import { Refusal } from '../../../src/engine/refusal';
import { CHARACTER_FORMATS } from '../../../src/formats/characters';
import { readFile, readText } from '../../../src/formats/read';

const input = (name: string) => readFileSync(`tests/fixtures/inputs/${name}`);
const charactersIn = async (text: string) => (await readText(text)).characters;
const first = async (text: string) => (await charactersIn(text))[0];
const zipped = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));

const block = ({
  name = 'Ysolde CR 4',
  classes = 'Female human ranger 5',
  size = 'Medium',
  skills = 'Perception +9, Survival +11',
  will = 2,
} = {}) => `${name}
${classes}
N ${size} humanoid (human)
Init +3; Senses Perception +9
AC 17, touch 13
hp 42 (5d10+10)
Fort +6, Ref +7, Will ${signed(will)}
Str 12, Dex 16, Con 14, Int 10, Wis 13, Cha 8
Feats Endurance, Skill Focus (Stealth)
Skills ${skills}
Languages Common
`;

test.each([
  ['21-xml-character.xml', [{ name: 'Wren Ashlock', stats: { survival: 11 } }]],
  ['25-zip-refusal.por', [{ name: 'Wren Ashlock', level: 5, stats: { survival: 11 } }]],
  [
    '32-statblock-obsidian.md',
    [
      {
        name: 'Wren Ashlock',
        level: 4,
        stats: { survival: 8, stealth: 2, diplomacy: -1, constitution: 2, divineCaster: false },
      },
    ],
  ],
  [
    '33-statblock-lines-lost.txt',
    [{ name: 'Wren Ashlock', level: 5, stats: { survival: 11, stealth: 10, diplomacy: -1 } }],
  ],
  ['34-statblock-skill-spelling.txt', [{ stats: { survival: 11 } }]],
  ['35-statblock-stray-words.txt', [{ stats: { divineCaster: false, seesInDark: false } }]],
  [
    '36-statblock-several.txt',
    [
      { name: 'Wren Ashlock', stats: { seesInDark: false, diplomacy: -1 } },
      { name: 'Tobin Marl', level: 3, stats: { seesInDark: true, diplomacy: 8 } },
    ],
  ],
  [
    '37-statblock-forum-sheet.txt',
    [{ level: 5, stats: { perception: 10, stealth: 11, survival: 9, constitution: 2, diplomacy: -1 } }],
  ],
  ['38-statblock-mythic.txt', [{ level: 5 }]],
  ['39-statblock-size.txt', [{ stats: { stealth: 7, divineCaster: true } }]],
])('%s', async (name, characters) => {
  const reading = await readFile(input(name), name);
  expect(reading.characters).toMatchObject(characters);
  if (!name.endsWith('.xml')) expect(reading.warnings).toEqual([]);
});

describe('skills', () => {
  test.each([
    'Surv. +11',
    'Sur\u00advival +11',
    'Sur- vival +11',
    'Survial +11',
    'Sense\nMotive +2, Survival\n+11',
    'Climb +2 Survival +11 Swim +3',
    'SURVIVAL: 11',
    '\n- Climb +2\n- **Survival** +11',
    '\nSurvival (Wis) +11 (5 ranks, +3 class, +3 Wis)',
    '\nSurvival 5 + 3 + 3 = 11',
    '\nSurvival +11 = 5 ranks + 3 + 3',
    '\n+2 Climb\n+11 Survival',
    '\nClimb - 2\nSurvival - 11',
    '\nSurvival......+11',
    '\n| Skill | Total |\n|---|---|\n| Survival | +11 |',
  ])('%j', async (skills) => {
    const { stats, conditionals, warnings } = await first(block({ skills }));
    expect([stats.survival, conditionals, warnings]).toEqual([11, [], []]);
  });

  test.each(['Know. (religion) +4', 'Kn (arcana, religion) +4', 'Knowledge: Religion +4', 'K(rel) +4'])(
    '%s',
    async (skills) => expect((await first(block({ skills }))).stats.religion).toBe(4),
  );

  test.each(['Survival ??', 'Survival 5 ranks', 'Survival 5 3 1'])('“%s” is not replaced', async (skill) => {
    const { stats, warnings } = await first(block({ skills: `Climb +2, ${skill}` }));
    expect(stats).not.toHaveProperty('survival');
    expect(warnings.join()).toContain(skill);
  });

  test('an unknown one is named, and so is each ability that stands in', async () => {
    const { warnings, standIns } = await first(block({ skills: 'Climb +2, Srvl +11' }));
    expect(warnings.join()).toContain('Srvl +11');
    expect(standIns).toMatchObject({ survival: 'Wis', stealth: 'Dex' });
  });

  test('a large creature hides worse, but a listed total has the size in it', async () => {
    expect((await first(block({ size: 'Large' }))).stats.stealth).toBe(-1);
    expect((await first(block({ size: 'Small', skills: 'Stealth +9' }))).stats.stealth).toBe(9);
  });
});

test.each([
  ['Male elf assassin 2/rogue (knife master) 5', 7],
  ['Male elf cleric of the Dawn 5/hierophant 3', 5],
  ['Male elf paladin 5/champion of the Fist 2', 7],
  ['Male elf fighter 4/wizard 4/gestalt 4', 4],
  ['XP 1,200\nMale elf witch 6 (Some Guide 65)', 6],
  ['Level 7 elf druid', 7],
  ['3rd-level elf druid', 3],
  ['Class: Druid\nLevel: 8\nAge: 120', 8],
])('the level in %j', async (classes, level) => {
  expect((await first(block({ classes }))).level).toBe(level);
});

test('only the class makes a bard or a divine caster', async () => {
  const plain = { bard: false, divineCaster: false };
  for (const text of [
    block({ name: 'Bard the Oracle' }),
    block({ classes: 'Male elf rogue (bounty hunter) 5' }),
    block({ classes: 'She was raised by a druid and a bard.\nFemale elf rogue 5' }),
    `${block()}Gear scroll of ranger spells`,
  ])
    expect((await first(text)).stats).toMatchObject(plain);
  const caster = block().replace('Str 12', 'Ranger Spells Prepared (CL 2nd)\nStr 12');
  expect((await first(caster)).stats.divineCaster).toBe(true);
});

test('the numbers without rage are neither a second character nor the first’s', async () => {
  const base =
    'Base Statistics When not raging, AC 19; hp 30; Fort +4, Will +0; Str 8, Con 10; Skills Climb +1.';
  const text = block().replace('Str 12', `TACTICS\n${base}\nSTATISTICS\nStr 12`);
  expect(await charactersIn(text)).toEqual(await charactersIn(block()));
});

test('typed sheets follow one another, in any style', async () => {
  const typed = String(input('37-statblock-forum-sheet.txt'));
  const text = [typed, block({ name: 'Ysolde' }), `Name: ${typed.replace('Wren Ashlock', 'Odo')}`].join('\n');
  expect(await charactersIn(text)).toMatchObject([
    { name: 'Wren Ashlock', stats: { survival: 9 } },
    { name: 'Ysolde', stats: { survival: 11 } },
    { name: 'Odo', stats: { survival: 9 } },
  ]);
});

test('lines may be run together with no space', async () => {
  expect(await first(block().replaceAll('\n', ''))).toEqual(await first(block()));
});

test('a typed sheet may have a table of scores, sums for saves, or no saves', async () => {
  const sheet =
    '## Odo\n*Dwarf cleric 5*\n| STR | DEX | CON | INT | WIS | CHA |\n|--|--|--|--|--|--|\n| 14 (+2) | 8 (-1) | 16 | 10 | 18 | 6 |\nSurvival +7';
  expect(await first(`${sheet}\nFort 4 + 3 (Con) = 7, Ref +0 = 1 - 1, Will 4+4=8`)).toMatchObject({
    name: 'Odo',
    stats: { survival: 7, stealth: -1, perception: 4, fortitude: 7, reflex: 0, will: 8 },
  });
  expect((await first(sheet)).warnings).toEqual(['not found: Fortitude save, Reflex save, Will save']);
});

test('a companion goes by its name, and not by its kind', async () => {
  const wolf = block({ name: 'Fang', classes: 'Wolf' });
  const characters = await charactersIn(`${block()}\n--------\n\n${wolf}`);
  expect(characters.map(({ name }) => name)).toEqual(['Ysolde', 'Fang']);
});

test('a spreadsheet’s columns come in any order, and its numbers in any dress', async () => {
  expect(await first('Survival,Will,Ref,Fort,Level,Name\n9.0,(1),2-,5,4.00E+00,Odo')).toMatchObject({
    name: 'Odo',
    level: 4,
    stats: { survival: 9, will: -1, reflex: -2, fortitude: 5 },
  });
});

test('other games are refused by name', async () => {
  const second = 'Wolf Creature 1\nPerception +7\nStr +2, Dex +4, Con +1\nAC 15; Fort +6, Ref +9, Will +5';
  await expect(first(second)).rejects.toThrow('second edition');
  await expect(first('```statblock\nname: Odo\nac: 12\nstats: [1, 2, 3, 4, 5, 6]\n```')).rejects.toThrow(
    'another game',
  );
});

test('a table whose rows hold saves is not a character', () => {
  const text = '1 Wolf (Init +2; AC 14; Fort +5, Ref +5, Will +1)\n2 Boar (AC 14; Fort +6, Ref +3, Will +1)';
  expect(CHARACTER_FORMATS.some((format) => format.claims({ name: '', text }))).toBe(false);
});

const party = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom('Wren Ashlock', 'Odo', 'Will Fortune', 'Émile d’Arc', 'Bard', 'Little Dex'),
    level: fc.integer({ min: 1, max: 20 }),
    survival: fc.integer({ min: -5, max: 40 }),
    will: fc.integer({ min: -5, max: 20 }),
  }),
  { minLength: 1, maxLength: 4, selector: ({ name }) => name },
);
type Given = { name: string; level: number; survival: number; will: number };
const asText = ({ name, level, survival, will }: Given, after = ' CR 3') =>
  block({
    name: name + after,
    classes: `Male elf rogue ${level}`,
    skills: `Survival ${signed(survival)}`,
    will,
  });
const asXml = ({ name, level, survival, will }: Given) =>
  `<character name="${name}"><classes level="${level}"><class name="Rogue" level="${level}"/></classes>
  <saves><save abbr="Will" save="${signed(will)}"/></saves><skills><skill name="Survival" value="${survival}"/>
  <skill name="Linguistics" value="2" usable="no"/></skills></character>`;
const asRows = (all: Given[]) => [
  ['Name', 'Level', 'Fort', 'Will', 'Survival'],
  ...all.map(({ name, level, survival, will }) => [name, level, 1, will, survival]),
];
const WRITERS: Record<string, (all: Given[]) => string | Uint8Array> = {
  'stat blocks': (all) => all.map((each) => asText(each)).join('\n'),
  'stat blocks with no CR or gap': (all) => all.map((each) => asText(each, '')).join(''),
  'stat blocks on one line': (all) => all.map((each) => asText(each).replaceAll('\n', ' ')).join(''),
  'a portfolio': (all) =>
    zipped(
      Object.fromEntries(all.map((each, index) => [`statblocks_text/${index + 8}_a.txt`, asText(each)])),
    ),
  'an old portfolio': (all) =>
    `<document signature="Hero Lab Portfolio">${all.map((each) => `<hero><statblock>${asText(each)}</statblock></hero>`).join('')}</document>`,
  'Hero Lab XML': (all) => `<document signature="Hero Lab">${all.map(asXml).join('')}</document>`,
  'Fantasy Statblocks': (all) =>
    all
      .map(
        ({ name, level, survival, will }) =>
          `# A druid\n\`\`\`statblock\nname: "${name}"\nclass: rogue ${level}\nmelee: bite: *hard\nsaves:\n  - Fort: 1\n  - Will: ${will}\npf1e_stats: [10, 12, None, 10, 10, 10]\nskills: >\n  Survival ${signed(survival)}\n\`\`\``,
      )
      .join('\n'),
  'a row each': (all) => ['Our party', ...asRows(all).map((row) => row.join(';'))].join('\n'),
  'a column each': (all) =>
    asRows(all)[0]
      .map((_, index) => asRows(all).map((row) => row[index]))
      .join('\n'),
};

test.each(Object.keys(WRITERS))('a party reads back from %s', (kind) =>
  fc.assert(
    fc.asyncProperty(party, async (all) => {
      const written = WRITERS[kind](all);
      const { characters } = await readFile(typeof written === 'string' ? strToU8(written) : written, 'a');
      expect(characters).toMatchObject(
        all.map(({ name, level, ...stats }) => ({ name, level, stats: { ...stats, linguistics: null } })),
      );
    }),
  ),
);

test('a damaged file is read or refused', () => {
  const texts = party.chain((all) =>
    fc.constantFrom(
      ...Object.values(WRITERS)
        .map((write) => write(all))
        .filter((each) => typeof each === 'string'),
    ),
  );
  const cuts = fc.array(fc.tuple(fc.nat(), fc.nat(30), fc.oneof(fc.string(), fc.constant('constructor'))));
  fc.assert(
    fc.property(texts, cuts, (whole, edits) => {
      let text = whole;
      for (const [at, length, put] of edits)
        text = text.slice(0, at % (text.length + 1)) + put + text.slice((at % (text.length + 1)) + length);
      for (const format of CHARACTER_FORMATS) {
        format.claims({ name: 'a', text });
        try {
          const { characters } = format.read({ name: 'a', text }, {});
          expect(characters.flatMap(({ stats }) => Object.values(stats))).not.toContain(NaN);
        } catch (error) {
          expect(error).toBeInstanceOf(Refusal);
        }
      }
    }),
  );
});
