import type { Sheet, Source } from '../format';
import { oneLine, shownText } from '../text';
import { sheetTitle } from './headings';
import { unmarked, withoutFrontMatter, withoutObsidian } from './markup';

export interface Line {
  /** Without its bullet or markup. */
  text: string;
  indent: number;
  bullet: boolean;
  /** A Markdown heading. */
  heading: boolean;
  /** An empty line stands above it. */
  apart: boolean;
  /** It was several cells. */
  tabbed: boolean;
}

const MARKED = /\*\*|__|`|\]\(|(?:^| )[*_]\p{L}/u;

/** A workbook's sheets stand under their names, so that each is a table of its own. */
function textOf({ name, text, sheets }: Source): string {
  const linesIn = (sheet: Sheet): string[] => [
    `# ${sheetTitle(sheet, name)}`,
    ...sheet.rows.map((row) => row.join('\t')),
  ];
  return sheets?.flatMap(linesIn).join('\n') ?? text;
}

/** The lines that have words. */
export function linesOf(source: Source): Line[] {
  const text = textOf(source);
  const lines: Line[] = [];
  let apart = true;
  // A page's headings would be lost among its other lines.
  const shown = shownText(text.replace(/<h[1-6]\b[^<>]*>/gi, '$&# '));
  // Markdown lets every item of a list be numbered 1.
  const isLazy = /^1\. .*\n1\. /m.test(shown) && !/^2\. /m.test(shown);
  for (const typed of withoutObsidian(
    withoutFrontMatter(isLazy ? shown.replace(/^1\. /gm, '- ') : shown),
  ).split('\n')) {
    const whole = oneLine(typed.replace(/[\u00ad\u200b]/g, '')).replace(/^(?:> )+/, '');
    const [mark = ''] = /^(?:#{1,6} |[-*+] |[•◦▪●‣] ?)/.exec(whole) ?? [];
    // A name in bold that runs into its text is written as the others are.
    const words = whole.slice(mark.length).replace(/^(\*{2,3})(\p{Lu}[^*]{0,60})\.\1 /u, '$2: ');
    const isEmpty = /^(?:[-=*_ ]*|\^[\w-]+)$/.test(whole);
    const plain = isEmpty ? '' : MARKED.test(words) ? unmarked(words) : words;
    const heading = mark.startsWith('#');
    const indent = (/^\s*/.exec(typed)?.[0] ?? '').replaceAll('\t', '    ').length;
    const tabbed = typed.trim().slice(mark.length).includes('\t');
    if (plain) lines.push({ text: plain, indent, bullet: !!mark && !heading, heading, apart, tabbed });
    apart = !plain;
  }
  return lines;
}

export interface Section {
  titles: string[];
  lines: Line[];
}

/** The lines under each heading. */
export function sectionsOf(lines: Line[]): Section[] {
  const sections: Section[] = [];
  let section: Section = { titles: [], lines: [] };
  for (const line of lines) {
    if (line.heading && section.lines.length > 0) section = { titles: [], lines: [] };
    if (line.heading) section.titles = [line.text];
    else if (section.lines.push(line) === 1) sections.push(section);
  }
  return sections;
}

/** XML and JSON are not lines that anybody wrote as a table. */
export function isData({ text }: Source): boolean {
  return /^\s*(?:<\?xml(?![^]{0,300}html)|\{|\[\s*[{["])/.test(text);
}
