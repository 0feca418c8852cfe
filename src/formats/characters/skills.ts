import { oneLine } from '../text';
import type { Ability } from './stat-block';

export interface ListedSkill {
  stat: string;
  written: string;
  /** Null if the skill is there but its total cannot be told. */
  total: number | null;
  conditionals: { label: string; amount: number }[];
}

/** The skills that travel uses. `ability` is null where one cannot be used untrained. */
export const SKILLS: { stat: string; names: string[]; field?: RegExp; ability: Ability | null }[] = [
  { stat: 'survival', names: ['survival'], ability: 'wis' },
  { stat: 'perception', names: ['perception'], ability: 'wis' },
  { stat: 'stealth', names: ['stealth'], ability: 'dex' },
  { stat: 'diplomacy', names: ['diplomacy'], ability: 'cha' },
  { stat: 'perform', names: ['perform'], ability: 'cha' },
  { stat: 'religion', names: ['knowledge'], field: /\b(rel|all\b)/, ability: null },
  { stat: 'cartography', names: ['profession'], field: /\b(cartog|map)/, ability: null },
  { stat: 'linguistics', names: ['linguistics'], ability: null },
  { stat: 'cooking', names: ['profession', 'craft'], field: /\b(cook|chef|bak)/, ability: 'int' },
];

/** The first word of every skill in the game. The rest are known so that a stranger can be pointed out. */
const NAMES = [
  ...new Set(SKILLS.flatMap(({ names }) => names)),
  ...'acrobatics appraise artistry bluff climb disable disguise escape fly handle heal intimidate'.split(' '),
  ...'lore ride sense sleight spellcraft swim use umd'.split(' '),
];
const ANY_NAME = NAMES.join('|');
const LONGEST_ITEM = 400;
const BRACKET = /[([][^()[\]]*[)\]]/g;
/** A bracket that adds the total up, and gives no condition. */
const SUM = /\d ?(ranks?|class|cs|misc|trait|racial|feat|acp|str|dex|con|int|wis|cha)\b/i;

/** In full, cut short, or with a slip in the middle. */
function skillNamed(word: string): string | undefined {
  if (word === 'k' || word === 'kn') return 'knowledge';
  if (word.length < 4) return NAMES.find((name) => name === word);
  return NAMES.find(
    (name) =>
      name.startsWith(word) ||
      word === `${name}ance` ||
      (name.startsWith(word.slice(0, 4)) && name.at(-1) === word.at(-1)),
  );
}

export function startsWithSkill(line: string): boolean {
  return NAMES.includes(/^[a-z]*/.exec(line.toLowerCase())?.[0] ?? '');
}

function totalIn(item: string, dashesDivide: boolean): number | null {
  const bare = item
    .replace(BRACKET, ' ')
    .replace(/([a-z] ?)- (?=\d)/i, dashesDivide ? '$1' : '$1-')
    .replace(/\/[+-]?\d+/g, '');
  const sides = bare.split('=').map((side) => side.match(/(?:[+-] ?)?\d+(?: ?ranks?)?/gi) ?? []);
  const [alone] = sides.find((side) => side.length === 1) ?? [];
  const inBracket = /^\D*\(([+-]\d+)\)$/.exec(item)?.[1];
  const total = Number((alone ?? inBracket)?.replace(' ', ''));
  return Number.isFinite(total) ? total + 0 : null;
}

function conditionalsIn(item: string, total: number): ListedSkill['conditionals'] {
  return (item.match(BRACKET) ?? [])
    .filter((bracket) => !SUM.test(bracket))
    .flatMap((bracket) => [...bracket.slice(1, -1).matchAll(/([+-]\d{1,3}) ([a-z][^,;]*)/gi)])
    .map(([, value, label = '']) => ({ label: label.trim(), amount: Number(value) - total }));
}

/** Skills may be divided by commas, by lines, or by nothing; a line may also end in the middle of one. */
function itemsOf(list: string): string[] {
  const totalsLead = /^\s*[+-]?\d/.test(list);
  const divided = totalsLead
    ? list
    : list
        .replace(/([a-z)]:?)\n(?=[+-]?\d)|\n(?=\()/gi, '$1 ')
        .replace(new RegExp(String.raw`([\d)]) (?=(?:${ANY_NAME})\b)(?![^()]{0,200}\))`, 'gi'), '$1\n')
        .replace(/\b(sense|handle|disable|escape|sleight|of|use|magic)\n/gi, '$1 ');
  return (divided.match(/(?:\([^()]{0,300}\)|\[[^[\]]{0,300}\]|[^,;\n]){1,400}/g) ?? []).map((item) =>
    oneLine(item).slice(0, LONGEST_ITEM),
  );
}

/** The stat that a skill's name fills: null for a skill that travel does not use, undefined for no skill. */
export function statOfSkill(written: string): string | null | undefined {
  const name = written.toLowerCase().replace(/^[^a-z]+/, '');
  const [, word = '', next = ''] = /^([a-z]*) ?([a-z]*)/.exec(name) ?? [];
  const skill = skillNamed(word) ?? skillNamed(word + next);
  if (!skill) return undefined;
  const speciality = /^\D*/.exec(name)?.[0] ?? '';
  return (
    SKILLS.find(({ names, field }) => names.includes(skill) && (field?.test(speciality) ?? true))?.stat ??
    null
  );
}

/** `known` counts every skill of the game that has a total; `strangers` have a total and are no skill. */
export function readSkills(list: string): { skills: ListedSkill[]; known: number; strangers: string[] } {
  const read: ReturnType<typeof readSkills> = { skills: [], known: 0, strangers: [] };
  const dashesDivide = !/[a-z)] \+\d/i.test(list);
  for (const written of itemsOf(list)) {
    const [stat, total] = [statOfSkill(written), totalIn(written, dashesDivide)];
    if (stat) read.skills.push({ stat, written, total, conditionals: conditionalsIn(written, total ?? 0) });
    if (total === null) continue;
    if (stat !== undefined) read.known += 1;
    else if (/^\p{L}/u.test(written) && !/\b(ranks?|points?|penalty|acp|total)\b/i.test(written))
      read.strangers.push(written);
  }
  return read;
}
