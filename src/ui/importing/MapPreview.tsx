import { createMemo, createSignal, type JSX } from 'solid-js';
import { replaceMap } from '../../campaign/moves/replacing-maps';
import { DAYS_KEPT } from '../../campaign/retention';
import { type ChosenPaints, draftToAtlas, type MapDraft } from '../../formats/maps/map-draft';
import { guessTerrain } from '../../formats/maps/map-words';
import { useGm } from '../gm/gm';
import { AtlasPreview } from '../world/AtlasPreview';
import { TerrainWords } from './TerrainWords';

export function MapPreview(props: { draft: MapDraft; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [chosen, setChosen] = createSignal<ChosenPaints>(new Map());
  const atlas = createMemo(() => draftToAtlas(props.draft, chosen()));
  return (
    <>
      <AtlasPreview atlas={atlas()} />
      <TerrainWords
        draft={props.draft}
        guess={guessTerrain}
        chosen={chosen()}
        none="Ask me when needed"
        onChange={setChosen}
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
