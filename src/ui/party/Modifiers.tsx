import { createSignal, Index, type JSX, Show } from 'solid-js';
import { liveRandom } from '../../campaign/random';
import { LARGEST_MODIFIER, MOST_MODIFIERS } from '../../campaign/record/sheets';
import { signed } from '../../dice/notation';
import { type Field, fillIn, labelOf } from '../../engine/contract/fields';
import type { NamedModifier } from '../../engine/state/party';
import { listOf } from '../../engine/text/words';
import { type Terrain, terrainName } from '../../world/land';
import { DialogButton } from '../controls/Dialog';
import { Fields } from '../controls/FieldControl';
import { Plus } from '../controls/icons';
import { NameInput } from '../controls/NameInput';
import { TERRAIN_OPTIONS } from '../controls/options';
import type { PartyActions } from './party-actions';

const FIELDS: Field[] = [
  {
    id: 'amount',
    label: 'How much',
    type: 'number',
    initial: 2,
    min: -LARGEST_MODIFIER,
    max: LARGEST_MODIFIER,
  },
  {
    id: 'days',
    label: 'For how many days',
    hint: 'Blank: until removed',
    type: 'number',
    initial: null,
    min: 1,
    max: 999,
  },
  {
    id: 'terrain',
    label: 'In which terrain',
    type: 'select',
    initial: '',
    options: [{ value: '', label: 'Anywhere' }, ...TERRAIN_OPTIONS],
  },
];

function describe({ amount, checks, terrain, lastDay }: NamedModifier, partyActions: PartyActions): string {
  const which =
    checks.length > 0
      ? listOf(checks.map((check) => labelOf(partyActions.ruleSet.checks, check).toLowerCase()))
      : 'all checks';
  const until =
    lastDay === null ? '' : `, ${lastDay < partyActions.day() ? 'ended on' : 'through'} day ${lastDay}`;
  return `${signed(amount)} to ${which}${terrain ? ` in ${terrainName(terrain)}` : ''}${until}`;
}

function ModifierForm(props: {
  partyActions: PartyActions;
  onAdd: (modifier: NamedModifier) => void;
}): JSX.Element {
  const [label, setLabel] = createSignal('');
  const [values, setValues] = createSignal(fillIn(FIELDS));
  const [ticked, setTicked] = createSignal({});
  const boxes = (): Field[] =>
    props.partyActions.ruleSet.checks.map(({ value, label: name }) => ({
      id: value,
      label: name,
      type: 'switch',
      initial: false,
    }));
  const submit = (event: Event): void => {
    event.preventDefault();
    const { amount, days, terrain } = values();
    props.onAdd({
      id: liveRandom.newId(),
      label: label(),
      amount: Number(amount),
      terrain: (terrain || null) as Terrain | null,
      checks: Object.entries(ticked()).flatMap(([check, on]) => (on ? check : [])),
      lastDay: days === null ? null : props.partyActions.day() + Number(days) - 1,
    });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <NameInput label="What it is" value={label()} onChange={setLabel} />
      <Fields
        class="grid"
        fields={FIELDS}
        values={values()}
        onChange={(changes) => setValues({ ...values(), ...changes })}
      />
      <h3>
        Which checks <small>None ticked: all of them</small>
      </h3>
      <Fields
        class="grid"
        fields={boxes()}
        values={ticked()}
        onChange={(changes) => setTicked({ ...ticked(), ...changes })}
      />
      <button class="primary">Add it</button>
    </form>
  );
}

export function Modifiers(props: {
  partyActions: PartyActions;
  modifiers: NamedModifier[];
  onChange?: (modifiers: NamedModifier[]) => void;
}): JSX.Element {
  return (
    <>
      <Index
        each={props.modifiers}
        fallback={<p class="muted">None. Gear, class features and spells go here.</p>}
      >
        {(modifier) => (
          <div class="spread">
            <p>
              <strong>{modifier().label}</strong>
              <small>{describe(modifier(), props.partyActions)}</small>
            </p>
            <Show when={props.onChange}>
              <button
                onClick={() => props.onChange?.(props.modifiers.filter(({ id }) => id !== modifier().id))}
              >
                Remove
              </button>
            </Show>
          </div>
        )}
      </Index>
      <Show when={props.onChange && props.modifiers.length < MOST_MODIFIERS}>
        <DialogButton
          label={
            <>
              <Plus /> Add a modifier
            </>
          }
          title="A named modifier"
        >
          {(close) => (
            <ModifierForm
              partyActions={props.partyActions}
              onAdd={(modifier) => {
                props.onChange?.([...props.modifiers, modifier]);
                close();
              }}
            />
          )}
        </DialogButton>
      </Show>
    </>
  );
}
