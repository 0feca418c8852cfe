import { startsWithLabel } from './marked-text';

// Text as a page prints it: with running heads, page numbers and wrapped lines.

const PAGE_NUMBER = /^(?:page |p\. ?|[-–—] ?)?\d{1,3}(?: of \d{1,3}| ?[-–—])?$/i;
const LONGEST_HEAD = 80;

/** A running head's words, without its page number. */
function wordsOf(line: string): string {
  return line
    .toLowerCase()
    .replace(/^(?:page )?\d{1,3}\b|\b(?:page )?\d{1,3}$/, '')
    .replace(/[^\p{L}\d]+/gu, ' ')
    .trim();
}

/**
 * The places of the lines that belong to the page and not to its text: page numbers, the title printed again, and words
 * that come back with a page's number or beside one.
 */
export function pageFurniture(lines: string[], title: string, isEntry: (at: number) => boolean): Set<number> {
  const filled = lines.flatMap((line, at) => (line ? at : []));
  const isNumber = (at = -1): boolean => PAGE_NUMBER.test(lines[at] ?? '');
  const furniture = new Set<number>();
  const repeats = new Map<string, { at: number; page: number; isBesideNumber: boolean }[]>();
  filled.forEach((at, index) => {
    const line = lines[at] ?? '';
    if (isEntry(at) || line.length > LONGEST_HEAD) return;
    // A run of bare numbers is a table's.
    if (isNumber(at) && !isNumber(filled[index - 2]) && !isNumber(filled[index + 2])) furniture.add(at);
    if (isNumber(at) || /[.!?,;:]$|^[-*>|]/.test(line)) return;
    const alike = repeats.get(wordsOf(line)) ?? [];
    const page = Number(/^\d{1,3}\b|\b\d{1,3}$/.exec(line)?.[0] ?? Number.NaN);
    alike.push({ at, page, isBesideNumber: isNumber(filled[index - 1]) || isNumber(filled[index + 1]) });
    repeats.set(wordsOf(line), alike);
  });
  const titleWords = wordsOf(title.slice(0, LONGEST_HEAD));
  for (const [words, all] of repeats) {
    const counts = all.every(({ page }, index) => [1, 2].includes(page - (all[index - 1]?.page ?? page - 1)));
    const isHead =
      all.length > 1 &&
      ((counts && words.includes(' ')) || all.every(({ isBesideNumber }) => isBesideNumber));
    if (words && (words === titleWords || isHead)) for (const { at } of all) furniture.add(at);
  }
  return furniture;
}

const OWN_LINE = /^(?:[-*+•>#]+ |\||\d{1,3}(?:[–-]\d{1,3})?[.):] |\*{0,2}\p{Lu}[\p{L} ]{1,20}\*{0,2}:)/u;
/** No sentence ends so. */
export const HANGING = /(?:\b(?:hex|hexes|see|in|at|to|of|from|with|and|or|an?|the|near)|[,(])$/;
const SHORTEST_WRAP = 30;
const LONGEST_WRAP = 140;

/** Lines that a page's edge broke are joined again. Lists, labelled lines and paragraphs stay. */
export function unwrapped(lines: string[]): string {
  return lines
    .map((line, index) => {
      const next = lines[index + 1];
      if (next === undefined) return line;
      if (!line || !next || /^[#|]/.test(line) || OWN_LINE.test(next) || startsWithLabel(next))
        return `${line}\n`;
      const runsOn = /^\p{Ll}/u.test(next);
      if (runsOn && /\p{Ll}-$/u.test(line)) return line.slice(0, -1);
      const isFull = line.length >= SHORTEST_WRAP && line.length <= LONGEST_WRAP;
      return runsOn || HANGING.test(line.slice(-8)) || (isFull && !/[.!?:]["”’)*]?$/.test(line))
        ? `${line} `
        : `${line}\n`;
    })
    .join('')
    .replace(/\n{3,}/g, '\n\n')
    .trim();
}
