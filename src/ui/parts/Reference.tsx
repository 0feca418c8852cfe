import { createSignal, For, type JSX, onMount } from 'solid-js';
import type { RuleSet } from '../../engine/rule-set';
import { DialogButton } from './Dialog';
import { BookOpen } from './icons';

function Reference(props: { ruleSet: RuleSet; rule?: string }): JSX.Element {
  const [list, setList] = createSignal<HTMLElement>();
  // After the dialog has opened.
  onMount(() => {
    const current = list()?.querySelector('[aria-current]');
    queueMicrotask(() => current?.scrollIntoView({ block: 'center' }));
  });
  return (
    <div ref={setList} class="stack reference" tabIndex={0} role="document">
      <For each={Object.entries(props.ruleSet.reference)}>
        {([id, [title, text]]) => (
          <section aria-current={id === props.rule ? 'true' : undefined}>
            <h3>{title}</h3>
            <p>{text}</p>
          </section>
        )}
      </For>
      <p class="rule">{props.ruleSet.credit}</p>
    </div>
  );
}

/** Opens the whole rule set, at one rule if given. */
export function RulesButton(props: { ruleSet: RuleSet; rule?: string }): JSX.Element {
  return (
    <DialogButton
      class="quiet rules"
      label={
        <>
          <BookOpen /> Rules
        </>
      }
      title={props.ruleSet.name}
    >
      {() => <Reference ruleSet={props.ruleSet} rule={props.rule} />}
    </DialogButton>
  );
}

export function RuleText(props: { ruleSet: RuleSet; rule: string }): JSX.Element {
  return (
    <div class="spread">
      <p class="rule">{props.ruleSet.reference[props.rule]?.[1]}</p>
      <RulesButton ruleSet={props.ruleSet} rule={props.rule} />
    </div>
  );
}
