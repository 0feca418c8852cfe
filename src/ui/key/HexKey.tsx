import { type JSX, Show } from 'solid-js';
import { capitalised } from '../../engine/text/words';
import type { Site } from '../../world/land';
import { ForById } from '../controls/ForById';
import { Glyph } from '../controls/Glyph';
import { EyeOff, Megaphone } from '../controls/icons';
import { useGm } from '../gm/gm';
import { guidedNotes } from '../gm/scene/guidance';
import { JobsDone } from '../gm/scene/JobsDone';
import { SITE_GLYPHS } from '../map/palette';
import { KeyText } from './KeyText';

/** "Landmark", "Hidden" or "Hidden, found". */
export function TierChip(props: { site: Pick<Site, 'tier'>; unrevealed: boolean }): JSX.Element {
  return (
    <span class="chip tier" classList={{ unrevealed: props.unrevealed }}>
      {capitalised(props.site.tier)}
      {props.site.tier !== 'landmark' && !props.unrevealed && ', found'}
    </span>
  );
}

function Entry(props: { site: Site; unrevealed: boolean; children: JSX.Element }): JSX.Element {
  const gm = useGm();
  return (
    <section class="key-entry stack tight">
      <div class="row">
        <strong class="entry-name">
          <Glyph name={SITE_GLYPHS[props.site.kind]} /> {props.site.name}
        </strong>
        <TierChip site={props.site} unrevealed={props.unrevealed} />
      </div>
      <Show when={props.site.description}>
        <div class="key-text aloud">
          <small>
            <Megaphone /> {props.unrevealed ? 'Read aloud once it is found' : 'Read aloud'}
          </small>
          <KeyText text={props.site.description} />
        </div>
      </Show>
      <Show when={props.site.notes}>
        <div class="key-text for-gm">
          <small>
            <EyeOff /> For the GM
          </small>
          <KeyText text={guidedNotes(gm, props.site)} />
        </div>
      </Show>
      <JobsDone sites={[props.site.id]} />
      {props.children}
    </section>
  );
}

/** Entries of a hex's key, for the GM to read. `unrevealed` are those that the party has yet to find. */
export function HexKey(props: {
  sites: readonly Site[];
  unrevealed: readonly Site[];
  /** Buttons for one entry. */
  actions?: (site: Site) => JSX.Element;
}): JSX.Element {
  // By id, so that what was rolled for one entry never shows in another.
  return (
    <ForById each={props.sites}>
      {(site) => (
        <Entry site={site()} unrevealed={props.unrevealed.some(({ id }) => id === site().id)}>
          {props.actions?.(site())}
        </Entry>
      )}
    </ForById>
  );
}
