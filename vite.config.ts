import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { ALIASES } from './build/aliases.ts';
import { browsers } from './build/browsers.ts';
import { budget } from './build/budget.ts';
import { glyphs } from './build/glyphs.ts';
import { compileEarly, fetchEarly, gmGroups } from './build/start-chunks.ts';
import { workerChunks } from './build/worker-chunks.ts';

const app = defineConfig({
  // Relative addresses, so that the app works from any sub-path.
  base: './',
  build: {
    outDir: 'dist/app',
    license: { fileName: 'licences.md' },
    // So that a page which has fetched every script needs nothing more: see cli/serve-lan.ts.
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // The GM imports every rule set and a phone loads one; the groups below keep each in its own file for both.
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      output: {
        // A few large files start sooner and weigh less than many small ones.
        codeSplitting: {
          groups: [
            // The worker loads these too, so they must not touch the page. What only the GM's screens need is left out.
            {
              name: 'engine',
              test: /src\/(dice|hex|engine)\/|src\/world\/(?!editing|chart-undo|table-odds|measuring|gazetteer|region-names|chart-archive|reminders|read-aloud|hex-links|map-image|hex-set|world\.)[^/]+$|forecast\/(role-odds|guess|waypoints)|rules\/load|content\/deeds\/common|node_modules\/valibot\//,
              priority: 5,
            },
            // A group takes what it imports. Shared code must be taken first, or one rule set would drag in another.
            {
              name: (id) =>
                /src\/rules\/(?!own\/(?:schema|mistakes))([\w-]+)\//.exec(id)?.[1]?.concat('-rules') ?? null,
              priority: 4,
            },
            { name: 'forecast', test: /src\/(forecast|rules)\//, priority: 3 },
            { name: 'first', tags: ['$initial'], test: (id) => !id.includes('planner/worker'), priority: 2 },
            { name: 'seat', test: /ui\/player\/PlayerApp|lucide-solid/, priority: 1 },
            ...gmGroups(),
          ],
        },
      },
    },
  },
  resolve: { alias: ALIASES },
  // So that the worker that reads imports can load its reader of workbooks only when it meets one.
  worker: { format: 'es' },
  plugins: [
    browsers(),
    solid(),
    glyphs(),
    workerChunks(),
    compileEarly(),
    fetchEarly(),
    VitePWA({
      // A new version waits to be asked: it never reloads the page under the user.
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{html,js,css,woff2,svg,png}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: 'Hexfare',
        short_name: 'Hexfare',
        description: 'Wilderness travel for tabletop role-playing games.',
        display: 'standalone',
        background_color: '#f3e9d2',
        theme_color: '#f3e9d2',
        icons: [192, 512].flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
    }),
    budget('dist/app'),
  ],
});

/** With its libraries inside it, like the app, so that installing it fetches nothing else. */
const command = defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: { outDir: 'dist/cli', license: { fileName: 'licences.md' } },
});

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
