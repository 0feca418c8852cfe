import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
  /\.tsx?$/.test(file),
);
const comments = sources.flatMap(
  (file) => readFileSync(`src/${file}`, 'utf8').match(/\/\*[\s\S]*?\*\/|\/\/ .*/g) ?? [],
);

test.each([
  ['half-the-fun', 'p'],
  ['red-hack', 'r'],
  ['hit-dice', 'h'],
])('docs/%s.md lists every rule and ruling that a comment cites', (page, letter) => {
  const ids = new RegExp(`\\b${letter}\\d{1,2}\\b`, 'gi');
  const cited = new Set(comments.flatMap((comment) => comment.match(ids) ?? []));
  const listed = new Set(readFileSync(`docs/${page}.md`, 'utf8').match(ids));
  expect(cited.size).toBeGreaterThan(30);
  expect([...cited].filter((id) => !listed.has(id))).toEqual([]);
});
