import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import solid from 'vite-plugin-solid';
import { glyphs } from './build/glyphs.ts';

const app = defineConfig({
  // Relative addresses, so that the app works from any sub-path.
  base: './',
  build: { outDir: 'dist/app' },
  plugins: [
    solid(),
    glyphs(),
    VitePWA({
      // A new version waits to be asked: it never reloads the page under the user.
      registerType: 'prompt',
      workbox: { globPatterns: ['**/*.{html,js,css,woff2,svg,png}'], clientsClaim: true },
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
  ],
});

const command = defineConfig({ publicDir: false, build: { outDir: 'dist/cli' } });

export default defineConfig(({ isSsrBuild }) => (isSsrBuild ? command : app));
