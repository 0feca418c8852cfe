import type { Source } from '../format';
import type { Block } from './blocks';
import { tableFormat } from './grid';
import { couldBeTitle, isColumnHeading, namesDice } from './headings';
import { isData, type Line, linesOf, type Section, sectionsOf } from './lines';
import { diceIn } from './ranges';

// A result to a line, with no numbers.

const LONGEST_ITEM = 120;
/** Code, settings, a sheet's fields and bonuses, cells, a hex's number, a thing to do. */
const NOT_AN_ITEM =
  /[={}<>|\\]|^[^:]{0,30}:(?: |$)|:\/\/|(?:^|[ ,;])[+−-]?\d+$|^\d{3}|^\d+[.)] |^\[.?\]|^[^"]*[,;]\p{L}/u;

interface List extends Section {
  /** How many rows its title's dice call for. */
  promised?: number;
}

/** "d6 goblins" is a result, and "d6 Omens" heads six of them. */
function isDiceTitle(lines: Line[], index: number): boolean {
  const text = lines[index]?.text ?? '';
  if (!namesDice(text)) return false;
  const end = index + 1 + (diceIn(text)?.sides ?? 0);
  const after = lines[end];
  const fits = after ? after.apart || namesDice(after.text) : end === lines.length;
  if (!/^\d*d[\d%]/i.test(text) || /(?:\.\.\.|…|\?)$/.test(text) || !text.includes(' ')) return true;
  return /^\S+ \p{Ll}/u.test(text) ? fits && /^d/i.test(text) : fits || /^d/i.test(text);
}

function isTitle(lines: Line[], index: number, list: List): boolean {
  const [line, next, after] = lines.slice(index, index + 3);
  if (!line || !next || line.bullet) return false;
  const first = list.lines.length === 0;
  if (next.bullet || (line.text.endsWith(':') && line.text.length <= LONGEST_ITEM)) return true;
  const opens = first
    ? !list.promised
    : list.lines.length === list.promised || (line.apart && !list.lines.at(-1)?.apart);
  if (opens && isDiceTitle(lines, index)) return true;
  if (!couldBeTitle(line.text)) return false;
  // A line with a gap on both sides, above lines that stand close together.
  if (line.apart && next.apart && after?.apart === false) return true;
  const saysSo =
    /\b(?:table|encounters)\b/i.test(line.text) ||
    isColumnHeading(line.text) ||
    isDiceTitle(lines, index + 1);
  return index === 0 && saysSo;
}

function listsOf({ titles, lines }: Section): List[] {
  const promisedBy = (all: string[]): number | undefined => all.filter(namesDice).map(diceIn)[0]?.sides;
  let list: List = { titles, lines: [], promised: promisedBy(titles) };
  const lists = [list];
  for (const [index, line] of lines.entries()) {
    if (!isTitle(lines, index, list)) list.lines.push(line);
    else {
      const above = [...(list.lines.length === 0 ? list.titles.slice(0, 2) : []), line.text];
      lists.push((list = { titles: above, lines: [], promised: promisedBy(above) }));
    }
  }
  return lists.filter((each) => each.lines.length > 0);
}

const isSentence = ({ text }: Line): boolean => /[.!?]["”’]?$/.test(text);

function isItem({ text, bullet, tabbed }: Line): boolean {
  if (tabbed) return false;
  if (!/[\p{L}⟦]/u.test(text) || text.length > LONGEST_ITEM * (bullet ? 3 : 1) || NOT_AN_ITEM.test(text))
    return false;
  return bullet || !/\p{Ll}{3}[.!?] \p{Lu}/u.test(text);
}

/** Wrapped prose breaks its lines in mid-sentence. */
function isWrapped(lines: Line[]): boolean {
  const broken = lines.filter((line, index) => {
    const above = lines[index - 1];
    return (
      !!above &&
      !line.bullet &&
      !isSentence(above) &&
      above.text.length > 35 &&
      (/^\p{Ll}/u.test(line.text) || above.text.endsWith(','))
    );
  });
  return broken.length * 5 >= lines.length && /^\p{Lu}/u.test(lines[0]?.text ?? '');
}

function looksLikeList({ titles, lines, promised }: List): boolean {
  if (lines.length === promised && lines.length > 1) return true;
  const isMixed =
    lines.some(({ bullet }) => bullet) && lines.some((line) => !line.bullet && isSentence(line));
  const opensNotes = /\bsession (?:#?\d|notes)|^(?:recap|agenda|to-?do)\b/i.test(lines[0]?.text ?? '');
  if (
    isMixed ||
    opensNotes ||
    titles.some((title) => /\b(?:session|notes|recap|agenda|to-?do)\b/i.test(title))
  )
    return false;
  const least = lines.some(isSentence) && !lines.every(({ bullet }) => bullet) ? 3 : 2;
  return lines.length >= least && lines.filter(isItem).length >= lines.length * 0.75 && !isWrapped(lines);
}

function blockOf({ titles, lines, promised }: List): Block {
  // A spreadsheet's one column keeps its quotes and its separators.
  const cellOf = (text: string): string =>
    text
      .replace(/(?<![,;])[,;]+$/, '')
      .replace(/^"((?:[^"]|"")*)"$/, (_, inside: string) => inside.replaceAll('""', '"'));
  const unsure =
    !promised && !lines.some(({ bullet }) => bullet) && lines.filter(isSentence).length * 2 > lines.length;
  return {
    titles: titles.filter((title) => !isColumnHeading(title) || namesDice(title)),
    header: [],
    body: lines.map(({ text }) => [cellOf(text)]),
    roles: ['aloud'],
    warnings: unsure ? ['no table was found, so each line was taken as a row'] : [],
  };
}

/** The lists under one heading. */
export function listsIn(section: Section): Block[] {
  return listsOf(section).filter(looksLikeList).map(blockOf);
}

function find(source: Source, any: boolean): Block[] {
  const lists = sectionsOf(linesOf(source)).flatMap(listsOf);
  if (any) {
    const lines = lists.flatMap((list) => list.lines);
    return lines.length > 0 ? [{ ...blockOf({ titles: lists[0]?.titles ?? [], lines }), warnings: [] }] : [];
  }
  if (isData(source)) return [];
  const good = lists.filter(looksLikeList);
  // Among notes, only a list under its dice is a table.
  return (good.length === lists.length ? good : good.filter(({ promised }) => promised)).map(blockOf);
}

export const PLAIN_LIST = tableFormat('list', 'a list', find);
