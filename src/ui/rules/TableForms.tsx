import { For, Index, type JSX, Show } from 'solid-js';
import { capitalised } from '../../engine/text/words';
import type { Column, LookUp, Row, TerrainTable } from '../../rules/own/file';
import { type Terrain, terrainName, TERRAINS } from '../../world/land';
import { byName } from '../controls/options';
import { SourcePick } from './Amounts';
import { FigureBlank, Flag, More, NameBlank, NumberBlank, PickOne, Sentence } from './Blanks';
import type { Cursor } from './cursor';
import { newId } from './editing';
import { SentenceList } from './SentenceList';

interface Table {
  columns: Column[];
  rows: Row[];
}

/** Every row keeps a cell for each column, and no other. */
function withColumns<T extends Table>(columns: Column[], table: T): T {
  const cellsOf = ({ cells }: Row): Row['cells'] =>
    Object.fromEntries(columns.map(({ id }) => [id, cells[id] ?? 0]));
  return { ...table, columns, rows: table.rows.map((row) => ({ ...row, cells: cellsOf(row) })) };
}

function Columns(props: { at: Cursor<Table> }): JSX.Element {
  const columns = (): Cursor<Column[]> =>
    props.at
      .as(
        (table) => table,
        (table) => withColumns(table.columns, table),
      )
      .at('columns');
  return (
    <fieldset class="part">
      <legend>Columns</legend>
      <SentenceList
        at={columns()}
        noun="column"
        add="Add a column"
        named
        fresh={() => ({ id: newId(), name: 'New column' })}
      >
        {(column) => (
          <>
            <NameBlank label="Column" at={column.at('name')} />
            <Flag label="Secret" at={column.at('secret')} />
          </>
        )}
      </SentenceList>
    </fieldset>
  );
}

function Cells(props: { columns: Column[]; at: Cursor<Row> }): JSX.Element {
  return (
    <Index each={props.columns}>
      {(column) => (
        <div class="cell">
          <small aria-hidden="true">{column().name}</small>
          <FigureBlank
            label={`${props.at.get().name}: ${column().name}`}
            at={props.at.at('cells').at(column().id)}
          />
        </div>
      )}
    </Index>
  );
}

function newRow({ columns, rows }: Table): Row {
  const cells = rows.at(-1)?.cells ?? Object.fromEntries(columns.map(({ id }) => [id, 0]));
  return { id: newId(), name: `Row ${rows.length + 1}`, cells };
}

/** The first row takes any terrain that has none, so that each is always in one. */
function withEveryTerrain(table: TerrainTable): TerrainTable {
  if (table.rows.length === 0 && table.columns.length === 0) return table;
  const [first = { ...newRow(table), name: 'Anywhere', terrains: [] }, ...others] = table.rows;
  const left = TERRAINS.filter((terrain) => !table.rows.some(({ terrains }) => terrains.includes(terrain)));
  return { ...table, rows: [{ ...first, terrains: [...first.terrains, ...left] }, ...others] };
}

export function TerrainForm(props: { at: Cursor<TerrainTable> }): JSX.Element {
  const table = (): Cursor<TerrainTable> => props.at.as((same) => same, withEveryTerrain);
  const rowOf = (terrain: Terrain): Cursor<string> =>
    props.at.at('rows').as(
      (rows) => rows.find(({ terrains }) => terrains.includes(terrain))?.id ?? '',
      (id, rows) =>
        rows.map((row) => ({
          ...row,
          terrains: [...row.terrains.filter((each) => each !== terrain), ...(row.id === id ? [terrain] : [])],
        })),
    );
  return (
    <>
      <Show when={props.at.get().rows.length > 0}>
        <SentenceList
          at={table().at('rows')}
          noun="row"
          add="Add a row"
          least={1}
          fresh={() => ({ ...newRow(props.at.get()), terrains: [] })}
        >
          {(row) => (
            <>
              <NameBlank label="Row" at={row.at('name')} />
              <small class="beside-name">
                {row.get().terrains.map(terrainName).join(', ') || 'No terrain uses it yet.'}
              </small>
              <div class="sentence">
                <Cells columns={props.at.get().columns} at={row} />
              </div>
            </>
          )}
        </SentenceList>
        <More label="Which row each terrain uses">
          <div class="sentence">
            <For each={TERRAINS}>
              {(terrain) => (
                <div class="cell">
                  <small aria-hidden="true">{capitalised(terrainName(terrain))}</small>
                  <PickOne
                    label={`Row for ${terrainName(terrain)}`}
                    at={rowOf(terrain)}
                    options={byName(props.at.get().rows)}
                  />
                </div>
              )}
            </For>
          </div>
        </More>
      </Show>
      <Columns at={table()} />
    </>
  );
}

export function LookUpForm(props: { at: Cursor<LookUp> }): JSX.Element {
  return (
    <>
      <Sentence>
        <span>The row is found by</span>
        <SourcePick label="Found by" at={props.at.at('by')} />
      </Sentence>
      <SentenceList
        at={props.at.at('rows')}
        noun="row"
        add="Add a row"
        least={1}
        ordered
        fresh={() => ({ ...newRow(props.at.get()), from: (props.at.get().rows.at(-1)?.from ?? 0) + 1 })}
      >
        {(row) => (
          <>
            <span>From</span>
            <NumberBlank label="From" at={row.at('from')} />
            <NameBlank label="Row" at={row.at('name')} />
            <Cells columns={props.at.get().columns} at={row} />
          </>
        )}
      </SentenceList>
      <Columns at={props.at} />
    </>
  );
}
