import { equalFlat } from 'lib0/array';
import { type Accessor, createEffect, createMemo, createSignal, onCleanup } from 'solid-js';
import { searchAmong } from './search';

/** Days read between one look at the screen and the next. Unpacking and retelling them is what takes the time. */
const DAYS_IN_A_BATCH = 64;

interface Searched {
  /** The latest first. None while nothing is sought. */
  days: Accessor<readonly number[]>;
  sought: Accessor<string>;
  /** The search rests once it has found this many. */
  wanted: Accessor<number>;
  wordsOf(day: number): string;
  /** Quick to get. A day's words are made again only when one of these changes. */
  sourcesOf(day: number): unknown[];
}

interface Day {
  day: number;
  sources: unknown[];
}

/** Searches back through a journal a batch at a time, so that typing goes on. `progress` is from 0 to 1, and null at rest. */
export function createDaySearch(searched: Searched): {
  found: Accessor<number[]>;
  progress: Accessor<number | null>;
} {
  const [kept, search] = [new Map<number, Day>(), searchAmong(({ day }: Day) => searched.wordsOf(day))];
  const [reach, setReach] = createSignal(DAYS_IN_A_BATCH);
  function current(day: number): Day {
    const [old, sources] = [kept.get(day), searched.sourcesOf(day)];
    const now = old && equalFlat(old.sources, sources) ? old : { day, sources };
    kept.set(day, now);
    return now;
  }
  const days = createMemo(() => searched.days().map(current));
  const found = createMemo(
    () =>
      days()
        .slice(0, reach())
        .filter(search(searched.sought()))
        .map(({ day }) => day),
    [],
    { equals: equalFlat },
  );
  const progress = (): number | null =>
    reach() < days().length && found().length < searched.wanted() ? reach() / days().length : null;
  createEffect(() => {
    if (progress() === null) return;
    const timer = setTimeout(() => setReach((read) => read + DAYS_IN_A_BATCH));
    onCleanup(() => clearTimeout(timer));
  });
  return { found, progress };
}
