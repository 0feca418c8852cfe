import type { Note } from '../../campaign/record/notes';
import type { Line, Story, View } from '../../campaign/view/view';
import { type Archive, unpackArchive } from '../../campaign/record/archive';
import type { TurnEvent } from '../../engine/runner/events';
import { chronicle, type DayLines } from '../../engine/text/chronicle';
import type { Chapter } from '../../formats/journal';
import { type Calendar, dateName, shortDateName } from '../../world/calendar';
import { sceneHeading } from './scene-heading';

/** One finished turn. */
export interface Page {
  day: number;
  /** Which turn of its day it was, from 0. Only the GM's pages have it. */
  part?: number;
  name?: string | null;
  lines: readonly (Line | TurnEvent)[];
}

/** A page for each turn in the archives. An archive is unpacked when one of its pages is first read. */
export function pagesIn<Packed>(archives: readonly Archive[], toPage: (packed: Packed) => Page): Page[] {
  return archives.flatMap((archive) => {
    let pages: Page[] | undefined;
    const read = (index: number): Page | undefined =>
      (pages ??= unpackArchive<Packed>(archive).map(toPage))[index];
    return archive.days.map((day, index) => ({
      day,
      get part() {
        return read(index)?.part;
      },
      get name() {
        return read(index)?.name;
      },
      get lines() {
        return read(index)?.lines ?? [];
      },
    }));
  });
}

/** The whole journal as players have it. */
export function playersPages({ archived, journal }: Pick<View, 'archived' | 'journal'>): Page[] {
  return [...pagesIn(archived.archives, (story: Story) => story), ...journal];
}

/** The pages' lines, day by day. */
export function daysIn(pages: readonly Page[]): DayLines<Page['lines'][number]>[] {
  const days = new Map<number, Page['lines']>();
  for (const { day, lines } of pages) days.set(day, [...(days.get(day) ?? []), ...lines]);
  return [...days].map(([day, lines]) => ({ day, lines }));
}

/** "Day 3", or "Days 4–6" */
export function daysTitle(days: readonly number[]): string {
  return days.length > 1 ? `Days ${days[0]}–${days.at(-1)}` : `Day ${days[0]}`;
}

export function datesName(calendar: Calendar, days: readonly number[]): string {
  const [first = 1, last = 1] = [days[0], days.at(-1)];
  return first === last
    ? dateName(calendar, first)
    : `${shortDateName(calendar, first)} to ${dateName(calendar, last)}`;
}

/** Each scene has a paragraph, and what lies between them runs together. */
function paragraphsOf(lines: Page['lines']): string[] {
  const paragraphs = [''];
  for (const line of lines) {
    if (line.kind === 'scene') paragraphs.push(sceneHeading(line) + line.text, '');
    if (line.kind === 'note')
      paragraphs.push(
        `${paragraphs.pop()} ${'secret' in line && line.secret ? `(GM only: ${line.text})` : line.text}`,
      );
  }
  return paragraphs.map((each) => each.trim()).filter(Boolean);
}

/** The whole journal as prose. */
export function chaptersOf(
  pages: readonly Page[],
  notes: readonly Note[],
  calendar: Calendar,
  today: number,
): Chapter[] {
  // A note waits unseen while the day that it is on has been undone.
  const noted = new Set(notes.flatMap(({ day }) => (day && day <= today ? day : [])));
  const days = daysIn([...[...noted].map((day) => ({ day, lines: [] })), ...pages]);
  return chronicle(
    days.toSorted((a, b) => a.day - b.day),
    { apart: noted },
  ).map((passage) => ({
    title: `${daysTitle(passage.days)} · ${datesName(calendar, passage.days)}`,
    paragraphs: paragraphsOf(passage.lines),
    notes: notes
      .filter((note) => note.day === passage.days[0])
      .map(({ author, secret, text }) => ({ author: secret ? 'GM only' : author, text })),
  }));
}
