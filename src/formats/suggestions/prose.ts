import { formulaName, parseFormula } from '../../dice/notation';

/** A row's words, ready to be searched. */
export interface Prose {
  /** The name of its table. */
  heading: string;
  name: string;
  /** All of it, from the name on, with single spaces and no markup. */
  all: string;
  sentences: string[];
}

/** Nothing that a row says later than this is looked at. */
const LONGEST_PROSE = 1500;

/** For a pattern: dice, or a number in figures or in words. */
export const AMOUNT = String.raw`\d{0,2}d\d{1,3}(?: ?[+−–-] ?\d{1,2})?|\d{1,3}|two|three|four|five|six|seven|eight|nine|ten`;
const NUMBER_WORDS = 'two three four five six seven eight nine ten'.split(' ');

export function proseOf(heading: string, name: string, text: string, notes = ''): Prose {
  const parts = [text.startsWith(name.replace(/…$/, '')) ? '' : name, text, notes]
    .map((part) => part.slice(0, LONGEST_PROSE).replace(/[*_]/g, '').replace(/\s+/g, ' ').trim())
    .filter(Boolean);
  const all = parts.map((part) => (/[.!?:]$/.test(part) ? part : `${part}.`)).join(' ');
  return { heading, name: name.slice(0, LONGEST_PROSE), all, sentences: all.split(/(?<=[.!?]) /) };
}

/** What `AMOUNT` matched, as a number or as the name of its dice. */
export function amountOf(words: string): number | string {
  const [formula, word] = [parseFormula(words), NUMBER_WORDS.indexOf(words.toLowerCase())];
  if (formula) return formulaName(formula);
  return word >= 0 ? word + 2 : Number(words);
}

/** The DC of a check or save that is named just before it or just after. Undefined unless there is exactly one. */
export function dcOf(text: string, names: string): number | undefined {
  const pattern = new RegExp(
    String.raw`\bDC ?(\d{1,2}) (?:\w{3,12} \()?(?:${names})\b|\b(?:${names})\)?(?: (?:save|saving throw|check))?[:,]? \(?DC ?(\d{1,2})\b`,
    'gi',
  );
  const found = new Set([...text.matchAll(pattern)].map(([, before, after]) => Number(before ?? after)));
  return found.size === 1 ? [...found][0] : undefined;
}

/** Whether the words just before this place in a sentence deny what follows. */
export function isDenied(sentence: string, at: number): boolean {
  return /\b(?:no|not|never|nor|without|cannot|refuses?|pretends?|falsely)\b|n[’']t\b/i.test(
    sentence.slice(Math.max(0, at - 40), at),
  );
}

/** The first sentence that says this, and does not deny it. */
export function sentenceSaying({ sentences }: Prose, pattern: RegExp): string | undefined {
  return sentences.find((sentence) => {
    const found = pattern.exec(sentence);
    return found && !isDenied(sentence, found.index);
  });
}
