import { type JSX, Show } from 'solid-js';
import { PRESET_RULES, SAMPLE_RULES } from '../../content/rule-set-names';
import { select } from '../../engine/contract/fields';
import { FieldControl } from './FieldControl';

export interface RulesOption {
  value: string;
  label: string;
  blurb: string;
}

const MORE = { value: 'more', label: 'More' };

/** The three built-in rule sets, with the presets and any of the GM's `own` a tap behind them. An edited preset takes the stock one's place. */
export function RulesChoice(props: {
  value: string;
  own?: readonly RulesOption[];
  onChange: (id: string) => void;
}): JSX.Element {
  const others = (): RulesOption[] => [
    ...new Map([...PRESET_RULES, ...(props.own ?? [])].map((each) => [each.value, each])).values(),
  ];
  const among = (options: readonly RulesOption[]): RulesOption | undefined =>
    options.find(({ value }) => value === props.value);
  return (
    <>
      <FieldControl
        field={select('rules', 'Rules', [...SAMPLE_RULES, MORE], MORE.value, among(SAMPLE_RULES)?.blurb)}
        value={among(SAMPLE_RULES)?.value ?? MORE.value}
        onChange={(chosen) => props.onChange(chosen === MORE.value ? PRESET_RULES[0].value : String(chosen))}
      />
      <Show when={!among(SAMPLE_RULES)}>
        <FieldControl
          field={select('preset', 'Other games', others(), '', among(others())?.blurb)}
          value={props.value}
          onChange={(chosen) => props.onChange(String(chosen))}
        />
      </Show>
    </>
  );
}
