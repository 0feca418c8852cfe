import { fileURLToPath } from 'node:url';

const source = (path: string): string => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** Lighter stand-ins for parts of our libraries. */
export const ALIASES = [
  { find: 'simple-peer/simplepeer.min.js', replacement: source('link/idle-peer.ts') },
  { find: /^d3-(transition|interpolate)$/, replacement: source('ui/map/no-transitions.ts') },
  // Its usual build is compiled for browsers that have no service worker.
  { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' },
];
