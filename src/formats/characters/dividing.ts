import { isClassLine } from './classes';
import { startsWithSkill } from './skills';
import { SIZES } from './stat-block';

// Finds where each character begins in a text. Each has one set of saves, with a heading somewhere above it.

export const FORTITUDE = /\bFort(?:itude)?\.?(?: save)?[:=]? ?[+-]? ?\d/i;
const SAVES = new RegExp(String.raw`${FORTITUDE.source}[^]{0,200}?\bWill(?: save)?[:=]? ?[+-]? ?\d`, 'gi');
export const SIZE_LINE = new RegExp(
  String.raw`^(?:size:? |(?:[LNC][GNE]|N|any\b[a-z -]{0,20}|(?:lawful |chaotic |true |neutral )?(?:good|evil|neutral)) )(${SIZES.join('|')})\b`,
  'i',
);
export const NAMED = /^(?:character )?name[:=] ?/i;
const RATED = /^[^,;:]{1,80}[ (]CR ?\d[\d/ MR)]{0,12}$/i;
const FIRST_NUMBERS = /^(?:Init(?:iative)?|Str(?:ength)?):? ?[+-]?\d/i;
/** What may stand between a name and the numbers, besides classes and size: a field, a rule or a sentence. */
const UNDER_NAME =
  /^(?:$|[^\p{L}]+$|(?:XP|CR|MR|Source|Male|Female|Level|Player)\b|[\p{L} /]{1,24}:)|[.!”"]$|^.{81}/iu;
const END_OF_ANOTHER = /^(?:Skills|Feats|Languages|SQ|(?:Combat |Other )?Gear|Equipment|Str|Speed)\b/i;
const TALLEST_HEADING = 25;

export function hasSaves(text: string): boolean {
  return text.search(SAVES) >= 0;
}

/** Climbs from a line of the heading to the name. */
function topOf(lines: string[], from: number): number {
  let [top, name] = [from, -1];
  for (let at = from; at >= Math.max(0, from - TALLEST_HEADING); at -= 1) {
    const line = lines[at] ?? '';
    if (NAMED.test(line) || RATED.test(line)) return at;
    if (at < from && (END_OF_ANOTHER.test(line) || (startsWithSkill(line) && /\d/.test(line)))) break;
    if (name >= 0) {
      if (line === '') break;
    } else if (at === from || isClassLine(line) || SIZE_LINE.test(line)) {
      top = at;
      if (isClassLine(line) && /^[^:]{1,60}(,| -) /.test(line) && !lines[at - 1]) return at;
    } else if (!UNDER_NAME.test(line)) name = at;
  }
  // A companion has its kind under its name, where a person has a class.
  const [above = '', gap = ''] = [lines[name - 1], lines[name - 2]];
  const isKind = top === name + 1 && SIZE_LINE.test(lines[top] ?? '') && !isClassLine(lines[top] ?? '');
  if (isKind && !/\p{L}/u.test(gap) && !UNDER_NAME.test(above) && !END_OF_ANOTHER.test(above))
    return name - 1;
  if (name >= 0) return name;
  // A name may look like a field or a sentence: "Odo the Bold, Esq."
  return top === 1 ? 0 : top;
}

/** Each character's part of a tidied text. Whatever is before the first is left out. */
export function divide(text: string): string[] {
  const starts: number[] = [];
  let done = 0;
  for (const { index, 0: saves } of text.matchAll(SAVES)) {
    const lines = text.slice(done, index).split('\n');
    // The first of them is the rest of the last character's saves.
    const own = lines.slice(starts.length > 0 ? 1 : 0);
    const heading = own.findLastIndex(
      (line) => NAMED.test(line) || RATED.test(line) || SIZE_LINE.test(line) || isClassLine(line),
    );
    const from = heading >= 0 ? heading : own.findLastIndex((line) => FIRST_NUMBERS.test(line));
    if (from >= 0) starts.push(index - own.slice(topOf(own, from)).join('\n').length);
    else if (starts.length === 0) starts.push(0);
    done = index + saves.length;
  }
  if (starts.length === 0) return [text.trim()];
  return starts.map((start, at) => text.slice(start, starts[at + 1]).trim());
}
