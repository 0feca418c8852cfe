import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const ACTIONS =
  'click|dblclick|tap|check|uncheck|setChecked|selectOption|selectText|setInputFiles|dragTo|hover|focus|blur|press|pressSequentially|type|scrollIntoView|scrollIntoViewIfNeeded|scrollTo|scrollBy';
const BY_PLAYWRIGHT = [
  new RegExp(`\\.(${ACTIONS})\\(`),
  // Arrays and canvases have a fill of their own.
  /(?<!Array\([^()]*\))\.fill\((?![\d)])/,
  /\.(mouse|touchscreen|keyboard)\b|Input\.dispatch/,
];
const HANDS = /support[\\/](firefox-)?finger\.ts$|keyboard\.spec\.ts$/;

/** A line is excused by a comment above it that begins "Not a finger:" and says why. */
function offences(source: string) {
  const lines = source.split('\n');
  return lines.filter(
    (line, index) =>
      BY_PLAYWRIGHT.some((pattern) => pattern.test(line)) &&
      !/\/\/ Not a finger: \w/.test(lines[index - 1] ?? ''),
  );
}

test.each([
  ["await button(gm, 'Set out').click();", 1],
  ["await page\n  .getByLabel('Name')\n  .fill(name);", 1],
  ['await page.mouse.wheel(0, 100);', 1],
  ["await tap(button(gm, 'Set out'));", 0],
  ["expect(fonts).toEqual(Array(5).fill('loaded'));", 0],
  ['// Not a finger: it is timed.\nelement.click();', 0],
])('%j has %i actions that go round the finger', (source, count) => {
  expect(offences(source)).toHaveLength(count);
});

test('browser tests act only through the finger', () => {
  const files = ['tests/e2e', 'tests/bench'].flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => `${folder}/${file}`),
  );
  const found = files
    .filter((file) => file.endsWith('.ts') && !HANDS.test(file))
    .flatMap((file) => offences(readFileSync(file, 'utf8')).map((line) => `${file}: ${line.trim()}`));
  expect(found).toEqual([]);
});
