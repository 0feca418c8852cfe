import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { expect, test } from 'vitest';

test('the check for old browsers is ES5, so that they can read it', () => {
  expect(() => parse(readFileSync('build/browser-check.js', 'utf8'), { ecmaVersion: 5 })).not.toThrow();
});
