import fc from 'fast-check';
import { expect, test } from 'vitest';
import { signed } from '../../../src/dice/notation';
import { readText } from '../../../src/formats/read';

const lines = (survival = 11) => [
  'Ysolde CR 5',
  'Female dwarf ranger 4/rogue 2',
  'Init +3; Senses darkvision 60 ft.; Perception +9',
  'Fort +7, Ref +10, Will +3; +2 vs. poison',
  'Str 14, Dex 16, Con 14, Int 10, Wis 15, Cha 6',
  `Skills Climb +8, Perception +9 (+11 to notice stonework), Survival ${signed(survival)} (${signed(survival + 2)} in forests)`,
  'Languages Common',
];

test('totals are read, brackets are offered, and unlisted skills fall back on abilities', () => {
  expect(readText(lines().join('\n')).characters).toMatchObject([
    {
      name: 'Ysolde',
      level: 6,
      stats: {
        survival: 11,
        perception: 9,
        stealth: 3,
        diplomacy: -2,
        religion: null,
        fortitude: 7,
        will: 3,
      },
      conditionals: [
        { stat: 'survival', label: 'in forests', amount: 2 },
        { stat: 'perception', label: 'to notice stonework', amount: 2 },
      ],
    },
  ]);
});

test('text and HTML give the same numbers', () => {
  fc.assert(
    fc.property(fc.integer({ min: -5, max: 40 }), (survival) => {
      const html = lines(survival).map((line) => `<p>${line.replace(/^\w+/, '<b>$&</b>')}</p>`);
      const [character] = readText(lines(survival).join('\r\n')).characters;
      expect([character.stats.survival, character.conditionals[0].amount]).toEqual([survival, 2]);
      expect(readText(html.join('')).characters).toEqual([character]);
    }),
  );
});

test.each([
  ['hp 52 (6 HD; 4d10+2d8+16)', 52],
  ['HP: 17/48', 48],
  ['AC 18', null],
])('the hit points in “%s”', (line, hitPoints) => {
  expect(readText(lines().toSpliced(3, 0, line).join('\n')).characters[0].stats.hitPoints).toBe(hitPoints);
});
