import type { Plugin } from 'vite';

const SUFFIX = '?worker-chunk';

/** `import url from './x?worker-chunk'`. Vite would bundle a worker apart, with a second copy of all the rules. */
export function workerChunks(): Plugin {
  let building = false;
  return {
    name: 'worker-chunks',
    enforce: 'pre',
    configResolved: ({ command }) => void (building = command === 'build'),
    load(id) {
      if (!id.endsWith(SUFFIX)) return null;
      const file = id.slice(0, -SUFFIX.length);
      if (!building) return `export default ${JSON.stringify(`/@fs/${file}`)};`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: file })};`;
    },
  };
}
