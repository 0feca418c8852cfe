import { resolve } from 'node:path';
import { normalizePath, type Rolldown } from 'vite';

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
