import { createMemo, Index, type JSX, Show } from 'solid-js';
import {
  dayOrRefuse,
  putMoon,
  setMonths,
  setToday,
  setWeekdays,
  withMonths,
} from '../../campaign/moves/calendar';
import { Refusal } from '../../engine/refusal';
import { capitalised, counted, withoutDirectionMarks } from '../../engine/text/words';
import {
  type Calendar,
  dateName,
  daysIn,
  MAIN_PHASES,
  type Month,
  type Moon,
  weekdayOf,
} from '../../world/calendar';
import { DateFields, dateIn, DraftInput, DraftSelect, DraftText, numberIn, typedDateOf } from './DraftFields';
import { DraftForm } from './DraftForm';
import { makeMonthsText, parseMonths, parseWeekdays } from './typed-lists';

export interface FormProps {
  calendar: Calendar;
  today: number;
  onDone: () => void;
}

/** For a preview of what is still being typed. Saving it says what is wrong. */
export function unlessRefused<Typed, Result>(
  read: (typed: Typed) => Result,
  typed: Typed,
): Result | undefined {
  try {
    return read(typed);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

export function TodayForm(props: FormProps): JSX.Element {
  return (
    <DraftForm
      name="today"
      initial={{
        ...typedDateOf(props.calendar, props.today),
        weekday: weekdayOf(props.calendar, props.today),
      }}
      action="Save the date"
      edit="Today’s date"
      toMove={(draft) => setToday(dateIn(draft), draft.weekday)}
      onDone={props.onDone}
    >
      {({ draft, change }) => (
        <>
          <DateFields calendar={props.calendar} value={draft()} onChange={change} />
          <Show when={props.calendar.weekdays.length > 0}>
            <DraftSelect
              label="Weekday"
              options={props.calendar.weekdays.map((label, value) => ({ value, label }))}
              value={draft().weekday}
              onChange={(weekday) => change({ weekday })}
            />
          </Show>
          <p class="muted">
            No time passes: it is still day {props.today}, and the journal’s earlier days are dated back from
            it.
          </p>
        </>
      )}
    </DraftForm>
  );
}

export function MonthList(props: { months: readonly Month[] }): JSX.Element {
  return (
    <ol class="months">
      <Index each={props.months}>
        {(month) => (
          <li>
            {month().name}{' '}
            <small>
              {counted(month().days, 'day')}, {month().season}
            </small>
          </li>
        )}
      </Index>
    </ol>
  );
}

function MonthsPreview(props: Omit<FormProps, 'onDone'> & { text: string }): JSX.Element {
  const months = createMemo(() => unlessRefused(parseMonths, props.text));
  return (
    <Show when={months()}>
      {(read) => (
        <>
          <p>
            <strong>
              {counted(read().length, 'month')}, {counted(daysIn(read()), 'day')}.
            </strong>{' '}
            Today will be {dateName(withMonths(props.calendar, props.today, read()), props.today)}.
          </p>
          <MonthList months={read()} />
        </>
      )}
    </Show>
  );
}

export function MonthsForm(props: FormProps): JSX.Element {
  return (
    <DraftForm
      name="months"
      initial={{ text: withoutDirectionMarks(makeMonthsText(props.calendar.months)) }}
      action="Save the months"
      edit="Months"
      toMove={({ text }) => setMonths(parseMonths(text))}
      onDone={props.onDone}
    >
      {({ draft, change }) => (
        <>
          <DraftText
            label="One month a line: name, days, season"
            hint="Type or paste them. A name alone has 30 days. Name one month’s season and the rest follow from it. A festival is a short month: “Midwinter, 1”."
            rows={7}
            longest={20_000}
            value={draft().text}
            onInput={(text) => change({ text })}
          />
          <MonthsPreview calendar={props.calendar} today={props.today} text={draft().text} />
        </>
      )}
    </DraftForm>
  );
}

export function WeekdaysForm(props: FormProps): JSX.Element {
  return (
    <DraftForm
      name="weekdays"
      initial={{ text: withoutDirectionMarks(props.calendar.weekdays.join(', ')) }}
      action="Save the weekdays"
      edit="Weekdays"
      toMove={({ text }) => setWeekdays(parseWeekdays(text))}
      onDone={props.onDone}
    >
      {({ draft, change }) => (
        <DraftText
          label="The days of the week, in order"
          hint="Put commas between them, or one on each line. Leave it blank for none."
          rows={4}
          value={draft().text}
          onInput={(text) => change({ text })}
        />
      )}
    </DraftForm>
  );
}

export function MoonForm(props: FormProps & { moon?: Moon }): JSX.Element {
  return (
    <DraftForm
      name={`moon/${props.moon?.id ?? 'new'}`}
      initial={{
        name: withoutDirectionMarks(props.moon?.name ?? ''),
        cycle: String(props.moon?.cycle ?? 28),
        phase: props.moon?.phase ?? 'full',
        ...typedDateOf(props.calendar, props.moon?.day ?? props.today),
      }}
      action="Save the moon"
      edit="Moon"
      toMove={({ name, cycle, phase, ...date }) =>
        putMoon(
          { name, cycle: numberIn(cycle), phase, day: dayOrRefuse(props.calendar, dateIn(date)) },
          props.moon?.id,
        )
      }
      onDone={props.onDone}
    >
      {({ draft, change }) => (
        <>
          <DraftInput label="Moon’s name" value={draft().name} onInput={(name) => change({ name })} />
          <DraftInput
            label="Days from full to full"
            keys="decimal"
            value={draft().cycle}
            onInput={(cycle) => change({ cycle })}
          />
          <DraftSelect
            label="Its phase on the date below"
            options={MAIN_PHASES.map((value) => ({ value, label: capitalised(value) }))}
            value={draft().phase}
            onChange={(phase) => change({ phase })}
          />
          <DateFields calendar={props.calendar} value={draft()} onChange={change} />
        </>
      )}
    </DraftForm>
  );
}
