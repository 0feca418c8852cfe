import { expect, onTestFinished, test, vi } from 'vitest';
import { withProgress } from '../../../src/cli/progress';
import { seededChance } from '../../../src/dice/seeded';
import { simulate } from '../../../src/forecast/simulate';
import { parseSetup } from '../../../src/formats/setup';

function terminal(isTTY: boolean) {
  const lines: string[] = [];
  return { isTTY, lines, write: (text: string) => lines.push(text.replace('\r\u001B[K', '').trim()) > 0 };
}

test('a terminal is told how far a simulation has got, a pipe is not, and the rates are the same', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const [screen, pipe, trial] = [
    terminal(true),
    terminal(false),
    parseSetup('{ "rules": "red-hack", "party": [{}] }'),
  ];
  const slowly = (report) =>
    simulate(trial, 5, seededChance(1), (share) => {
      vi.advanceTimersByTime(100);
      report(share);
    });
  expect(await withProgress('Playing', slowly, screen)).toEqual(await withProgress('Playing', slowly, pipe));
  expect([screen.lines, pipe.lines]).toEqual([
    ['Playing… (Ctrl+C stops it)', 'Playing… 40% (Ctrl+C stops it)', 'Playing… 80% (Ctrl+C stops it)', ''],
    [],
  ]);
});

test('the line is rubbed out before a refusal is printed', async () => {
  const screen = terminal(true);
  await expect(withProgress('Reading', () => parseSetup('{}'), screen)).rejects.toThrow('rules');
  expect(screen.lines).toEqual(['Reading… (Ctrl+C stops it)', '']);
});
