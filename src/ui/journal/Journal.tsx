import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import type { RuleSet } from '../../engine/contract/rule-set';
import { chronicle, groundAfter, retell } from '../../engine/text/chronicle';
import { type Calendar, dateName, shortDateName } from '../../world/calendar';
import { Moons } from '../calendar/Moons';
import { DialogButton } from '../controls/Dialog';
import { Glyph } from '../controls/Glyph';
import { CalendarView } from './CalendarView';
import { datesName, daysTitle, type Page } from './chapters';
import { createDaySearch } from './day-search';
import { DayWorkings, Fold } from './DayStory';
import { type JournalVersion, Exporting } from './Exporting';
import { Narrative } from './Narrative';
import { NoteEditor, type NoteTask } from './NoteEditor';
import { type Notebook, NoteList } from './Notes';

const DAYS_AT_A_TIME = 20;

export function Journal(props: {
  title: string;
  pages: readonly Page[];
  today: number;
  calendar: Calendar;
  ruleSet: RuleSet;
  notebook: Notebook;
  versions: JournalVersion[];
  /** Makes the content of Last time. */
  recap?: () => JSX.Element;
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
  const turnsOf = (day: number): { index: number; page: Page }[] =>
    (turnsByDay().get(day) ?? []).map((index) => ({ index, page: props.pages[index] as Page }));
  const linesOf = (day: number): Page['lines'] => turnsOf(day).flatMap(({ page }) => page.lines);
  const storyOf = (day: number): Page['lines'] =>
    retell({ day, lines: linesOf(day) }, groundAfter(linesOf(day - 1)));
  const wordsOf = (day: number): string =>
    [
      `day ${day}`,
      dateName(props.calendar, day),
      ...[...storyOf(day), ...linesOf(day)].flatMap((line) =>
        'text' in line ? [line.text, 'title' in line ? line.title : ''] : [],
      ),
      notesByDay().get(day),
    ].join(' ');
  const searching = createMemo(() => sought().trim() !== '');
  const played = createMemo(() => {
    // A day among those that were passed has no turn of its own, but may have a note.
    const noted = [...notesByDay().keys()].flatMap((day) => (day && day < props.today ? day : []));
    return [...new Set([...turnsByDay().keys(), ...noted])].toSorted((a, b) => b - a);
  });
  const unplayed = (): number[] =>
    notesByDay().has(props.today) && !turnsByDay().has(props.today) ? [props.today] : [];
  const search = createDaySearch({
    days: () => (searching() ? [...unplayed(), ...played()] : []),
    sought,
    // One more tells whether to offer Earlier days.
    wanted: () => shown() + 1,
    wordsOf,
    sourcesOf: (day) => [turnsOf(day).at(-1)?.page, notesByDay().get(day), dateName(props.calendar, day)],
  });
  const days = createMemo(() => (searching() ? search.found() : played().filter((day) => day <= latest())));
  // Only the days on show are read, so older archives stay packed.
  const passages = createMemo(() => {
    const onShow = days().slice(0, shown()).toReversed();
    if (searching()) return onShow.map((day) => ({ days: [day], lines: storyOf(day) })).toReversed();
    // The first day on the page is the one that was played last, or picked in the calendar.
    const apart = new Set(onShow.filter((day) => day === onShow.at(-1) || notesByDay().has(day)));
    return chronicle(
      onShow.map((day) => ({ day, lines: linesOf(day) })),
      { apart, from: groundAfter(linesOf((onShow[0] ?? 0) - 1)) },
    ).toReversed();
  });
  const Heading = (own: { days: number[] }): JSX.Element => (
    <header class="row">
      <h2 class="grow beside-date">{daysTitle(own.days)}</h2>
      <span class="muted">{datesName(props.calendar, own.days)}</span>
    </header>
  );
  const Day = (own: { day: number; story: Page['lines']; class: string }): JSX.Element => (
    <article class={`${own.class} stack`}>
      <Heading days={[own.day]} />
      <Narrative lines={own.story} />
      <DayWorkings turns={turnsOf(own.day)} ruleSet={props.ruleSet} action={props.action} />
      <NoteList onTask={setTask} notebook={props.notebook} on={{ day: own.day }} label="Add a note" />
    </article>
  );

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
                isEventful={(day) => linesOf(day).some(({ kind }) => kind === 'scene')}
                onDay={(day) => {
                  setLatest(day === props.today ? Infinity : day);
                  setSought('');
                  close();
                }}
              />
            </>
          )}
        </DialogButton>
        <Exporting title={props.title} versions={props.versions} />
      </header>
      <div class="row journal-search">
        <label class="grow">
          Search
          <input type="search" value={sought()} onInput={(event) => setSought(event.currentTarget.value)} />
        </label>
        <Show when={props.pages.length > 0 && props.recap}>
          <DialogButton label="Last time" title="Last time" wide>
            {() => props.recap?.()}
          </DialogButton>
        </Show>
      </div>
      <Show when={search.progress()}>
        {(share) => (
          <div class="row">
            <progress class="grow" aria-label="Searching earlier days" value={share()} />
            <button onClick={() => setSought('')}>Cancel</button>
          </div>
        )}
      </Show>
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
        each={passages()}
        fallback={
          <p class="empty">
            <Glyph name="quill-ink" />
            {searching()
              ? search.progress()
                ? 'Searching earlier days…'
                : 'No day has those words.'
              : 'The pages are blank. Each day is written here when the party makes camp.'}
          </p>
        }
      >
        {(passage) => {
          const first = (): number => passage().days[0] ?? 0;
          return (
            <Show
              when={passage().days.length > 1}
              fallback={<Day day={first()} story={passage().lines} class="card" />}
            >
              <section class="card stack">
                <Heading days={passage().days} />
                <Narrative lines={passage().lines} />
                <Fold label="Day by day" beside={props.action?.(turnsOf(first())[0]?.index ?? 0)}>
                  <Index each={passage().days.toReversed()}>
                    {(day) => <Day day={day()} story={storyOf(day())} class="folded-day" />}
                  </Index>
                </Fold>
              </section>
            </Show>
          );
        }}
      </Index>
      <Show when={days().length > shown()}>
        <button onClick={() => setShown(shown() + DAYS_AT_A_TIME)}>Earlier days</button>
      </Show>
      <NoteEditor notebook={props.notebook} task={task()} onClose={() => setTask()} />
    </div>
  );
}
