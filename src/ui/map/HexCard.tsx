import { createEffect, createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js';
import { withRanges } from '../../dice/ranges';
import type { Fact } from '../../engine/runner/requests';
import { bearing, cellName, type Hex, hexToKey, type Legend, sameHex } from '../../hex/hex';
import type { KnownHex, KnownSite } from '../../world/chart';
import { groundName } from '../../world/land';
import { Facts } from '../controls/Facts';
import { X } from '../controls/icons';
import { Prose } from '../controls/Prose';
import { placeName } from '../journal/wording';

/** The card's heading names the first. */
function KnownSites(props: { sites: readonly KnownSite[] }): JSX.Element {
  return (
    <Index each={props.sites}>
      {(site, index) => (
        <>
          <Show when={index > 0}>
            <h3>{site().name}</h3>
          </Show>
          <Prose text={withRanges(site().description)} />
        </>
      )}
    </Index>
  );
}

/** What there is to say about the tapped hex. */
export function HexCard(props: {
  hex: Hex;
  party: Hex;
  land: Pick<KnownHex, 'terrain' | 'ownName' | 'paths' | 'sites'> | undefined;
  name?: string;
  label?: string;
  map: Legend;
  /** The GM's key, in place of what the party knows of the hex's sites. */
  written?: JSX.Element;
  facts: Fact[];
  onClose: () => void;
  actions: JSX.Element;
  children?: JSX.Element;
}): JSX.Element {
  const outline = (): string =>
    [
      sameHex(props.hex, props.party) ? 'The party is here' : bearing(props.party, props.hex, props.map),
      ...(props.label && !props.map.gridMiles ? [props.label] : []),
      ...(props.land ? [groundName(props.land), ...Object.keys(props.land.paths)] : []),
    ].join(' · ');
  const [card, setCard] = createSignal<HTMLElement>();
  const key = createMemo(() => hexToKey(props.hex));
  createEffect(on([card, key], ([element]) => element && (element.scrollTop = 0)));
  return (
    <section ref={setCard} class="card stack hex-card" aria-label={`The chosen ${cellName(props.map)}`}>
      <header class="spread">
        <div>
          <h2>{props.name || placeName(props.land)}</h2>
          <small>{outline()}</small>
        </div>
        <button class="quiet" onClick={() => props.onClose()}>
          <X /> Close
        </button>
      </header>
      <div class="row">{props.actions}</div>
      {props.written ?? <KnownSites sites={props.land?.sites ?? []} />}
      <Facts facts={props.facts} />
      {props.children}
    </section>
  );
}
