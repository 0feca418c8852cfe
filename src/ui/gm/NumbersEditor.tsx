import { createSignal, For, type JSX } from 'solid-js';
import { editNumber, resetNumbers } from '../../campaign/moves/settings';
import type { Field } from '../../engine/fields';
import { numbersOf, type NumberRow, type NumberTable } from '../../engine/numbers';
import type { Value } from '../../world/land';
import { ConfirmButton } from '../parts/Dialog';
import { FieldControl } from '../parts/FieldControl';
import { useGm } from './gm';

export function NumbersEditor(props: { id: string; table: NumberTable }): JSX.Element {
  const gm = useGm();
  const valueOf = (row: string, column: Field): Value =>
    numbersOf(gm.ruleSet.numbers, gm.record().rules.numbers)[props.id]?.[row]?.[column.id] ?? null;
  const whose = (id: string, row: NumberRow, column: Field): string => {
    if (valueOf(id, column) !== row.cells[column.id])
      return `Yours; it was ${row.cells[column.id] ?? 'blank'}`;
    return row.authors.includes(column.id) ? 'The author’s' : 'Ours';
  };
  // New rows make new fields, which have no text that was refused.
  const [resets, setResets] = createSignal(0);
  const rows = (): [string, NumberRow][] => (resets(), Object.entries(props.table.rows));
  function reset(): void {
    setResets(resets() + 1);
    gm.play(resetNumbers(props.id));
  }
  const blanks = (): string => [...new Set(props.table.columns.flatMap(({ hint }) => hint ?? []))].join('. ');
  return (
    <>
      <p class="muted">
        Numbers marked “ours” are Hexfare’s, where the author gave none; they are not playtested. Changes
        count from the next time the party sets out. {blanks()}
      </p>
      <For each={rows()}>
        {([id, row]) => (
          <fieldset class="terrain-row">
            <legend>{row.label}</legend>
            <For each={props.table.columns}>
              {(column) => (
                <FieldControl
                  field={{ ...column, hint: whose(id, row, column) }}
                  value={valueOf(id, column)}
                  onChange={(value) => gm.play(editNumber(props.id, id, column, value))}
                />
              )}
            </For>
          </fieldset>
        )}
      </For>
      <ConfirmButton
        label="Reset the table"
        title={`Reset “${props.table.label}”?`}
        text="Every cell that you changed goes back to what it was."
        action="Reset it"
        onConfirm={reset}
      />
    </>
  );
}
