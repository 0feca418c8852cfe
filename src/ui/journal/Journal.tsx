import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import type { RuleSet } from '../../engine/contract/rule-set';
import { type Calendar, dateName, shortDateName } from '../../world/calendar';
import type { Page } from './chapters';
import { Moons } from '../calendar/Moons';
import { DialogButton } from '../controls/Dialog';
import { Glyph } from '../controls/Glyph';
import { CalendarView, type Edition, Exporting } from './JournalTools';
import { NoteEditor, type NoteTask } from './NoteEditor';
import { type Notebook, NoteList } from './Notes';
import { searchFor } from './search';
import { TurnStory } from './TurnStory';

const DAYS_AT_A_TIME = 20;

export function Journal(props: {
  title: string;
  pages: readonly Page[];
  today: number;
  calendar: Calendar;
  ruleSet: RuleSet;
  notebook: Notebook;
  editions: Edition[];
  action?: (index: number) => JSX.Element;
}): JSX.Element {
  const [shown, setShown] = createSignal(DAYS_AT_A_TIME);
  const [sought, setSought] = createSignal('');
  const [latest, setLatest] = createSignal(Infinity);
  // Outside the list of days, which changes when camp is made.
  const [task, setTask] = createSignal<NoteTask>();
  const turnsByDay = createMemo(() => {
    const days = new Map<number, number[]>();
    props.pages.forEach(({ day }, index) => days.set(day, [...(days.get(day) ?? []), index]));
    return days;
  });
  const notesByDay = createMemo(() => {
    const days = new Map<number | undefined, string>();
    for (const { day, author, text } of props.notebook.notes())
      days.set(day, `${days.get(day) ?? ''} ${author} ${text}`);
    return days;
  });
  const wordsOf = (day: number): string =>
    [
      `day ${day}`,
      dateName(props.calendar, day),
      ...(turnsByDay().get(day) ?? [])
        .flatMap((index) => props.pages[index]?.lines ?? [])
        .flatMap((line) => ('text' in line ? [line.text, 'title' in line ? line.title : ''] : [])),
      notesByDay().get(day),
    ].join(' ');
  const searching = (): boolean => sought().trim() !== '';
  const days = createMemo(() => {
    // A day among those that were passed has no turn of its own, but may have a note.
    const noted = [...notesByDay().keys()].flatMap((day) => (day && day < props.today ? day : []));
    const played = [...new Set([...turnsByDay().keys(), ...noted])].toSorted((a, b) => b - a);
    if (!searching()) return played.filter((day) => day <= latest());
    const matches = searchFor(sought());
    const unplayed = notesByDay().has(props.today) && !turnsByDay().has(props.today) ? [props.today] : [];
    return [...unplayed, ...played].filter((day) => matches(wordsOf(day)));
  });
  const eventful = (): Set<number> =>
    new Set(props.pages.flatMap(({ day, lines }) => (lines.some(({ kind }) => kind === 'scene') ? day : [])));

  return (
    <div class="page narrow">
      <header class="row">
        <h1 class="grow beside-date">Journal</h1>
        <DialogButton label={shortDateName(props.calendar, props.today)} title="Calendar">
          {(close) => (
            <>
              <Moons calendar={props.calendar} day={props.today} />
              <CalendarView
                calendar={props.calendar}
                today={props.today}
                eventful={eventful()}
                onDay={(day) => {
                  setLatest(day === props.today ? Infinity : day);
                  setSought('');
                  close();
                }}
              />
            </>
          )}
        </DialogButton>
        <Exporting title={props.title} editions={props.editions} />
      </header>
      <label>
        Search
        <input type="search" value={sought()} onInput={(event) => setSought(event.currentTarget.value)} />
      </label>
      <Show when={latest() < Infinity && !searching()}>
        <button onClick={() => setLatest(Infinity)}>Later days</button>
      </Show>
      <Show when={!turnsByDay().has(props.today) && !searching() && latest() === Infinity}>
        <NoteList
          onTask={setTask}
          notebook={props.notebook}
          on={{ day: props.today }}
          label="Write about today"
        />
      </Show>
      <Index
        each={days().slice(0, shown())}
        fallback={
          <p class="empty">
            <Glyph name="quill-ink" />
            {searching()
              ? 'No day has those words.'
              : 'The pages are blank. Each day is written here when the party makes camp.'}
          </p>
        }
      >
        {(day) => (
          <article class="card stack">
            <header class="row">
              <h2 class="grow beside-date">Day {day()}</h2>
              <span class="muted">{dateName(props.calendar, day())}</span>
            </header>
            <Index each={turnsByDay().get(day())}>
              {(index) => (
                <TurnStory page={props.pages[index()] ?? { day: day(), lines: [] }} ruleSet={props.ruleSet}>
                  {props.action?.(index())}
                </TurnStory>
              )}
            </Index>
            <NoteList onTask={setTask} notebook={props.notebook} on={{ day: day() }} label="Add a note" />
          </article>
        )}
      </Index>
      <Show when={days().length > shown()}>
        <button onClick={() => setShown(shown() + DAYS_AT_A_TIME)}>Earlier days</button>
      </Show>
      <NoteEditor notebook={props.notebook} task={task()} onClose={() => setTask()} />
    </div>
  );
}
