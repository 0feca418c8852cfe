import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';
import { admitting } from './inline-script.ts';

/** The oldest that have all that the app uses. `browser-check.js` tests for the feature that sets each. */
const OLDEST = [
  { name: 'iOS or Safari', version: '16.4', targets: ['ios', 'safari'] },
  { name: 'Chrome or Edge', version: '111', targets: ['chrome', 'edge'] },
  // It is Chrome 111 inside.
  { name: 'Samsung Internet', version: '22', targets: [] },
  { name: 'Firefox', version: '125', targets: ['firefox'] },
];

/** Compiles for the oldest browsers, and puts a check in the page that tells an older one so. */
export function browsers(): Plugin {
  return {
    name: 'browsers',
    config: () => ({
      build: { target: OLDEST.flatMap(({ version, targets }) => targets.map((each) => each + version)) },
    }),
    transformIndexHtml(html) {
      // Inline, so that it costs no request and is there offline.
      const script = readFileSync(new URL('browser-check.js', import.meta.url), 'utf8')
        .replace(/^\s*(\/\/.*)?/gm, '')
        .replace('OLDEST', JSON.stringify(OLDEST.map(({ name, version }) => `${name} ${version}`)));
      return {
        html: admitting(html, script),
        tags: [{ tag: 'script', children: script, injectTo: 'body' }],
      };
    },
  };
}
