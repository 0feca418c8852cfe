import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

/** The pages that the app is measured against, built and cached as it is. */
export default defineConfig({
  root: here('.'),
  base: './',
  plugins: [solid(), VitePWA({ manifest: false, workbox: { clientsClaim: true, navigateFallback: null } })],
  build: {
    outDir: here('../../../dist/bare'),
    emptyOutDir: true,
    rolldownOptions: {
      input: ['start', 'roll', 'pan', 'forecast', 'suggest-roles'].map((page) => here(`${page}.html`)),
    },
  },
});
