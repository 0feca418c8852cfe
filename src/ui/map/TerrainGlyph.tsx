import type { JSX } from 'solid-js';
import { OUTLINES } from './outlines';

/** Unlike `Glyph`, it has the map’s glyphs at once. */
export function TerrainGlyph(props: { name: string }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 512 512" aria-hidden="true">
      <path fill="currentColor" d={OUTLINES[props.name]} />
    </svg>
  );
}
