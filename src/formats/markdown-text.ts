/** One line that a Markdown viewer shows as it was typed: no markup, links or HTML. */
export function escapedLine(line: string): string {
  return withoutLinks(line.replace(/[\\`*_[\]<>#|~&!]/g, '\\$&')).replace(
    /^(\d+)([.)])|^([-+=:])/,
    (_, number = '', stop = '', mark = '') => `${number}\\${stop}${mark}`,
  );
}

/**
 * One line of simple Markdown that keeps its bold, italics, list or quote, and can hold nothing else. To read it back,
 * drop each backslash that escapes anything but `*` or `_`, and those in 2d6\*10.
 */
export function escapedProse(line: string): string {
  const [quotes = ''] = /^[ >]*/.exec(line) ?? [];
  const words = line
    .slice(quotes.length)
    .replace(/\\(?![*_])|(?<=\d)\\(?=\*\d)|(?<=\d)\*(?=\d)|[`[\]<>#|~&]|^=|^-(?=[-\s]*$)/g, '\\$&');
  return quotes + withoutLinks(words);
}

/** Viewers make links of bare addresses. */
function withoutLinks(text: string): string {
  return text.replace(/:\/\/|@|(?<=www)\./gi, '\\$&');
}
