import { type Accessor, createContext, createSignal, For, type JSX, onMount, useContext } from 'solid-js';
import { fillIn } from '../../engine/contract/fields';
import { numbersOf } from '../../engine/contract/numbers';
import type { Terms } from '../../engine/state/turn';
import { hexMilesOf, type RuleSet } from '../../engine/contract/rule-set';
import { DialogButton } from '../controls/Dialog';
import { BookOpen } from '../controls/icons';

/** The settings and numbers that the table plays by, as this device knows them. */
export const InForceContext =
  createContext<Accessor<Pick<Terms, 'settings' | 'numbers' | 'hexMiles' | 'unit'>>>();

function textOf(ruleSet: RuleSet, rule: string): string | undefined {
  const text = ruleSet.reference[rule]?.[1];
  if (typeof text !== 'function') return text;
  const { settings: given, numbers = {}, hexMiles, unit } = useContext(InForceContext)?.() ?? {};
  const settings = fillIn(ruleSet.settings, given);
  return text({
    settings,
    numbers: numbersOf(ruleSet.numbers, numbers),
    hexMiles: hexMilesOf(ruleSet, { settings, hexMiles }),
    unit,
  });
}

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
        {([id, [title]]) => (
          <section aria-current={id === props.rule ? 'true' : undefined}>
            <h3>{title}</h3>
            <p>{textOf(props.ruleSet, id)}</p>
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
      <p class="rule">{textOf(props.ruleSet, props.rule)}</p>
      <RulesButton ruleSet={props.ruleSet} rule={props.rule} />
    </div>
  );
}
