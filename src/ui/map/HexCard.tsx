import { Index, type JSX } from 'solid-js';
import type { Fact } from '../../engine/runner/requests';
import { bearing, cellName, type Hex, type Legend, sameHex } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import { terrainName } from '../../world/land';
import { Facts } from '../controls/Facts';
import { X } from '../controls/icons';
import { placeName } from '../journal/wording';

/** What there is to say about the tapped hex. */
export function HexCard(props: {
  hex: Hex;
  party: Hex;
  land: Pick<KnownHex, 'terrain' | 'paths' | 'sites'> | undefined;
  name?: string;
  label?: string;
  map: Legend;
  facts: Fact[];
  onClose: () => void;
  actions: JSX.Element;
  children?: JSX.Element;
}): JSX.Element {
  const outline = (): string =>
    [
      sameHex(props.hex, props.party) ? 'The party is here' : bearing(props.party, props.hex, props.map),
      ...(props.label && !props.map.gridMiles ? [props.label] : []),
      ...(props.land ? [terrainName(props.land.terrain), ...Object.keys(props.land.paths)] : []),
    ].join(' · ');
  return (
    <section class="card stack hex-card" aria-label={`The chosen ${cellName(props.map)}`}>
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
      <Index each={props.land?.sites}>
        {(site) => (
          <p>
            <em>{site().description}</em>
          </p>
        )}
      </Index>
      <Facts facts={props.facts} />
      {props.children}
    </section>
  );
}
