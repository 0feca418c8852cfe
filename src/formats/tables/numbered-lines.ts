import { formulaName } from '../../dice/notation';
import { capitalised } from '../../engine/text/words';
import type { Source } from '../format';
import { HANGING } from '../keys/printed-lines';
import { type Block, joined, rangesOf } from './blocks';
import { tableFormat } from './grid';
import { couldBeTitle, headsColumns, isColumnHeading, kindOf, namesDice } from './headings';
import { isData, type Line, linesOf, sectionsOf } from './lines';
import { listsIn } from './plain-list';
import { choicesIn } from './prose';
import { diceIn, follows, isRun, isSpan, parseRange, RANGE, type Range } from './ranges';

// Lines as a book's page gives them, with the ranges before or after the text.

const CELL = String.raw`(?:\d{1,2}(?:, ?\d{1,2}){1,5}(?= \D|$)|${RANGE})`;
const LEADING = new RegExp(
  String.raw`^[([]?(${CELL})(?:([.):%\]]|-(?=[A-Z][a-z])) ?(?!\d)|([.):%]?) |([.):%]?)$)(?:[-–—:|] )?`,
  'i',
);
const TRAILING = new RegExp(String.raw`[ .](${RANGE})$`, 'i');
const DASHED = new RegExp(String.raw`^(?:${RANGE}|[-−–—])$`, 'i');
const INSIDE = new RegExp(String.raw`(?<= )(${RANGE})[.):]? (?=\p{Lu}|\d{1,2}d\d)`, 'gu');
/** A page's columns for the GM, which pasting runs into the result: "1d6 wolves 5 Bestiary 278". */
const GM_HEADINGS = / ((?:Avg\.? |Average )?(?:CR|EL))(?: (Source|Page))?$/i;
const RATING = / (\d{1,2}(?:\/\d)?|—|[Vv]aries)$/;
const RATING_AND_SOURCE = / (\d{1,2}(?:\/\d)?|—|[Vv]aries) (?=[A-Z—]|see |pg?\b|page |\d+$)/;
/** How many numbered lines ahead the table may be seen to carry on. */
const LOOK_AHEAD = 3;

interface Numbered extends Line {
  cell: string;
  range: Range;
  /** What stands after the number: "." or ")" or nothing. */
  mark: string;
  rest: string;
}

function leading(line: Line): Numbered | null {
  const [start = '', cell = '', ...marks] = LEADING.exec(line.text) ?? [];
  const range = parseRange(cell);
  return range && { ...line, cell, range, mark: marks.join(''), rest: line.text.slice(start.length) };
}

function trailing(line: Line): Numbered | null {
  const [end = '', cell = ''] = TRAILING.exec(line.text.slice(-30)) ?? [];
  const range = parseRange(cell);
  // A row of dots may lead the eye to the number.
  const rest = line.text.slice(0, -end.length).replace(/(?<![ .])[ .]{2,}$/, '');
  return range && { ...line, cell, range, mark: '', rest };
}

export const isNumbered = (line: Line): boolean => !!leading(line);

const startsSmall = ({ rest }: Numbered): boolean => /^\p{Ll}/u.test(rest);

/** Where the titles of the next table begin, among the plain lines that follow a row. */
function titlesFrom(plain: Line[]): number {
  const dice = plain.findLastIndex(({ text }) => namesDice(text));
  const at = dice >= 0 ? dice : plain.findLastIndex(({ text }) => couldBeTitle(text));
  const above = plain[at - 1];
  if (at < 0) return plain.length;
  return dice >= 0 && /^\d*d/i.test(plain[at]?.text ?? '') && above && couldBeTitle(above.text) ? at - 1 : at;
}

interface Run {
  titles: string[];
  rows: { line: Numbered; more: string[] }[];
  /** The first line after it that is no part of it. */
  leftOut?: string;
}

/** No column of a page wraps its lines sooner. */
const NARROWEST_COLUMN = 24;

/** Whether the last plain line before a new table is its title, though it has no capital. */
function endsInSmallTitle(plain: Line[], { rows }: Run): boolean {
  const [last, above = rows.at(-1)?.line] = [plain.at(-1), plain.at(-2)];
  if (!last || !above || !couldBeTitle(capitalised(last.text))) return false;
  const isComplete = above.text.length < NARROWEST_COLUMN && !HANGING.test(above.text);
  const wraps = rows.at(-1)?.line.rest === '' || rows.some(({ more }) => more.length > 0);
  return last.apart || /[.!?]$/.test(above.text) || (isComplete && !wraps);
}

/** What a numbered line is to the table that is being read. */
type Place = 'row' | 'table' | 'text';

function placeOf(
  line: Numbered,
  { rows }: Run,
  ahead: Numbered[],
  inner: Numbered | null,
  plain: Line[],
): Place {
  const [first, last] = [rows[0]?.line ?? line, rows.at(-1)?.line ?? line];
  const alike = (other: Numbered): boolean => other.mark === first.mark && other.indent <= last.indent + 2;
  if (
    inner &&
    follows(inner.range, line.range) &&
    line.mark === inner.mark &&
    (!alike(line) || line.indent > last.indent + 1)
  )
    return 'text';
  const isOdd = startsSmall(line) && !startsSmall(first);
  const resumes = ahead.find((other) => follows(last.range, other.range) && alike(other));
  if (follows(last.range, line.range))
    return resumes && resumes === ahead[0] && (isOdd || !alike(line)) ? 'text' : 'row';
  const underNewDice = plain.some(({ text }) => namesDice(text)) && line.range[0] <= last.range[0] && !isOdd;
  if (line.range[1] !== 0 && (underNewDice || line.range[0] <= Math.max(1, first.range[0]))) {
    const [next] = ahead;
    const titled = titlesFrom(plain) < plain.length;
    const leadsIn = (plain.at(-1)?.text ?? last.text).endsWith(':') && !(titled && line.mark === first.mark);
    if (leadsIn || (!titled && (line.mark !== first.mark || line.indent > last.indent + 1))) return 'text';
    if (next && follows(line.range, next.range) && (next !== resumes || titled) && (!isOdd || titled))
      return 'table';
  }
  if (isSpan(line.range)) return isOdd && resumes ? 'text' : 'row';
  if (line.range[0] === 0) return 'row';
  // A wrapped line can begin with a number too.
  return resumes || isOdd || !alike(line) || line.range[0] <= last.range[0] ? 'text' : 'row';
}

/** How many of these plain lines can belong to the last row: those before a gap, unless gaps are its way. */
function gapIn(plain: Line[], run: Run | undefined): number {
  const rows = run?.rows ?? [];
  const isSpaced =
    rows.some(({ line, more }) => line.apart && more.length > 0) || rows.at(-1)?.line.rest === '';
  const gap = plain.findIndex(({ apart, text }) => apart && !/^\p{Ll}/u.test(text.replace(/^d\d.*/, '')));
  return isSpaced || gap < 0 ? plain.length : gap;
}

function runsOf(lines: Line[], titles: string[], numberOf: (line: Line) => Numbered | null): Run[] {
  const numbered = lines.map(numberOf);
  const all = numbered.filter((line) => line !== null);
  const runs: Run[] = [];
  let [plain, inner, seen]: [Line[], Numbered | null, number] = [[], null, 0];
  const settle = (upTo: number): void => {
    const run = runs.at(-1);
    // A header is printed again at the top of each column.
    const kept = plain.splice(0, upTo).filter(({ text }) => !run?.titles.slice(-3).includes(text));
    for (const { text } of kept) run?.rows.at(-1)?.more.push(text);
  };
  for (const [index, whole] of lines.entries()) {
    const [line, run] = [numbered[index], runs.at(-1)];
    if (!line) {
      plain.push(whole);
      continue;
    }
    const ahead = all.slice(++seen, seen + LOOK_AHEAD);
    const awaited =
      run?.rows.at(-1)?.line.rest === '' &&
      run.rows.at(-1)?.more.length === 0 &&
      plain.length === 0 &&
      line.rest !== '';
    // "100 Things in a Wood" is a title.
    const isTitle = !run && line.range[0] > (ahead[0]?.range[0] ?? Infinity);
    if (isTitle && line.cell !== '00') {
      plain.push(whole);
      continue;
    }
    const place: Place = run ? (awaited ? 'text' : placeOf(line, run, ahead, inner, plain)) : 'table';
    inner = place === 'text' ? line : null;
    if (place === 'text') {
      settle(plain.length);
      const isChoice =
        line.indent > (run?.rows.at(-1)?.line.indent ?? 0) + 1 && (line.mark === '.' || line.bullet);
      // A number alone is the page's.
      if (line.rest || isSpan(line.range) || line.mark)
        run?.rows.at(-1)?.more.push(isChoice ? `${line.cell}) ${line.rest}` : line.text);
    } else if (place === 'row') {
      settle(plain.length);
      run?.rows.push({ line, more: [] });
    } else {
      if (run) {
        const end = Math.min(titlesFrom(plain), gapIn(plain, run));
        settle(end === plain.length && endsInSmallTitle(plain, run) ? end - 1 : end);
      }
      // After much prose, only its end can be about the table.
      const above = plain.splice(0).filter((_, at, each) => each.length <= 8 || at >= each.length - 3);
      runs.push({
        titles: [...(run ? [] : titles), ...above.map(({ text }) => text)],
        rows: [{ line, more: [] }],
      });
    }
  }
  const last = runs.at(-1);
  settle(gapIn(plain, last));
  if (last && plain[0]) last.leftOut = plain[0].text;
  return runs;
}

/** "1 Elk 4 Owl": the rows again with their other halves, if nearly all have one. */
function withHalves(body: string[][]): string[][] {
  let last = parseRange(body.at(-1)?.[0] ?? '');
  const halves: string[][] = [];
  const left = body.map(([cell = '', text = '']) => {
    const found = [...text.matchAll(INSIDE)].find(
      ([, other = '']) => last && follows(last, parseRange(other) ?? last),
    );
    if (!found) return [cell, text];
    last = parseRange(found[1] ?? '');
    halves.push([found[1] ?? '', text.slice(found.index + found[0].length)]);
    return [cell, text.slice(0, found.index).trim()];
  });
  return halves.length >= Math.max(2, body.length - 1) ? [...left, ...halves] : body;
}

/** The result, and then its CR and its source if it has them. */
function rated(text: string, hasSource: boolean): string[] {
  const found = (hasSource ? RATING_AND_SOURCE : RATING).exec(text);
  if (!found) return [text];
  const source = hasSource ? [text.slice(found.index + found[0].length)] : [];
  return [text.slice(0, found.index), found[1] ?? '', ...source];
}

function blockOf({ titles, rows, leftOut }: Run): Block {
  const warnings = leftOut ? [`left out what follows it, from “${leftOut.slice(0, 60)}”`] : [];
  const body = rows.map(({ line, more }) => [line.cell, [line.rest, ...more].join(' ').trim()]);
  // Prose above a table does not name it, nor do the dice in that prose.
  const short = titles.filter(
    (title) =>
      (title.length <= 80 && !/[^.]\.$|\b(?:19|20)\d\d$/.test(title)) ||
      namesDice(title) ||
      /^roll /i.test(title),
  );
  const isOrder = (title: string): boolean => /^roll /i.test(title);
  const named = short.filter((title) => !isOrder(title) && !isColumnHeading(title));
  const dice = [...short.filter(namesDice), ...short.filter(isOrder)].map(diceIn).find(Boolean);
  const header = dice ? [formulaName(dice), ''] : [];
  const [, rating, source] = GM_HEADINGS.exec(titles.at(-1)?.slice(-30) ?? '') ?? [];
  const heads = (titles.at(-1) ?? '').replace(GM_HEADINGS, '');
  if (headsColumns(heads))
    warnings.push(
      `the columns under “${heads}” have run together, and are read aloud as one. Edit the text to put a | between the cells`,
    );
  if (!rating) return { titles: named, header, body: withHalves(body), roles: ['range', 'aloud'], warnings };
  return {
    titles: named.filter((title) => title !== titles.at(-1)),
    header: [header[0] ?? '', '', rating, ...(source ? [source] : [])],
    body: body.map(([cell = '', text = '']) => [cell, ...rated(text, !!source)]),
    warnings,
    roles: source ? ['range', 'aloud', 'notes', 'notes'] : ['range', 'aloud', 'notes'],
  };
}

/** A range for each terrain, before or after the text, with a dash where it is not met. */
function severalRanges(lines: Line[], titles: string[]): Block | null {
  const isText = (word: string): boolean => !DASHED.test(word);
  const leads = lines.map(({ text }) => text.split(' ').findIndex(isText));
  const headings = lines[leads.findIndex((lead) => lead > 1) - 1]?.text.split(' ') ?? [];
  const named = headings.findIndex((word) => kindOf(word) === 'result');
  // The 1 of "1 owlbear" is no range, so there are only as many as the shortest row or the header has.
  const fewest = leads.reduce((least, lead) => (lead > 1 ? Math.min(least, lead) : least), Infinity);
  const most = named > 1 ? Math.min(named, fewest) : fewest;
  const rows = lines.map(({ text }) => {
    const words = text.split(' ');
    const [from, to] = [Math.min(most, words.findIndex(isText)), words.findLastIndex(isText) + 1];
    const cells = from > 1 ? words.slice(0, from) : words.slice(to);
    const spans = cells.filter((cell) => /\D/.test(cell)).length;
    return from < 0 || cells.length < 2
      ? { text }
      : { text, spans, cells: [(from > 1 ? words.slice(from) : words.slice(0, to)).join(' '), ...cells] };
  });
  if (rows.filter(({ spans = 0 }) => spans > 1).length * 2 <= rows.length) return null;
  const start = rows.findIndex(({ cells }) => cells);
  const body = rows.slice(start).map(({ text, cells }) => cells ?? [text]);
  const [above, width] = [rows.slice(0, start).map(({ text }) => text), body[0]?.length ?? 0];
  const [forGm = '', rating, source] = GM_HEADINGS.exec(above.at(-1)?.slice(-30) ?? '') ?? [];
  const words =
    above
      .at(-1)
      ?.slice(0, -forGm.length || undefined)
      .split(' ') ?? [];
  const places = words.filter((word) => kindOf(word) !== 'result');
  const headed = places.length === width - 1 && (words.length === width || places.every(kindOf));
  const gmHeadings = headed && rating ? [rating, ...(source ? [source] : [])] : [];
  return {
    titles: [...titles, ...(headed ? above.slice(0, -1) : above)],
    header: headed ? ['', ...places, ...gmHeadings] : [],
    body: body.map(([text = '', ...cells]) => {
      const [result = '', ...notes] =
        gmHeadings.length > 0 && cells.length > 0 ? rated(text, !!source) : [text];
      return [result, ...cells, ...notes];
    }),
  };
}

/** "Moor (d3): 1. elk, 2. hare, 3. owl", as a line for its title and one for each row. */
function unfolded(lines: Line[]): Line[] {
  if (lines.length > 3 || lines.filter(leading).length > 1) return lines;
  return lines.flatMap((line) => {
    const { lead = '', choices = [] } = choicesIn(line.text) ?? {};
    const isTitle = !lead || namesDice(lead) || (couldBeTitle(lead) && lead.endsWith(':') && !leading(line));
    if (choices.length < 3 || !isTitle) return line;
    const rows = choices.map(({ range, text }) => `${[...new Set(range)].join('-')}. ${text}`);
    return [...(lead ? [lead] : []), ...rows].map((text) => ({ ...line, text, apart: false }));
  });
}

function find(source: Source, any: boolean): Block[] {
  if (!any && isData(source)) return [];
  const sections = sectionsOf(linesOf(source)).map(({ titles, lines }) => ({
    titles,
    lines: unfolded(lines),
  }));
  const found = sections.map(({ titles, lines }, index) => {
    const several = severalRanges(lines, titles);
    if (several) return { blocks: [several], plain: 0 };
    const numberOf =
      lines.filter(trailing).length > Math.max(lines.filter(leading).length, lines.length / 3)
        ? trailing
        : leading;
    // A title that stands above a heading, with nothing between, is the table's.
    const before = sections[index - 1];
    const above =
      before?.lines.length === 1 && namesDice(before.lines[0]?.text ?? '')
        ? before.lines.map(({ text }) => text)
        : [];
    const blocks = runsOf(lines, [...above, ...titles], numberOf)
      .map(blockOf)
      .filter((block) => {
        const worded =
          block.body.filter(([, text = '']) => /[\p{L}⟦]/u.test(text)).length * 2 > block.body.length;
        const rolled = block.header.length > 0 || isRun(rangesOf(block, 0));
        return (
          any ||
          (worded &&
            rolled &&
            (block.body.length > 1 || (lines.length < 4 && (rangesOf(block, 0)[0]?.[0] ?? 0) <= 2)))
        );
      });
    const lists =
      blocks.length > 0 ? [] : listsIn({ titles, lines }).filter((list) => list.titles.some(namesDice));
    const isProse = (line: Line, at: number): boolean =>
      line.text.length > 60 &&
      /^\p{Lu}/u.test(line.text) &&
      !numberOf(line) &&
      numberOf(lines[at - 1] ?? line)?.rest !== '';
    const plain = lines.reduce(
      (total, line, at) => total + line.text.length * (isProse(line, at) ? 1 : -0.5),
      0,
    );
    return {
      blocks,
      lists,
      plain: blocks.length + lists.length > 0 ? plain : lines.map(({ text }) => text).join('').length,
    };
  });
  // Among notes, numbered sentences are steps, unless dice are named or a row has a range.
  const isBulk = any || found.reduce((total, { plain }) => total + plain, 0) <= 0;
  const isSure = (block: Block): boolean =>
    isBulk ||
    (sections.length === 1 && block.body.every(([, text = '']) => /^.{0,60}[^.]$/.test(text))) ||
    block.header.length > 0 ||
    !block.roles ||
    rangesOf(block, 0).some(isSpan);
  if (!found.some(({ blocks }) => blocks.some(isSure))) return [];
  return joined(found.flatMap(({ blocks, lists = [] }) => [...blocks.filter(isSure), ...lists]));
}

/** The numbered lines that stand under their dice, in a note that has other tables. */
export function rolledLines(source: Source): Block[] {
  return find(source, false).filter(({ header }) => header.length > 0);
}

export const NUMBERED_LINES = tableFormat('numbered-lines', 'a table with numbered lines', find);
