import { createMemo, createSignal, For, type JSX, onMount, Show } from 'solid-js';
import { bringBackMap, deleteExpiredMaps, deleteMap } from '../../campaign/moves/replacing-maps';
import { keptMaps, type ReplacedMap, unpackMap } from '../../campaign/record/replaced-maps';
import { counted } from '../../engine/text/words';
import { useGm } from '../gm/gm';
import { ConfirmButton, DialogButton } from '../controls/Dialog';
import { useNotices } from '../shell/notices';
import { AtlasPreview } from './AtlasPreview';
import { daysLeft } from '../../campaign/retention';
import { timeName } from '../shell/time';

const CAUSES: Record<ReplacedMap['cause'], string> = {
  'new-map': 'Before an import',
  'brought-back': 'Before another was brought back',
  image: 'Before an image was changed',
};

function EarlierMap(props: { map: ReplacedMap; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const notices = useNotices();
  const [state, setState] = createSignal<ReturnType<typeof unpackMap>>();
  const title = (): string => `${CAUSES[props.map.cause]}, on day ${props.map.day}`;
  const facts = (): string[] => [
    timeName(props.map.replacedAt),
    counted(props.map.hexes, 'hex', 'hexes'),
    ...(props.map.images.gm ? ['your image'] : []),
    ...(props.map.images.players ? ['the players’ image'] : []),
    `kept for ${counted(daysLeft(props.map.replacedAt, Date.now()), 'more day')}`,
  ];
  const look = async (): Promise<unknown> => setState(unpackMap(props.map));
  return (
    <section class="card stack" aria-label={title()}>
      <h3>
        {title()}
        <small>{facts().join(' · ')}</small>
      </h3>
      <Show when={state()}>
        {(map) => (
          <AtlasPreview
            atlas={map()}
            unit={gm.legend().unit}
            party={map().whereabouts.position}
            under={{ image: props.map.images.gm ?? props.map.images.players, backdrop: gm.backdrop }}
          />
        )}
      </Show>
      <div class="row">
        <button
          class="primary"
          onClick={() => {
            gm.editWorld('Bring back a map', bringBackMap(props.map.id, Date.now()));
            props.onDone();
          }}
        >
          Bring it back
        </button>
        <Show when={!state()}>
          <button onClick={() => notices.attempt(look())}>Show it</button>
        </Show>
        <ConfirmButton
          label="Delete"
          title="Delete this earlier map?"
          text="Its hexes, pins and images go with it. The map in play is not touched."
          action="Delete it"
          onConfirm={() => gm.editWorld('Delete a map', deleteMap(props.map.id))}
        />
      </div>
    </section>
  );
}

/** The way back to a map that was replaced. It shows only while there is one. */
export function EarlierMaps(): JSX.Element {
  const gm = useGm();
  const maps = createMemo(() => keptMaps(gm.record(), Date.now()));
  onMount(() => {
    if (maps().length < gm.record().history.replacedMaps.length) gm.play(deleteExpiredMaps(Date.now()));
  });
  return (
    <Show when={maps().length > 0}>
      <DialogButton label="Earlier maps" title="Earlier maps" wide>
        {(close) => (
          <>
            <p class="muted">
              A map comes back as it was, with its images, its pins, the party’s place and what the party
              knew. The map in play is put away here in its stead.
            </p>
            <For each={maps()}>{(map) => <EarlierMap map={map} onDone={close} />}</For>
          </>
        )}
      </DialogButton>
    </Show>
  );
}
