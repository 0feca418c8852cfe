import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// Chromium keeps one list of what follows any :has(). With * on it, each new element restyles the whole page.
test('no selector ends in * after a :has()', () => {
  const lines = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.css'))
    .flatMap((path) => readFileSync(`src/${path}`, 'utf8').split('\n'))
    .filter((line) => line.includes(':has('));
  expect(lines).not.toEqual([]);
  expect(lines.filter((line) => /:has\(.*\*\s*[{,]$/.test(line))).toEqual([]);
});
