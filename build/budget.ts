import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin } from 'vite';

/** Bytes, gzipped. */
const MOST = { 'The first screen’s script': 150_000, 'All script': 400_000 };

function scriptSizes(folder: string): Record<keyof typeof MOST, number> {
  const sizeOf = (files: string[]): number =>
    files.reduce((total, file) => total + gzipSync(readFileSync(join(folder, file))).length, 0);
  const scripts = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.js'),
  );
  // The page names its entry, and preloads all that the entry imports.
  const named = [...readFileSync(join(folder, 'index.html'), 'utf8').matchAll(/(?:src|href)="([^"]+\.js)"/g)];
  return {
    'The first screen’s script': sizeOf(named.map(([, file = '']) => file)),
    'All script': sizeOf(scripts),
  };
}

/** Fails the build if the app has grown too heavy for a cheap phone. */
export function budget(folder: string): Plugin {
  return {
    name: 'budget',
    apply: 'build',
    enforce: 'post',
    closeBundle: {
      // After the service worker has been written, which counts too.
      order: 'post',
      sequential: true,
      handler(failure) {
        for (const [what, bytes] of failure ? [] : Object.entries(scriptSizes(folder))) {
          const most = MOST[what as keyof typeof MOST];
          const line = `${what} is ${(bytes / 1000).toFixed(1)} kB gzipped, of ${most / 1000} kB allowed.`;
          if (bytes > most) this.error(line);
          this.info(line);
        }
      },
    },
  };
}
