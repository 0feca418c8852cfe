import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import type { RuleSet } from '../../engine/rule-set';
import { type Calendar, dateName } from '../../world/calendar';
import type { Page } from './chapters';
import { DialogButton } from './Dialog';
import { Glyph } from './Glyph';
import { CalendarView, type Edition, Exporting } from './JournalTools';
import { type Notebook, Notes } from './Notes';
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
  const turnsByDay = createMemo(() => {
    const days = new Map<number, number[]>();
    props.pages.forEach(({ day }, index) => days.set(day, [...(days.get(day) ?? []), index]));
    return days;
  });
  const wordsOf = (day: number): string =>
    [
      `day ${day}`,
      dateName(props.calendar, day),
      ...(turnsByDay().get(day) ?? [])
        .flatMap((index) => props.pages[index]?.lines ?? [])
        .flatMap((line) => ('text' in line ? [line.text, 'title' in line ? line.title : ''] : [])),
      ...props.notebook.notes().flatMap((note) => (note.day === day ? [note.author, note.text] : [])),
    ]
      .join(' ')
      .toLowerCase();
  const days = createMemo(() => {
    const words = sought().toLowerCase().split(/\s+/).filter(Boolean);
    const all = [...turnsByDay().keys()].filter((day) => day <= latest()).toReversed();
    if (words.length === 0) return all;
    return all.filter((day) => {
      const text = wordsOf(day);
      return words.every((word) => text.includes(word));
    });
  });
  const eventful = (): Set<number> =>
    new Set(props.pages.flatMap(({ day, lines }) => (lines.some(({ kind }) => kind === 'scene') ? day : [])));

  return (
    <div class="page narrow">
      <header class="row">
        <h1 class="grow">Journal</h1>
        <DialogButton label={dateName(props.calendar, props.today)} title="Calendar">
          {(close) => (
            <CalendarView
              calendar={props.calendar}
              today={props.today}
              eventful={eventful()}
              onDay={(day) => {
                setLatest(day === props.today ? Infinity : day);
                close();
              }}
            />
          )}
        </DialogButton>
        <Exporting title={props.title} editions={props.editions} />
      </header>
      <label>
        Search
        <input type="search" onInput={(event) => setSought(event.currentTarget.value)} />
      </label>
      <Show when={latest() < Infinity}>
        <button onClick={() => setLatest(Infinity)}>Later days</button>
      </Show>
      <Show when={!turnsByDay().has(props.today) && !sought() && latest() === Infinity}>
        <Notes notebook={props.notebook} on={{ day: props.today }} label="Write about today" />
      </Show>
      <Index
        each={days().slice(0, shown())}
        fallback={
          <p class="empty">
            <Glyph name="quill-ink" />
            {sought()
              ? 'No day has those words.'
              : 'The pages are blank. Each day is written here when the party makes camp.'}
          </p>
        }
      >
        {(day) => (
          <article class="card stack">
            <header class="spread">
              <h2>Day {day()}</h2>
              <span class="muted">{dateName(props.calendar, day())}</span>
            </header>
            <Index each={turnsByDay().get(day())}>
              {(index) => (
                <TurnStory page={props.pages[index()] ?? { day: day(), lines: [] }} ruleSet={props.ruleSet}>
                  {props.action?.(index())}
                </TurnStory>
              )}
            </Index>
            <Notes notebook={props.notebook} on={{ day: day() }} label="Add a note" />
          </article>
        )}
      </Index>
      <Show when={days().length > shown()}>
        <button onClick={() => setShown(shown() + DAYS_AT_A_TIME)}>Earlier days</button>
      </Show>
    </div>
  );
}
