import { type Accessor, createMemo, createSignal, on, onCleanup } from 'solid-js';
import type { ShownArt } from '../../campaign/view/shown-art';
import type { ArtStore } from '../../storage/art-store';
import type { Art } from '../map/picture';
import { PatchPainter } from './patch-painter';

/** While patches pour in, the map is painted again no oftener than this. */
const REPAINT_MS = 300;

/** A phone's patches, for its map. It is another object whenever more have arrived. */
export function createStoredArt(
  store: ArtStore,
  shown: Accessor<ShownArt | null>,
): Accessor<Art | undefined> {
  const painter = new PatchPainter(store);
  const [arrivals, announce] = createSignal(undefined, { equals: false });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = store.subscribe(() => {
    timer ??= setTimeout(() => announce((timer = undefined)), REPAINT_MS);
  });
  onCleanup(() => {
    stop();
    clearTimeout(timer);
    painter.close();
  });
  const listed = createMemo(shown);
  const art = createMemo(on([listed, arrivals], () => painter.artOf(listed())));
  return art;
}
