import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Plugin, Rolldown } from 'vite';

export type Chunk = Pick<Rolldown.OutputChunk, 'fileName' | 'imports' | 'moduleIds'>;

export interface Size {
  what: string;
  /** Gzipped, like the limit. */
  bytes: number;
  limit?: number;
}

const ENTRY = 'src/ui/main.tsx';

/** What a person waits for, by the modules that must be loaded before it shows, and the heaviest of `oneOf`. */
const BUDGETS = [
  { what: 'The first screen’s script', modules: [ENTRY], limit: 150_000 },
  {
    what: 'A phone’s script up to Today',
    modules: [ENTRY, 'src/ui/player/PlayerApp.tsx', 'src/ui/player/Today.tsx'],
    oneOf: /\/src\/rules\/[^/]+\/index\.ts$/,
    limit: 200_000,
  },
];

/** The files that hold these modules, and all that those import at once. */
export function filesFor(modules: string[], chunks: Chunk[]): Set<string> {
  const files = new Set<string>();
  for (const module of modules) {
    const chunk = chunks.find(({ moduleIds }) => moduleIds.some((id) => id.endsWith(`/${module}`)));
    if (!chunk) throw new Error(`The size budget names ${module}, which is not in the build.`);
    files.add(chunk.fileName);
  }
  // A set's iterator also visits what is added on the way.
  for (const file of files)
    for (const imported of chunks.find(({ fileName }) => fileName === file)?.imports ?? [])
      files.add(imported);
  return files;
}

export function measure(folder: string, chunks: Chunk[]): Size[] {
  const sizeOf = (files: Iterable<string>): number =>
    [...files].reduce((total, file) => total + gzipSync(readFileSync(join(folder, file))).length, 0);
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.js'),
  );
  return [
    ...BUDGETS.map(({ what, modules, oneOf, limit }) => {
      const choices = chunks.flatMap(({ moduleIds }) => moduleIds.filter((id) => oneOf?.test(id)));
      const sizes = [modules, ...choices.map((id) => [...modules, id.slice(1)])].map((all) =>
        sizeOf(filesFor(all, chunks)),
      );
      return { what, bytes: Math.max(...sizes), limit };
    }),
    { what: 'All script', bytes: sizeOf(all) },
  ];
}

/** Tells each size, and throws at one that is over its limit. */
export function enforce(sizes: Size[], tell: (line: string) => void): void {
  for (const { what, bytes, limit } of sizes) {
    const allowed = limit ? `, of ${limit / 1000} kB allowed` : '';
    const line = `${what} is ${(bytes / 1000).toFixed(1)} kB gzipped${allowed}.`;
    if (limit && bytes > limit) throw new Error(line);
    tell(line);
  }
}

/** Fails the build if the app has grown too heavy for a cheap phone. */
export function budget(folder: string): Plugin {
  let chunks: Chunk[] | undefined;
  return {
    name: 'budget',
    apply: 'build',
    enforce: 'post',
    writeBundle(_, bundle) {
      chunks = Object.values(bundle)
        .filter((file) => file.type === 'chunk')
        .map(({ fileName, imports, moduleIds }) => ({ fileName, imports, moduleIds }));
    },
    closeBundle: {
      // After the service worker has been written, which counts in the total.
      order: 'post',
      sequential: true,
      handler(failure) {
        if (chunks && !failure) enforce(measure(folder, chunks), (line) => this.info(line));
      },
    },
  };
}
