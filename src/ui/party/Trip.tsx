import { For, type JSX, Show } from 'solid-js';
import type { TripRecord } from '../../campaign/record/shares';
import type { RuleSet } from '../../engine/contract/rule-set';
import { counted } from '../../engine/text/words';
import { Facts } from '../controls/Facts';

/** A character's record of the trip, folded under its length. */
export function Trip(props: { trip: TripRecord; ruleSet: RuleSet }): JSX.Element {
  const roles = (): string =>
    Object.entries(props.trip.roles)
      .toSorted(([, a], [, b]) => b - a)
      .flatMap(([id, turns]) => {
        const role = props.ruleSet.roles.find((each) => each.id === id);
        return role ? `${role.name} ×${turns}` : [];
      })
      .join(', ');
  const facts = (): { label: string; value: string }[] =>
    [
      { label: 'Roles', value: roles() },
      {
        label: 'Open rolls',
        value: props.trip.rolls > 0 ? `${props.trip.passed} of ${props.trip.rolls} passed` : '',
      },
    ].filter(({ value }) => value);
  return (
    <details class="fold">
      <summary>The trip: {counted(props.trip.days, 'day')}</summary>
      <div class="stack tight">
        <Facts facts={facts()} />
        <Show when={props.trip.moments.length > 0} fallback={<p class="muted">No great moment yet.</p>}>
          <span class="eyebrow">Best moments</span>
          <For each={props.trip.moments}>
            {({ day, text }) => (
              <p>
                <strong>Day {day}.</strong> {text}
              </p>
            )}
          </For>
        </Show>
      </div>
    </details>
  );
}
