import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { Condition } from '../../engine/state/journey';
import { FieldControl } from '../controls/FieldControl';
import { Counter } from './Counter';
import { lasting } from './Health';
import type { PartyActions } from './party-actions';

function AddCondition(props: { partyActions: PartyActions; character: string }): JSX.Element {
  const [days, setDays] = createSignal<number | null>(null);
  const give = (id: unknown): void => {
    const kind = props.partyActions.ruleSet.conditions.find((each) => each.id === id);
    if (!kind) return;
    props.partyActions.change({
      kind: 'afflict',
      character: props.character,
      condition: { id: kind.id, kind: kind.id, name: kind.name, days: days() ?? kind.days },
    });
  };
  return (
    <details class="fold">
      <summary>Add a condition</summary>
      <div class="stack">
        <FieldControl
          field={{
            id: 'days',
            label: 'Days it lasts',
            hint: 'Blank: as usual for the condition',
            type: 'number',
            initial: null,
            min: 1,
            max: 999,
          }}
          value={days()}
          onChange={(value) => setDays(value as number | null)}
        />
        <div class="row">
          <Index each={props.partyActions.ruleSet.conditions}>
            {(kind) => (
              <button data-main onClick={() => give(kind().id)}>
                {kind().name}
              </button>
            )}
          </Index>
        </div>
      </div>
    </details>
  );
}

export function HealthEditor(props: { partyActions: PartyActions; character: string }): JSX.Element {
  const summary = ({ kind, note }: Condition): string | undefined =>
    note || props.partyActions.ruleSet.conditions.find(({ id }) => id === kind)?.summary;
  return (
    <>
      <Index
        each={props.partyActions.health(props.character).conditions}
        fallback={<p class="muted">No conditions.</p>}
      >
        {(condition) => (
          <div class="spread">
            <p>
              <strong>{condition().name}</strong>{' '}
              <Show when={lasting(condition())}>({lasting(condition())})</Show>
              <small>{summary(condition())}</small>
            </p>
            <button
              onClick={() =>
                props.partyActions.change({ kind: 'relieve', character: props.character, id: condition().id })
              }
            >
              Remove
            </button>
          </div>
        )}
      </Index>
      <AddCondition partyActions={props.partyActions} character={props.character} />
      <Index each={props.partyActions.ruleSet.tracks(props.partyActions.settings())}>
        {(track) => (
          <Counter
            count={track()}
            value={props.partyActions.health(props.character).tracks[track().value] ?? 0}
            onSet={(to) =>
              props.partyActions.change({
                kind: 'track',
                character: props.character,
                track: track().value,
                to,
              })
            }
            onChange={(by) =>
              props.partyActions.change({
                kind: 'track',
                character: props.character,
                track: track().value,
                by,
              })
            }
          />
        )}
      </Index>
    </>
  );
}
