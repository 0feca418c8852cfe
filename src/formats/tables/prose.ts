import { splitOnDice } from '../../dice/notation';
import { NAMELESS } from '../../world/read-aloud';
import { parseRange, type Range } from './ranges';

// A book's prose, parted into what the players may hear and what is the GM's.

const LONGEST_TITLE = 40;
const SAVE = String.raw`(?:fort(?:itude)?|ref(?:lex)?|will?|str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)`;
const RULES = new RegExp(
  String.raw`\b(?:(?:avg\.? )?(?:CR|DC)[ :=]{0,3}[\d½¼⅓⅛]|\d{1,2} (?:CR|DC)\b|challenge rating|(?:${SAVE} )?saving throw|saves? (?:vs|versus|against|or)\b|${SAVE} saves?\b|(?:make|makes|failed|successful) (?:a )?save\b|must save\b|(?:[GD]M(?:['’]s)?(?: only| notes?)?|secret):)|%%|<!--`,
  'i',
);
/** What stands before these is the truth, and what follows is only how it looks. */
const DISGUISE =
  /\b(?:disguised as|in disguise|pos(?:es?|ing) as|pretend(?:s|ing)? to be|masquerad(?:es?|ing) as)\b/i;
const ASIDE = String.raw`\b(?:(?:who|which|that|but|and) )?(?:(?:is|are) )?(?:secretly|actually|really an?|in (?:truth|reality)|unbeknown(?:st)?|unknown to the)\b|\b(?:referee|twist|truth):|\bthe (?:GM|DM|referee)\b`;
const SECRET = new RegExp(`${RULES.source}|${ASIDE}|${DISGUISE.source}`, 'i');
const TRUTH = String.raw`(?:(?:partly|partially|mostly|half)[ -])?(?:true|false|untrue)`;
const TRUTH_MARK = new RegExp(
  String.raw`[([](?:[TF]|${TRUTH})(?:[:;,.]| [—–-] |(?=[)\]]))[^()[\]]{0,300}[)\]]?|(?<=^|[.!?"”] | [—–-] )${TRUTH}(?:[:;,.]|$)|(?<=[.!?] )[TF]$`,
  'i',
);
const NAMED = /^((?:\d{0,2}d\d{1,3} )?[\p{Lu}\p{Lo}][^:;!?()]{0,49}?)(?: ?\(([^()]{1,60})\))?:(?: |$)/u;
const MARKER = /(?<=^|[ :;,])\(?(\d{1,3}(?:[-–]\d{1,3})?)([).:]) /g;

export interface Parted {
  name: string;
  /** Without the name, unless the name had to be cut short. */
  prose: string;
}

/** Drops what is left hanging where a sentence was cut. */
function trimmed(words: string): string {
  let end = words.length;
  while (end > 0 && ' ,;:([—–-'.includes(words.charAt(end - 1))) end--;
  return words.slice(0, end);
}

function clauseOf(text: string): string {
  return text.split(/(?<!\b(?:St|Mt|Mr|Dr|vs))[.:;!?](?:\s|$)| — /, 1)[0] ?? '';
}

function shortened(clause: string): string {
  return clause.length <= LONGEST_TITLE ? clause : `${clause.slice(0, LONGEST_TITLE).replace(/\s\S*$/, '')}…`;
}

export function titleOf(text: string): string {
  return shortened(clauseOf(text));
}

/** Whether it holds a CR, a DC, a saving throw or an aside to the GM. */
export function holdsRules(text: string): boolean {
  return RULES.test(text);
}

/** Whether it holds rules, or words that are plainly for the GM. */
export function isSecret(text: string): boolean {
  return SECRET.test(text);
}

/** "Ferryman. He drowns his fares." */
function isPassage(text: string): boolean {
  const name = clauseOf(text);
  const sentences = text.slice(name.length).match(/\p{L}{2}[.!?](?: |$)/gu)?.length ?? 0;
  return name.length <= LONGEST_TITLE && sentences >= (text[name.length] === '.' ? 1 : 2);
}

/** Whether a table's rows are a book's prose. If so, a row that looks harmless can hold a secret too. */
export function areProse(texts: string[]): boolean {
  return texts.some(isSecret) || texts.filter(isPassage).length >= Math.max(2, texts.length / 3);
}

export function hasTruthMark(text: string): boolean {
  return TRUTH_MARK.test(text);
}

/** What is said, and what the GM knows of it. Without a mark, what is said is the first sentence. */
export function rumourAndTruth(text: string): [rumour: string, truth: string] {
  const mark = TRUTH_MARK.exec(text);
  const leads = mark?.index === 0 ? mark[0] : '';
  const rest = text.slice(leads.length).trimStart();
  const end = TRUTH_MARK.exec(rest)?.index ?? rest.search(/(?<=[.!?]["”]?)(?<!\b(?:St|Mt|Mr|Dr)\.) | [([]|$/);
  return [trimmed(rest.slice(0, end)), `${leads} ${rest.slice(end).trim()}`.trim()];
}

/** "Reavers (CR 4): They follow the party." Null for any other line. */
export function parseNamed(line: string): Parted | null {
  const [start, name = '', aside] = NAMED.exec(line) ?? [];
  if (!start || name.split(' ').length > 7 || clauseOf(name) !== name) return null;
  const prose = [aside && `(${aside})`, line.slice(start.length)].filter(Boolean).join(' ');
  return isSecret(name) ? { name: nameAndProse(name).name, prose: line } : { name: name.trim(), prose };
}

/** Names a row by its first words, stopping short of anything secret. */
export function nameAndProse(text: string): Parted {
  if (DISGUISE.test(clauseOf(text))) return { name: NAMELESS, prose: text };
  const open = text.slice(0, SECRET.exec(text)?.index);
  const whole = clauseOf(open);
  const clause = trimmed(whole.split(/ ?[([]/, 1)[0] ?? '');
  // "A mirage appears on a failed" is not a name, as "Wolves," is.
  const unfinished = open !== text && whole === open && /(?:^| )\p{Ll}+ \p{Ll}+ $/u.test(open);
  if (clause && clause.length <= LONGEST_TITLE && !unfinished)
    return { name: clause, prose: text.slice(clause.length).replace(/^[ .,;:!?—–-]+/, '') };
  // The prose keeps the dice, so that they are rolled once.
  const words = splitOnDice(clause.slice(0, LONGEST_TITLE * 2)).filter((part) => typeof part === 'string');
  const start = shortened(words.join('').replaceAll('  ', ' ').trim()).replace(/…$/, '');
  return { name: start ? `${start}…` : NAMELESS, prose: text };
}

export interface Choices {
  lead: string;
  choices: { range: Range; text: string }[];
}

/** "Slowed by 1) chasms, or 2) cliffs." Null unless the numbers run on from 1. */
export function choicesIn(prose: string): Choices | null {
  const marks: { range: Range; from: number; to: number }[] = [];
  let [style, depth, scanned] = ['', 0, 0];
  for (const { 0: whole, 1: number = '', 2: mark = '', index } of prose.matchAll(MARKER)) {
    for (; scanned < index; scanned++)
      depth = Math.max(0, depth + Number(prose[scanned] === '(') - Number(prose[scanned] === ')'));
    const range = parseRange(number);
    // A sentence or a bracket may end in a number: "CR 1. ", "(level 2) ".
    const stands =
      mark === ')'
        ? depth === 0
        : marks.length > 0
          ? !/\b(?:CR|DC|level) $/i.test(prose.slice(Math.max(0, index - 7), index))
          : index === 0 || /[:;,.)] ?$/.test(prose.slice(Math.max(0, index - 2), index));
    if (!range || !stands || range[0] !== (marks.at(-1)?.range[1] ?? 0) + 1 || mark !== (style || mark))
      continue;
    style = mark;
    marks.push({ range, from: index, to: index + whole.length });
  }
  const choices = marks.map(({ range, to }, index) => ({
    range,
    text: trimmed(trimmed(prose.slice(to, marks[index + 1]?.from)).replace(/ (?:or|and)$/, '')),
  }));
  return choices.length > 1 && choices.every(({ text }) => text)
    ? { lead: prose.slice(0, marks[0]?.from).trim(), choices }
    : null;
}
