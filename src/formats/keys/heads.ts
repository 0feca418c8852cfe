import { guessTerrain, isOnlyTerrain } from '../maps/map-words';
import { unmarked } from '../tables/markup';

// What follows a hex's number on its line: a name, a terrain and the start of its text, or some of them.

export interface Head {
  name?: string;
  terrain?: string;
  text: string;
}

export interface HeadStyle {
  /** The whole line is a title. */
  isHeading: boolean;
  /** Whatever stands in brackets is a terrain, even an unknown one. */
  bracketsTerrain: boolean;
  /** The next line carries on its sentence. */
  runsOn: boolean;
}

const BRACKETS = /^[*_]{0,2}[([]([^()[\]]{1,40})[)\]][*_]{0,2}/;
const MARKED = /^(\*{1,3}|_{1,2})([^*_]{1,120})\1/;
const BREAK = /(?<!\b(?:St|Mt|Ft|Dr|Mr|Mrs))\.(?: |$)|:(?: |$)| [-–|] | ?— ?|\t| (?=[*_]{0,2}[([])/;
/** Brackets in the middle of a sentence. */
const ASIDE = /^[([][^()[\]]{1,40}[)\]],? \p{Ll}/u;
const SMALL_WORDS = /^(?:of|the|a|an|and|in|on|at|to|by|for|under|over|with|upon|de|von|&)$/;
const LONGEST_TITLE = 120;

const afterBreak = (text: string): string => text.replace(/^(?:[\s.:;,|–—]|-(?= ))+/, '');

function isTerrainInBrackets(words: string): boolean {
  return !/\d/.test(words) && words.split(' ').length <= 4 && !!guessTerrain(words);
}

export function bracketsIn(line: string): 'terrain' | 'other' | undefined {
  const words = /^[^.]{0,60}?[([]([^()[\]]{1,40})[)\]]/.exec(line)?.[1];
  return words ? (isTerrainInBrackets(words) ? 'terrain' : 'other') : undefined;
}

/** "Owl Tower" and "Ruined mill" are names. "A hag keeps eels" is not. */
function isName(words: string, mark: string | undefined, hasMore: boolean): boolean {
  const all = words.split(' ');
  if (!/^["“'‘]?\p{L}/u.test(words) || all.length > 10) return false;
  if (all.every((word) => !/^\p{Ll}/u.test(word) || SMALL_WORDS.test(word))) return true;
  if (!hasMore || /\d/.test(words)) return false;
  return mark?.startsWith('.') ? all.length <= 3 : all.length <= (mark?.trim() ? 6 : 3);
}

export function readHead(line: string, style: HeadStyle, hasBody: boolean): Head {
  const head: Head = { text: afterBreak(style.isHeading ? unmarked(line) : line) };
  for (let part = 0; part < 4 && head.text; part++) {
    const { text } = head;
    const [brackets, bracketed = ''] = BRACKETS.exec(text) ?? [];
    if (brackets) {
      if (
        head.terrain ||
        !(isTerrainInBrackets(bracketed) || (style.bracketsTerrain && !/\d/.test(bracketed)))
      )
        break;
      Object.assign(head, { terrain: bracketed.trim(), text: afterBreak(text.slice(brackets.length)) });
      continue;
    }
    const [marked, , inside = ''] = MARKED.exec(text) ?? [];
    if (marked && !head.name) {
      const title = readHead(inside.replace(/[.:]$/, ''), { ...style, isHeading: true }, true);
      Object.assign(head, { name: title.name, terrain: head.terrain ?? title.terrain });
      head.text = afterBreak(`${title.text} ${afterBreak(text.slice(marked.length))}`);
      continue;
    }
    const found = BREAK.exec(text.slice(0, LONGEST_TITLE + 2));
    const words = text.slice(0, found?.index).trim();
    const rest = afterBreak(text.slice(words.length));
    if (words.length > LONGEST_TITLE || (!found && style.runsOn && !style.isHeading && !isOnlyTerrain(words)))
      break;
    const isCut = found?.[0] === ' ' && (ASIDE.test(rest) || /\bhex$/i.test(words));
    if (isCut && !style.isHeading && !isOnlyTerrain(words) && bracketsIn(rest) === 'other') {
      const [first = ''] = words.split(',', 1);
      if (!/\bhex$/i.test(first) && isName(first, undefined, false)) head.name ??= first;
      break;
    }
    if (!head.terrain && isOnlyTerrain(words) && !(BRACKETS.test(rest) && bracketsIn(rest) === 'terrain'))
      Object.assign(head, { terrain: words, text: rest });
    else if (!head.name && (style.isHeading || isName(words, found?.[0], hasBody || !!rest)))
      Object.assign(head, { name: words, text: rest });
    else break;
  }
  return head;
}
