import { Refusal } from '../../engine/refusal';
import { isClassLine, readClasses } from './classes';
import { divide, FORTITUDE, hasSaves, NAMED, SIZE_LINE } from './dividing';
import { type ListedSkill, readSkills, startsWithSkill } from './skills';
import {
  type Ability,
  ABILITY_NAMES,
  FULL_DIVINE_CLASSES,
  modifierFor,
  type StatBlock,
  statBlockOf,
} from './stat-block';
import { tidy } from './tidy';

// A stat block as books and programs print it, or a sheet as a player types it.

const LONGEST_BLOCK = 100_000;
const NEAR = 300;
const MOST_STRANGERS = 5;
const NUMBER = String.raw`[:=]? ?([+-]? ?\d{1,3})\b`;
const SAVE_NAMES = { fortitude: 'fort(?:itude)?', reflex: 'ref(?:lex)?', will: 'will' };
const SECTIONS =
  'Languages|SQ|(?:Combat |Other )?Gear|Equipment|Traits|Feats|Special|Possessions|Ecology|Racial Modifiers';
const AFTER_SKILLS = new RegExp(
  String.raw`[\n;] ?(?:${SECTIONS})\b|\n(?:Spells|Inventory|Saves|Fort|Fortitude|Str|AC|HP|Init|BAB|Speed|Melee|Notes|Senses)\b|\n[a-z ]{1,30}:\n(?![+-]?\d)`,
  'i',
);
const AFTER_SKILLS_IN_A_LINE = new RegExp(String.raw`[\d)] ?(?=${SECTIONS}|ECOLOGY|SPECIAL)`);
const DIVINE_SPELLS = new RegExp(
  String.raw`\b(?:${FULL_DIVINE_CLASSES}|ranger|(?:anti)?paladin)(?: \([^()]{0,60}\))? spells(?: prepared| known|:| \(CL)`,
  'i',
);

function numberAfter(label: string, text: string): number | null {
  const found = new RegExp(String.raw`\b${label}${NUMBER}`, 'i').exec(text)?.[1];
  return found === undefined ? null : Number(found.replace(' ', '')) + 0;
}

/** "Str 16/20" is the score without and with gear; "Con —" is none at all; "Wis +2" is the modifier itself. */
function modifierIn(scores: string, ability: Ability): number | null {
  const [found, modifier, score] =
    new RegExp(
      String.raw`\b${ABILITY_NAMES[ability]}[:=]? ?(?:([+-]\d{1,2})\b|(?:- )?(?:\d{1,2}/)?(\d{1,2})\b|[—-]|none)`,
      'i',
    ).exec(scores) ?? [];
  if (!found) return null;
  return modifier ? Number(modifier) : modifierFor(Number(score ?? 10));
}

/** From the list of scores on, so that "+2 Dex" in an armour class is not taken for one. */
function scoresIn(text: string): string {
  const start = [/\bStr(?:ength)?[:=]? ?[\d+—-][^]{0,80}?\bDex/i, /^(?:Str|Dex|Con|Int|Wis|Cha)/im]
    .map((pattern) => text.search(pattern))
    .find((index) => index >= 0);
  return start === undefined ? '' : text.slice(start, start + 600);
}

/** From Fortitude on, and then the whole, since a sheet may have them in another order. */
function savesIn(text: string): string {
  const start = Math.max(0, text.search(FORTITUDE));
  return `${text.slice(start, start + NEAR)}\n${text}`;
}

/** A typed sheet may add it up: "Will 3 + 1 = 4", or "Will +4 = 3 + 1". */
function saveIn(saves: string, name: string): number | null {
  const label = String.raw`${name}\.?(?: save)?`;
  const part = String.raw`\d{1,2}(?: ?\([a-z ]{1,20}\)| [a-z]{2,10})? ?`;
  const sum = String.raw`${label}:? ?[+-]?${part}(?:[+-] ?${part}){1,6}`;
  return numberAfter(`${sum}(?==)`, saves) ?? numberAfter(label, saves);
}

function skillsIn(text: string): { skills: ListedSkill[]; warnings: string[] } {
  const lists = text
    .split(/^Skills\b(?: \([^()\n]{0,60}\))?:?/im)
    .slice(1)
    .map((rest) => rest.split(AFTER_SKILLS, 1)[0] ?? '')
    .map((list) => readSkills(list.slice(0, list.search(AFTER_SKILLS_IN_A_LINE) + 1 || undefined)));
  const listed = lists.filter(({ known }) => known > 0);
  const loose = text.split('\n').filter((line) => startsWithSkill(line) && /^[^.]{0,60}\d/.test(line));
  const read =
    listed.length > 0 ? listed : [...lists.slice(0, 1), { ...readSkills(loose.join('\n')), strangers: [] }];
  const skills = read.flatMap((list) => list.skills);
  const warnings = read
    .flatMap(({ strangers }) => strangers)
    .slice(0, MOST_STRANGERS)
    .map((written) => `“${written}” was not understood as a skill`);
  if (skills.length === 0 && read.every(({ known }) => known === 0))
    warnings.push('no skills were found, so all count as untrained');
  const sensed = /\bPerception:? ?[+-]?\d{1,3}/i.exec(/\bSenses\b.*(?:\n.*)?/i.exec(text)?.[0] ?? '')?.[0];
  if (sensed && !skills.some(({ stat, total }) => stat === 'perception' && total !== null))
    skills.push(...readSkills(sensed).skills);
  return { skills, warnings };
}

function nameIn(line: string): string {
  const name = line.slice(0, 200).replace(NAMED, '');
  if (!isClassLine(name) || NAMED.test(line))
    return /^(Init|Str|AC|Fort)\w{0,6}:? ?[+-]?\d/i.test(name) ? '' : name.replace(/[ (]+CR ?\d.*/i, '');
  return /^([^:]+?)(?:,| -) /.exec(name)?.[1] ?? '';
}

/** Darkvision counts among the senses and the racial traits, and not in a potion or a spell. */
function sensesIn(text: string): string {
  const senses = /\b(?:Senses|Vision)\b[^]{0,200}?(?=Perception|DEFENSE|\bAC\b|\n[A-Z][a-z]*:|\n\n|$)/i;
  const traits = /^(?:dark ?vision|(?:race|racial \w{1,12}|SQ|special qualities)\b).*/gim;
  return [senses.exec(text)?.[0], /\bSenses\b.{0,100}/i.exec(text)?.[0], ...(text.match(traits) ?? [])].join(
    '\n',
  );
}

/** One character's tidied text. */
export function readTyped(whole: string): StatBlock {
  const text = whole.slice(0, LONGEST_BLOCK);
  const lines = text.split('\n');
  const [name, scores] = [nameIn(lines[0] ?? ''), scoresIn(text)];
  const { classes, level } = readClasses(lines);
  const saves = savesIn(text);
  const hitDice = /\bhp \d{1,4} ?\((\d{1,2}) ?(?:HD|d\d)/i.exec(text)?.[1];
  return statBlockOf({
    name,
    level: level ?? (Number(hitDice) || null),
    classes,
    divineSpells: DIVINE_SPELLS.test(text),
    size: lines.map((line) => SIZE_LINE.exec(line)?.[1]).find(Boolean) ?? sizeOfRace(lines),
    senses: sensesIn(text),
    hitPoints: numberAfter(String.raw`(?:hp|hit points)(?::? ?\d{1,4} ?/)?`, text) || null,
    modifierOf: (ability) => modifierIn(scores, ability),
    saveOf: (save) => saveIn(saves, SAVE_NAMES[save]),
    ...skillsIn(text),
  });
}

/** A typed sheet seldom gives a size. */
function sizeOfRace(lines: string[]): string {
  const race = lines.find((line) => /^race\b/i.test(line)) ?? lines.find(isClassLine) ?? '';
  return /\b(halfling|gnome|goblin|kobold|ratfolk)\b/i.test(race) ? 'small' : '';
}

/** Fifth edition has the same abilities and many of the same skills. */
function isSheetWithoutSaves(text: string): boolean {
  const lines = text.split('\n', 200);
  if (
    !/^Str(ength)?:? ?\d/im.test(text) ||
    /\b(proficienc|passive|athletics|insight|persuasion|challenge)/i.test(text)
  )
    return false;
  return (
    lines.slice(0, 10).some(isClassLine) &&
    lines.some((line) => /^(Skills|BAB|Base Atk)\b/i.test(line) || startsWithSkill(line))
  );
}

/** Not a table or a hex key, which may have a creature's numbers among its numbered entries. */
export function isTyped(given: string): boolean {
  const start = given.slice(0, LONGEST_BLOCK);
  const text = tidy(start);
  if (!hasSaves(text)) return isSheetWithoutSaves(text);
  const above = start.slice(0, start.search(/\bFort(itude)?\W{0,9}\d/i) + 1).split('\n');
  const isEntry = (line = ''): boolean =>
    /^[#*| ]{0,9}(?:hex )?\d[\d.,–-]{0,8}[):|*\t ]{0,9}\p{L}/iu.test(line) &&
    !/^\d+(st|nd|rd|th|\/)/.test(line);
  const hasHex = above.some((line) => /^[#* ]{0,9}(hex )?\d\d\.?\d\d\b/i.test(line));
  if (hasHex || isEntry(above.at(-1)) || above.filter((line) => isEntry(line)).length > 2) return false;
  return /\b(Init|Initiative|AC|Str|Strength|Skills|Survival|Perception)\b/i.test(text);
}

export function typedParts(given: string): string[] {
  const text = tidy(given);
  if (/\bCreature -?\d/i.test(text) && !/\bInit\b/i.test(text))
    throw new Refusal(
      'This is for Pathfinder’s second edition, which is not read. Type the numbers on the sheet.',
    );
  return divide(text);
}
