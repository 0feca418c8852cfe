import { resolve } from 'node:path';
import { normalizePath, type Plugin, type Rolldown } from 'vite';
import { filesFor } from './budget.ts';
import { admitting } from './inline-script.ts';

type Graph = Pick<Rolldown.ChunkingContext, 'getModuleInfo'>;

const pathOf = (module: string): string => normalizePath(resolve(module));

/** The modules that `entry` imports at once, and with `later` also those that it imports when it needs them. */
function reachedFrom(entry: string, graph: Graph, later: boolean): Set<string> {
  const reached = new Set([entry]);
  // A set's iterator also visits what is added on the way.
  for (const id of reached) {
    const { importedIds = [], dynamicallyImportedIds = [] } = graph.getModuleInfo(id) ?? {};
    for (const each of later ? [...importedIds, ...dynamicallyImportedIds] : importedIds) reached.add(each);
  }
  return reached;
}

/**
 * Left to itself the bundler cuts what the GM's first screen needs into some fifty files, and each is a round trip to the
 * service worker. These groups make it two: what phones also load in time, and the rest.
 */
export function gmGroups(): Rolldown.CodeSplittingGroup[] {
  let reached: Record<'gm' | 'phone' | 'worker', Set<string>> | undefined;
  function groupOf(id: string, graph: Graph): string | null {
    reached ??= {
      gm: reachedFrom(pathOf('src/ui/gm/GmApp.tsx'), graph, false),
      phone: reachedFrom(pathOf('src/ui/player/PlayerApp.tsx'), graph, true),
      worker: reachedFrom(pathOf('src/ui/planner/worker.ts'), graph, true),
    };
    // The worker must load nothing that touches the page.
    if (!reached.gm.has(id) || reached.worker.has(id)) return null;
    if (!reached.phone.has(id)) return 'gm';
    // A phone must not be made to load every rule set for the sake of its link or its map.
    return reachedFrom(id, graph, false).has(pathOf('src/rules/index.ts')) ? null : 'common';
  }
  return ['common', 'gm'].map((group) => ({
    name: (id, graph) => (groupOf(id, graph) === group ? group : null),
  }));
}

/** Asks Chromium to compile the first screens' script whole and in the background, not piecemeal as it is first run. */
export function compileEarly(): Plugin {
  return {
    name: 'compile-early',
    generateBundle: {
      // The comment counts only on a file's first line, and Vite puts its list of imports above any banner.
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && /^(index|engine|seat|gm|common)$|-rules$/.test(file.name))
            file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
      },
    },
  };
}

/** By the first word of the address, as in `ui/route.ts`. */
const SCREENS = { gm: 'src/ui/gm/GmApp.tsx', seat: 'src/ui/player/PlayerApp.tsx' };

/** A page that opens at a campaign or a seat fetches that script beside the app's first, and not once that has run. */
export function fetchEarly(): Plugin {
  return {
    name: 'fetch-early',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
        const files = Object.entries(SCREENS).map(([side, module]) => [
          side,
          [...filesFor([module], chunks)].filter((file) => !html.includes(file)),
        ]);
        const script = `new Map(${JSON.stringify(files)}).get(location.hash.split('/')[1])?.forEach((href) =>
document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href })))`;
        // Below the styles, it would wait for them.
        return admitting(html, script).replace('<link rel="stylesheet"', `<script>${script}</script>\n$&`);
      },
    },
  };
}
