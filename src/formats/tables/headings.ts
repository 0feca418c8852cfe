import { parseFormula } from '../../dice/notation';
import type { Sheet } from '../format';
import { diceIn } from './ranges';

// What the words above a table, and above its columns, say of it.

const KINDS = [
  ['roll', /^(?:(?:die|dice|d\d+|d%) )?(?:rolls?|range|die|dice|d%|#|die result|dice result|score)$/],
  ['min', /^(?:roll |range )?(?:min|minimum|low|lo|lower|from|start)(?: roll)?$/],
  ['max', /^(?:roll |range )?(?:max|maximum|high|hi|upper|to|end)(?: roll)?$/],
  [
    'weight',
    /^(?:weights?|weighting|frequency|freq|rarity|chances?|odds|probability|likelihood|percent|%)(?: ?\(?%\)?)?$/,
  ],
  ['place', /^(?:(?:party |character )?levels?|lvl|apl|tier|cr) ?\d/],
  ['name', /^(?:name|title)$/],
  [
    'result',
    /^(?:random )?(?:results?|encounters?|events?|items?|entry|entries|outcomes?|creatures?|monsters?|beasts?|what|who|sights?|finds?|omens?|hazards?|weather|rumou?rs?|discovery|complications?|features?|landmarks?)$/,
  ],
  [
    'description',
    /^(?:descriptions?|text|details?|effects?|activity|what they see|read[ -]aloud|boxed text|flavou?r(?: text)?)$/,
  ],
  [
    'notes',
    /^(?:(?:avg|average)\.? )?(?:cr|dc|el|challenge|level|lvl|xp|hd|hp|ac|id|no|number|# ?app\w*|count|qty|quantity|amount|price|cost|value|page|pg|source|book|ref|reference|treasure|loot|notes?|comments?|secrets?|gm|dm|date|year|age|type|stats|mood|reaction|disposition|distance|remarks?)\b/,
  ],
  ['night', /\b(?:night|nighttime|nocturnal|after dark)\b/],
  ['day', /\b(?:day|daytime|daylight|diurnal)\b/],
  [
    'place',
    /^(?:spring|summer|autumn|fall|winter|wet|dry|plains?|grasslands?|farmland|forests?|woods?|hills?|mountains?|swamps?|marsh|moor|jungle|desert|coast|arctic|tundra|sea|lake|road|river|city|urban)(?: season| encounters?)?$/,
  ],
] as const;

export type HeadingKind = (typeof KINDS)[number][0];

const DICE = String.raw`\d{0,2}d(?:\d{1,5}|%)(?: ?\+ ?(?:\d{0,2}d)?\d{1,5}){0,5}`;
const AROUND_TITLE = new RegExp(
  String.raw`^\(?${DICE}\)?(?:[ :.–-]{1,3}|$)|[ :,–-]{1,3}\(?(?:roll )?${DICE}\)?:?$`,
  'gi',
);
const CONTINUED = /[ ,]{0,2}\(?\b(?:continued|cont(?:'|’)?d|cont\.)\)?$/i;

/** What a character's sheet, a letter or a session's notes call their parts. */
const FIELD =
  /^(?:name|class|race|level|player|alignment|background|str|dex|con|int|wis|cha|strength|dexterity|constitution|intelligence|wisdom|charisma|ac|hp|hit points|armou?r class|speed|skills|feats|senses|languages|gear|equipment|title|author|date|from|to|subject|tags|notes?|summary|todo|q|a|gm|dm)$/i;

export const isField = (words: string): boolean => FIELD.test(words);

/** A column under this heading is never read aloud, nor offered to be. */
export function isForTheGm(heading: string): boolean {
  return /\b(?:gm|dm|referee|judge|secrets?|hidden|private|spoilers?|not (?:for (?:the )?players|(?:to be )?read))\b/i.test(
    heading.slice(0, 100).replaceAll('_', ' '),
  );
}

const firstKind = (words: string): HeadingKind | undefined =>
  KINDS.find(([, pattern]) => pattern.test(words))?.[0];

export function kindOf(heading: string): HeadingKind | undefined {
  if (heading.length > 60) return undefined;
  const words = heading
    .toLowerCase()
    .replace(/[:.*]$/, '')
    .replaceAll('_', ' ');
  if (parseFormula(words.replace(/^(?:dice:|roll) ?\(?| roll$|\)$/g, ''))) return 'roll';
  const kind = firstKind(words);
  if (kind !== 'day' && kind !== 'night') return kind;
  // "Night CR" is a note on the night, and not what is met then.
  const rest = words.replace(/^(?:by |at )?(?:day|night)\w*\W*/, '');
  return isForTheGm(words) || firstKind(rest) === 'notes' ? 'notes' : kind;
}

/** Whether a line is the headings of several columns of words, with only spaces between: "d6 Day Night". */
export function headsColumns(line: string): boolean {
  const words = line.length > 100 ? [] : line.replace(/\b(?:by|at) /gi, '').split(' ');
  const kinds = words.map(kindOf).filter((kind) => kind !== 'roll');
  const count = (kind: HeadingKind): number => kinds.filter((each) => each === kind).length;
  return (
    kinds.every(Boolean) &&
    (count('day') * count('night') > 0 || count('place') > 1 || (kinds[0] === 'result' && count('notes') > 0))
  );
}

/** "Roll" or "Encounter" above a column does not name its table, as "Encounters" or "Weather" would. */
export function isColumnHeading(line: string): boolean {
  const kind = kindOf(line);
  return kind === 'roll' || kind === 'name' || (kind === 'result' && !/(?:s|weather)$/i.test(line));
}

/** A title or a heading without its dice. */
export function nameFrom(title: string): string {
  return title
    .replace(/^#+ ?|^dice: ?/i, '')
    .replace(CONTINUED, '')
    .replace(AROUND_TITLE, '')
    .replace(/:$/, '')
    .trim();
}

/** "d6 Omens" or "Omens (d6)", but as well "d6 Goblins". */
export function namesDice(line: string): boolean {
  return line.length <= 100 && line.search(AROUND_TITLE) >= 0 && !!diceIn(line);
}

/** A sheet that was never named takes its file's name. */
export function sheetTitle({ name }: Sheet, file: string): string {
  return /^(?:sheet|tabelle|feuil|hoja) ?\d*$/i.test(name) ? file : name;
}

export function couldBeTitle(line: string): boolean {
  return line.length <= 60 && /^\p{Lu}/u.test(line) && !/[.,;!]$/.test(line);
}
