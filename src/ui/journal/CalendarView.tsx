import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { type Calendar, dateOf, monthName } from '../../world/calendar';

const DAYS_AT_A_TIME = 365;

/** The days so far, month by month. */
export function CalendarView(props: {
  calendar: Calendar;
  today: number;
  isEventful: (day: number) => boolean;
  onDay: (day: number) => void;
}): JSX.Element {
  const [shown, setShown] = createSignal(DAYS_AT_A_TIME);
  const months = createMemo(() => {
    const grouped: number[][] = [];
    for (let day = 1; day <= props.today; day++) {
      if (day === 1 || dateOf(props.calendar, day).date === 1) grouped.unshift([]);
      grouped[0]?.push(day);
    }
    return grouped;
  });
  const recent = (): number[][] => months().filter((days) => days.some((day) => day > props.today - shown()));
  return (
    <>
      <For each={recent()}>
        {(days) => (
          <section class="stack tight">
            <h3>{monthName(props.calendar, days[0] ?? 1)}</h3>
            <div class="calendar">
              <For each={days}>
                {(day) => (
                  <button
                    classList={{ eventful: props.isEventful(day) }}
                    aria-current={day === props.today ? 'date' : undefined}
                    onClick={() => props.onDay(day)}
                  >
                    {dateOf(props.calendar, day).date}
                  </button>
                )}
              </For>
            </div>
          </section>
        )}
      </For>
      <Show when={months().length > recent().length}>
        <button onClick={() => setShown(shown() + DAYS_AT_A_TIME)}>Earlier months</button>
      </Show>
    </>
  );
}
