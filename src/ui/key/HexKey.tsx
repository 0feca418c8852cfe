import { Index, type JSX } from 'solid-js';
import type { Site } from '../../world/land';
import { KeyText } from './KeyText';

/** Entries of a hex's key, for the GM to read. `unrevealed` are those that the party has yet to find. */
export function HexKey(props: {
  sites: readonly Site[];
  unrevealed: readonly Site[];
  /** Buttons for one entry. */
  actions?: (site: Site) => JSX.Element;
}): JSX.Element {
  return (
    <Index each={props.sites}>
      {(site) => (
        <section>
          <h3>{site().name}</h3>
          <KeyText text={site().description} />
          <KeyText text={site().notes} />
          {props.actions?.(site())}
        </section>
      )}
    </Index>
  );
}
