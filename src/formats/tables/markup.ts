import { marked } from 'marked';
import { htmlToText, oneLine } from '../text';
import { callTo } from './results';

/** Finding emphasis slows with the square of a line's length. */
const LONGEST_MARKED = 2000;
const NOT_A_TAG =
  /<(?!\/?(?:a|b|i|u|s|p|br|em|strong|span|div|sup|sub|small|ins|del|mark|code|img|font|center|ul|ol|li|nobr|abbr)(?:[ /][^<>]*)?>|!--|https?:)/gi;

/** "Note#^id" is known as "id", and "Folder/Note" as "Note". */
function lastPartOf(link: string): string {
  return link.split(/[#^/]/).at(-1)?.trim() ?? '';
}

/** Obsidian's links, and the codes of its dice roller. */
export function withoutObsidian(text: string): string {
  return text
    .replace(
      /`dice[+-]?(?:-mod)?: ?\d{0,3}(?:d\d{1,3})?\[\[([^[\]|\\`\n]*)[^[\]`\n]*\]\][^`[\n]{0,60}`/g,
      (_, link: string) => callTo(lastPartOf(link)),
    )
    .replace(
      /`(?:dice[+-]?(?:-mod)?|encounter): ?([^`\n]*)`/g,
      (_, code: string) => code.split(/\\?\|(?![^[]{0,100}\]\])/, 1)[0] ?? '',
    )
    .replace(/(!?)\[\[([^[\]\n]*)\]\]/g, (_, embedded: string, link: string) => {
      const [target = '', label] = link.split(/\\?\|/);
      return embedded ? '' : (label ?? lastPartOf(target));
    });
}

/** One line of Markdown as it is shown. The stars in 2d6*10 and the brackets of <Unknown> are not markup. */
export function unmarked(line: string): string {
  if (!/[*_`[<&\\~]/.test(line) || line.length > LONGEST_MARKED) return oneLine(line);
  const safe = line
    .replaceAll('`', '')
    .replace(/(?<=[\d)])\*(?= ?\d)|(?<=\dd\d{1,3})\*(?=\p{L})/gu, '\\*')
    .replace(/\[\^\w{1,20}\]/g, '')
    .replace(/\\</g, '<')
    .replace(NOT_A_TAG, '&lt;');
  return oneLine(htmlToText(marked.parseInline(safe, { async: false })));
}

export function withoutFrontMatter(text: string): string {
  const end = /^---\n[\w-]+:/.test(text) ? text.indexOf('\n---', 3) : -1;
  return end < 0 ? text : text.slice(end + 4);
}
