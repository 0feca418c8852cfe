import type { JSX } from 'solid-js';
import outlines from 'virtual:glyphs';

export function Glyph(props: { name: string }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 512 512" aria-hidden="true">
      <path fill="currentColor" d={outlines[props.name]} />
    </svg>
  );
}
