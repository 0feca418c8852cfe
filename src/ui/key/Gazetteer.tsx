import { type Accessor, createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { counted } from '../../engine/text/words';
import { bearing, cellName, distance, type Hex, sameHex } from '../../hex/hex';
import { cellToLabel, labelToCell } from '../../hex/numbering';
import { learntOf, unrevealed } from '../../world/chart';
import { hexNumbered, keyedHexes, type Listed } from '../../world/gazetteer';
import { groundName, type Site } from '../../world/land';
import { regionAt } from '../../world/regions';
import { Select } from '../controls/FieldControl';
import { Glyph } from '../controls/Glyph';
import { byName } from '../controls/options';
import { type Gm, useGm } from '../gm/gm';
import { SITE_GLYPHS } from '../map/palette';
import { TierChip } from './HexKey';
import { PlaceList, placeSearch, SearchField } from './PlaceList';

const matching = placeSearch(
  ({ land }: Listed) => land,
  ({ name = '', sites }) => [name, ...sites.map((site) => site.name)],
  ({ sites }) => sites.flatMap(({ kind, description, notes }) => [kind, description, notes]),
);

/** In the order of their numbers; or nearest first, on a map that shows none. */
export function createKeyedHexes(gm: Gm): Accessor<Listed[]> {
  const world = createMemo(() => gm.record().world);
  const keyed = createMemo(() => keyedHexes(world()));
  const listed = createMemo(() => {
    if (!world().numbering.gridMiles) return keyed();
    const { position } = gm.turn().journey;
    return keyed().toSorted((a, b) => distance(position, a.hex) - distance(position, b.hex));
  });
  return listed;
}

/** "forest · The Weald · 3 hexes north · visited" */
export function outlineOf(gm: Gm, hex: Hex, land: Listed['land']): string {
  const [{ world }, { position }] = [gm.record(), gm.turn().journey];
  const isHere = sameHex(hex, position);
  return [
    land.unpainted ? 'unpainted' : groundName(land),
    regionAt(world, hex)?.name,
    isHere ? 'the party is here' : bearing(position, hex, gm.legend()),
    !isHere && learntOf(gm.chart(), hex)?.visited && 'visited',
  ]
    .filter(Boolean)
    .join(' · ');
}

function unrevealedIn(gm: Gm, { hex, land }: Listed): Site[] {
  return unrevealed(land, learntOf(gm.chart(), hex));
}

function Row(props: { listed: Listed }): JSX.Element {
  const gm = useGm();
  const land = (): Listed['land'] => props.listed.land;
  return (
    <>
      <Show when={!gm.record().world.numbering.gridMiles}>
        <strong class="hex-number">{cellToLabel(props.listed.cell)} </strong>
      </Show>
      <span class="grow">
        <Show when={land().name && !land().sites.some(({ name }) => name === land().name)}>
          <strong class="place-name">{land().name} </strong>
        </Show>
        <Index each={land().sites}>
          {(site) => (
            <span class="place-name">
              <Glyph name={SITE_GLYPHS[site().kind]} /> {site().name}{' '}
              <TierChip site={site()} unrevealed={unrevealedIn(gm, props.listed).includes(site())} />{' '}
            </span>
          )}
        </Index>
        <Show when={!land().name && land().sites.length === 0}>
          <span class="place-name">Not keyed yet </span>
        </Show>
        <small>{outlineOf(gm, props.listed.hex, land())}</small>
      </span>
    </>
  );
}

/** Every keyed hex, to search and pick from. `empty` says what to do while there is none. */
export function Gazetteer(props: {
  onPick: (hex: Hex) => void;
  empty: JSX.Element;
  tools?: JSX.Element;
}): JSX.Element {
  const gm = useGm();
  const keyed = createKeyedHexes(gm);
  const [sought, setSought] = createSignal('');
  const [unvisited, setUnvisited] = createSignal(false);
  const [hidden, setHidden] = createSignal(false);
  const [picked, setPicked] = createSignal('');
  const world = createMemo(() => gm.record().world);
  const hasNumbers = (): boolean => !world().numbering.gridMiles;
  // The region that was picked may since have been undone.
  const region = createMemo(() => (world().regions.some(({ id }) => id === picked()) ? picked() : ''));

  const passes = (listed: Listed): boolean =>
    (!region() || listed.land.region === region()) &&
    !(unvisited() && learntOf(gm.chart(), listed.hex)?.visited) &&
    (!hidden() || unrevealedIn(gm, listed).length > 0);
  const numbered = createMemo(() => (hasNumbers() ? hexNumbered(world(), sought()) : undefined));
  const shown = createMemo(() => {
    const found = matching(keyed().filter(passes), sought());
    const first = numbered();
    return first ? [first, ...found.filter(({ hex }) => !sameHex(hex, first.hex))] : found;
  });

  function summary(): string {
    if (hasNumbers() && labelToCell(sought()) && shown().length === 0)
      return `This map has no hex ${sought().trim()}.`;
    if (keyed().length === 0) return '';
    if (shown().length === 0) return 'Nothing matches. Try fewer words, or turn a filter off.';
    if (shown().length !== keyed().length || sought()) return counted(shown().length, 'match', 'matches');
    const cell = cellName(world().numbering);
    return counted(keyed().length, `keyed ${cell}`, hasNumbers() ? 'keyed hexes' : undefined);
  }

  function pickFirst(): void {
    const [first] = shown();
    if (first && sought().trim()) props.onPick(first.hex);
  }

  return (
    <>
      <SearchField
        label={hasNumbers() ? 'Search, or go to a hex by number' : 'Search'}
        onInput={setSought}
        onEnter={pickFirst}
      />
      <div class="row filters" role="group" aria-label="Filters">
        <button class="tool" aria-pressed={unvisited()} onClick={() => setUnvisited(!unvisited())}>
          Unvisited
        </button>
        <button class="tool" aria-pressed={hidden()} onClick={() => setHidden(!hidden())}>
          Still hidden
        </button>
        <Show when={world().regions.length > 0}>
          <label>
            Region
            <Select
              options={[{ value: '', label: 'Any' }, ...byName(world().regions)]}
              value={region()}
              onChange={setPicked}
            />
          </label>
        </Show>
      </div>
      <div class="spread">
        <small role="status">{summary()}</small>
        <Show when={keyed().length > 0}>{props.tools}</Show>
      </div>
      <PlaceList
        places={shown()}
        query={[sought(), unvisited(), hidden(), region()].join()}
        onPick={({ hex }) => props.onPick(hex)}
      >
        {(listed) => <Row listed={listed()} />}
      </PlaceList>
      <Show when={keyed().length === 0 && shown().length === 0}>
        <div class="empty">{props.empty}</div>
      </Show>
    </>
  );
}
