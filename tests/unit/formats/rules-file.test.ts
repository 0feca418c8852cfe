import { toJsonSchema } from '@valibot/to-json-schema';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Refusal } from '../../../src/engine/refusal';
import { readText } from '../../../src/formats/read';
import { LARGEST_RULES_FILE, readRulesFile, rulesFileToText } from '../../../src/formats/rules-file';
import { RulesFileSchema, SHARED_SCHEMAS } from '../../../src/rules/own/schema';
import { PRESETS } from '../../../src/rules/presets';

const [fifth] = PRESETS;
const text = rulesFileToText(fifth);
const stepIn = (file, id) => file.steps.find((step) => step.id === id);

function edited(edit) {
  const file = structuredClone(fifth);
  edit(file);
  return JSON.stringify(file);
}

test.each(PRESETS)('$id comes back as it was written', (preset) => {
  expect(readRulesFile(rulesFileToText(preset))).toEqual(preset);
});

test.each([
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${text}`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['text with a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['a file that names its JSON Schema', edited((file) => (file.$schema = 'rules-file.schema.json'))],
  ['text in a code fence', `\`\`\`json\n${text}\`\`\`\n`],
  ['a flag that is false', edited((file) => (file.counters[0].secret = false))],
])('reads %s', (_, content) => {
  expect(readRulesFile(content)).toEqual(fifth);
});

test('lists that are empty may be left out', () => {
  const given = { kind: 'house-rules', format: 1, id: 'red-hack', name: 'Ours' };
  const lists = [
    'choices',
    'roles',
    'stats',
    'lookUps',
    'counters',
    'steps',
    'meals',
    'modifiers',
    'rolesOff',
  ];
  expect(readRulesFile(JSON.stringify(given))).toEqual({
    ...given,
    ...Object.fromEntries(lists.map((list) => [list, []])),
    blurb: '',
    credit: '',
    terrain: { columns: [], rows: [] },
    numbers: {},
  });
});

test.each([
  ['', 'This is not a rules file.'],
  ['d6 Result\n1 Wolves', 'This is not a rules file.'],
  ['[1, 2]', 'This is not a rules file.'],
  ['{"file": "Hexfare backup"}', 'This is a Hexfare backup.'],
  ['{"rules": "red-hack", "party": [{}]}', 'This is a setup'],
  [`// Ours\n${text}`, 'This rules file is not valid JSON.'],
  [text.slice(0, 999), 'This rules file is not valid JSON.'],
  [text + ' '.repeat(LARGEST_RULES_FILE), 'the most is 2 MB'],
  [edited((file) => (file.format = 2)), 'format 2, from a newer Hexfare'],
  [edited((file) => delete file.movement), 'Movement: This is missing.'],
  [edited((file) => (file.hexMiles = '6')), 'HexMiles: Give a number, not “6”.'],
  [edited((file) => (file.roles = 'all')), 'Roles: Give a list, in [ ], not “all”.'],
  [
    edited((file) => (stepIn(file, 'forage').when = 'noon')),
    'Step “Forage”, when: Give "dawn" or "turn" or "hex" or "camp" or "called", not “noon”.',
  ],
  [edited((file) => (stepIn(file, 'forage').onlyif = [])), 'Step “Forage”: There is no field “onlyif” here.'],
  [
    edited((file) => (stepIn(file, 'forage').roll.bonus.source.id = 'luck')),
    'Step “Forage”, roll, bonus, source, id: There is no stat “luck”.',
  ],
])('refusal %#', (content, words) => {
  expect(() => readRulesFile(content)).toThrow(Refusal);
  expect(() => readRulesFile(content)).toThrow(words);
});

test.each(PRESETS)('the importers of tables and keys say that $id is a rules file', (preset) => {
  for (const hints of [{}, { format: 'plain-list' }])
    expect(() => readText(rulesFileToText(preset), 'Rules', hints)).toThrow('This is a Hexfare rules file');
});

describe('whatever it is given, it gives rules or a short refusal', () => {
  function holds(content) {
    let file;
    try {
      file = readRulesFile(content);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(error.message.length).toBeLessThan(700);
      expect(error.message).not.toMatch(/undefined|\[object/);
      return;
    }
    expect(readRulesFile(rulesFileToText(file))).toEqual(JSON.parse(JSON.stringify(file)));
  }
  const numRuns = Number(process.env.RUNS ?? 200);
  const fieldsOf = (value) =>
    typeof value === 'object' && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...fieldsOf(value[key])])
      : [];
  const odd = ['__proto__', 'constructor', '', '1/0', '9999d9999', 1e308, -1, 0.5, undefined];

  test('any bytes', () => fc.assert(fc.property(fc.uint8Array(), holds), { numRuns }));

  test('a preset with some fields lost, swapped or replaced', () => {
    const change = fc.tuple(fc.nat(), fc.nat(), fc.option(fc.oneof(fc.constantFrom(...odd), fc.jsonValue())));
    fc.assert(
      fc.property(
        fc.constantFrom(...PRESETS),
        fc.array(change, { minLength: 1, maxLength: 3 }),
        (preset, changes) => {
          const file = structuredClone(preset);
          const fields = fieldsOf(file);
          for (const [at, from, value] of changes) {
            const [[holder, key], [other, otherKey]] = [
              fields[at % fields.length],
              fields[from % fields.length],
            ];
            holder[key] = structuredClone(value === null ? other[otherKey] : value);
          }
          holds(JSON.stringify(file));
        },
      ),
      { numRuns },
    );
  });
});

test('the published JSON Schema is current (running this file with --update writes it again)', async () => {
  const schema = toJsonSchema(RulesFileSchema, { typeMode: 'input', definitions: SHARED_SCHEMAS });
  await expect(
    `${JSON.stringify({ title: 'Hexfare rules file', ...schema }, null, 2)}\n`,
  ).toMatchFileSnapshot('../../../docs/rules-file.schema.json');
});
