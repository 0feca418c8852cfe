import { createSignal, type JSX } from 'solid-js';
import common from 'virtual:glyphs';

const [forMaps, setForMaps] = createSignal<Record<string, string>>();

/** The map's glyphs are fetched when one is first shown. Until then, or if they do not come, its square is blank. */
function outlineOf(name: string): string | undefined {
  if (name && !common[name] && !forMaps())
    import('virtual:terrain-glyphs').then(
      ({ default: outlines }) => setForMaps(outlines),
      () => undefined,
    );
  return common[name] ?? forMaps()?.[name];
}

export function Glyph(props: { name: string }): JSX.Element {
  return (
    <svg class="glyph" viewBox="0 0 512 512" aria-hidden="true">
      <path fill="currentColor" d={outlineOf(props.name)} />
    </svg>
  );
}

/** Footprints for someone with no role. */
export function RoleGlyph(props: { role: { glyph: string } | undefined }): JSX.Element {
  return <Glyph name={props.role?.glyph ?? 'boot-prints'} />;
}
