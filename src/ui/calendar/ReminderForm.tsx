import { type JSX, Show } from 'solid-js';
import { dayOrRefuse } from '../../campaign/moves/calendar';
import type { Move } from '../../campaign/moves/play';
import { addReminder, editReminder } from '../../campaign/moves/reminders';
import { optionsOf, toggle } from '../../engine/contract/fields';
import { withoutDirectionMarks } from '../../engine/text/words';
import { type Calendar, dateName } from '../../world/calendar';
import { nextDue, type Reminder, type Repeat } from '../../world/reminders';
import { FieldControl, Segments } from '../controls/FieldControl';
import { type FormProps, unlessRefused } from './CalendarForms';
import { daysAway } from './days-away';
import {
  DateFields,
  dateIn,
  DraftInput,
  DraftSelect,
  DraftText,
  numberIn,
  type TypedDate,
  typedDateOf,
} from './DraftFields';
import { DraftForm } from './DraftForm';

interface Draft extends TypedDate {
  title: string;
  text: string;
  notes: string;
  byDate: boolean;
  daysAway: string;
  /** The key of one of the ways to repeat. */
  repeat: string;
  daysApart: string;
  shared: boolean;
}

const WHEN = optionsOf({ days: 'In some days', date: 'On a date' });
const SHARED = toggle(
  'shared',
  'Show the players a countdown',
  false,
  'They see its title and its day, and nothing else.',
);

function keyOf(every: Repeat | undefined): string {
  if (typeof every === 'object') return `${every.phase}/${every.moon}`;
  return typeof every === 'number' ? 'days' : (every ?? 'never');
}

/** "Each week" */
export function repeatName({ moons }: Calendar, every: Repeat): string {
  if (typeof every === 'number') return every === 1 ? 'Every day' : `Every ${every} days`;
  if (typeof every === 'string') return `Each ${every}`;
  const which = moons.length > 1 ? ` (${moons.find(({ id }) => id === every.moon)?.name})` : '';
  return `Each ${every.phase} moon${which}`;
}

function calendarRepeats({ moons }: Calendar): Repeat[] {
  const phases = moons.flatMap(({ id }) => (['full', 'new'] as const).map((phase) => ({ moon: id, phase })));
  return ['week', 'month', 'year', ...phases];
}

export function ReminderForm(props: FormProps & { reminder?: Reminder }): JSX.Element {
  /** One that repeats is shown by its next day, and not by its first. */
  const shownDay = (): number =>
    props.reminder
      ? (nextDue(props.reminder, props.today, props.calendar) ?? props.reminder.day)
      : props.today + 1;

  function initial(): Draft {
    const { title = '', text = '', notes = '', byDate, every, shared } = props.reminder ?? {};
    return {
      title: withoutDirectionMarks(title),
      text,
      notes,
      byDate: !!byDate || shownDay() < props.today,
      daysAway: String(shownDay() - props.today),
      ...typedDateOf(props.calendar, shownDay()),
      repeat: keyOf(every),
      daysApart: String(typeof every === 'number' ? every : 10),
      shared: !!shared,
    };
  }

  function timing(draft: Draft): Pick<Reminder, 'day' | 'every'> {
    const day = draft.byDate
      ? dayOrRefuse(props.calendar, dateIn(draft))
      : props.today + numberIn(draft.daysAway);
    const every =
      draft.repeat === 'days'
        ? numberIn(draft.daysApart)
        : calendarRepeats(props.calendar).find((each) => keyOf(each) === draft.repeat);
    // Rent that is due on the 31st must not move to the 30th because it was reworded in a short month.
    const unmoved = day === shownDay() && JSON.stringify(every) === JSON.stringify(props.reminder?.every);
    return { day: (unmoved ? props.reminder?.day : undefined) ?? day, ...(every !== undefined && { every }) };
  }

  function toMove(draft: Draft): Move {
    const { title, text, notes, byDate, shared } = draft;
    const reminder = {
      title,
      text,
      notes,
      ...timing(draft),
      ...(byDate && { byDate }),
      ...(shared && { shared }),
    };
    return props.reminder ? editReminder(props.reminder.id, reminder) : addReminder(reminder);
  }

  function preview(draft: Draft): string {
    const read = unlessRefused(timing, draft);
    if (!read || (read.day < props.today && read.day !== props.reminder?.day)) return '';
    const day = nextDue(read, props.today, props.calendar);
    if (day === null || !Number.isSafeInteger(day)) return '';
    return `It comes up on ${dateName(props.calendar, day)}: ${daysAway(day - props.today)}.`;
  }

  return (
    <DraftForm
      name={`reminder/${props.reminder?.id ?? 'new'}`}
      initial={initial()}
      action="Save the reminder"
      edit="Reminder"
      toMove={toMove}
      onDone={props.onDone}
    >
      {({ draft, change }) => (
        <>
          <DraftInput label="Title" value={draft().title} onInput={(title) => change({ title })} />
          <Segments
            label="When"
            options={WHEN}
            value={draft().byDate ? 'date' : 'days'}
            onChange={(when) => change({ byDate: when === 'date' })}
          />
          <Show
            when={draft().byDate}
            fallback={
              <DraftInput
                label="Days from today"
                keys="numeric"
                value={draft().daysAway}
                onInput={(typed) => change({ daysAway: typed })}
              />
            }
          >
            <DateFields calendar={props.calendar} value={draft()} onChange={change} />
          </Show>
          <DraftSelect
            label="Repeats"
            options={[
              ...optionsOf({ never: 'Never', days: 'Every so many days' }),
              ...calendarRepeats(props.calendar).map((every) => ({
                value: keyOf(every),
                label: repeatName(props.calendar, every),
              })),
            ]}
            value={draft().repeat}
            onChange={(repeat) => change({ repeat })}
          />
          <Show when={draft().repeat === 'days'}>
            <DraftInput
              label="Days between repeats"
              keys="numeric"
              value={draft().daysApart}
              onInput={(daysApart) => change({ daysApart })}
            />
          </Show>
          <p role="status">{preview(draft())}</p>
          <DraftText label="Read aloud" rows={2} value={draft().text} onInput={(text) => change({ text })} />
          <DraftText
            label="For the GM"
            rows={2}
            value={draft().notes}
            onInput={(notes) => change({ notes })}
          />
          <FieldControl
            field={SHARED}
            value={draft().shared}
            onChange={(on) => change({ shared: on === true })}
          />
        </>
      )}
    </DraftForm>
  );
}
