import type { Note } from '../../campaign/record/notes';
import type { Line, Story, View } from '../../campaign/view/view';
import { type Archive, unpackArchive } from '../../campaign/record/archive';
import type { TurnEvent } from '../../engine/runner/events';
import { isolated } from '../../engine/text/words';
import type { Chapter } from '../../formats/journal';
import { type Calendar, dateName } from '../../world/calendar';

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

/** A day's turns as prose: each scene has a paragraph, and what lies between them runs together. */
export function chaptersOf(
  pages: readonly Page[],
  notes: readonly Note[],
  calendar: Calendar,
  today: number,
): Chapter[] {
  // A note waits unseen while the day that it is on has been undone.
  const days = new Map<number, string[]>(
    notes.flatMap(({ day }) => (day && day <= today ? [[day, []] as [number, string[]]] : [])),
  );
  for (const { day, name, lines } of pages) {
    const paragraphs = [name ? `${name}.` : ''];
    for (const line of lines) {
      if (line.kind === 'scene')
        paragraphs.push(
          `${line.when}${'title' in line ? `: ${isolated(line.title)}` : ''}. ${line.text}`,
          '',
        );
      if (line.kind === 'note')
        paragraphs.push(
          `${paragraphs.pop()} ${'secret' in line && line.secret ? `(GM only: ${line.text})` : line.text}`,
        );
    }
    days.set(day, [...(days.get(day) ?? []), ...paragraphs.map((each) => each.trim()).filter(Boolean)]);
  }
  return [...days]
    .toSorted(([a], [b]) => a - b)
    .map(([day, paragraphs]) => ({
      title: `Day ${day} · ${dateName(calendar, day)}`,
      paragraphs,
      notes: notes
        .filter((note) => note.day === day)
        .map(({ author, secret, text }) => ({ author: secret ? 'GM only' : author, text })),
    }));
}
