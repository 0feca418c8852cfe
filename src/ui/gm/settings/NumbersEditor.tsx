import { createEffect, createMemo, createSignal, For, Index, type JSX, on, Show } from 'solid-js';
import {
  addNumberRow,
  baseNumbersOf,
  editNumber,
  editTerrainNumber,
  removeNumberRow,
  resetNumbers,
  resetTerrainNumbers,
} from '../../../campaign/moves/numbers';
import { applicable, type Field, labelOf } from '../../../engine/contract/fields';
import { numbersOf, type NumberTable } from '../../../engine/contract/numbers';
import { listOf } from '../../../engine/text/words';
import { terrainName, type Value, type Values } from '../../../world/land';
import type { OwnTerrain } from '../../../world/regions';
import { ConfirmButton } from '../../controls/Dialog';
import { FieldControl } from '../../controls/FieldControl';
import { pendingTexts } from '../../controls/typing';
import { useGm } from '../gm';

function shown(column: Field, value: Value | undefined): string {
  if (column.type === 'select') return labelOf(column.options, value);
  if (column.type === 'switch') return value ? 'on' : 'off';
  return value === null || value === '' ? 'blank' : String(value);
}

function Cells(props: {
  label: string;
  columns: readonly Field[];
  cells: Values;
  whose: (column: Field) => string;
  onChange: (column: Field, value: Value) => void;
  children?: JSX.Element;
}): JSX.Element {
  const [fieldset, setFieldset] = createSignal<HTMLElement>();
  const cells = createMemo(() => JSON.stringify(props.cells));
  // A number that could not stand beside another may stand now that the other has changed.
  function offerRefused(): void {
    for (const pending of pendingTexts)
      if (pending.state === 'refused' && fieldset()?.contains(pending.input)) pending.offer();
  }
  createEffect(on(cells, offerRefused, { defer: true }));
  return (
    <fieldset ref={setFieldset} class="terrain-row">
      <legend>{props.label}</legend>
      <For each={applicable(props.columns, props.cells)}>
        {(column) => (
          <FieldControl
            field={{ ...column, hint: props.whose(column) }}
            value={props.cells[column.id] ?? null}
            onChange={(value) => props.onChange(column, value)}
          />
        )}
      </For>
      {props.children}
    </fieldset>
  );
}

function Row(props: { table: string; spec: NumberTable; id: string; cells: Values }): JSX.Element {
  const gm = useGm();
  const whose = (column: Field): string => {
    const row = props.spec.rows[props.id];
    if (!row) return 'Yours';
    if (props.cells[column.id] !== row.cells[column.id])
      return `Yours; it was ${shown(column, row.cells[column.id])}`;
    return row.authors.includes(column.id) ? 'The author’s' : 'Ours';
  };
  const label = (): string =>
    String(props.cells.name || (props.spec.rows[props.id]?.label ?? `Your ${props.spec.addable}`));
  return (
    <Cells
      label={label()}
      columns={props.spec.columns}
      cells={props.cells}
      whose={whose}
      onChange={(column, value) => gm.play(editNumber(props.table, props.id, column, value))}
    >
      <Show when={!props.spec.rows[props.id]}>
        <ConfirmButton
          label="Remove"
          title={`Remove “${label()}”?`}
          text="It goes from the table the next time the party sets out."
          action="Remove it"
          onConfirm={() => gm.play(removeNumberRow(props.table, props.id))}
        />
      </Show>
    </Cells>
  );
}

/** One of the GM's own terrains, as a row of the terrain table. */
export function OwnTerrainRow(props: { terrain: OwnTerrain; label: string }): JSX.Element {
  const gm = useGm();
  const base = (): Values => baseNumbersOf(gm.record(), props.terrain);
  function whose(column: Field): string {
    const name = terrainName(props.terrain.base);
    return column.id in (props.terrain.numbers ?? {})
      ? `Yours; it was ${shown(column, base()[column.id])}`
      : `As in ${name}`;
  }
  return (
    <Cells
      label={props.label}
      columns={gm.ruleSet.numbers.terrain?.columns ?? []}
      cells={{ ...base(), ...props.terrain.numbers }}
      whose={whose}
      onChange={(column, value) =>
        gm.editWorld('Terrain’s numbers', editTerrainNumber(props.terrain.id, column, value))
      }
    />
  );
}

export function ColumnHints(props: { table: NumberTable | undefined }): JSX.Element {
  const columns = (): readonly Field[] => props.table?.columns ?? [];
  const hints = (): string[] => [...new Set(columns().flatMap(({ hint }) => hint ?? []))];
  const whose = (hint: string): string =>
    listOf(columns().flatMap((column) => (column.hint === hint ? column.label : [])));
  return (
    <For each={hints()}>
      {(hint) => (
        <small>
          <strong>{whose(hint)}.</strong> {hint}
        </small>
      )}
    </For>
  );
}

export function NumbersEditor(props: { id: string; table: NumberTable }): JSX.Element {
  const gm = useGm();
  const rows = createMemo(() => numbersOf(gm.ruleSet.numbers, gm.record().rules.numbers)[props.id] ?? {});
  const terrains = (): OwnTerrain[] => (props.id === 'terrain' ? gm.record().world.terrains : []);
  // Changing it makes the fields anew, which clears any text that was refused.
  const [resetKey, setResetKey] = createSignal({});
  function reset(): void {
    setResetKey({});
    gm.play(resetNumbers(props.id));
    if (terrains().length > 0) gm.editWorld('Reset terrains’ numbers', resetTerrainNumbers);
  }
  return (
    <>
      <p class="muted">
        Numbers marked “ours” are Hexfare’s, where the author gave none; they are not playtested. Changes
        count from the next time the party sets out.
      </p>
      <ColumnHints table={props.table} />
      <Show when={resetKey()} keyed>
        {(_resetKey) => (
          <>
            <Index each={terrains()}>
              {(terrain) => <OwnTerrainRow terrain={terrain()} label={terrain().name} />}
            </Index>
            <For each={Object.keys(rows())}>
              {(id) => <Row table={props.id} spec={props.table} id={id} cells={rows()[id] ?? {}} />}
            </For>
          </>
        )}
      </Show>
      <Show when={props.table.addable}>
        <button onClick={() => gm.play(addNumberRow(props.id))}>Add a {props.table.addable}</button>
      </Show>
      <ConfirmButton
        label="Reset the table"
        title={`Reset “${props.table.label}”?`}
        text={`Every cell that you changed goes back to what it was${props.table.addable ? ', and the rows that you added are removed' : ''}.`}
        action="Reset it"
        onConfirm={reset}
      />
    </>
  );
}
