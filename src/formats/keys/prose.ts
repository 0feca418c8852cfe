import { Refusal } from '../../engine/refusal';
import { counted } from '../../engine/text/words';
import { guessTerrain, isOnlyTerrain } from '../maps/map-words';
import { namesDice } from '../tables/headings';
import { unmarked, withoutFrontMatter, withoutObsidian } from '../tables/markup';
import { follows, parseRange } from '../tables/ranges';
import { shownText } from '../text';
import { type Said, someOf } from './draft';
import { bracketsIn, type HeadStyle, readHead } from './heads';
import { areHexNumbers, cellsOf, LABEL, letteredWarnings, MORE_LABELS, namesRoll } from './labels';
import { beforeLabel, splitByLabels } from './marked-text';
import { HANGING, pageFurniture, unwrapped } from './printed-lines';
import { stretchesOf } from './tables-beside';

// A key in prose or under Markdown headings: each entry begins with its hex's number.

interface Start {
  at: number;
  labels: string;
  rest: string;
  /** Of its Markdown heading, or 0. */
  depth: number;
  saysHex: boolean;
  /** Entries of one key are written alike. */
  style: string;
}

const START = new RegExp(
  String.raw`^(?:(#{1,6}) |[-*+•] )?(\*{1,3}|_{1,2})?(?:(hex(?:es)?:? ?#?)(\d\d-\d\d\b|[a-z]\d{1,2}\b)?|#)?([([])?(${LABEL}${MORE_LABELS})?([)\]])?`,
  'i',
);
/** "B2", with no "Hex" before it. */
const LETTERED = /^((?:#{1,6} |[-*+•] )?[*_]{0,3})(?=[A-Z]\d{1,2}\b)/;
/** A MegaMek board has a height and two quoted fields after each number. */
const BOARD_ROW = /^ -?\d+ "[^"]*" "/;
const FIELD_NAME = /^[*_]{0,2}(\p{L}[\p{L} ]{0,24})[*_]{0,2}:[*_]{0,2} \S/u;
const USUAL_FIELD = /^(?:type|kind|features?|description|contents?|encounters?|notes?)$/i;
/** After a number that is no hex's: a sum, a time, a decimal or a spreadsheet's next cell. */
const NOT_A_HEAD =
  /^(?:[\p{L}\d%'’;/]|[.,:–-]\d|,| ?(?:[gscep]p|xp|gold|silver|feet|ft|lbs?|miles|years)\b)/u;
const FIELD = /^(?:[-*+] )?[*_]{0,2}(terrain|biome|region|name)[*_]{0,2}::?[*_]{0,2} (.{1,60})$/i;

function linesOf(text: string): string[] {
  // A page's headings would be lost among its other lines.
  const shown = shownText(
    text.replace(/<h([1-6])\b[^<>]*>/gi, (tag, depth) => `${tag}${'#'.repeat(Number(depth))} `),
  );
  return withoutObsidian(withoutFrontMatter(shown))
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replaceAll('\u00a0', ' ')
    .split('\n')
    .map((line) => line.trim());
}

function startAt(line: string, at: number): Start | undefined {
  const [whole = '', heading = '', mark = '', hex, unusual, opening, usual, closing] = START.exec(line) ?? [];
  const [labels, after] = [unusual ?? usual, line.slice(whole.length)];
  if (!labels || !opening !== !closing || NOT_A_HEAD.test(after) || after.split('|', 3).length > 2)
    return undefined;
  // The mark closes after the number, or after the name.
  const closed = mark && /^[.:]?[*_]{1,3}/.exec(after)?.[0];
  const form = /^\d{4}/.test(labels) ? 'digits' : /[.,]/.exec(labels)?.[0];
  return {
    at,
    labels,
    rest: closed ? after.slice(closed.length) : mark + (mark ? after.replace(/^[\s.:–—-]+/, '') : after),
    depth: heading.length,
    saysHex: !!hex,
    style: `${heading ? 'heading' : mark ? 'marked' : hex ? 'hex' : 'plain'} ${form}`,
  };
}

function letteredStartAt(line: string, at: number): Start | undefined {
  const start = LETTERED.test(line) ? startAt(line.replace(LETTERED, '$1Hex '), at) : undefined;
  return start && { ...start, saysHex: false };
}

/** A wrapped line may begin with a hex's number too, where the text mentions it. */
function startsIn(lines: string[]): Start[] {
  const numbered = lines.flatMap((line, at) => startAt(line, at) ?? []);
  // Among numbered hexes, A1 is a room.
  const all = numbered.length > 0 ? numbered : lines.flatMap((line, at) => letteredStartAt(line, at) ?? []);
  const counts = new Map<string, number>();
  for (const { style } of all) counts.set(style, (counts.get(style) ?? 0) + 1);
  const weight = ([style, count]: [string, number]): number =>
    count * (count < 2 ? 1 : style.startsWith('heading') ? 1000 : style.startsWith('plain') ? 1 : 3);
  const [usual = ''] = [...counts].toSorted((a, b) => weight(b) - weight(a))[0] ?? [];
  const isLower = ({ rest }: Start): boolean => /^[ .:]*\p{Ll}/u.test(rest);
  const alike = all.filter(({ style, depth, at }) => {
    if (usual.startsWith('heading')) return depth > 0 && (style === usual || !style.endsWith('.'));
    const standsOut = !lines[at - 1] || !style.startsWith('plain') || usual.startsWith('plain');
    return style.split(' ')[1] === usual.split(' ')[1] && (style === usual || standsOut);
  });
  const lowerIsUsual = alike.filter(isLower).length * 2 > alike.length;
  const stops = alike.filter(({ rest }) => rest.startsWith('.')).length * 2 > alike.length;
  const orderOf = (start: Start | undefined): number | undefined => {
    const [column, row] = cellsOf(start?.labels ?? '', true)[0] ?? [];
    return column === undefined ? undefined : column * 1000 + (row ?? 0);
  };
  return alike.filter((start, index) => {
    const before = lines[start.at - 1];
    if (start.depth > 0 || start.style.startsWith('marked') || !before) return true;
    if (isLower(start) && !lowerIsUsual) return false;
    if (/[.!?]["”’)*]?$/.test(before.slice(-2))) return true;
    const [previous = -1, own = 0, next = Infinity] = [alike[index - 1], start, alike[index + 1]].map(
      orderOf,
    );
    const doubts = [
      HANGING.test(before.slice(-8)),
      start.rest.startsWith('.') !== stops,
      own <= previous || own >= next,
    ];
    return doubts.filter(Boolean).length < 2;
  });
}

/** In CSV, "2,2 carts" is no hex if it and the rows without a number count up together. */
function areCsvRows(lines: string[], starts: Start[]): boolean {
  const ranges = lines
    .map((line) => parseRange(/^([^,]{1,10}),/.exec(line)?.[1] ?? ''))
    .filter((range) => range !== null);
  return (
    starts.every(({ style }) => style === 'plain ,') &&
    ranges.length > starts.length &&
    ranges.every((range, index) => follows(ranges[index - 1] ?? [0, 0], range))
  );
}

/** "Owl Tower. It leans." has a name and a text, as a key's entries do. */
function namesAPlace({ rest }: Start): boolean {
  const { name, text } = readHead(rest, { isHeading: false, bracketsTerrain: false, runsOn: false }, false);
  return !!name && !!text;
}

export function isProseKey(text: string): boolean {
  const lines = linesOf(text);
  const starts = startsIn(lines);
  const [first] = starts;
  if (!first) return false;
  const above = lines.slice(0, first.at).filter(Boolean);
  // Among a table's rows, a few lines that begin with a hex's number do not make a key.
  const rolls = above.filter((line) => /^\|? ?\d{1,3}(?: ?[–-] ?\d{1,3})?[.):]?[ \t|,]/.test(line)).length;
  const standsApart = starts.length > 2 && first.style.endsWith('digits') && !lines[first.at - 1];
  const isAmongRows =
    first.depth === 0 && ((rolls > starts.length * 2 && !standsApart) || areCsvRows(lines, starts));
  if (starts.length === 1 ? above.length > 2 || rolls > 0 : isAmongRows) return false;
  if (starts.every(({ saysHex }) => saysHex)) return true;
  if (!starts.some(({ rest, at }) => /\p{L}/u.test(rest + (lines[at + 1] ?? '')))) return false;
  const title = above.at(-1) ?? '';
  if (title.length < 60 && !/[.!]$/.test(title) && namesRoll(title)) return false;
  // With one letter throughout, they are a dungeon's rooms, or dice.
  if (/^[A-Z]/.test(first.labels)) return new Set(starts.map(({ labels }) => labels[0])).size > 1;
  return areHexNumbers(
    starts.map(({ labels }) => labels),
    above.some((line) => /\bhex(?:es|crawl)?\b/i.test(line)) ||
      starts.filter(({ rest }) => bracketsIn(rest) === 'terrain').length * 2 > starts.length,
    starts.filter(namesAPlace).length * 2 > starts.length,
  );
}

/** "Bog (3), Grey Levels" is a terrain, the cost of crossing it and a region. */
function terrainAndRegion(words: string): [string, string?] {
  const [, terrain = '', cost, region = ''] = /^([^,(]+?)( ?\(\d+\))?[,;] (.+)$/.exec(words) ?? [];
  const isRegion = cost || (/^(?:[Tt]he|\p{Lu}\S*) \p{Lu}/u.test(region) && !isOnlyTerrain(region));
  return isRegion ? [terrain, region] : [words];
}

/** The label, such as "Site:", that stands under most hexes' numbers. */
function commonField(lines: string[], starts: Start[]): string | undefined {
  const names = starts.map(({ at, rest }) =>
    /\p{L}/u.test(rest) ? undefined : FIELD_NAME.exec(lines[at + 1] || lines[at + 2] || '')?.[1],
  );
  const name = names.find(Boolean);
  const count = names.filter((each) => each === name).length;
  return name && !isOnlyTerrain(name) && count > Math.max(1, starts.length / 2) ? name : undefined;
}

function saidIn(
  { labels, rest, depth }: Start,
  given: string[],
  bracketsTerrain: boolean,
  field?: string,
): Said[] {
  const fields = new Map<string, string>();
  const body = given.filter((line) => {
    const [, label, value = ''] = FIELD.exec(line) ?? [];
    const key = label?.toLowerCase().replace('biome', 'terrain');
    return !key || fields.has(key) || !fields.set(key, unmarked(value).replace(/\.$/, ''));
  });
  // A number may stand on a line of its own.
  const line =
    /\p{L}/u.test(rest) || depth > 0 ? rest : (body.splice(0, body.findIndex(Boolean) + 1).at(-1) ?? '');
  const style: HeadStyle = { isHeading: depth > 0, bracketsTerrain, runsOn: /^\p{Ll}/u.test(body[0] ?? '') };
  const opening = FIELD_NAME.exec(line.trim())?.[1];
  const isField = depth === 0 && opening && (opening === field || USUAL_FIELD.test(opening));
  const [title, labelled] = isField ? ['', line.trim()] : beforeLabel(line);
  const head = readHead(title, style, !!labelled || body.some(Boolean));
  const first = `${head.text} ${labelled}`.trim();
  const texts = splitByLabels(unwrapped(depth > 0 ? [first, '', ...body] : [first, ...body]));
  const [kind, region] = terrainAndRegion(fields.get('terrain') ?? head.terrain ?? '');
  // Beside another terrain, "Broken Hill" is a name.
  const isName = guessTerrain(head.terrain ?? '') !== guessTerrain(kind);
  const name = head.name ?? fields.get('name') ?? (isName ? head.terrain : undefined);
  const entries = name || Object.keys(texts).length > 0 ? [{ ...(name && { name }), ...texts }] : [];
  return cellsOf(labels, true).map((cell) => ({
    cell,
    kind,
    region: fields.get('region') ?? region,
    entries,
  }));
}

export interface ProseKey {
  said: Said[];
  warnings: string[];
  /** The stretches of lines that belong to no hex. */
  outside: string[][];
  /** From the first line of the last entry that names dice after a gap: with no heading, it may be the hex's or not. */
  tail: string[];
}

export function readProseKey(text: string): ProseKey {
  const lines = linesOf(text);
  const starts = startsIn(lines);
  const [first] = starts;
  if (!first) return { said: [], warnings: [], outside: [], tail: [] };
  const above = lines.slice(0, first.at).filter(Boolean);
  if (starts.every(({ rest }) => BOARD_ROW.test(rest)))
    throw new Refusal(
      'This is another program’s map, such as a MegaMek board, and not a hex key. Export it as an image, and put it under your hexes with Map image, on the World page’s Map.',
    );
  const field = commonField(lines, starts);
  const places = new Set(starts.map(({ at }) => at));
  const furniture =
    first.depth > 0 ? new Set<number>() : pageFurniture(lines, above[0] ?? '', (at) => places.has(at));
  // A page's foot and head come with empty lines, which end no paragraph.
  const skipped = new Set(furniture);
  for (const at of furniture)
    for (const step of [-1, 1])
      for (let near = at + step; lines[near] === ''; near += step) skipped.add(near);
  const brackets = starts.map(({ rest }) => bracketsIn(rest));
  const bracketsTerrain = brackets.filter((each) => each === 'terrain').length * 2 > starts.length;
  const outside = stretchesOf(lines.slice(0, first.at));
  let tail: string[] = [];
  const said = starts.flatMap((start, index) => {
    const body = lines
      .slice(start.at + 1, starts[index + 1]?.at)
      .filter((line, offset) => !skipped.has(start.at + 1 + offset) && !/^[-=*_]{3,}$/.test(line));
    const end = body.findIndex((line) => (/^#{1,6}(?= )/.exec(line)?.[0].length ?? 7) <= (start.depth || 6));
    for (const stretch of end < 0 ? [] : stretchesOf(body.splice(end))) outside.push(stretch);
    if (index === starts.length - 1 && start.depth === 0) {
      const title = body.findIndex((line, at) => body[at - 1] === '' && namesDice(line));
      tail = title < 0 ? [] : body.slice(title);
    }
    return saidIn(start, body, bracketsTerrain, field);
  });
  const heads = [...furniture].filter((at) => at > first.at).map((at) => lines[at] ?? '');
  const warnings =
    heads.length > 0 ? [`Left out, as page headers and numbers: ${someOf([...new Set(heads)])}`] : [];
  const lettered = letteredWarnings(starts.flatMap(({ labels, saysHex }) => (saysHex ? [] : labels)));
  return { said, warnings: [...warnings, ...lettered], outside, tail };
}

/** Of the stretches that are neither a hex's nor a table. Titles are not missed. */
export function leftOutWarnings(stretches: string[][]): string[] {
  const isTitle = (line: string, index: number): boolean =>
    line.startsWith('#') || (index === 0 && line.length < 80 && !/\.(?: |$)/.test(line));
  const lines = stretches
    .flat()
    .filter(Boolean)
    .filter((line, index) => !isTitle(line, index));
  return lines.length > 0
    ? [`Left out, as part of no hex: ${counted(lines.length, 'line')}, from ${someOf(lines.slice(0, 1))}`]
    : [];
}
