import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { Line } from '../../campaign/view';
import type { TurnEvent } from '../../engine/events';
import type { RuleSet } from '../../engine/rule-set';
import { Glyph } from './Glyph';
import { Narrative, RollRow, rollsIn } from './Lines';
import { turnTitle } from './wording';

interface Page {
  day: number;
  name?: string | null;
  lines: readonly (Line | TurnEvent)[];
}

const PAGES_AT_A_TIME = 20;

/** A finished day: its story, with its rolls folded away. */
export function JournalPage(props: {
  page: Page;
  title?: string;
  ruleSet: RuleSet;
  children?: JSX.Element;
}): JSX.Element {
  const [open, setOpen] = createSignal(false);
  return (
    <article class="card stack">
      <header class="spread">
        <h2>{props.title ?? turnTitle(props.page)}</h2>
        {props.children}
      </header>
      <Narrative lines={props.page.lines} />
      <details class="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>The rolls</summary>
        <Show when={open()}>
          <Index each={rollsIn(props.page.lines)}>
            {(roll) => <RollRow roll={roll()} ruleSet={props.ruleSet} />}
          </Index>
        </Show>
      </details>
    </article>
  );
}

export function Journal(props: {
  pages: readonly Page[];
  ruleSet: RuleSet;
  action?: (index: number) => JSX.Element;
}): JSX.Element {
  const [shown, setShown] = createSignal(PAGES_AT_A_TIME);
  return (
    <div class="page narrow">
      <h1>Journal</h1>
      <Index
        each={props.pages.slice(-shown()).toReversed()}
        fallback={
          <p class="empty">
            <Glyph name="quill-ink" />
            The pages are blank. Each day is written here when the party makes camp.
          </p>
        }
      >
        {(page, age) => (
          <JournalPage page={page()} ruleSet={props.ruleSet}>
            {props.action?.(props.pages.length - 1 - age)}
          </JournalPage>
        )}
      </Index>
      <Show when={props.pages.length > shown()}>
        <button onClick={() => setShown(shown() + PAGES_AT_A_TIME)}>Earlier days</button>
      </Show>
    </div>
  );
}
