import { Marked, type MarkedToken, type Token } from 'marked';

/** A stretch of simple Markdown: plain words, or a mark around other stretches. */
export type Stretch =
  | string
  | {
      mark: 'paragraph' | 'heading' | 'quote' | 'bullets' | 'numbers' | 'item' | 'bold' | 'italic';
      holds: Stretch[];
      /** An item's number, as it was typed: a list may be a table for a die, with gaps. */
      number?: number;
    };

const NOT_READ = ['html', 'tag', 'link', 'reflink', 'autolink', 'def', 'fences', 'codespan', 'lheading'];

const reader = new Marked({
  gfm: false,
  tokenizer: Object.fromEntries(NOT_READ.map((rule) => [rule, () => undefined])),
});

function stretchesOf(token: MarkedToken): Stretch[] {
  const inside = (): Stretch[] => ('tokens' in token && token.tokens ? allOf(token.tokens) : []);
  const marks = {
    paragraph: 'paragraph',
    heading: 'heading',
    blockquote: 'quote',
    strong: 'bold',
    em: 'italic',
  } as const;
  if (token.type in marks) return [{ mark: marks[token.type as keyof typeof marks], holds: inside() }];
  if (token.type === 'list')
    return [{ mark: token.ordered ? 'numbers' : 'bullets', holds: allOf(token.items) }];
  if (token.type === 'list_item')
    return [{ mark: 'item', holds: inside(), number: Number(/^\s*(\d+)/.exec(token.raw)?.[1]) || undefined }];
  if (token.type === 'text' && token.tokens) return inside();
  // Text pasted from a book is often indented, which Markdown takes for code.
  if (token.type === 'code') return readMarkdown(token.text.replace(/^[ \t]+/gm, ''));
  if (token.type === 'hr') return [{ mark: 'paragraph', holds: [token.raw.trim()] }];
  if (token.type === 'space') return [];
  if (token.type === 'br') return ['\n'];
  return [token.type === 'escape' ? token.text : token.raw];
}

/** Words that follow each other are joined, so that dice which hold an escape can still be read. */
function allOf(tokens: Token[]): Stretch[] {
  const all: Stretch[] = [];
  for (const stretch of (tokens as MarkedToken[]).flatMap(stretchesOf)) {
    const last = all.at(-1);
    if (typeof stretch === 'string' && typeof last === 'string') all[all.length - 1] = last + stretch;
    else all.push(stretch);
  }
  return all;
}

/** HTML, links, images and code stay as they were typed, and so does the star in 2d6*10. */
export function readMarkdown(text: string): Stretch[] {
  return allOf(reader.lexer(text.replace(/(?<=\d)\*(?=\d)/g, '\\*')));
}
