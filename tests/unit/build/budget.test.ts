import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { type Chunk, enforce, measure } from '../../../build/budget';

const CHUNKS: Chunk[] = [
  { fileName: 'index.js', moduleIds: ['/app/src/ui/main.tsx'], imports: ['rules.js'] },
  { fileName: 'rules.js', moduleIds: [], imports: ['index.js'] },
  {
    fileName: 'seat.js',
    moduleIds: ['/app/src/ui/player/PlayerApp.tsx', '/app/src/ui/player/Today.tsx'],
    imports: ['rules.js', 'icons.js'],
  },
  { fileName: 'icons.js', moduleIds: [], imports: ['deep.js'] },
  { fileName: 'deep.js', moduleIds: [], imports: [] },
  { fileName: 'gm.js', moduleIds: [], imports: ['rules.js'] },
];
const USUAL_KB = { index: 60, rules: 70, seat: 40, icons: 10, deep: 5, gm: 100, sw: 5 };

function report(changes: Partial<typeof USUAL_KB>, chunks = CHUNKS) {
  const folder = mkdtempSync(join(tmpdir(), 'hexfare-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // Random bytes weigh the same gzipped.
  for (const [name, kB] of Object.entries({ ...USUAL_KB, ...changes }))
    writeFileSync(join(folder, `${name}.js`), randomBytes(kB * 1000));
  const lines: string[] = [];
  enforce(measure(folder, chunks), (line) => lines.push(line.replace(/\.\d kB/, ' kB')));
  return lines;
}

test('each file counts once, towards what waits for it, and the total has no limit', () => {
  expect(report({ gm: 900 })).toEqual([
    'The first screen’s script is 130 kB gzipped, of 150 kB allowed.',
    'A phone’s script up to Today is 185 kB gzipped, of 200 kB allowed.',
    'All script is 1090 kB gzipped.',
  ]);
});

test('a phone is charged for the heaviest rule set, and no other', () => {
  const rules = ['a', 'b'].map((name) => ({
    fileName: `${name}.js`,
    moduleIds: [`/app/src/rules/${name}/index.ts`],
    imports: [],
  }));
  expect(report({ a: 4, b: 9 }, [...CHUNKS, ...rules])[1]).toContain('is 194 kB');
});

test.each([
  [{ rules: 91, seat: 1 }, /first screen’s script is 151/],
  [{ deep: 21 }, /up to Today is 201/],
])('growing to %o kB fails the build', (changes, message) => {
  expect(() => report(changes)).toThrow(message);
});

test('a budgeted module that has moved fails the build, and is not counted as nothing', () => {
  expect(() => report({}, CHUNKS.slice(0, 2))).toThrow('PlayerApp.tsx, which is not in the build');
});
