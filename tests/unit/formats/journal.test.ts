import fc from 'fast-check';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { makeJournalMarkdown } from '../../../src/formats/journal';
import { htmlToText, oneLine } from '../../../src/formats/text';

test('whatever was typed is still plain text when the Markdown is shown', () => {
  const unit = fc.constantFrom(
    ...'<b> [a](b) ![ * _ ` # - + = 1. 2) > | ~ &amp; \\ a www.a.test http://a.test a@a.test'.split(' '),
    ' ',
    '\n',
  );
  fc.assert(
    fc.property(
      fc.string({ unit, minLength: 1 }).filter((text) => !!text.trim()),
      (text) => {
        const html = marked.parse(
          makeJournalMarkdown(text, [{ title: text, paragraphs: [text], notes: [] }]),
        );
        expect(html.match(/(?<=<)\w+/g)).toEqual(['h1', 'h2', 'p']);
        expect(htmlToText(html).split('\n')).toEqual([text, text, text].map(oneLine));
      },
    ),
    { numRuns: 500 },
  );
});
