import { createSignal, For, type JSX, Show } from 'solid-js';
import { addRegion, editRegion, giveTable, removeRegion, unassigned } from '../../campaign/moves/regions';
import { editTable } from '../../campaign/moves/tables';
import { optionsOf, select, toggle, whole } from '../../engine/contract/fields';
import type { Value, Values } from '../../world/land';
import { CLIMATE_NAMES } from '../../world/climate-names';
import type { Climate, Region } from '../../world/regions';
import { MOST_DANGER, type Table } from '../../world/tables';
import { ConfirmButton, DialogButton } from '../controls/Dialog';
import { Fields, Select } from '../controls/FieldControl';
import { byName } from '../controls/options';
import { useGm } from '../gm/gm';
import { AddingButton, NAME } from './AddingButton';

type Details = Omit<Region, 'id'>;

const FIELDS = [
  NAME,
  whole(
    'danger',
    'Danger',
    null,
    0,
    MOST_DANGER,
    'Given to all of its hexes. Leave it blank, and each keeps its own.',
  ),
  select(
    'climate',
    'Climate',
    optionsOf({ '': 'As elsewhere', ...CLIMATE_NAMES }),
    '',
    'It decides the weather while the party is here.',
  ),
  toggle(
    'known',
    'The players know its name',
    false,
    'It is then written on their map, over land that they know.',
  ),
];

function valuesOf({ name, danger, climate, known }: Details): Values {
  return { name, danger: danger ?? null, climate: climate ?? '', known: !!known };
}

function changed(region: Details, changes: Values): Details {
  const { name, danger, climate, known } = { ...valuesOf(region), ...changes };
  return {
    name: String(name),
    ...(typeof danger === 'number' && { danger }),
    ...(!!climate && { climate: climate as Climate }),
    ...(known === true && { known }),
  };
}

function NewRegion(): JSX.Element {
  const gm = useGm();
  const [draft, setDraft] = createSignal<Details>({ name: '' });
  return (
    <>
      <Fields
        fields={FIELDS}
        values={valuesOf(draft())}
        onChange={(changes) => setDraft(changed(draft(), changes))}
      />
      <button class="primary" onClick={() => gm.editWorld('New region', addRegion(draft()))}>
        Add the region
      </button>
    </>
  );
}

function RegionTables(props: { region: Region }): JSX.Element {
  const gm = useGm();
  const tables = (own: boolean): Table[] =>
    gm.record().world.tables.filter(({ where }) => (where?.region === props.region.id) === own);
  return (
    <section class="stack tight" aria-label="Its tables">
      <h3>Its tables</h3>
      <For
        each={tables(true)}
        fallback={<p class="muted">None yet, so its hexes use the tables for their terrain.</p>}
      >
        {({ id, name }) => (
          <div class="spread">
            <span>{name}</span>
            <button class="quiet" onClick={() => gm.editWorld('Edit table', editTable(id, unassigned))}>
              Take away
            </button>
          </div>
        )}
      </For>
      {/* Keyed, so that it is blank again after each choice. */}
      <Show when={gm.record().world.tables} keyed>
        {(_tables) => (
          <label>
            Give it a table
            <Select
              options={[{ value: '', label: 'Choose one' }, ...byName(tables(false))]}
              value=""
              onChange={(id) => gm.editWorld('Give a table', giveTable(props.region.id, id))}
            />
          </label>
        )}
      </Show>
      <small>
        If that table is in use elsewhere, the region gets a copy. Its rows are edited under Tables.
      </small>
    </section>
  );
}

function RegionForm(props: { region: Region; onRemoved: () => void }): JSX.Element {
  const gm = useGm();
  function edit(changes: Values): void {
    gm.editWorld(
      'Edit region',
      editRegion(props.region.id, (region) => ({ id: region.id, ...changed(region, changes) })),
    );
  }
  function remove(): void {
    gm.editWorld('Remove region', removeRegion(props.region.id));
    props.onRemoved();
  }
  return (
    <>
      <Fields fields={FIELDS} values={valuesOf(props.region)} onChange={edit} />
      <RegionTables region={props.region} />
      <ConfirmButton
        label="Remove the region"
        title={`Remove ${props.region.name}?`}
        text="Its hexes keep their terrain and Danger. Its tables are kept, but are rolled nowhere."
        action="Remove it"
        onConfirm={remove}
      />
    </>
  );
}

export function RegionButtons(props: {
  chosen: Value | undefined;
  onChoose: (id: string) => void;
}): JSX.Element {
  const gm = useGm();
  return (
    <div class="row">
      <AddingButton label="New region" list={gm.record().world.regions} onAdded={props.onChoose}>
        {() => <NewRegion />}
      </AddingButton>
      <Show when={gm.record().world.regions.find(({ id }) => id === props.chosen)}>
        {(region) => (
          <DialogButton label="Edit the region" title={region().name}>
            {(close) => <RegionForm region={region()} onRemoved={close} />}
          </DialogButton>
        )}
      </Show>
    </div>
  );
}
