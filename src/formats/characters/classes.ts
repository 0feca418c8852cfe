import { sum } from '../../dice/dice';

const CLASSES =
  'alchemist|antipaladin|arcanist|barbarian|bard|bloodrager|brawler|cavalier|cleric|druid|fighter|gunslinger|hunter|inquisitor|investigator|kineticist|magus|medium|mesmerist|monk|ninja|occultist|oracle|paladin|psychic|ranger|rogue|samurai|shaman|shifter|skald|slayer|sorcerer|spiritualist|summoner|swashbuckler|vigilante|warpriest|witch|wizard|adept|aristocrat|commoner|expert|warrior';
/** Medium is a size too, unless a level follows. */
const CLASS = new RegExp(String.raw`\b(?!medium(?! ?\d))(?:${CLASSES})(?![a-z])`, 'gi');
/** These are written like classes, and add nothing to the level. */
const MYTHIC = /^ ?(archmage|champion|guardian|hierophant|marshal|trickster|mythic\D*|tier|mr) ?\d/i;
const LEVEL = /\b(?:level|lvl?)\.?:? ?(\d{1,2})\b|\b(\d{1,2})(?:st|nd|rd|th)[ -]?level/gi;
const LONGEST_LINE = 200;

function withoutBrackets(line: string): string {
  return line.slice(0, LONGEST_LINE).replace(/ ?\([^()]*\)/g, '');
}

/** The levels in "level 3 bard" or "3rd-level bard". */
function spelledLevel(line: string): number {
  return sum([...line.matchAll(LEVEL)].map(([, after, before]) => Number(after ?? before)));
}

function levelIn(line: string): number {
  const gestalt = /\bgestalt (\d{1,2})/i.exec(line)?.[1];
  const parts = (line.split('//')[0] ?? '').split(/[/;,]/).filter((part) => !MYTHIC.test(part));
  const levels = parts.map((part) => Number(/[a-z] ?(\d{1,2})\.? ?$/i.exec(part)?.[1] ?? 0));
  return Number(gestalt ?? 0) || spelledLevel(line) || sum(levels);
}

export function classesIn(line: string): string[] {
  return withoutBrackets(line).match(CLASS) ?? [];
}

/** Whether it says what a character is: "Female dwarf ranger 4/rogue 2", or "Class: Ranger". */
export function isClassLine(line: string): boolean {
  if (/\b(CR|XP|CL)\b|^(favou?red|source)\b/i.test(line.slice(0, LONGEST_LINE))) return false;
  return /^class(es)?:/i.test(line) || (classesIn(line).length > 0 && levelIn(withoutBrackets(line)) > 0);
}

/** The first of the lines is taken last, since it is usually a name, which may hold any word. */
export function readClasses(lines: string[]): { classes: string[]; level: number | null } {
  const line = withoutBrackets([...lines.slice(1), ...lines.slice(0, 1)].find(isClassLine) ?? '');
  const stated = lines.find((each) => /^(character |total )?(level|lvl)\b/i.test(each)) ?? '';
  return { classes: classesIn(line), level: levelIn(line) || spelledLevel(stated) || null };
}
