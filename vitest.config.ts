import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';
import { ALIASES } from './build/aliases.ts';
import { glyphs } from './build/glyphs.ts';

/** These tests touch nothing global, so their files share a process and load the rules once. */
const PURE = 'tests/unit/{content,dice,forecast,formats,hex,rules,world}/**/*.test.ts';

const IN_NODE = {
  server: { deps: { inline: ['y-webrtc'] } },
  setupFiles: ['tests/unit/setup.ts'],
  // Only to end a test that hangs: a busy machine takes a minute over the longest properties.
  testTimeout: 180_000,
};

export default defineConfig({
  test: {
    // Vitest would leave a core idle, which on two cores is half the machine.
    maxWorkers: '100%',
    projects: [
      { resolve: { alias: ALIASES }, test: { ...IN_NODE, name: 'pure', include: [PURE], isolate: false } },
      {
        resolve: { alias: ALIASES },
        test: { ...IN_NODE, name: 'unit', include: ['tests/unit/**/*.test.ts'], exclude: [PURE] },
      },
      {
        test: {
          name: 'install',
          include: ['tests/install/*.test.ts'],
          testTimeout: 600_000,
        },
      },
      {
        plugins: [solid(), glyphs()],
        test: {
          name: 'components',
          environment: 'jsdom',
          include: ['tests/unit/**/*.test.tsx'],
          testTimeout: 60_000,
        },
      },
    ],
  },
});
