import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRulesFile } from '../../../../src/formats/rules-file';
import { mistakesIn } from '../../../../src/rules/own/mistakes';
import { presetNamed } from '../../../../src/rules/presets';

const TORCHES = readRulesFile(/```json\n(.*?)```/s.exec(readFileSync('docs/rules-file.md', 'utf8'))[1]);
const OLD = presetNamed('old-school');
const step = (file, id) => file.steps.find((each) => each.id === id);
const effects = (file, id) => step(file, id).bands.at(-1).effects;

function found(original, edit) {
  const file = structuredClone(original);
  edit(file);
  return mistakesIn(file);
}

test('a mistake has its path, and its place in words', () => {
  const at = OLD.steps.indexOf(step(OLD, 'forage'));
  expect(found(OLD, (file) => (effects(file, 'forage')[0].counter = 'gold'))).toEqual([
    {
      path: ['steps', at, 'bands', 1, 'effects', 0, 'counter'],
      place: 'Step “Foraging”, result “Found food”, effect 1, counter',
      text: 'There is no counter “gold”.',
    },
  ]);
});

test.each([
  ['“Rations” has the id “rations” too', OLD, (file) => file.counters.push(file.counters[0])],
  ['Hexfare has its own “travel”', OLD, (file) => file.choices.push({ ...file.choices[0], id: 'travel' })],
  ['“constructor” is taken', OLD, (file) => file.roles.push({ id: 'constructor', name: 'Builder' })],
  ['A built-in rule set has the id', OLD, (file) => (file.id = 'red-hack')],
  [
    '“Hunting” runs “The kill” runs “Hunting”',
    OLD,
    (file) => effects(file, 'kill').push({ do: 'run', step: 'hunt' }),
  ],
  [
    'could come to 600 steps',
    OLD,
    (file) => ['hunt', 'kill'].forEach((id) => (step(file, id).times = { base: 24 })),
  ],
  ['must be above 3', OLD, (file) => (step(file, 'reaction').bands[2].from = 3)],
  ['a fraction such as 2/3', OLD, (file) => (file.terrain.rows[0].cells.distance = '1/0')],
  ['The most is 30 dice', OLD, (file) => (effects(file, 'forage')[0].amount.base = '99d6')],
  ['there is none for plains', OLD, (file) => file.terrain.rows[0].terrains.shift()],
  ['“plains” is also in “Open”', OLD, (file) => file.terrain.rows[1].terrains.push('plains')],
  ['the party cannot stop', OLD, (file) => effects(file, 'refresh').push({ do: 'stop' })],
  ['can read that roll', OLD, (file) => (effects(file, 'count')[0].amount.source = { from: 'roll' })],
  ['cannot be done to a budget', OLD, (file) => (file.modifiers[0].does = 'advantage')],
  ['must be a party’s counter', OLD, (file) => (file.meals[0].supply = 'hunger')],
  ['There must be at least 1', OLD, (file) => (file.day = [])],
  ['the most is 200000', OLD, (file) => (file.credit = 'x'.repeat(200_000))],
  [
    'Half the Fun has its own “navigator”',
    TORCHES,
    (file) => file.roles.push({ id: 'navigator', name: 'Pilot' }),
  ],
  ['There is no role “pilot”', TORCHES, (file) => file.rolesOff.push('pilot')],
  [
    'must be a whole number',
    TORCHES,
    (file) => (file.numbers = { terrain: { farmland: { navigation: 999 } } }),
  ],
  ['House rules change one of', TORCHES, (file) => (file.id = 'watches')],
])('%s', (words, original, edit) => {
  expect(found(original, edit).map(({ text }) => text)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ['sides', 'Give a whole number from 2 to 1000.'],
  ['count', 'Give a whole number from 1 to 30.'],
])('a die’s %s that is no number is told what the field takes', (key, text) => {
  expect(found(OLD, (file) => (step(file, 'forage').roll[key].base = 'x'))).toMatchObject([{ text }]);
});

test('movement is refused in a step that camp can run, even if the march runs it too', () => {
  const mistakes = found(OLD, (file) => {
    effects(file, 'kill').push({ do: 'move', amount: { base: 1 } });
    effects(file, 'count').push({ do: 'run', step: 'kill' });
  });
  expect(mistakes).toMatchObject([{ text: expect.stringContaining('cannot gain or lose movement') }]);
});
