import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { addTables, namesakesOf } from '../../campaign/moves/tables';
import { counted } from '../../engine/text/words';
import { type Suggestion, suggestionsFor } from '../../formats/suggestions/suggestions';
import { canBeReadAloud, keptFromPlayers, readAloud } from '../../world/read-aloud';
import { excessesOf, rangeName } from '../../world/table-odds';
import type { Entry, Table } from '../../world/tables';
import { LazyFold } from '../controls/LazyFold';
import { useGm } from '../gm/gm';
import { Assignment, whereRolled, whereOf } from '../world/tables/Assignment';
import { Suggested } from '../world/tables/Suggested';
import { toggled } from './toggled';
import './tables-preview.css';

const [ROWS_AT_A_TIME, TABLES_AT_A_TIME] = [50, 50];

interface Picks<Item> {
  has(item: Item): boolean;
  hasAll(items: readonly Item[]): boolean;
  /** Picks them all; or, if all are picked, none. */
  toggle(items: readonly Item[]): void;
}

/** By key, so that they outlast reading the file again. */
function createPicks<Item>(keyOf: (item: Item) => string): Picks<Item> {
  const [picked, setPicked] = createSignal<ReadonlySet<string>>(new Set());
  const has = (item: Item): boolean => picked().has(keyOf(item));
  const hasAll = (items: readonly Item[]): boolean => items.every(has);
  function toggle(items: readonly Item[]): void {
    setPicked(toggled(picked(), items.map(keyOf), !hasAll(items)));
  }
  return { has, hasAll, toggle };
}

/** What the GM has said of the rows so far. */
interface Marks {
  aloud: Picks<Entry>;
  kept: Picks<Entry>;
  taken: Picks<Suggestion>;
  suggested(entry: Entry): Suggestion[];
}

function marked(entry: Entry, marks: Marks): Entry {
  const told = marks.aloud.has(entry) ? readAloud(entry) : entry;
  return marks
    .suggested(entry)
    .filter((suggestion) => marks.taken.has(suggestion))
    .reduce<Entry>(
      (row, suggestion) => ({ ...row, ...suggestion }),
      marks.kept.has(entry) ? keptFromPlayers(entry) : told,
    );
}

function Words(props: { label: string; text: string | undefined }): JSX.Element {
  return (
    <Show when={props.text}>
      <p>
        <span class="muted">{props.label}:</span> {props.text}
      </p>
    </Show>
  );
}

function PreviewedRow(props: { entry: Entry; marks: Marks }): JSX.Element {
  const row = createMemo(() => marked(props.entry, props.marks));
  return (
    <div class="previewed-row stack tight" role="group" aria-label={props.entry.name}>
      <strong>
        <span class="muted">{props.entry.range ? rangeName(props.entry.range) : `×${row().weight}`}</span>{' '}
        {row().name}
      </strong>
      <Words label="Read aloud" text={row().text === row().table ? '' : row().text} />
      <Words label="GM only" text={row().notes} />
      <Words label="Read aloud by night" text={row().night?.text} />
      <Words label="GM only by night" text={row().night?.notes} />
      <Words label="Then roll on" text={row().table} />
      <div class="row">
        <For each={props.marks.suggested(props.entry)}>
          {(suggestion) => (
            <Suggested
              suggestion={suggestion}
              taken={props.marks.taken.has(suggestion)}
              onTap={() => props.marks.taken.toggle([suggestion])}
            />
          )}
        </For>
        <Show when={canBeReadAloud(props.entry) && !props.marks.kept.has(props.entry)}>
          <button class="quiet" onClick={() => props.marks.aloud.toggle([props.entry])}>
            {props.marks.aloud.has(props.entry) ? 'Tell only its name' : 'Read this aloud'}
          </button>
        </Show>
        <button class="quiet" onClick={() => props.marks.kept.toggle([props.entry])}>
          {props.marks.kept.has(props.entry) ? 'Stop keeping this to myself' : 'Keep this to myself'}
        </button>
      </div>
    </div>
  );
}

function PreviewedRows(props: { entries: Entry[]; marks: Marks }): JSX.Element {
  const [shown, setShown] = createSignal(ROWS_AT_A_TIME);
  const prose = createMemo(() => props.entries.filter(canBeReadAloud));
  return (
    <>
      <div class="row">
        <Show when={prose().length > 0 && !props.marks.kept.hasAll(props.entries)}>
          <button onClick={() => props.marks.aloud.toggle(prose())}>
            {props.marks.aloud.hasAll(prose()) ? 'Tell only the names' : 'Read the whole table aloud'}
          </button>
        </Show>
        <button onClick={() => props.marks.kept.toggle(props.entries)}>
          {props.marks.kept.hasAll(props.entries)
            ? 'Stop keeping the table to myself'
            : 'Keep the whole table to myself'}
        </button>
      </div>
      <For each={props.entries.slice(0, shown())}>
        {(entry) => <PreviewedRow entry={entry} marks={props.marks} />}
      </For>
      <Show when={props.entries.length > shown()}>
        <button onClick={() => setShown(shown() + ROWS_AT_A_TIME)}>More rows</button>
      </Show>
    </>
  );
}

export function TablesPreview(props: { tables: Table[]; onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [shown, setShown] = createSignal(TABLES_AT_A_TIME);
  // By id, so that it outlasts reading the file again.
  const [wheres, setWheres] = createSignal(new Map<string, Table['where']>());
  const suggestions = createMemo(
    () =>
      new Map(
        props.tables.flatMap(({ name, entries }) =>
          entries.map((entry) => [entry, suggestionsFor(entry, name, gm.ruleSet)] as const),
        ),
      ),
  );
  const all = createMemo(() => [...suggestions().values()].flat());
  const places = createMemo(() => {
    const found = new Map<Entry | Suggestion, string>();
    for (const { id, entries } of props.tables)
      for (const [row, entry] of entries.entries())
        for (const each of [entry, ...(suggestions().get(entry) ?? [])]) found.set(each, `${row} ${id}`);
    return found;
  });
  const marks: Marks = {
    // Keyed by the words too, so that a row whose words change is not read aloud until the GM has seen them.
    aloud: createPicks((entry) => JSON.stringify([places().get(entry), entry.notes, entry.night?.notes])),
    kept: createPicks((entry) => places().get(entry) ?? ''),
    taken: createPicks((suggestion) => `${suggestion.effect?.kind ?? 'foes'} ${places().get(suggestion)}`),
    suggested: (entry) => suggestions().get(entry) ?? [],
  };
  const linked = createMemo(
    () => new Set(props.tables.flatMap(({ entries }) => entries.map(({ table }) => table))),
  );
  const unlinked = createMemo(() => props.tables.filter(({ id }) => !linked().has(id)));
  const excess = createMemo(() => props.tables.flatMap(excessesOf)[0]);
  const placed = (table: Table): Table => ({ ...table, where: wheres().get(table.id) ?? table.where });
  function summaryOf(table: Table): string {
    const use = linked().has(table.id)
      ? 'rolled from another table'
      : whereRolled(placed(table), gm.record().world);
    return [table.name, table.dice ?? 'by weight', counted(table.entries.length, 'row'), use].join(' · ');
  }
  const namesakes = createMemo(() => [...namesakesOf(props.tables, gm.record().world.tables).values()]);
  function add(replacing: boolean): void {
    const tables = props.tables.map((table) => ({
      ...placed(table),
      entries: table.entries.map((entry) => marked(entry, marks)),
    }));
    gm.editWorld('Import tables', addTables(tables, { replacing }));
    props.onDone();
  }
  return (
    <>
      <Show when={all().length > 0}>
        <button onClick={() => marks.taken.toggle(all())}>
          {marks.taken.hasAll(all())
            ? 'Put the suggestions back'
            : `Take ${all().length === 1 ? 'the suggestion' : `all ${all().length} suggestions`}`}
        </button>
      </Show>
      <For each={props.tables.slice(0, shown())}>
        {(table) => (
          <LazyFold
            summary={summaryOf(table)}
            startsOpen={unlinked().length === 1 && !linked().has(table.id)}
          >
            <div class="stack">
              <PreviewedRows entries={table.entries} marks={marks} />
              <Show when={!linked().has(table.id)}>
                <Assignment
                  table={placed(table)}
                  onChange={(change) =>
                    setWheres(new Map(wheres()).set(table.id, change(whereOf(placed(table)))))
                  }
                />
              </Show>
            </div>
          </LazyFold>
        )}
      </For>
      <Show when={props.tables.length > shown()}>
        <button onClick={() => setShown(shown() + TABLES_AT_A_TIME)}>More tables</button>
      </Show>
      <Show when={excess()}>
        {(text) => <p class="alarm">{text()} Mend that row before adding the table.</p>}
      </Show>
      <div class="dialog-actions stack tight">
        <Show
          when={namesakes().length > 0}
          fallback={
            <button class="primary" disabled={!!excess()} onClick={() => add(false)}>
              Add {counted(props.tables.length, 'table')}
            </button>
          }
        >
          <p role="status">
            You already have “{namesakes()[0]?.name}”
            {namesakes().length > 1 ? ` and ${namesakes().length - 1} more of these` : ''}. Replacing loses
            your changes to the rows, and keeps links and hexes.
          </p>
          <div class="row">
            <button class="primary" disabled={!!excess()} onClick={() => add(true)}>
              Replace {namesakes().length > 1 ? 'them' : 'it'}
            </button>
            <button disabled={!!excess()} onClick={() => add(false)}>
              Add beside {namesakes().length > 1 ? 'them' : 'it'}
            </button>
          </div>
        </Show>
      </div>
    </>
  );
}
