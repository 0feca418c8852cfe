import { For, type JSX, Show } from 'solid-js';
import { type Field, whole } from '../../engine/contract/fields';
import { capitalised } from '../../engine/text/words';
import type { Legend } from '../../hex/hex';
import { distanceName } from '../../hex/scale';
import { FARTHEST_SIGHT, OPENING_NAMES, openingOf } from '../../world/key';
import {
  type Opening,
  OPENINGS,
  type Site,
  SITE_KINDS,
  type SiteKind,
  type Tier,
  TIERS,
} from '../../world/land';
import { FieldControl } from '../controls/FieldControl';
import { RefreshCw } from '../controls/icons';
import { NameInput } from '../controls/NameInput';
import { TextArea } from '../controls/TextArea';

const KIND: Field = {
  id: 'kind',
  label: 'Kind',
  type: 'select',
  initial: 'other',
  options: SITE_KINDS.map((value) => ({ value, label: capitalised(value) })),
};

const OPENS: Field = {
  id: 'opens',
  label: 'Opens a scene',
  type: 'select',
  initial: 'first',
  options: OPENINGS.map((value) => ({ value, label: OPENING_NAMES[value] })),
};

const TIER_HINTS: Record<Tier, string> = {
  landmark: 'The players see its name from next door, and meet it on entering.',
  hidden: 'The party finds it by exploring here.',
  secret: 'The players learn nothing of it until you reveal it.',
};

function sightField({ gridMiles, unit }: Legend): Field {
  if (!gridMiles) return whole('sight', 'Visible from (hexes)', 1, 1, FARTHEST_SIGHT);
  const options = Array.from({ length: FARTHEST_SIGHT }, (_, index) => ({
    value: index + 1,
    label: distanceName((index + 1) * gridMiles, { unit }, 0),
  }));
  return { id: 'sight', label: 'Visible from', type: 'select', initial: 1, options };
}

/** One entry of a key. The tier comes after the texts, since a landmark may reach the phones at once. */
export function SiteForm(props: {
  site: Site;
  map: Legend;
  onChange: (changes: Partial<Site>) => void;
  onReroll: () => void;
  children: JSX.Element;
}): JSX.Element {
  return (
    <section class="card stack site-form">
      <div class="site-fields">
        <NameInput
          label="Entry’s name"
          value={props.site.name}
          onChange={(name) => props.onChange({ name })}
        />
        <FieldControl
          field={KIND}
          value={props.site.kind}
          onChange={(kind) => props.onChange({ kind: kind as SiteKind })}
        />
      </div>
      <TextArea
        label="Read aloud"
        long
        value={props.site.description}
        onChange={(description) => props.onChange({ description })}
      />
      <TextArea
        label="For the GM"
        long
        value={props.site.notes}
        onChange={(notes) => props.onChange({ notes })}
      />
      <div class="field">
        <span class="label" aria-hidden="true">
          Tier
        </span>
        {/* Not radio buttons, whose arrow keys would choose Landmark on the way to another. */}
        <div class="tiers" role="group" aria-label="Tier">
          <For each={TIERS}>
            {(tier) => (
              <button
                class="tool"
                aria-pressed={props.site.tier === tier}
                onClick={() => props.onChange({ tier })}
              >
                {capitalised(tier)}
              </button>
            )}
          </For>
        </div>
        <small>{TIER_HINTS[props.site.tier]}</small>
      </div>
      <div class="site-fields">
        <FieldControl
          field={OPENS}
          value={openingOf(props.site)}
          onChange={(opens) => props.onChange({ opens: opens as Opening })}
        />
        <Show when={props.site.tier === 'landmark'}>
          <FieldControl
            field={sightField(props.map)}
            value={props.site.visibleFrom ?? 1}
            onChange={(hexes) => props.onChange({ visibleFrom: Number(hexes) })}
          />
        </Show>
      </div>
      <button onClick={() => props.onReroll()}>
        <RefreshCw /> {props.site.name ? 'Reroll this entry' : 'Roll an entry'}
      </button>
      {props.children}
    </section>
  );
}
