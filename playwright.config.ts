import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  // Each test runs several browsers of its own. Two tests fill each other's waits; support/machines.ts has addresses for no more.
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'quick', fullyParallel: true, testIgnore: '**/e2e/faults/*.spec.ts' },
    { name: 'faults', workers: 1, testMatch: ['**/e2e/faults/*.spec.ts', '**/coming-back.spec.ts'] },
    {
      name: 'bench',
      workers: 1,
      testDir: 'tests/bench',
      testMatch: '*.bench.ts',
      timeout: 1_800_000,
      expect: { timeout: 120_000 },
    },
  ],
});
