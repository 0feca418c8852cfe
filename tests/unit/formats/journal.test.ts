import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { makeJournalMarkdown } from '../../../src/formats/journal';
import { htmlToText, oneLine } from '../../../src/formats/text';

test('whatever was typed is still plain text when the Markdown is shown', () => {
  const unit = fc.constantFrom(
    ...'<b> [a](b) ![ * _ ` # - + = :- 1. 2) > | ~ &amp; \\ a www.a.test http://a.test a@a.test'.split(' '),
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(
      fc.string({ unit, minLength: 1 }).filter((text) => !!text.trim()),
      (text) => {
        const html = marked.parse(
          makeJournalMarkdown(text, [{ title: text, paragraphs: [text], notes: [{ author: 'A', text }] }]),
        );
        const lines = text.split('\n').map(oneLine).filter(Boolean);
        expect(html.match(/(?<=<)\w+/g).filter((tag) => !['p', 'br'].includes(tag))).toEqual([
          'h1',
          'h2',
          'blockquote',
          'strong',
        ]);
        expect(htmlToText(html).split('\n')).toEqual([
          oneLine(text),
          oneLine(text),
          ...lines,
          ...lines.with(0, `A: ${lines[0]}`),
        ]);
      },
    ),
    { numRuns: 500 },
  );
});

test('a note keeps its lines and paragraphs, and a right-to-left name is set apart', () => {
  const notes = [{ author: 'שרה', text: 'rope\nsalt\n\n3 days' }];
  expect(makeJournalMarkdown('T', [{ title: 'Day 1', paragraphs: [], notes }])).toContain(
    '> **\u200e\u2068שרה\u2069:** rope  \n> salt\n> \n> 3 days',
  );
});
