import type { Source } from '../format';
import type { Block } from './blocks';
import { tableFormat } from './grid';
import { couldBeTitle, isField, namesDice } from './headings';
import { isData, type Line, linesOf, type Section, sectionsOf } from './lines';
import { isNumbered } from './numbered-lines';
import { type Parted, parseNamed } from './prose';

// Entries written as "Name: text", each of one or more lines.

interface Entry {
  name: string;
  /** The first is what follows the colon, and may be empty. */
  lines: string[];
}

interface Entries {
  titles: string[];
  entries: Entry[];
  /** Lines that belong to something else. */
  strays: number;
  /** A line above the first entry that may have been meant as one. */
  leftOut?: string;
}

/** A dash may stand for the colon. */
function entryOf(text: string): Parted | null {
  return parseNamed(text.replace(/^([^:—–]{1,50}) [—–] /, '$1: '));
}

function entriesIn({ titles, lines }: Section): Entries[] {
  const starts = lines.filter(({ text }) => entryOf(text));
  // Where gaps or bullets part the entries, a wrapped line that has a colon does not start one.
  const isParted = (line: Line): boolean => line.apart || line.bullet;
  const parted = starts.slice(1).filter(isParted).length * 2 > starts.length;
  let table: Entries = { titles: [...titles], entries: [], strays: 0 };
  const tables = [table];
  for (const [index, line] of lines.entries()) {
    const [last, above, next] = [table.entries.at(-1), lines[index - 1]?.text ?? '', lines[index + 1]];
    const ended = /[.!?)]$/.test(above);
    const named =
      !last || isParted(line) || (parted ? ended : !/(?:[,;]| \d[).])$/.test(above))
        ? entryOf(line.text)
        : null;
    const heads =
      !!next &&
      !!entryOf(next.text) &&
      (couldBeTitle(line.text) || (namesDice(line.text) && !line.text.endsWith('.')));
    if (named && !(heads && !named.prose)) table.entries.push({ name: named.name, lines: [named.prose] });
    else if (heads && last && (line.apart || ended) && last.lines.some(Boolean))
      tables.push((table = { titles: [line.text], entries: [], strays: 0 }));
    else if (last) {
      const isChoice = /^\(?\d+\)/.test(line.text) || !last.lines[0] || last.lines[0].endsWith(':');
      const isRow = isNumbered(line) && !/^\S+ \p{Ll}/u.test(line.text);
      const isParagraph = /[.!?]$/.test(above) && (line.apart || above.length > 150);
      table.strays += Number(!isChoice && (isRow || (isParagraph && !/^\(?\d/.test(line.text))));
      last.lines.push(line.text);
    } else if (couldBeTitle(line.text) || namesDice(line.text)) table.titles.push(line.text);
    else {
      table.strays += isNumbered(line) ? Infinity : 1;
      if (line.text.includes(': ')) table.leftOut ??= line.text;
    }
  }
  return tables;
}

function isCalledTable({ titles }: Entries): boolean {
  return titles.some((title) => namesDice(title) || /\b(?:table|encounters?|events)\b/i.test(title));
}

function isTable(table: Entries): boolean {
  const [{ entries, strays }, said] = [table, isCalledTable(table)];
  const share = (test: (entry: Entry) => boolean): number => entries.filter(test).length / entries.length;
  return (
    entries.length >= (said ? 2 : 3) &&
    strays * (said ? 1 : 2) < entries.length &&
    new Set(entries.map(({ name }) => name)).size >= entries.length * 0.8 &&
    share(({ name }) => isField(name)) < 0.25 &&
    share(({ lines: [first = ''] }) => /\p{L}/u.test(first)) >= 0.5 &&
    (said || share(({ lines }) => lines.join(' ').split(/\p{L} /u, 4).length > 3) >= 0.6)
  );
}

function find(source: Source, any: boolean): Block[] {
  if (!any && isData(source)) return [];
  const lines = linesOf(source);
  const all = sectionsOf(lines)
    .flatMap(entriesIn)
    .filter(({ entries }) => entries.length > 0);
  const tables = all.filter((table) => any || isTable(table));
  // One glossary among many notes is not a table.
  const lengthOf = (texts: string[]): number => texts.join('').length;
  const used = lengthOf(tables.flatMap(({ entries }) => entries.flatMap((entry) => entry.lines)));
  if (!any && !tables.some(isCalledTable) && used * 2 < lengthOf(lines.map(({ text }) => text))) return [];
  return tables.map(({ titles, entries, leftOut }) => ({
    titles,
    header: ['Name', 'Notes'],
    body: entries.map((entry) => [entry.name, entry.lines.join(' ').trim()]),
    roles: ['name', 'notes'],
    warnings: leftOut ? [`left out “${leftOut.slice(0, 60)}”, which does not start with a name`] : [],
  }));
}

export const NAMED_ENTRIES = tableFormat('named-entries', 'a table of “Name: text” entries', find);
