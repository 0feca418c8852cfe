import { expect, test } from 'vitest';
import { sceneHeading } from '../../../src/ui/journal/scene-heading';

const heading = (title, text) => sceneHeading({ kind: 'scene', when: 'Midday', title, text });

test.each([
  ['2d6 bandits demand a toll', 'Eight bandits demand a toll'],
  ['A pack of 1d4+1 wolves', 'A pack of three wolves. They are thin.'],
  ['Wolves', 'Wolves.'],
  ['A pedlar with a lame mule (and a…', 'A pedlar with a lame mule (and a dog) asks the way.'],
])('a title that is the text’s first sentence is not said twice: %s', (title, text) => {
  expect(heading(title, text)).toBe('Midday. ');
});

test.each([
  ['Wolves', 'Wolves circle the camp.'],
  ['The Pass Hospice', 'A guest house lies under a rockfall.'],
  ['2d6 bandits', 'A toll is asked by bandits.'],
])('any other title heads its scene: %s', (title, text) => {
  expect(heading(title, text)).toBe(`Midday: ${title}. `);
});
