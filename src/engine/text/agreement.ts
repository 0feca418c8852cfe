import { capitalised, numberName } from './words';

const IRREGULAR: Record<string, string> = {
  feet: 'foot',
  men: 'man',
  women: 'woman',
  people: 'person',
  children: 'child',
  geese: 'goose',
  mice: 'mouse',
  oxen: 'ox',
  thieves: 'thief',
  knives: 'knife',
  loaves: 'loaf',
  zombies: 'zombie',
  pixies: 'pixie',
  harpies: 'harpy',
  rubies: 'ruby',
};

/** Undefined for a word that may be no plural, or whose singular cannot be told from its spelling. */
function singularOf(word: string): string | undefined {
  if (Object.hasOwn(IRREGULAR, word)) return IRREGULAR[word];
  if (/(wol|el|dwar)ves$/.test(word)) return `${word.slice(0, -3)}f`;
  if (/(ss|sh|tch|rch|x)es$/.test(word) && !word.endsWith('axes')) return word.slice(0, -2);
  return /..[^sui]s$/.test(word) && !/([iovh]e|use|[ao]|op|ward|way)s$/.test(word)
    ? word.slice(0, -1)
    : undefined;
}

const MEASURE =
  /^ (?:(?:more|gold|silver|copper|hit) )?(?:feet|(?:yard|mile|round|turn|minute|hour|day|week|month|year|meal|ration|coin|piece|point)s)(?![\w’'-])/;
/** A plural verb shows that the word before it is the noun; so does a full stop straight after one word. */
const SUBJECT = /^( (?:[a-z-]+,? ){0,3}?)([a-z]+) (are|were)\b/;
const ALONE = /^( )([a-z]+)(?=[.!)]|$)/;
/** Words that hide which word is the noun. */
const JOINING = /\b(and|or|but|of|in|on|with|from|who|that|the)\b/i;

/** The words after a rolled 1, put in the singular where that is sure to be right, and otherwise as they were. */
export function afterOne(words: string): string {
  if (MEASURE.test(words))
    return words.replace(MEASURE, (measure) => measure.replace(/feet$/, 'foot').replace(/s$/, ''));
  const [phrase, before = '', noun = '', verb] = SUBJECT.exec(words) ?? ALONE.exec(words) ?? [];
  const singular = singularOf(noun);
  if (!phrase || !singular || JOINING.test(before)) return words;
  const rest = words.slice(phrase.length);
  if (/\b(they|them|their|each|all|both)\b|^[^.]*\b(and|but|or)\b/i.test(rest)) return words;
  // "1 wolf is hunters" would be no better.
  if (verb && singularOf(/^ ([a-z]+)/.exec(rest)?.[1] ?? '')) return words;
  return `${before}${singular}${verb ? (verb === 'are' ? ' is' : ' was') : ''}${rest}`;
}

/** Sums, ranges, prices and game figures keep their numerals: "DC 7 to climb", "2 or 3 days", "5 gp". */
const FIGURE_BEFORE = /(?:[^\s“‘"(*_]|\b(?:DC|AC|DR|HD|level) |\d (?:to|or|[+×x–-]) )$/;
const FIGURE_AFTER = /^[*_]* (?:[cgps]p|[hx]p|hd|ft|lbs?|x|(?:to|or|in) \d+)\b/i;

/** A rolled count between these words: "Five hyenas", "gives two meals". */
export function countAloud(before: string, count: number, after: string): string {
  if (count < 1 || !/^[*_]* \p{L}/u.test(after) || FIGURE_BEFORE.test(before) || FIGURE_AFTER.test(after))
    return String(count);
  const opens = /(?:^|\n|[.!?][”’"]? )[\s“‘"(*_]*$/.test(before);
  return opens ? capitalised(numberName(count)) : numberName(count);
}

/** Whether the words before a number let it stand alone: not "2 or 1 days", nor "there are 1". */
export function countsAlone(before: string): boolean {
  return !/(\b(are|were|and|or)|\d to|[\d+×–-]|\b(?:two|three|four|five|six) to) ?$/i.test(before);
}
