import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { RuleSet } from '../../engine/contract/rule-set';
import type { Page } from './chapters';
import { Narrative, RollRow, rollsIn } from './Lines';

/** A finished turn: its story, with its rolls folded away. */
export function TurnStory(props: { page: Page; ruleSet: RuleSet; children?: JSX.Element }): JSX.Element {
  const [open, setOpen] = createSignal(false);
  return (
    <section class="stack tight">
      <Show when={props.page.name}>
        <span class="eyebrow">{props.page.name}</span>
      </Show>
      <Narrative lines={props.page.lines} />
      <div class="spread folds">
        <details class="fold grow" onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>The rolls</summary>
          <Show when={open()}>
            <Index each={rollsIn(props.page.lines)}>
              {(roll) => <RollRow roll={roll()} ruleSet={props.ruleSet} />}
            </Index>
          </Show>
        </details>
        <Show when={!open()}>{props.children}</Show>
      </div>
    </section>
  );
}
