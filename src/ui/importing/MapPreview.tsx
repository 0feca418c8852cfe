import { createMemo, createSignal, type JSX } from 'solid-js';
import { replaceMap } from '../../campaign/moves/replacing-maps';
import { DAYS_KEPT } from '../../campaign/retention';
import { draftToAtlas, type MapDraft, unknownKinds } from '../../formats/maps/map-draft';
import type { Terrain, Values } from '../../world/land';
import { Fields } from '../controls/FieldControl';
import { useGm } from '../gm/gm';
import { AtlasPreview } from '../world/AtlasPreview';
import { TERRAIN_OPTIONS } from '../world/paints';

export function MapPreview(props: { draft: MapDraft; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [chosen, setChosen] = createSignal<Values>({});
  const atlas = createMemo(() =>
    draftToAtlas(
      props.draft,
      Object.fromEntries(
        Object.entries(chosen()).map(([kind, terrain]) => [
          kind,
          (terrain || undefined) as Terrain | undefined,
        ]),
      ),
    ),
  );
  const options = [{ value: '', label: 'Ask me when needed' }, ...TERRAIN_OPTIONS];
  return (
    <>
      <AtlasPreview atlas={atlas()} />
      <Fields
        class="grid wide"
        fields={unknownKinds(props.draft).map(([id]) => ({
          id,
          label: `“${id}” is`,
          type: 'select',
          initial: '',
          options,
        }))}
        values={chosen()}
        onChange={(changes) => setChosen({ ...chosen(), ...changes })}
      />
      <p class="muted">
        This takes the place of your map, and the party starts afresh at the marker. Your map stays under
        Earlier maps for {DAYS_KEPT} days, with its pins and all that the party knows of it.
      </p>
      <button
        class="primary"
        onClick={() => {
          gm.editWorld('Import map', replaceMap(atlas(), Date.now()));
          props.onDone();
        }}
      >
        Use these {props.draft.hexes.length} hexes
      </button>
    </>
  );
}
