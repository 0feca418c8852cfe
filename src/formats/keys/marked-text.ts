import type { KeyEntry } from '../maps/map-draft';
import { isForTheGm } from '../tables/headings';
import { fieldHeaded, plainHeading } from './columns';

// A text whose labels say who each part is for: "Read aloud:", "GM:", "Secret:".

type Texts = Pick<KeyEntry, 'description' | 'text' | 'notes'>;

interface Label {
  at: number;
  /** Where the words that it speaks of begin. */
  end: number;
  isGms: boolean;
  /** It is nothing but a label, where "Hidden Vale:" may be a name. */
  isPlain: boolean;
  inBrackets: boolean;
}

/** A few words before a colon, a dash or a closing bracket, that begin a line, a sentence or brackets. */
const LABEL =
  /(?:^[-*+•>#_ ]{0,8}|(?<=[.!?;,|–—-]["”’)*_]{0,3} )[*_]{0,3}|(?<= )[*_]{1,3}|[*_]{0,2}([([])[!*_]{0,2}|(?<= )(?=[GD]M\b))(\p{L}[\p{L}’' -]{0,30}?(?: \([^()\n]{1,20}\))?)(?:[*_]{0,3}(?::|(?<=\p{L}) [–-](?= )| ?—)[*_]{0,3}|[*_]{0,3}$|\.[*_]{1,3}|(?=[)\]]))/gmu;
const WHOSE =
  /^(?:(?:for )?(?:the )?(?:gm|dm|referee|judge)(?: s)?(?: eyes)?(?: only| notes?| info| text)?)$/;
const HOW_KEPT = /^(?:secrets?|hidden|private|spoilers?)$/;
const IN_SIGHT = /^(?:landmark|obvious|visible)$/;

function labelsIn(line: string): Label[] {
  const labels: Label[] = [];
  const pattern = new RegExp(LABEL);
  for (let found = pattern.exec(line); found; found = pattern.exec(line)) {
    const [whole, bracket, words = ''] = found;
    const [at, plain] = [found.index, plainHeading(words)];
    const isPlain = WHOSE.test(plain) || HOW_KEPT.test(plain);
    const isGms = isForTheGm(words);
    const isAloud = !isGms && !bracket && (fieldHeaded(words) === 'aloud' || IN_SIGHT.test(plain));
    const hasColon = /:[*_]{0,3}$/.test(whole);
    const isTitle = /^(?:#|\*\*)/.test(whole);
    const isClosed = /[)\]]/.test(line[at + whole.length] ?? '');
    if (isGms ? isPlain || hasColon || isTitle || (bracket && isClosed) : isAloud && (hasColon || at === 0))
      labels.push({
        at,
        end: at + whole.length,
        isGms,
        isPlain: isPlain || isAloud,
        inBrackets: !!bracket && !isClosed,
      });
    // Another label may begin within these words.
    else pattern.lastIndex = at + (Array.from(whole)[0]?.length ?? 1);
  }
  return labels;
}

/** A line's words before its first plain label, and the rest. */
export function beforeLabel(line: string): [string, string] {
  const at = labelsIn(line).find(({ isPlain }) => isPlain)?.at ?? line.length;
  return [line.slice(0, at).trimEnd(), line.slice(at)];
}

export function startsWithLabel(line: string): boolean {
  return labelsIn(line)[0]?.at === 0;
}

function bracketsEnd(line: string, from: number): number | undefined {
  for (let [at, depth] = [from, 1]; at < line.length; at++) {
    depth += '(['.includes(line.charAt(at)) ? 1 : ')]'.includes(line.charAt(at)) ? -1 : 0;
    if (depth === 0) return at + 1;
  }
  return undefined;
}

/**
 * In doubt, words are the GM's: their label holds until the next label, while one for reading aloud holds for a line or
 * a quotation. Beside text that is marked for the players, or boxed as a quotation, the unmarked rest is the GM's too.
 */
export function splitByLabels(whole: string): Texts {
  const pieces: { part: keyof Texts | 'quoted'; words: string }[] = [];
  let part: keyof Texts = 'text';
  let hasSpoken = false;
  for (const line of whole.split('\n')) {
    const isQuoted = line.startsWith('>');
    if (part === 'description' && hasSpoken && !isQuoted) part = 'text';
    const labels = labelsIn(line);
    let from = 0;
    const add = (to: number, into: keyof Texts): void => {
      pieces.push({ part: into === 'text' && isQuoted ? 'quoted' : into, words: line.slice(from, to) });
      hasSpoken ||= /\p{L}/u.test(line.slice(from, to));
      from = to;
    };
    // "The Cellar (Hidden)" speaks of its whole line, and of those below.
    const isTagged = labels.some(
      ({ isGms, end }) => isGms && /^[)\]][*_]{0,3}$/.test(line.slice(end, end + 5)),
    );
    if (isTagged) part = 'notes';
    for (const { at, end, isGms, inBrackets } of isTagged ? [] : labels) {
      if (at < from) continue;
      add(at, part);
      const closed = inBrackets ? bracketsEnd(line, end) : undefined;
      if (closed) {
        add(closed, 'notes');
        pieces.push({ part: 'notes', words: '\n' });
        continue;
      }
      [part, hasSpoken] = [isGms ? 'notes' : 'description', false];
      // "Secret:" and "Hidden:" still tell the GM something.
      if (!isGms || (!inBrackets && WHOSE.test(plainHeading(line.slice(at, end))) && line[end] !== ')'))
        from = line[end] === ' ' ? end + 1 : end;
      if (inBrackets) break;
    }
    add(line.length, part);
    pieces.push({ part: pieces.at(-1)?.part ?? part, words: '\n' });
  }
  const textOf = (...parts: string[]): string =>
    pieces
      .flatMap((piece) => (parts.includes(piece.part) ? piece.words : []))
      .join('')
      .replace(/\n{3,}/g, '\n\n')
      .trim();
  const [description, quoted] = [textOf('description'), textOf('quoted')];
  const texts = description
    ? { description, notes: textOf('text', 'quoted', 'notes') }
    : quoted
      ? { text: quoted, notes: textOf('text', 'notes') }
      : { text: textOf('text'), notes: textOf('notes') };
  return Object.fromEntries(Object.entries(texts).filter(([, text]) => text));
}

/** A spreadsheet's cells may hold labels too. */
export function withLabelsObeyed({ description = '', text = '', notes }: Texts): Texts {
  const hasLabel = (cell: string): boolean => cell.split('\n').some((line) => labelsIn(line).length > 0);
  const split = (cell: string): Texts => (hasLabel(cell) ? splitByLabels(cell) : { text: cell });
  const [told, rest] = [split(description), split(text)];
  const joined = (...texts: (string | undefined)[]): string => texts.filter(Boolean).join('\n\n');
  return {
    description: joined(told.description, told.text, rest.description),
    text: rest.text,
    notes: joined(told.notes, rest.notes, notes),
  };
}
