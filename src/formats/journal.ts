/** One day or turn of the journal, in words. */
export interface Chapter {
  title: string;
  paragraphs: string[];
  notes: { author: string; text: string }[];
}

/** Whatever someone typed stays text: no markup, links or HTML. */
function escaped(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[\\`*_[\]<>#|~&!]/g, '\\$&')
    .replace(/^(\d+)([.)])|^([-+=])/, (_, number = '', stop = '', mark = '') => `${number}\\${stop}${mark}`)
    .replace(/:\/\/|@|(?<=www)\./gi, '\\$&');
}

export function makeJournalMarkdown(title: string, chapters: readonly Chapter[]): string {
  const blocks = chapters.flatMap((chapter) => [
    `## ${escaped(chapter.title)}`,
    ...chapter.paragraphs.map(escaped),
    ...chapter.notes.map(({ author, text }) => `> **${escaped(author)}:** ${escaped(text)}`),
  ]);
  return `${[`# ${escaped(title)}`, ...blocks].join('\n\n')}\n`;
}
