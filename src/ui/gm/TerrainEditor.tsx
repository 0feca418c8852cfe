import { createSignal, For, type JSX } from 'solid-js';
import { editTerrain, resetTerrain } from '../../campaign/moves/settings';
import type { Field } from '../../engine/fields';
import { cellOf, type TerrainRow } from '../../engine/terrain-table';
import type { Value } from '../../world/land';
import { ConfirmButton } from '../parts/Dialog';
import { FieldControl } from '../parts/FieldControl';
import { useGm } from './gm';

export function TerrainEditor(): JSX.Element {
  const gm = useGm();
  const table = gm.ruleSet.terrainTable;
  const valueOf = (row: TerrainRow, column: Field): Value =>
    cellOf(table, gm.record().rules.terrain ?? {}, row.id, column.id);
  const whose = (row: TerrainRow, column: Field): string => {
    if (valueOf(row, column) !== row.cells[column.id])
      return `Yours; it was ${row.cells[column.id] ?? 'blank'}`;
    return row.authors?.includes(column.id) ? 'The author’s' : 'Ours';
  };
  // New rows make new fields, which have no text that was refused.
  const [rows, setRows] = createSignal(table.rows);
  function reset(): void {
    setRows(table.rows.map((row) => ({ ...row })));
    gm.play(resetTerrain);
  }
  const blanks = [...new Set(table.columns.flatMap(({ hint }) => hint ?? []))].join('. ');
  return (
    <>
      <p class="muted">
        Numbers marked “ours” are Hexfare’s, where the author gave none; they are not playtested. Changes
        count from the next time the party sets out. {blanks}
      </p>
      <For each={rows()}>
        {(row) => (
          <fieldset class="terrain-row">
            <legend>{row.label}</legend>
            <For each={table.columns}>
              {(column) => (
                <FieldControl
                  field={{ ...column, hint: whose(row, column) }}
                  value={valueOf(row, column)}
                  onChange={(value) => gm.play(editTerrain(row.id, column, value))}
                />
              )}
            </For>
          </fieldset>
        )}
      </For>
      <ConfirmButton
        label="Reset the table"
        title="Reset the terrain table?"
        text="Every cell that you changed goes back to what it was."
        action="Reset it"
        onConfirm={reset}
      />
    </>
  );
}
