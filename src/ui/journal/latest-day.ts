import type { View } from '../../campaign/view/view';
import type { DayLines } from '../../engine/text/chronicle';
import { type Page, playersPages } from './chapters';

/** The last day of the players' journal, or as much of today as has been played. */
export function latestDay(view: View): DayLines<Page['lines'][number]> & { title: string; pages: Page[] } {
  const day = view.journal.at(-1)?.day ?? 0;
  // The day may have begun in the latest archive.
  const archived = { ...view.archived, archives: view.archived.archives.slice(-1) };
  const pages = playersPages({ ...view, archived }).filter((page) => page.day === day);
  const title = day < view.today.day ? 'Yesterday' : 'So far today';
  return { day, title, pages, lines: pages.flatMap(({ lines }) => lines) };
}
