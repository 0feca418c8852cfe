import { createSignal, Index, type JSX, Show } from 'solid-js';
import type { RuleSet } from '../../engine/contract/rule-set';
import { figuresIn } from '../../engine/text/chronicle';
import { LazyFold } from '../controls/LazyFold';
import type { Page } from './chapters';
import { Narrative } from './Narrative';
import { RollRow, rollsIn } from './RollRow';
import './journal.css';

/** `beside` shows while the fold is shut. */
export function Fold(props: { label: string; beside?: JSX.Element; children: JSX.Element }): JSX.Element {
  const [open, setOpen] = createSignal(false);
  return (
    <div class="spread folds">
      <LazyFold class="fold grow" summary={props.label} onToggle={setOpen}>
        {props.children}
      </LazyFold>
      <Show when={!open()}>{props.beside}</Show>
    </div>
  );
}

export function Figures(props: { lines: Page['lines'] }): JSX.Element {
  return (
    <div class="day-figures">
      <Narrative lines={figuresIn(props.lines)} />
    </div>
  );
}

/** What a day's story leaves out, turn by turn: its figures and its dice. */
export function DayWorkings(props: {
  turns: readonly { index: number; page: Page }[];
  ruleSet: RuleSet;
  action?: (index: number) => JSX.Element;
}): JSX.Element {
  return (
    <Show when={props.turns[0]}>
      {(first) => (
        <Fold label="The rolls" beside={props.action?.(first().index)}>
          <Index each={props.turns}>
            {(turn) => (
              <section class="stack tight workings-of-turn">
                <Show when={turn().page.name}>
                  <span class="eyebrow">{turn().page.name}</span>
                </Show>
                <Figures lines={turn().page.lines} />
                <div>
                  <Index each={rollsIn(turn().page.lines)}>
                    {(roll) => <RollRow roll={roll()} ruleSet={props.ruleSet} />}
                  </Index>
                </div>
                <div>{props.action?.(turn().index)}</div>
              </section>
            )}
          </Index>
        </Fold>
      )}
    </Show>
  );
}
