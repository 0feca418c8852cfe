import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import { adoptReadyCalendar, removeMoon } from '../../campaign/moves/calendar';
import { removeReminder } from '../../campaign/moves/reminders';
import { counted } from '../../engine/text/words';
import { type Calendar, dateName, dateOf, daysIn, nextPhase, USUAL_CALENDAR } from '../../world/calendar';
import { nextDue, type Reminder, remindersOf, upcoming } from '../../world/reminders';
import { Dialog, DialogButton } from '../controls/Dialog';
import { Plus } from '../controls/icons';
import { useGm } from '../gm/gm';
import { MonthList, MonthsForm, MoonForm, TodayForm, WeekdaysForm } from './CalendarForms';
import { daysAway } from './days-away';
import { Moons } from './Moons';
import { ReminderForm, repeatName } from './ReminderForm';
import './dates-page.css';

interface Dates {
  calendar: Calendar;
  today: number;
}

function Today(props: Dates): JSX.Element {
  const gm = useGm();
  const season = (): string => dateOf(props.calendar, props.today).season;
  // Months of the GM's own are too much work to be replaced by one tap.
  const hasOwnMonths = (): boolean =>
    props.calendar.months.some(({ name }, index) => name !== USUAL_CALENDAR.months[index]?.name);
  return (
    <section class="card stack" aria-label="Today">
      <div>
        <h2>Today is {dateName(props.calendar, props.today)}</h2>
        <small>
          Day {props.today} of the campaign, in {season()}.
          <Show when={gm.turn().season !== season()}>
            {' '}
            The party has set out, so the season changes with the next turn.
          </Show>
        </small>
      </div>
      <Moons calendar={props.calendar} day={props.today} />
      <div class="row">
        <DialogButton label="Set today’s date" title="Today is…">
          {(close) => <TodayForm {...props} onDone={close} />}
        </DialogButton>
        <Show when={!hasOwnMonths()}>
          <button onClick={() => gm.editWorld('Ready calendar', adoptReadyCalendar)}>
            Use a ready calendar
          </button>
        </Show>
      </div>
    </section>
  );
}

function Reminders(props: Dates): JSX.Element {
  const gm = useGm();
  const [editing, setEditing] = createSignal<Reminder>();
  const all = createMemo(() => remindersOf(gm.record().world));
  const coming = createMemo(() => upcoming(all(), props.today, props.calendar));
  const past = createMemo(() =>
    all()
      .filter((reminder) => nextDue(reminder, props.today, props.calendar) === null)
      .map((reminder) => ({ reminder, day: reminder.day }))
      .toSorted((a, b) => b.day - a.day),
  );
  const facts = ({ every, shared }: Reminder): string =>
    [every && repeatName(props.calendar, every), shared ? 'Countdown shown' : 'GM only']
      .filter(Boolean)
      .join(' · ');
  const list = (label: string, items: typeof coming): JSX.Element => (
    <ul class="ledger" aria-label={label}>
      <Index each={items()}>
        {(item) => (
          <li class="row dated">
            <p class="grow">
              <strong>{item().reminder.title}</strong>
              {item().day >= props.today && `: ${daysAway(item().day - props.today)}`}
              <small>
                {dateName(props.calendar, item().day)} · {facts(item().reminder)}
              </small>
            </p>
            <button onClick={() => setEditing(item().reminder)}>Edit</button>
            <button
              class="quiet"
              onClick={() => gm.editWorld('Remove a reminder', removeReminder(item().reminder.id))}
            >
              Remove
            </button>
          </li>
        )}
      </Index>
    </ul>
  );
  return (
    <section class="card stack" aria-label="Reminders">
      <div class="row">
        <h2 class="grow beside-date">Reminders</h2>
        <DialogButton
          label={
            <>
              <Plus /> Add a reminder
            </>
          }
          title="Add a reminder"
        >
          {(close) => <ReminderForm {...props} onDone={close} />}
        </DialogButton>
      </div>
      <Show
        when={coming().length > 0}
        fallback={
          <p class="muted">
            Nothing is due. Add a ransom, a rent day or a full moon, and it opens a scene at dawn on its day.
          </p>
        }
      >
        {list('To come', coming)}
      </Show>
      <Show when={past().length > 0}>
        <details class="fold">
          <summary>Past: {past().length}</summary>
          {list('Past', past)}
        </details>
      </Show>
      <Show when={editing()} keyed>
        {(reminder) => (
          <Dialog title="Edit the reminder" onClose={() => setEditing()}>
            <ReminderForm {...props} reminder={reminder} onDone={() => setEditing()} />
          </Dialog>
        )}
      </Show>
    </section>
  );
}

function Months(props: Dates): JSX.Element {
  return (
    <section class="card stack" aria-label="Months and weekdays">
      <div>
        <h2>Months and weekdays</h2>
        <small>A year has {counted(daysIn(props.calendar.months), 'day')}.</small>
      </div>
      <MonthList months={props.calendar.months} />
      <p classList={{ muted: props.calendar.weekdays.length === 0 }}>
        {props.calendar.weekdays.join(', ') || 'The days of the week have no names yet.'}
      </p>
      <div class="row">
        <DialogButton label="Edit the months" title="Months">
          {(close) => <MonthsForm {...props} onDone={close} />}
        </DialogButton>
        <DialogButton label="Edit the weekdays" title="Weekdays">
          {(close) => <WeekdaysForm {...props} onDone={close} />}
        </DialogButton>
      </div>
    </section>
  );
}

function MoonList(props: Dates): JSX.Element {
  const gm = useGm();
  return (
    <section class="card stack" aria-label="Moons">
      <div class="row">
        <h2 class="grow beside-date">Moons</h2>
        <DialogButton
          label={
            <>
              <Plus /> Add a moon
            </>
          }
          title="Add a moon"
        >
          {(close) => <MoonForm {...props} onDone={close} />}
        </DialogButton>
      </div>
      <Show
        when={props.calendar.moons.length > 0}
        fallback={<p class="muted">Add a moon, and everyone sees its phase beside the date.</p>}
      >
        <ul class="ledger">
          <Index each={props.calendar.moons}>
            {(moon) => (
              <li class="row dated">
                <p class="grow">
                  <strong>{moon().name}</strong>: full{' '}
                  {daysAway(nextPhase(moon(), 'full', props.today) - props.today)}
                  <small>Every {moon().cycle} days</small>
                </p>
                <DialogButton label="Edit" title="Edit the moon">
                  {(close) => <MoonForm {...props} moon={moon()} onDone={close} />}
                </DialogButton>
                <button class="quiet" onClick={() => gm.editWorld('Remove a moon', removeMoon(moon().id))}>
                  Remove
                </button>
              </li>
            )}
          </Index>
        </ul>
      </Show>
    </section>
  );
}

/** The calendar and its reminders. */
export function DatesPage(props: { header: JSX.Element }): JSX.Element {
  const gm = useGm();
  const calendar = createMemo(() => gm.record().rules.calendar);
  const today = createMemo(() => gm.record().turn.start.day);
  return (
    <div class="page narrow">
      {props.header}
      <Today calendar={calendar()} today={today()} />
      <Reminders calendar={calendar()} today={today()} />
      <Months calendar={calendar()} today={today()} />
      <MoonList calendar={calendar()} today={today()} />
    </div>
  );
}
