import solid from 'vite-plugin-solid';
import { defineConfig } from 'vitest/config';
import { ALIASES } from './build/aliases.ts';
import { glyphs } from './build/glyphs.ts';

export default defineConfig({
  test: {
    projects: [
      {
        resolve: { alias: ALIASES },
        test: {
          name: 'unit',
          server: { deps: { inline: ['y-webrtc'] } },
          environment: 'node',
          include: ['tests/unit/**/*.test.ts'],
          setupFiles: ['tests/unit/setup.ts'],
          // Only to end a test that hangs: a busy machine takes a minute over the longest properties.
          testTimeout: 180_000,
        },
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
