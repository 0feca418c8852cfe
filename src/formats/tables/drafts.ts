import { type Formula, hasDicePastLimits } from '../../dice/notation';
import { Refusal } from '../../engine/refusal';
import { NAMELESS } from '../../world/read-aloud';
import type { ColumnRole } from '../format';
import { type Block, cellsOf, filled, rangesOf } from './blocks';
import { areEnds, parseWeight, RARITIES, sideBySide } from './columns';
import { kindOf, nameFrom } from './headings';
import { isSecret } from './prose';
import { diceIn, isDash, isDate, parseRange, type Range } from './ranges';
import { mannerOf, type Result, resultOf } from './results';

// A block, and what each of its columns holds, made into the rows of one or more tables.

export interface Draft {
  /** What tells it from the block's other tables. */
  label: string;
  dice: Formula | undefined;
  rows: Result[];
  warnings: string[];
}

export interface Layout {
  block: Block;
  roles: ColumnRole[];
  /** The columns that the GM has chosen to read aloud. */
  marked: ReadonlySet<number>;
}

/** The columns of one table. */
interface Part {
  /** One, or the lowest and the highest roll. */
  range: number[];
  aloud: number[];
  night: number[];
  /** Its names, notes and weights are among these. */
  rest: number[];
  label: string;
}

interface Line {
  cells: string[];
  range?: Range;
}

const shown = (cells: string[]): string => `“${filled(cells).join(' ').slice(0, 60)}”`;

function partsOf({ block, roles }: Layout, range: number[], columns: number[], label: string): Part[] {
  const of = (role: ColumnRole): number[] => columns.filter((column) => roles[column] === role);
  const [own, aloud, night] = [of('table'), of('aloud'), of('night')];
  if (own.length === 0) return [{ range, aloud, night, rest: columns, label }];
  const leads = aloud.length > 0 ? [aloud, ...own.map((column) => [column])] : own.map((column) => [column]);
  const starts = leads.flat();
  // A column for the night belongs to the table on its left.
  const ownerOf = (column: number): number => Math.max(-1, ...starts.filter((start) => start < column));
  return leads.map((lead) => {
    const nights = night.filter((column) => lead.includes(ownerOf(column)));
    const heading = nameFrom(block.header[lead[0] ?? 0] ?? '');
    const named =
      nights.length > 0 ? heading.replace(/[ ,(]{0,2}\b(?:by )?day(?:time)?\b\)?/i, '').trim() : heading;
    return { range, aloud: lead, night: nights, rest: columns, label: filled([label, named]).join(', ') };
  });
}

/** The rows that have a range in this part. A row without one carries on the row above. */
function rangedLines({ block }: Layout, part: Part, rivals: number[], warnings: string[]): Line[] {
  const lines: Line[] = [];
  const [low = 0, high = low] = part.range;
  let current: Line | undefined;
  for (const row of block.body) {
    const cell = row[low] ?? '';
    if (isDate(cell))
      throw new Refusal(
        `“${cell}” is a date; a spreadsheet has probably turned a range into one. Format that column as text, retype it, and save again.`,
      );
    const [range, end] = [parseRange(cell), parseRange(row[high] ?? '')];
    const wrapped = current && filled(row).length === 1 && /^\p{Ll}/u.test(cell);
    if (range) lines.push((current = { cells: [...row], range: [range[0], (end ?? range)[1]] }));
    else if (isDash(cell) || (!cell && rivals.some((rival) => row[rival]))) current = undefined;
    else if (current && (wrapped || !cell)) {
      const { cells } = current;
      for (const [column, words] of row.entries()) {
        const to = wrapped ? (part.aloud[0] ?? column) : column;
        if (words) cells[to] = cells[to] ? `${cells[to]} ${words}` : words;
      }
    } else if (cell || part.aloud.some((column) => row[column]))
      warnings.push(`left out ${shown(row)}, which has no range`);
  }
  return lines;
}

/** Whole numbers in the same proportion. */
function withWeights(rows: Result[], cells: string[], warnings: string[]): Result[] {
  const read = rows.flatMap((row, index) => {
    const [cell, title] = [cells[index] ?? '', `“${row.name}”`];
    const weight = parseWeight(cell);
    if (weight === null)
      warnings.push(
        `left out ${title}, whose weight ${cell ? `“${cell.slice(0, 20)}” is not a number` : 'is empty'}`,
      );
    return weight === null ? [] : { ...row, weight };
  });
  const rarities = [...RARITIES].filter(([word]) => cells.some((cell) => cell.toLowerCase() === word));
  if (rarities.length > 0)
    warnings.push(`its words were taken for weights: ${rarities.map((each) => each.join(' ')).join(', ')}`);
  const isWhole = (weight: number): boolean => Math.abs(weight - Math.round(weight)) < 1e-6;
  const broken = read.find(({ weight }) => !isWhole(weight));
  const scale =
    [1, 2, 4, 10, 20, 100, 1000].find((times) => read.every(({ weight }) => isWhole(weight * times))) ??
    10_000;
  if (broken)
    warnings.push(`“${broken.name}” weighs ${broken.weight}, so every weight is multiplied by ${scale}`);
  return read.map((row) => ({ ...row, weight: Math.round(row.weight * scale) }));
}

function atNight(day: Result, night: Result | undefined): Result {
  if (!night || (night.text === day.text && night.notes === day.notes)) return day;
  const choices = night.choices?.rows.map(({ text, notes }, index) =>
    filled([`${index + 1})`, text, notes ?? '']).join(' '),
  );
  const notes = filled([night.notes ?? '', ...(choices ?? [])]).join('\n');
  const name = [...new Set(filled([day.name ?? '', night.name ?? '']))].join(' / ');
  return { ...day, name, night: { text: night.text, ...((notes || day.notes) && { notes }) } };
}

function draftOf(layout: Layout, part: Part, rivals: number[]): Draft {
  const { block, roles, marked } = layout;
  const warnings: string[] = [];
  const [names = [], notes = [], weights = []] = (['name', 'notes', 'weight'] as const).map((role) =>
    part.rest.filter((column) => roles[column] === role),
  );
  const said = (cells: string[], column: number): string =>
    isDash(cells[column] ?? '') ? '' : (cells[column] ?? '');
  const textOf = (cells: string[], columns: number[]): string =>
    filled(columns.map((column) => said(cells, column)))
      .join(' — ')
      .replaceAll(' ### ', ' — ');
  const noteOf = (cells: string[], column: number): string => {
    const [heading = '', note] = [block.header[column], said(cells, column)];
    return note && heading && !/^notes?$/i.test(heading) ? `${heading.replace(/:$/, '')}: ${note}` : note;
  };
  const tellsNothing = names.length + part.aloud.length + part.night.length === 0;
  const lines: Line[] =
    part.range.length > 0
      ? rangedLines(layout, part, rivals, warnings)
      : block.body
          .filter((cells) =>
            textOf(cells, [...names, ...part.aloud, ...part.night, ...(tellsNothing ? notes : [])]),
          )
          .map((cells) => ({ cells }));
  const readerOf = (columns: number[]): ((cells: string[]) => Result) => {
    const manner = mannerOf(lines.map(({ cells }) => textOf(cells, columns)));
    const isForPlayers = columns.some((column) =>
      /^(?:read[ -]aloud|boxed text)/i.test(block.header[column] ?? ''),
    );
    const unmarked = columns.filter((column) => !marked.has(column));
    return (cells) =>
      resultOf(
        {
          name: textOf(cells, names),
          aloud: textOf(cells, columns),
          notes: filled(notes.map((column) => noteOf(cells, column))).join('\n'),
        },
        {
          ...manner,
          prose: manner.prose && !isForPlayers,
          marked: unmarked.length < columns.length && !isSecret(textOf(cells, unmarked)),
        },
      );
  };
  const [byDay, byNight] = [readerOf(part.aloud), readerOf(part.night)];
  const rows = lines.map(({ cells, range }): Result => {
    if (tellsNothing)
      return { name: NAMELESS, text: NAMELESS, notes: textOf(cells, notes), ...(range && { range }) };
    // A dash says that nothing comes by night, and an empty cell that it is as by day.
    const differs = part.night.some((column) => cells[column]);
    return { ...atNight(byDay(cells), differs ? byNight(cells) : undefined), ...(range && { range }) };
  });
  const [weight] = part.range.length > 0 ? [] : weights;
  const stated = [...part.range.map((column) => block.header[column] ?? ''), ...block.titles];
  const huge = stated.find(hasDicePastLimits);
  if (huge) warnings.push(`the dice in ${shown([huge])} are too large to roll, so others were chosen`);
  return {
    label: part.label,
    dice: stated.map(diceIn).find(Boolean),
    rows:
      weight === undefined
        ? rows
        : withWeights(
            rows,
            lines.map(({ cells }) => cells[weight] ?? ''),
            warnings,
          ),
    warnings,
  };
}

const byRoll = (rows: Result[]): Result[] =>
  rows.toSorted(({ range: [a] = [0] }, { range: [b] = [0] }) => Number(a > b) - Number(a < b));

/** One table from two on the same dice: a row for each stretch in which neither changes. */
function overlaid(day: Draft, night: Draft): Draft {
  const [days, nights] = [byRoll(day.rows), byRoll(night.rows)];
  const edges = [
    ...new Set([...days, ...nights].flatMap(({ range: [min, max] = [0, 0] }) => [min, max + 1])),
  ].toSorted((a, b) => a - b);
  const cursorOf = (rows: Result[]): ((roll: number) => Result | undefined) => {
    let at = 0;
    return (roll) => {
      while ((rows[at]?.range?.[1] ?? Infinity) < roll) at++;
      return (rows[at]?.range?.[0] ?? Infinity) <= roll ? rows[at] : undefined;
    };
  };
  const [dayAt, nightAt] = [cursorOf(days), cursorOf(nights)];
  const rows = edges.slice(0, -1).flatMap((min, index): Result[] => {
    const [light, dark] = [dayAt(min), nightAt(min)];
    const range: Range = [min, (edges[index + 1] ?? 0) - 1];
    return light || dark ? [{ ...atNight(light ?? { text: '' }, dark), range }] : [];
  });
  return { ...day, label: '', rows, warnings: [...day.warnings, ...night.warnings] };
}

/** Halves have no roll in common. */
function areHalves(drafts: Draft[]): boolean {
  const rows = byRoll(drafts.flatMap((draft) => draft.rows));
  const shared = rows.filter(
    ({ range: [min] = [0] }, index) => min <= (rows[index - 1]?.range?.[1] ?? -Infinity),
  );
  return shared.length * 4 <= rows.length - 1;
}

function holdsRanges(block: Block, column: number): boolean {
  return (
    rangesOf(block, column).length * 2 > filled(cellsOf(block, column)).filter((cell) => !isDash(cell)).length
  );
}

/** One of several columns of weights, with the rows that have some weight in it. */
function weighedBy(layout: Layout, column: number): Draft[] {
  const { block } = layout;
  const body = block.body.filter((row) => !/^0?$/.test(row[column] ?? '') && !isDash(row[column] ?? ''));
  const roles = layout.roles.map((role, each) => (role === 'weight' && each !== column ? 'omit' : role));
  return draftsOf({ ...layout, block: { ...block, body }, roles }).map((draft) => ({
    ...draft,
    label: filled([nameFrom(block.header[column] ?? ''), draft.label]).join(', '),
  }));
}

export function draftsOf(layout: Layout): Draft[] {
  const { block, roles } = layout;
  const all = [...roles.keys()].filter((column) => roles[column] !== 'omit');
  const isRange = (column: number): boolean =>
    roles[column] === 'range' ||
    (roles[column] === 'night' && roles.includes('range') && holdsRanges(block, column));
  const [ranges, others] = [all.filter(isRange), all.filter((column) => !isRange(column))];
  const weights = others.filter((column) => roles[column] === 'weight');
  if (ranges.length === 0 && weights.length > 1)
    return weights.flatMap((column) => weighedBy(layout, column));
  const ends = kindOf(block.header[ranges[0] ?? 0] ?? '') === 'max' ? ranges.toReversed() : ranges;
  if (ranges.length < 2 || (ranges.length === 2 && areEnds(block, ends[0] ?? 0, ends[1] ?? 0)))
    return partsOf(layout, ends, others, '').map((part) => draftOf(layout, part, []));

  const groups = sideBySide(ranges, others);
  const drafts: Draft[][] = [];
  for (const [index, column] of ranges.entries()) {
    const own = groups?.[index] ?? others;
    const onlyNight =
      own.some((each) => roles[each] === 'night') &&
      !own.some((each) => ['aloud', 'table'].includes(roles[each] ?? ''));
    const asDay = { ...layout, roles: roles.map((role) => (onlyNight && role === 'night' ? 'aloud' : role)) };
    const heading = block.header[groups ? (own[0] ?? 0) : column] ?? '';
    const label = kindOf(heading) === 'roll' ? '' : nameFrom(heading);
    const rivals = ranges.filter((other) => other !== column);
    const made = partsOf(asDay, [column], own, label).map((part) => draftOf(asDay, part, rivals));
    const days = onlyNight || roles[column] === 'night' ? drafts.pop() : undefined;
    drafts.push(days?.map((day, at) => (made[at] ? overlaid(day, made[at]) : day)) ?? made);
  }
  const [first = []] = drafts;
  if (!groups || !areHalves(drafts.flatMap((made) => made.slice(0, 1)))) return drafts.flat();
  return first.map((draft, at) => {
    const halves = drafts.flatMap((made) => made[at] ?? []);
    return {
      ...draft,
      rows: byRoll(halves.flatMap(({ rows }) => rows)),
      warnings: halves.flatMap(({ warnings }) => warnings),
    };
  });
}
