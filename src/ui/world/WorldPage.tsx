import { type Component, createSignal, type JSX, Show } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import { addTables } from '../../campaign/moves/tables';
import { optionsOf } from '../../engine/contract/fields';
import type { Table } from '../../world/tables';
import { DatesPage } from '../calendar/DatesPage';
import { DialogButton } from '../controls/Dialog';
import { Segments, Select } from '../controls/FieldControl';
import { ForById } from '../controls/ForById';
import { Plus, Undo } from '../controls/icons';
import { useGm } from '../gm/gm';
import { followLabels } from '../gm/last-history';
import { Importing } from '../importing/Importing';
import { KeyPage } from '../key/KeyPage';
import { RivalsPage } from '../rivals/RivalsPage';
import { MapEditor } from './MapEditor';
import { whereRolled } from './tables/Assignment';
import { TableEditor } from './tables/TableEditor';

const PARTS = optionsOf({ map: 'Map', key: 'Key', tables: 'Tables', rivals: 'Rivals', dates: 'Dates' });
const PAGES: Record<string, Component<{ header: JSX.Element }>> = {
  map: MapEditor,
  key: KeyPage,
  rivals: RivalsPage,
  dates: DatesPage,
};

/** A stock table is named for where it is rolled, which need not be said twice. */
function tableLabel(name: string, where: string): string {
  return name.toLowerCase() === where.toLowerCase() ? name : `${name} (${where})`;
}

export function WorldPage(): JSX.Element {
  const gm = useGm();
  const [part, setPart] = createSignal('map');
  // Nothing chosen means the first table, which is where a new one goes.
  const [chosen, setChosen] = createSignal('');
  const labels = followLabels(gm.history, gm.record);
  const tables = (): Table[] => gm.record().world.tables;
  const table = (): Table | undefined => tables().find(({ id }) => id === chosen()) ?? tables()[0];

  const header = (): JSX.Element => (
    <div class="stack tight world-head">
      <div class="spread">
        <h1>World</h1>
        <DialogButton label="Import" title="Import" wide>
          {(close) => (
            <Importing
              onDone={(what) => {
                close();
                setChosen('');
                // From elsewhere, the map is where a key shows best what it has done.
                setPart(what === 'key' && part() !== 'key' ? 'map' : what);
              }}
            />
          )}
        </DialogButton>
      </div>
      <Segments label="Edit" options={PARTS} value={part()} onChange={(value) => setPart(String(value))} />
      <div class="row">
        <button class="quiet" data-repeats disabled={!labels().undo} onClick={() => gm.play(gm.history.undo)}>
          <Undo /> Undo{labels().undo && `: ${labels().undo}`}
        </button>
        <button class="quiet" data-repeats disabled={!labels().redo} onClick={() => gm.play(gm.history.redo)}>
          <Undo class="mirrored" /> Redo
        </button>
      </div>
    </div>
  );

  return (
    <Show when={part() === 'tables'} fallback={<Dynamic component={PAGES[part()]} header={header()} />}>
      <div class="page narrow">
        {header()}
        <div class="inline-form">
          <label>
            Table
            <Select
              options={tables().map((each) => ({
                value: each.id,
                label: tableLabel(each.name, whereRolled(each, gm.record().world)),
              }))}
              value={table()?.id}
              onChange={setChosen}
            />
          </label>
          <button
            onClick={() => {
              gm.editWorld('New table', addTables([{ id: 'new', name: 'New table', entries: [] }]));
              setChosen('');
            }}
          >
            <Plus /> New
          </button>
        </div>
        {/* By id, so that nothing typed or refused for one table stays on for the next. */}
        <ForById each={tables().filter(({ id }) => id === table()?.id)}>
          {(each) => <TableEditor table={each()} />}
        </ForById>
      </div>
    </Show>
  );
}
