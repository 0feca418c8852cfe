import { fileURLToPath } from 'node:url';

const source = (path: string): string => fileURLToPath(new URL(`../src/${path}`, import.meta.url));

/** What the build gives our libraries in place of what they ask for. */
export const ALIASES = [
  // Our own links carry y-webrtc's messages, so it must not open connections itself.
  { find: 'simple-peer/simplepeer.min.js', replacement: source('link/transport/idle-peer.ts') },
  // Its usual build is compiled for browsers that have no service worker.
  { find: /^dexie$/, replacement: 'dexie/dist/modern/dexie.mjs' },
  // Each of Lucide's icons imports the component that draws it by this name.
  { find: /^\.\.\/Icon$/, replacement: source('ui/controls/Icon.tsx') },
];
