import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { chartOf } from '../../campaign/view/view';
import { bearing, distance, type Hex, keyToHex, sameHex, shift } from '../../hex/hex';
import { type KnownHex, type KnownSite, partyMap } from '../../world/chart';
import { groundName } from '../../world/land';
import { Glyph } from '../controls/Glyph';
import { SITE_GLYPHS } from '../map/palette';
import { useSeat } from '../player/seat';
import { ListButton } from './ListButton';
import { PlaceList, placeSearch, SearchField } from './PlaceList';

interface Place {
  hex: Hex;
  known: KnownHex;
  site: KnownSite;
}

const matching = placeSearch(
  ({ site }: Place) => site,
  ({ name }) => [name],
  ({ kind, description }) => [kind, description],
);

function Places(props: { onPick: (hex: Hex) => void }): JSX.Element {
  const { view } = useSeat();
  const [sought, setSought] = createSignal('');
  const places = createMemo(() => {
    const { position } = view().standing;
    return Object.entries(partyMap(chartOf(view())))
      .flatMap(([key, known]) => known.sites.map((site): Place => ({ hex: keyToHex(key), known, site })))
      .sort(
        (a, b) =>
          distance(position, a.hex) - distance(position, b.hex) || a.site.name.localeCompare(b.site.name),
      );
  });
  const shown = createMemo(() => matching(places(), sought()));

  function outline({ hex, known }: Place): string {
    const { standing, table } = view();
    const from = table.gridMiles ? shift(standing.position, standing.partWay) : standing.position;
    const way = sameHex(from, hex) ? 'We are here' : bearing(from, hex, table);
    // A party that knows it is lost has no bearing on anything.
    return [!standing.disoriented && way, groundName(known), known.visited && 'visited']
      .filter(Boolean)
      .join(' · ');
  }

  function pickFirst(): void {
    const [first] = shown();
    if (first && sought().trim()) props.onPick(first.hex);
  }

  return (
    <Show
      when={places().length > 0}
      fallback={
        <p class="empty">
          The party knows of no places yet. Travel and explore, and they will be listed here.
        </p>
      }
    >
      <SearchField label="Search" onInput={setSought} onEnter={pickFirst} />
      <small role="status">{shown().length === 0 ? 'Nothing matches. Try fewer words.' : ''}</small>
      <PlaceList places={shown()} query={sought()} onPick={({ hex }) => props.onPick(hex)}>
        {(place) => (
          <span class="grow">
            <span class="place-name">
              <Glyph name={SITE_GLYPHS[place().site.kind]} /> {place().site.name}{' '}
            </span>
            <small>{outline(place())}</small>
          </span>
        )}
      </PlaceList>
    </Show>
  );
}

/** The players' gazetteer: a button on their map. */
export function KnownPlaces(props: { onPick: (hex: Hex) => void }): JSX.Element {
  const { view } = useSeat();
  return (
    <ListButton label="Places" title="Places we know" map={view().table}>
      {(close) => (
        <Places
          onPick={(hex) => {
            close();
            props.onPick(hex);
          }}
        />
      )}
    </ListButton>
  );
}
