import { isolated } from '../engine/text/words';
import { escapedLine } from './markdown-text';

/** One day or turn of the journal, in words. */
export interface Chapter {
  title: string;
  paragraphs: string[];
  notes: { author: string; text: string }[];
}

function escaped(text: string): string {
  return escapedLine(text.replace(/\s+/g, ' ').trim());
}

/** Some viewers lay a paragraph out in the direction of its first letter. This mark, which has no shape, comes first. */
function leftToRight(text: string): string {
  return text.replace(/^\u2068/, '\u200e$&');
}

/** Keeps line breaks, which Markdown marks with two spaces, and blank lines. */
function escapedLines(text: string): string {
  return text
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => leftToRight(paragraph).split('\n').map(escaped).join('  \n'))
    .join('\n\n');
}

function quoted({ author, text }: Chapter['notes'][number]): string {
  return `**${leftToRight(escaped(isolated(author)))}:** ${escapedLines(text)}`.replace(/^/gm, '> ');
}

export function makeJournalMarkdown(title: string, chapters: readonly Chapter[]): string {
  const blocks = chapters.flatMap((chapter) => [
    `## ${escaped(chapter.title)}`,
    ...chapter.paragraphs.map(escapedLines),
    ...chapter.notes.map(quoted),
  ]);
  return `${[`# ${escaped(title)}`, ...blocks].join('\n\n')}\n`;
}
