import { createMemo, createSignal, Index, type JSX, Show } from 'solid-js';
import type { View } from '../../campaign/view/view';
import type { RuleSet } from '../../engine/contract/rule-set';
import { recapOf } from './recap';
import { lastSittingFrom, noteSitting } from './sittings';
import './journal.css';

/** A recap to read aloud. `campaign` is what this device knows the campaign by. */
export function LastTime(props: { campaign: string; view: View; ruleSet: RuleSet }): JSX.Element {
  const [chosen, setChosen] = createSignal<number>();
  const yesterday = (): number => Math.max(1, props.view.today.day - 1);
  const usual = createMemo(() =>
    lastSittingFrom(noteSitting(props.campaign, props.view.today.day), Date.now()),
  );
  const from = (): number => Math.min(chosen() ?? usual(), yesterday());
  const recap = createMemo(() => recapOf(props.view, props.ruleSet, from()));
  return (
    <>
      <div class="row" role="group" aria-label="Where the recap begins">
        <span class="grow muted">From day {from()}</span>
        <button class="quiet" disabled={from() <= 1} onClick={() => setChosen(from() - 1)}>
          Earlier
        </button>
        <button class="quiet" disabled={from() >= yesterday()} onClick={() => setChosen(from() + 1)}>
          Later
        </button>
      </div>
      <div class="recap stack">
        <Index each={recap().story}>{(words) => <p>{words()}</p>}</Index>
        <h3>Where the party stands</h3>
        <p>{recap().standing}</p>
        <Show when={recap().pressing.length > 0}>
          <h3>What presses</h3>
          <p>{recap().pressing.join('\n')}</p>
        </Show>
      </div>
    </>
  );
}
