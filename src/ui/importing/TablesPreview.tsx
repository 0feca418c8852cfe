import { For, type JSX } from 'solid-js';
import { addTables } from '../../campaign/moves/tables';
import { counted } from '../../engine/text/words';
import { rangeName } from '../../world/table-odds';
import type { Table } from '../../world/tables';
import { Facts } from '../controls/Facts';
import { useGm } from '../gm/gm';

const ROWS_SHOWN = 100;

export function TablesPreview(props: { tables: Table[]; onDone: () => void }): JSX.Element {
  const gm = useGm();
  return (
    <>
      <For each={props.tables}>
        {({ name, dice, entries }) => (
          <details class="fold" open={props.tables.length === 1}>
            <summary>
              {name} · {dice ?? 'by weight'} · {counted(entries.length, 'row')}
            </summary>
            <Facts
              facts={entries.slice(0, ROWS_SHOWN).map(({ range, weight, text }) => ({
                label: range ? rangeName(range) : `×${weight}`,
                value: text,
              }))}
            />
          </details>
        )}
      </For>
      <button
        class="primary"
        onClick={() => {
          gm.editWorld('Import tables', addTables(props.tables));
          props.onDone();
        }}
      >
        Add {counted(props.tables.length, 'table')}
      </button>
    </>
  );
}
