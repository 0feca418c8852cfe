import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const CAUGHT = '(?:error|failure|reason|thrown)(?:\\(\\))?';
/** The ways to get at an exception's own text. */
const RAW = new RegExp(
  [
    '\\.(?:message|stack)\\b',
    '\\{[^{}]*\\bmessage\\b[^{}]*\\}: Error',
    `String\\(${CAUGHT}\\)`,
    '\\$\\{error(?:\\(\\))?\\}',
  ].join('|'),
);
const isRaw = (line: string) => RAW.test(line) && !/instanceof Refusal \? \w+\.message/.test(line);

function linesOfScreens(matching: (line: string) => boolean) {
  return readdirSync('src/ui', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      readFileSync(`src/ui/${file}`, 'utf8')
        .split('\n')
        .flatMap((line, at) => (matching(line) ? `${file}:${at + 1}: ${line.trim()}` : [])),
    );
}

test.each([
  'setRefusal((error as Error).message);',
  'work.catch(({ message }: Error) => show(message));',
  'show(String(error));',
  'show(`Failed: ${error}`);',
])('the guard knows %s', (line) => expect(isRaw(line)).toBe(true));

test('no screen reads an error’s text: use explain(error)', () => {
  expect(linesOfScreens(isRaw)).toEqual([]);
});

test('no screen words a failure for a person in an Error, which explain would hide: use Refusal', () => {
  expect(linesOfScreens((line) => line.includes('new Error(') && !line.includes('no NoticeBoard'))).toEqual(
    [],
  );
});
