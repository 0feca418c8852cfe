import { createMemo, createSignal, Index, type JSX, on, Show } from 'solid-js';
import { formulaName, parseFormula } from '../../dice/notation';
import { isTabular } from '../../dice/odds';
import { type Field, optionsOf, toggle, whole } from '../../engine/fields';
import { type PathKind, TERRAINS, type Values } from '../../world/land';
import { flawsOf, rangeName, rowOdds } from '../../world/table-odds';
import type { Entry, Table } from '../../world/tables';
import { useGm } from '../gm/gm';
import { Dialog } from '../parts/Dialog';
import { FieldControl, Fields } from '../parts/FieldControl';
import { Plus } from '../parts/icons';
import { NameInput } from '../parts/NameInput';
import { EntryEditor } from './EntryEditor';
import { TERRAIN_OPTIONS } from './LandEditor';
import { editTable, removeTable } from '../../campaign/moves/tables';

const ROWS_AT_A_TIME = 100;

const DICE: Field = {
  id: 'dice',
  label: 'Dice',
  hint: 'Such as d100, 2d6 or d66. Blank: each row has a weight.',
  type: 'text',
  initial: '',
  refuse: (text) =>
    !text.trim() || [parseFormula(text)].some((formula) => formula && isTabular(formula))
      ? null
      : `“${text}” is not dice that a table can be rolled on.`,
};

/** Weights become ranges that follow one another, and ranges become weights of their own width. */
function rolledOn(table: Table, typed: string): Table {
  const formula = parseFormula(typed);
  let max = 0;
  const entries = table.entries.map(({ range, ...entry }): Entry =>
    formula
      ? { ...entry, range: range ?? [max + 1, (max += entry.weight)] }
      : { ...entry, weight: range ? Math.max(0, range[1] - range[0] + 1) : entry.weight },
  );
  return { ...table, entries, dice: formula ? formulaName(formula) : undefined };
}

function Assignment(props: { table: Table; onChange: (where: Table['where']) => void }): JSX.Element {
  const gm = useGm();
  const where = (): NonNullable<Table['where']> => props.table.where ?? { terrains: [] };
  const id = createMemo(() => props.table.id);
  // The fold stays open while the GM ticks terrains.
  const cameUnassigned = createMemo(on(id, () => !props.table.where));
  const ticked = (): Values =>
    Object.fromEntries(TERRAINS.map((terrain) => [terrain, where().terrains?.includes(terrain) ?? true]));
  const limits = (): Field[] => [
    whole('leastDanger', 'From Danger', 0, 0, 5),
    whole('mostDanger', 'To Danger', 5, 0, 5),
    ...(gm.ruleSet.drawsByPath
      ? [
          {
            id: 'path',
            label: 'Only on a',
            type: 'select',
            initial: '',
            options: optionsOf({
              '': 'Not for a path',
              road: 'Road',
              trail: 'Trail',
              river: 'River followed by boat',
            }),
          } as const,
        ]
      : []),
  ];
  return (
    <details class="fold" open={cameUnassigned()}>
      <summary>Where it is rolled</summary>
      <div class="stack">
        <small>
          The first table in the list that fits a hex is used. A hex can also name its own, under Details on
          the map.
        </small>
        <Fields
          class="grid"
          fields={TERRAIN_OPTIONS.map(({ value, label }) => toggle(value, label, false))}
          values={ticked()}
          onChange={(changes) =>
            props.onChange({
              ...where(),
              terrains: TERRAINS.filter((terrain) => ({ ...ticked(), ...changes })[terrain]),
            })
          }
        />
        <button onClick={() => props.onChange({ ...where(), terrains: undefined })}>Every terrain</button>
        <Fields
          class="grid"
          fields={limits()}
          values={{
            leastDanger: where().leastDanger ?? 0,
            mostDanger: where().mostDanger ?? 5,
            path: where().path ?? '',
          }}
          onChange={({ path = where().path, ...changes }) =>
            props.onChange({ ...where(), ...changes, path: (path || undefined) as PathKind | undefined })
          }
        />
      </div>
    </details>
  );
}

export function TableEditor(props: { table: Table }): JSX.Element {
  const gm = useGm();
  const [opened, setOpened] = createSignal<number>();
  const [shown, setShown] = createSignal(ROWS_AT_A_TIME);
  const table = createMemo(() => props.table);
  const odds = createMemo(() => rowOdds(table()));
  const flaws = createMemo(() => flawsOf(table()));
  const edit = (change: (before: Table) => Table): void =>
    gm.editWorld('Edit table', editTable(table().id, change));
  const editRow = (index: number | undefined, changes: Partial<Entry> | null): void =>
    edit((before) => ({
      ...before,
      entries: before.entries.flatMap((entry, at) =>
        at !== index ? entry : changes ? { ...entry, ...changes } : [],
      ),
    }));
  function addRow(): void {
    const { entries, dice } = table();
    const next = (entries.at(-1)?.range?.[1] ?? 0) + 1;
    edit((before) => ({
      ...before,
      entries: [
        ...before.entries,
        { name: 'New row', text: '', weight: 1, ...(dice && { range: [next, next] }) },
      ],
    }));
    setOpened(entries.length);
  }
  return (
    <section class="card stack" aria-label="The table">
      <div class="grid wide">
        <NameInput
          label="Table’s name"
          value={table().name}
          onChange={(name) => edit((before) => ({ ...before, name }))}
        />
        <FieldControl
          field={DICE}
          value={table().dice ?? ''}
          onChange={(typed) => edit((before) => rolledOn(before, String(typed)))}
        />
      </div>
      <Assignment table={table()} onChange={(where) => edit((before) => ({ ...before, where }))} />
      <Index each={flaws()}>
        {(flaw) => <p class="alarm">{flaw()}. Until that is mended, rows come up as often as shown below.</p>}
      </Index>
      <div>
        <Index
          each={table().entries.slice(0, shown())}
          fallback={<p class="muted">No rows yet. Add one, or import a table.</p>}
        >
          {(entry, index) => (
            <button class="table-row" onClick={() => setOpened(index)}>
              <span class="muted">
                {table().dice ? rangeName(entry().range ?? [0, 0]) : `×${entry().weight}`}
              </span>
              <span class="grow">
                <strong>{entry().name}</strong>
                <Show when={entry().text !== entry().name}>
                  <small>{entry().text}</small>
                </Show>
              </span>
              <span>{((odds()[index] ?? 0) * 100).toFixed(1)}%</span>
            </button>
          )}
        </Index>
      </div>
      <div class="row">
        <Show when={table().entries.length > shown()}>
          <button onClick={() => setShown(shown() + ROWS_AT_A_TIME)}>More rows</button>
        </Show>
        <button onClick={addRow}>
          <Plus /> Add a row
        </button>
        <button class="quiet" onClick={() => gm.editWorld('Remove table', removeTable(table().id))}>
          Remove this table
        </button>
      </div>
      <Show when={table().entries[opened() ?? -1]}>
        {(entry) => (
          <Dialog title="A row" onClose={() => setOpened()}>
            <EntryEditor table={table()} entry={entry()} onChange={(changes) => editRow(opened(), changes)} />
            <button
              class="quiet"
              onClick={() => {
                editRow(opened(), null);
                setOpened();
              }}
            >
              Remove this row
            </button>
          </Dialog>
        )}
      </Show>
    </section>
  );
}
