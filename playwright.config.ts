import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'tests/e2e',
  // Each test runs several browsers of its own.
  workers: 1,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'quick', testIgnore: '**/e2e/faults/*.spec.ts' },
    { name: 'faults', testMatch: ['**/e2e/faults/*.spec.ts', '**/coming-back.spec.ts'] },
    {
      name: 'bench',
      testDir: 'tests/bench',
      testMatch: '*.bench.ts',
      timeout: 1_800_000,
      expect: { timeout: 120_000 },
    },
  ],
});
