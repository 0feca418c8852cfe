import { createMemo, createSignal, For, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { readMarkdown, Stretch } from '../../formats/markdown';
import './prose.css';

const MARKUP = /[*_\\]|^\s*(?:[#>+-]|\d+[.)])/m;
/** Marks nested so deep are nobody's prose, and would take long to read and to draw. */
const TOO_DEEP = /^(?:[ \t]*(?:>|[*+-] |\d+[.)] )){20}|[*_]{200}/m;

// A heading in somebody's text is no part of the page's outline.
const TAGS = {
  paragraph: 'p',
  heading: 'p',
  quote: 'blockquote',
  bullets: 'ul',
  numbers: 'ol',
  item: 'li',
  bold: 'strong',
  italic: 'em',
};

const [reader, setReader] = createSignal<typeof readMarkdown>();

function paragraphsOf(text: string): Stretch[] {
  const paragraphs = text.trim().split(/\n\s*\n/);
  return paragraphs.filter(Boolean).map((paragraph) => ({ mark: 'paragraph', holds: [paragraph] }));
}

/** The reader is fetched for the first text that needs it. Until it comes, or if it fails to, the text is plain. */
function stretchesOf(text: string): Stretch[] {
  if (!MARKUP.test(text) || TOO_DEEP.test(text)) return paragraphsOf(text);
  const read = reader();
  if (read) return read(text);
  import('../../formats/markdown').then((module) => setReader(() => module.readMarkdown), console.error);
  return paragraphsOf(text);
}

/** A text that somebody wrote, in simple Markdown. `words` draws each run of plain words. */
export function Prose(props: { text: string; words?: (words: string) => JSX.Element }): JSX.Element {
  const text = createMemo(() => props.text);
  const stretches = createMemo(() => stretchesOf(text()));
  function draw(stretch: Stretch): JSX.Element {
    if (typeof stretch === 'string') return props.words?.(stretch) ?? stretch;
    const { mark, holds, number } = stretch;
    return (
      <Dynamic component={TAGS[mark]} class={mark === 'heading' ? mark : undefined} attr:value={number}>
        <For each={holds}>{(each) => draw(each)}</For>
      </Dynamic>
    );
  }
  return (
    <div class="prose" dir="auto">
      <For each={stretches()}>{(each) => draw(each)}</For>
    </div>
  );
}
