import type { Line, View } from '../../campaign/view/view';

/** A told scene or a discovery, which fills a phone's screen once. */
export interface Tale {
  /** The same in the day's news and in the journal. */
  id: string;
  when: string;
  name?: string;
  text: string;
}

/** A phone that has been away is shown no more than these, and none from before yesterday. The journal has them all. */
const MOST_TALES = 4;

/** Enough to tell a day's few texts apart, and short to store. */
function digestOf(text: string): number {
  return Array.from(text).reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, 0);
}

function talesIn(day: number, lines: readonly Line[]): Tale[] {
  const scenes = lines.flatMap((line) => (line.kind === 'scene' ? (line.name ?? []) : []));
  return lines.flatMap((line) => {
    // A discovery whose scene was told has filled the screen already.
    const isFound = line.kind === 'note' && line.name && !scenes.includes(line.name);
    if (line.kind !== 'scene' && !isFound) return [];
    const [when, { name, text }] = [line.kind === 'scene' ? line.when : 'A discovery', line];
    return { id: `${day}/${digestOf(when + text)}`, when: `Day ${day} · ${when}`, name, text };
  });
}

/** In the order of their telling. A scene can be told and its turn ended before a phone hears of either. */
export function recentTales({ today, journal }: Pick<View, 'today' | 'journal'>): Tale[] {
  const stories = journal.filter(({ day }) => day >= today.day - 1);
  return [...stories, { day: today.day, lines: today.news }]
    .flatMap(({ day, lines }) => talesIn(day, lines))
    .slice(-MOST_TALES);
}
