import { createMemo, createSignal, Index, type JSX, Show, untrack } from 'solid-js';
import { editTable, removeTable, setOnceOnly } from '../../../campaign/moves/tables';
import { spentRows } from '../../../campaign/spent-rows';
import { formulaName, parseFormula } from '../../../dice/notation';
import { isTabular, oddsOf } from '../../../dice/odds';
import type { Field } from '../../../engine/contract/fields';
import { keyToHex } from '../../../hex/hex';
import { hexesNaming } from '../../../world/editing';
import { flawsOf, rangeName, rowOdds } from '../../../world/table-odds';
import { type Entry, type Table, tablesLeft } from '../../../world/tables';
import { ConfirmButton, Dialog } from '../../controls/Dialog';
import { FieldControl } from '../../controls/FieldControl';
import { Plus } from '../../controls/icons';
import { listOfFirst } from '../../controls/list-of-first';
import { NameInput } from '../../controls/NameInput';
import { useGm } from '../../gm/gm';
import { hexLabel } from '../../gm/gm-picture';
import { Assignment, whereOf } from './Assignment';
import { EntryEditor } from './EntryEditor';

const ROWS_AT_A_TIME = 100;
const HEXES_LISTED = 8;

const DICE: Field = {
  id: 'dice',
  label: 'Dice',
  hint: 'Such as d100, 2d6, d8+d12 or d66. Blank: each row has a weight.',
  type: 'text',
  initial: '',
  refuse: (text) =>
    !text.trim() || [parseFormula(text)].some((formula) => formula && isTabular(formula))
      ? null
      : `“${text}” is not dice that a table can be rolled on.`,
};

function leastTotalOf(dice = ''): number {
  const formula = parseFormula(dice);
  return formula && isTabular(formula) ? Math.min(...oddsOf(formula).keys()) : 1;
}

/** Weights become ranges that follow one another, and ranges become weights of their own width. */
function rolledOn(table: Table, typed: string): Table {
  const formula = parseFormula(typed);
  let max = leastTotalOf(typed) - 1;
  const entries = table.entries.map(({ range, ...entry }): Entry =>
    formula
      ? { ...entry, range: range ?? [max + 1, (max += entry.weight)] }
      : { ...entry, weight: range ? Math.max(0, range[1] - range[0] + 1) : entry.weight },
  );
  return { ...table, entries, dice: formula ? formulaName(formula) : undefined };
}

function RemoveTable(props: { table: Table }): JSX.Element {
  const gm = useGm();
  const lands = createMemo(() => gm.record().world.lands);
  const id = createMemo(() => props.table.id);
  const naming = createMemo(() => hexesNaming(lands(), id()));
  const remove = (): void => gm.editWorld('Remove table', removeTable(id()));
  function warning(): string {
    const labels = listOfFirst(
      HEXES_LISTED,
      naming().map((key) => hexLabel(gm, keyToHex(key))),
    );
    return naming().length === 1
      ? `Hex ${labels} names this table. It will go back to the one for its terrain and Danger.`
      : `Hexes ${labels} name this table. They will go back to those for their terrain and Danger.`;
  }
  return (
    <Show
      when={naming().length > 0}
      fallback={
        <button class="quiet" onClick={remove}>
          Remove this table
        </button>
      }
    >
      <ConfirmButton
        label="Remove this table"
        title={`Remove ${props.table.name}?`}
        text={warning()}
        action="Remove it"
        onConfirm={remove}
      />
    </Show>
  );
}

/** It edits the table that it is first given: another table needs another editor. */
export function TableEditor(props: { table: Table }): JSX.Element {
  const gm = useGm();
  const id = untrack(() => props.table.id);
  const [opened, setOpened] = createSignal<{ row: number }>();
  const [shown, setShown] = createSignal(ROWS_AT_A_TIME);
  const table = createMemo(() => props.table);
  const spent = createMemo(() => spentRows(gm.game()));
  const isSpent = ({ once }: Entry): boolean => !!once && spent().includes(once);
  const odds = createMemo(() =>
    rowOdds(tablesLeft(gm.record().world.tables, spent()).find((each) => each.id === id) ?? table()),
  );
  const flaws = createMemo(() => flawsOf(table()));
  const edit = (change: (before: Table) => Table): void => gm.editWorld('Edit table', editTable(id, change));
  const editRow = (row: number, change: (entry: Entry) => Entry | []): void =>
    edit((before) => ({
      ...before,
      entries: before.entries.flatMap((entry, at) => (at === row ? change(entry) : entry)),
    }));
  function addRow(): void {
    setOpened({ row: table().entries.length });
    edit((before) => {
      const next = (before.entries.at(-1)?.range?.[1] ?? leastTotalOf(before.dice) - 1) + 1;
      const row: Entry = {
        name: 'New row',
        text: '',
        weight: 1,
        ...(before.dice && { range: [next, next] }),
      };
      return { ...before, entries: [...before.entries, row] };
    });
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
      <Assignment
        table={table()}
        onChange={(change) => edit((before) => ({ ...before, where: change(whereOf(before)) }))}
      />
      <Index each={flaws()}>
        {(flaw) => <p class="alarm">{flaw()}. Until that is mended, rows come up as often as shown below.</p>}
      </Index>
      <div>
        <Index
          each={table().entries.slice(0, shown())}
          fallback={<p class="muted">No rows yet. Add one, or import a table.</p>}
        >
          {(entry, index) => (
            <button class="table-row" onClick={() => setOpened({ row: index })}>
              <span class="muted">
                {table().dice ? rangeName(entry().range ?? [0, 0]) : `×${entry().weight}`}
              </span>
              <span class="grow">
                <strong>{entry().name}</strong>{' '}
                <Show when={entry().once}>
                  <span class="chip">{isSpent(entry()) ? 'Played' : 'Once only'}</span>
                </Show>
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
        <RemoveTable table={table()} />
      </div>
      <Show when={opened()} keyed>
        {({ row }) => (
          <Show when={table().entries[row]}>
            {(entry) => (
              <Dialog title="A row" onClose={() => setOpened()}>
                <EntryEditor
                  table={table()}
                  entry={entry()}
                  isSpent={isSpent(entry())}
                  onOnceOnly={(isOn) => gm.editWorld('Edit table', setOnceOnly(id, row, isOn))}
                  onChange={(changes) => editRow(row, (before) => ({ ...before, ...changes(before) }))}
                />
                <button
                  class="quiet"
                  onClick={() => {
                    setOpened();
                    editRow(row, () => []);
                  }}
                >
                  Remove this row
                </button>
              </Dialog>
            )}
          </Show>
        )}
      </Show>
    </section>
  );
}
