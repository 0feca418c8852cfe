import { createUniqueId, type JSX, Show } from 'solid-js';
import { LONGEST_NAME } from '../../campaign/record/values';
import { LONGEST_TEXT } from '../../engine/contract/fields';
import { type Calendar, type CalendarDate, dateOf } from '../../world/calendar';
import { Select } from '../controls/FieldControl';

// The fields of a DraftForm. They report each key, and hold numbers as the text that was typed.

export function DraftInput(props: {
  label: string;
  value: string;
  keys?: 'numeric' | 'decimal';
  onInput: (text: string) => void;
}): JSX.Element {
  return (
    <div class="field">
      <label>
        {props.label}
        <input
          type="text"
          dir="auto"
          inputMode={props.keys}
          maxLength={LONGEST_NAME}
          value={props.value}
          onInput={(event) => props.onInput(event.currentTarget.value)}
        />
      </label>
    </div>
  );
}

export function DraftText(props: {
  label: string;
  value: string;
  rows: number;
  hint?: string;
  longest?: number;
  onInput: (text: string) => void;
}): JSX.Element {
  const id = createUniqueId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <textarea
        id={id}
        dir="auto"
        rows={props.rows}
        maxLength={props.longest ?? LONGEST_TEXT}
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
      <Show when={props.hint}>
        <small>{props.hint}</small>
      </Show>
    </div>
  );
}

export function DraftSelect<Choice extends string | number>(props: {
  label: string;
  options: readonly { value: Choice; label: string }[];
  value: Choice;
  onChange: (value: Choice) => void;
}): JSX.Element {
  const id = createUniqueId();
  return (
    <div class="field">
      <label for={id}>{props.label}</label>
      <Select id={id} options={props.options} value={props.value} onChange={props.onChange} />
    </div>
  );
}

/** Blank is not a number. Some keyboards have only a comma for decimals. */
export function numberIn(text: string): number {
  return text.trim() ? Number(text.replace('−', '-').replace(/,(?=\d\d?$)/, '.')) : NaN;
}

export interface TypedDate {
  month: number;
  date: string;
  year: string;
}

export function typedDateOf(calendar: Calendar, day: number): TypedDate {
  const { month, date, year } = dateOf(calendar, day);
  return { month, date: String(date), year: String(year) };
}

export function dateIn({ month, date, year }: TypedDate): CalendarDate {
  return { month, date: numberIn(date), year: numberIn(year) };
}

export function DateFields(props: {
  calendar: Calendar;
  value: TypedDate;
  onChange: (changes: Partial<TypedDate>) => void;
}): JSX.Element {
  return (
    <div class="date-fields">
      <DraftSelect
        label="Month"
        options={props.calendar.months.map(({ name }, value) => ({ value, label: name }))}
        value={props.value.month}
        onChange={(month) =>
          props.onChange({ month, ...(props.calendar.months[month]?.days === 1 && { date: '1' }) })
        }
      />
      <DraftInput
        label="Day"
        keys="numeric"
        value={props.value.date}
        onInput={(date) => props.onChange({ date })}
      />
      <DraftInput
        label="Year"
        keys="numeric"
        value={props.value.year}
        onInput={(year) => props.onChange({ year })}
      />
    </div>
  );
}
