import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { ColumnRole, Grid } from '../../formats/format';
import { Select } from '../controls/FieldControl';

const GRIDS_SHOWN = 50;

const ROLE_NAMES: Record<ColumnRole, string> = {
  range: 'Range',
  weight: 'Weight',
  name: 'Name',
  aloud: 'Read aloud',
  notes: 'GM only',
  night: 'Night',
  table: 'A table of its own',
  omit: 'Leave out',
  hex: 'Hex number',
  terrain: 'Terrain',
  tier: 'How it is found',
};

function GridColumns(props: { grid: Grid; onChange: (roles: ColumnRole[]) => void }): JSX.Element {
  const roles = (): ColumnRole[] => props.grid.columns.map(({ role }) => role);
  return (
    <div class="import-columns">
      <Index each={props.grid.columns}>
        {(column, place) => (
          <div>
            <strong>{column().heading || `Column ${place + 1}`}</strong>
            <Select
              label={`Column ${column().heading ? `“${column().heading}”` : place + 1} is`}
              options={props.grid.roles.map((value) => ({ value, label: ROLE_NAMES[value] }))}
              value={column().role}
              onChange={(role) => props.onChange(roles().with(place, role))}
            />
            <span class="muted">{column().samples.join(' · ')}</span>
          </div>
        )}
      </Index>
    </div>
  );
}

/** Lets the GM say what each column holds. A file that is all one grid has it open. */
export function Columns(props: {
  grids: Grid[];
  /** The file holds both hexes and tables. */
  isMixed?: boolean;
  onChange: (grid: Grid, roles: ColumnRole[]) => void;
}): JSX.Element {
  // By title, since a grid's place moves when another sheet is left out.
  const [opened, setOpened] = createSignal<ReadonlyMap<string, boolean>>(new Map());
  const isOpen = ({ title }: Grid): boolean =>
    opened().get(title) ?? (props.grids.length === 1 && !props.isMixed);
  return (
    <>
      <Index each={props.grids.slice(0, GRIDS_SHOWN)}>
        {(grid) => (
          <details
            class="fold"
            open={isOpen(grid())}
            onToggle={({ currentTarget }) =>
              setOpened(new Map(opened()).set(grid().title, currentTarget.open))
            }
          >
            <summary>Columns of {grid().title || 'the file'}</summary>
            <GridColumns grid={grid()} onChange={(roles) => props.onChange(grid(), roles)} />
          </details>
        )}
      </Index>
      <Show when={props.grids.length > GRIDS_SHOWN}>
        <p class="muted">
          To set the columns of the other {props.grids.length - GRIDS_SHOWN} tables, import them apart.
        </p>
      </Show>
    </>
  );
}
