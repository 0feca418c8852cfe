import { expect, test } from 'vitest';
import { wayFoundScene } from '../../../src/engine/mechanics';
import { reportOf } from '../../../src/engine/text/sharing';
import { whoIsMet } from '../../../src/world/who-is-met';

const text = 'The party had gone astray.';
const found = wayFoundScene({ journey: { position: { q: 0, r: 0 } } }, 'way-found', 'Morning', text);
const note = (words: string) => ({ kind: 'note', topic: 'travel', text: words });

test('a report says once what a line and its scene both say', () => {
  const [said, scene, march] = [note(text), { kind: 'scene', ...found }, note('Travelled.')];
  expect(reportOf([said, scene, march])).toEqual([scene, march]);
  expect(reportOf([said, march])).toEqual([said, march]);
});

test('nobody is met in finding the way', () => expect(whoIsMet(found.meeting)).toBe('nobody'));
