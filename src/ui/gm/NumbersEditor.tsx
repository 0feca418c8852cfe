import { createEffect, createMemo, createSignal, For, type JSX, on, Show } from 'solid-js';
import { addNumberRow, editNumber, removeNumberRow, resetNumbers } from '../../campaign/moves/numbers';
import { applicable, type Field, labelOf } from '../../engine/contract/fields';
import { numbersOf, type NumberTable } from '../../engine/contract/numbers';
import type { Value, Values } from '../../world/land';
import { ConfirmButton } from '../controls/Dialog';
import { FieldControl } from '../controls/FieldControl';
import { drafts } from '../controls/typing';
import { useGm } from './gm';

function shown(column: Field, value: Value | undefined): string {
  if (column.type === 'select') return labelOf(column.options, value);
  if (column.type === 'switch') return value ? 'on' : 'off';
  return value === null || value === '' ? 'blank' : String(value);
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
  const [fieldset, setFieldset] = createSignal<HTMLElement>();
  const cells = createMemo(() => JSON.stringify(props.cells));
  // A number that could not stand beside another may stand now that the other has changed.
  function offerRefused(): void {
    for (const draft of drafts)
      if (draft.state === 'refused' && fieldset()?.contains(draft.input)) draft.offer();
  }
  createEffect(on(cells, offerRefused, { defer: true }));
  return (
    <fieldset ref={setFieldset} class="terrain-row">
      <legend>{label()}</legend>
      <For each={applicable(props.spec.columns, props.cells)}>
        {(column) => (
          <FieldControl
            field={{ ...column, hint: whose(column) }}
            value={props.cells[column.id] ?? null}
            onChange={(value) => gm.play(editNumber(props.table, props.id, column, value))}
          />
        )}
      </For>
      <Show when={!props.spec.rows[props.id]}>
        <ConfirmButton
          label="Remove"
          title={`Remove “${label()}”?`}
          text="It goes from the table the next time the party sets out."
          action="Remove it"
          onConfirm={() => gm.play(removeNumberRow(props.table, props.id))}
        />
      </Show>
    </fieldset>
  );
}

export function NumbersEditor(props: { id: string; table: NumberTable }): JSX.Element {
  const gm = useGm();
  const rows = createMemo(() => numbersOf(gm.ruleSet.numbers, gm.record().rules.numbers)[props.id] ?? {});
  // New rows make new fields, which have no text that was refused.
  const [edition, setEdition] = createSignal({});
  function reset(): void {
    setEdition({});
    gm.play(resetNumbers(props.id));
  }
  const hints = (): string[] => [...new Set(props.table.columns.flatMap(({ hint }) => hint ?? []))];
  return (
    <>
      <p class="muted">
        Numbers marked “ours” are Hexfare’s, where the author gave none; they are not playtested. Changes
        count from the next time the party sets out.
      </p>
      <For each={hints()}>{(hint) => <small>{hint}</small>}</For>
      <Show when={edition()} keyed>
        {(_edition) => (
          <For each={Object.keys(rows())}>
            {(id) => <Row table={props.id} spec={props.table} id={id} cells={rows()[id] ?? {}} />}
          </For>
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
