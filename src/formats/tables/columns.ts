import { MOST_COLUMNS } from '../cells';
import type { ColumnRole } from '../format';
import { type Block, cellsOf, filled, rangesOf, widthOf } from './blocks';
import { type HeadingKind, isField, kindOf } from './headings';
import { diceIn, follows, isDash, isDate, isRun, isSpan, parseRange, type Range } from './ranges';

// What each column of a block most likely holds.

const RESULTS = /^(?:random )?(?:encounter|event|creature|monster|omen|hazard|rumou?r)s?$/i;

interface Column {
  index: number;
  heading: string;
  kind: HeadingKind | undefined;
  cells: string[];
  ranges: Range[];
  /** Nearly every cell is a range or a dash. */
  numeric: boolean;
}

export interface Guess {
  roles: ColumnRole[];
  /** Whether it is plainly a table to roll on, and not some other sheet. */
  rollable: boolean;
  /** What was a toss-up, to tell the GM. */
  doubt?: string;
}

/** Each is met half as often as the one before. */
export const RARITIES: ReadonlyMap<string, number> = new Map([
  ['very common', 16],
  ['common', 8],
  ['uncommon', 4],
  ['rare', 2],
  ['very rare', 1],
]);

/** "3", "0.5", "12,5%", "4e+00" */
export function parseWeight(cell: string): number | null {
  const rarity = RARITIES.get(cell.toLowerCase());
  if (rarity) return rarity;
  const number = cell
    .replace(/^[x×]| ?%$/g, '')
    .replace(/(?<=^[1-9]\d{0,2}(?:,\d{3}){0,5}),(?=\d{3}(?:,|$))/g, '');
  return /^(?:\d{1,30}(?:[.,]\d{1,20})?|\.\d{1,20})(?:e[+-]?\d{1,2})?$/i.test(number)
    ? Number(number.replace(',', '.'))
    : null;
}

/** For a column whose heading is not known. Dice alone say how many appear, and German writes them with a W. */
function kindOfCells(cells: string[]): HeadingKind | undefined {
  if (cells.length > 1 && cells.every((cell) => RARITIES.has(cell.toLowerCase()))) return 'weight';
  const areAmounts = cells.every((cell) => /^(?:\d{0,2}[dw])?\d{1,3}(?: ?[+−x×*-] ?\d{1,3})?$/i.test(cell));
  return areAmounts && cells.some((cell) => /[dw]/i.test(cell)) ? 'notes' : undefined;
}

function columnsOf(block: Block): Column[] {
  // A footnote under the table says nothing of its column.
  const full = { ...block, body: block.body.filter((row) => filled(row).length > 1) };
  return Array.from({ length: Math.min(MOST_COLUMNS, widthOf(block)) }, (_, index) => {
    const cells = filled(cellsOf(full, index)).filter((cell) => !isDash(cell));
    const [heading, ranges] = [block.header[index] ?? '', rangesOf(full, index)];
    const numbers = ranges.length + cells.filter(isDate).length;
    return {
      index,
      heading,
      kind: kindOf(heading) ?? kindOfCells(cells),
      cells,
      ranges,
      numeric: numbers > 0 && numbers >= cells.length * 0.6,
    };
  });
}

/** Whether two columns hold each row's lowest and highest roll. */
export function areEnds(block: Block, low: number, high: number): boolean {
  if (kindOf(block.header[low] ?? '') === 'min' && kindOf(block.header[high] ?? '') === 'max') return true;
  const pairs = block.body.flatMap((row): Range[] => {
    const [min, max] = [parseRange(row[low] ?? ''), parseRange(row[high] ?? '')];
    return min && max ? [isSpan(min) || isSpan(max) ? [NaN, NaN] : [min[0], max[0]]] : [];
  });
  return (
    pairs.length > 1 &&
    pairs.some(isSpan) &&
    pairs.every(
      (pair, index) => pair[0] <= pair[1] && (index === 0 || follows(pairs[index - 1] ?? pair, pair)),
    )
  );
}

function topOf({ ranges }: Column): number {
  return ranges.reduce((top, [min, max]) => Math.max(top, max === 0 ? 100 : max === Infinity ? min : max), 0);
}

const spansIn = ({ ranges }: Column): number => ranges.filter(isSpan).length;

/** Whether its numbers rise, or are each of a die's faces in some other order. */
function countsUp(column: Column): boolean {
  const { ranges } = column;
  // 0 or 00 may stand at either end, and a long table may have a slip in it.
  const falls = ranges.filter(
    ([min], index) =>
      index > 0 && min <= (ranges[index - 1]?.[1] ?? 0) % 100 && (min !== 0 || index < ranges.length - 1),
  );
  const rising = falls.length * 5 <= ranges.length - 1;
  return rising || (new Set(ranges.map(String)).size === ranges.length && topOf(column) === ranges.length);
}

/** Of several columns of numbers, those that are rolled on. */
function rangeColumns(block: Block, columns: Column[]): Column[] {
  const numeric = columns.filter((column) => column.numeric);
  const [min, max] = ['min', 'max'].map((end) => numeric.find(({ kind }) => kind === end));
  if (min && max) return [min, max];
  for (const [index, low] of numeric.entries()) {
    const high = numeric[index + 1];
    if (
      high &&
      low.kind !== 'notes' &&
      high.kind !== 'notes' &&
      high.kind !== 'weight' &&
      high.index - low.index <= 2
    ) {
      const between = columns
        .slice(low.index + 1, high.index)
        .some(({ cells }) => cells.some((cell) => cell !== 'to'));
      if (!between && areEnds(block, low.index, high.index)) return [low, high];
    }
  }
  const weighted = columns.some((column) => column.kind === 'weight' && spansIn(column) === 0);
  const likely = numeric.filter((column) => {
    const { kind, heading, ranges, cells } = column;
    if (kind === 'notes') return /^no\.?$/i.test(heading) && !weighted && column.index === 0 && isRun(ranges);
    if (kind === 'weight' || (weighted && (kind !== 'roll' || heading === '#'))) return spansIn(column) > 0;
    if (heading === '#') return column.index === 0 || isRun(ranges);
    if (kind === 'day' && spansIn(column) === 0) return numeric.some((other) => other.kind === 'night');
    return (
      (kind === 'roll' && new Set(cells).size >= cells.length * 0.75) ||
      !!diceIn(heading) ||
      (isRun(ranges) && (spansIn(column) > 0 || countsUp(column))) ||
      cells.some(isDate) ||
      (spansIn(column) > 0 && new Set(cells).size === cells.length)
    );
  });
  const main =
    likely.find(({ kind, heading }) => (kind === 'roll' && heading !== '#') || diceIn(heading)) ??
    likely.toSorted((a, b) => spansIn(b) - spansIn(a))[0];
  if (!main) return [];
  const chosen = [main];
  for (const column of numeric) {
    if (column === main || column.kind === 'notes') continue;
    const [first, last] = [column.ranges[0], chosen.at(-1)?.ranges];
    const hasOwnText = [-1, 1].every((side) => {
      const beside = columns[column.index + side];
      return beside ? !beside.numeric : columns[main.index + side]?.numeric === false && main.index > 0;
    });
    const isHalf =
      hasOwnText &&
      (column.heading
        ? column.kind === 'roll' || column.heading === main.heading
        : (!!first && [last?.at(-1), last?.[0]].some((end) => end && follows(end, first))) ||
          String(column.ranges) === String(main.ranges));
    const endsAlike = spansIn(column) > 0 && Math.abs(topOf(column) - topOf(main)) <= topOf(main) / 10;
    const otherDice = spansIn(column) > 0 && (column.kind === 'place' || !!diceIn(column.heading));
    if (isHalf || ((endsAlike || otherDice) && likely.includes(column))) chosen.push(column);
  }
  return chosen;
}

function meanLength({ cells }: Column): number {
  return cells.reduce((total, cell) => total + cell.length, 0) / Math.max(1, cells.length);
}

/** Whether the columns hold the same sort of thing, as alternatives do. */
function areAlike(columns: Column[]): boolean {
  const lengths = columns.map(meanLength);
  return !columns.some(({ numeric }) => numeric) && Math.max(...lengths) <= Math.min(...lengths) * 2.5;
}

const quoted = (columns: Column[]): string => columns.map(({ heading }) => `“${heading}”`).join(', ');

/** For the columns that go with one column of ranges. */
function textRoles(columns: Column[]): { roleOf: (column: Column) => ColumnRole; doubt?: string } {
  const of = (...kinds: (HeadingKind | undefined)[]): Column[] =>
    columns.filter(({ kind }) => kinds.includes(kind));
  if (columns.length === 1) return { roleOf: () => 'aloud' };
  if (columns.every(({ heading }) => !heading)) return { roleOf: () => 'aloud' };
  const [told, open] = [of('name', 'result', 'description'), of('place', 'day', undefined)];
  const apart = open.length > 1 && (open.every(({ kind }) => kind) || (told.length === 0 && areAlike(open)));
  const lead =
    told.some(({ kind }) => kind !== 'description') || apart ? undefined : (open[0] ?? told[0] ?? columns[0]);
  return {
    roleOf(column) {
      if (column.kind === 'night') return columns[0] === column && of('day').length === 0 ? 'aloud' : 'night';
      if (column.kind === 'roll' && column.numeric) return 'omit';
      if (apart && open.includes(column)) return 'table';
      if (column.kind === 'name' && apart) return 'name';
      return column === lead || column.kind === 'day' || told.includes(column) ? 'aloud' : 'notes';
    },
    ...(told.length === 0 &&
      open.length > 1 &&
      !apart && {
        doubt: `only ${quoted(open.slice(0, 1))} is read aloud, and ${quoted(open.slice(1))} kept for the GM; a column can be a table of its own instead`,
      }),
  };
}

/** The other columns that go with each column of ranges, where tables or halves stand side by side; otherwise null. */
export function sideBySide(ranges: number[], others: number[]): number[][] | null {
  const rangeFirst = (ranges[0] ?? 0) < (others[0] ?? 0);
  const groups = ranges.map((column, index) =>
    others.filter((other) =>
      rangeFirst
        ? other > column && other < (ranges[index + 1] ?? Infinity)
        : other < column && other > (ranges[index - 1] ?? -1),
    ),
  );
  return groups.length > 1 && groups.every((group) => group.length > 0) ? groups : null;
}

/** Whether a grid with neither ranges nor weights is headed as a table of results is. */
function isListed(columns: Column[]): boolean {
  const kinds = columns.map(({ kind }) => kind);
  return (
    RESULTS.test(columns[0]?.heading ?? '') ||
    (kinds.includes('day') && kinds.includes('night') && kinds.every(Boolean)) ||
    ((kinds.filter((kind) => kind === 'place').length > 1 ||
      (kinds.includes('place') && areAlike(columns) && !columns.some(({ heading }) => /\d/.test(heading)))) &&
      columns.every(({ kind, cells }) => kind !== 'place' || new Set(cells).size >= cells.length * 0.75)) ||
    (kinds.includes('name') && kinds.includes('description') && !kinds.includes(undefined))
  );
}

/** Two columns without headings, of words and of whole numbers that do not count up. */
function areBareWeights([words, numbers, ...more]: Column[]): boolean {
  if (!words || !numbers || more.length > 0 || words.heading || words.numeric || words.cells.some(isField))
    return false;
  const { cells } = numbers;
  return cells.length > 2 && cells.every((cell) => /^[1-9]\d?$/.test(cell)) && !countsUp(numbers);
}

export function guessColumns(block: Block): Guess {
  if (block.roles) return { roles: block.roles, rollable: true };
  const columns = columnsOf(block);
  if (areBareWeights(columns))
    return { roles: ['aloud', 'weight'], rollable: true, doubt: 'its numbers were taken for weights' };
  const ranges = rangeColumns(block, columns);
  const weights = columns.filter(
    (column) =>
      !ranges.includes(column) &&
      (column.kind === 'weight' ||
        (column.kind === 'place' && ranges.length === 0 && column.cells.length > 0)) &&
      column.cells.filter((cell) => parseWeight(cell) !== null).length * 2 >= column.cells.length,
  );
  const texts = columns.filter(
    (column) => !ranges.includes(column) && !weights.includes(column) && column.cells.length > 0,
  );
  const indexes = (some: Column[]): number[] => some.map(({ index }) => index).toSorted((a, b) => a - b);
  const groups = sideBySide(indexes(ranges), indexes(texts))?.map((group) =>
    texts.filter(({ index }) => group.includes(index)),
  ) ?? [texts];
  const guesses = groups.map((group) => ({ group, ...textRoles(group) }));
  const roles = columns.map((column): ColumnRole => {
    if (ranges.includes(column))
      return column.kind === 'night' && ranges.some(({ kind }) => kind === 'day') ? 'night' : 'range';
    if (weights.includes(column))
      return ranges.length === 0 && (column === weights[0] || column.kind === 'place') ? 'weight' : 'omit';
    if (columns.length === 1) return 'aloud';
    const guess = guesses.find(({ group }) => group.includes(column));
    if (guess && groups.length > 1 && column.kind === 'night' && guess !== guesses[0]) return 'night';
    return guess?.roleOf(column) ?? 'omit';
  });
  const rolled = ranges.some(
    ({ kind, heading, ranges: all, cells }) =>
      (kind === 'roll' && heading !== '#') ||
      kind === 'min' ||
      isRun(all) ||
      all.some(isSpan) ||
      cells.some((cell) => isDate(cell) && cell.length < 8),
  );
  const worded = texts.some(({ numeric }) => !numeric) || ranges.some(({ heading }) => diceIn(heading));
  // A list of gear has weights of another kind.
  const isPack =
    columns.some(({ heading }) => /^(?:qty|quantity|cost)\b/i.test(heading)) &&
    !columns.some(({ heading }) => RESULTS.test(heading));
  const rollable =
    worded && (rolled || ranges.length > 1 || (roles.includes('weight') && !isPack) || isListed(columns));
  const unweighed = ranges.length + weights.length === 0 ? texts.filter(({ kind }) => kind === 'weight') : [];
  const doubt =
    unweighed.length > 0
      ? `${quoted(unweighed)} does not hold numbers, so the rows get equal odds`
      : guesses.find((guess) => guess.doubt)?.doubt;
  return { roles, rollable, ...(doubt && { doubt }) };
}
