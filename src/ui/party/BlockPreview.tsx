import { For, type JSX } from 'solid-js';
import { signed } from '../../dice/notation';
import { toggle } from '../../engine/contract/fields';
import type { RuleSet } from '../../engine/contract/rule-set';
import type { Fact } from '../../engine/runner/requests';
import { capitalised } from '../../engine/text/words';
import type { StatBlock } from '../../formats/characters/stat-block';
import type { Values } from '../../world/land';
import { Facts } from '../controls/Facts';
import { Fields } from '../controls/FieldControl';
import { bonusesFrom, statsFrom } from './filling';

interface BlockProps {
  ruleSet: RuleSet;
  block: StatBlock;
}

export function titleOf({ name, level }: StatBlock): string {
  return `${name || 'No name'}${level ? `, level ${level}` : ''}`;
}

export function BlockWarnings(props: BlockProps): JSX.Element {
  return (
    <For each={[...props.block.warnings, ...statsFrom(props.ruleSet, props.block).refusals]}>
      {(warning) => <p class="alarm">{capitalised(warning.replace(/\.?$/, '.'))}</p>}
    </For>
  );
}

/** The numbers that were read, and the bonuses on offer. `taken` is by a bonus's id. */
export function BlockNumbers(
  props: BlockProps & { unread: string; taken: Values; onTake: (changes: Values) => void },
): JSX.Element {
  const facts = (): Fact[] => {
    const { stats } = statsFrom(props.ruleSet, props.block);
    return props.ruleSet.stats.flatMap(({ id, label, type }) => {
      const [value, standIn] = [stats[id], props.block.standIns[id]];
      if (value === undefined) return type === 'number' ? { label, value: props.unread } : [];
      if (typeof value === 'boolean') return { label, value: value ? 'yes' : 'no' };
      const number = String(value ?? 'untrained').replace('-', '−');
      return { label, value: standIn ? `${number} (not listed: from ${standIn})` : number };
    });
  };
  return (
    <>
      <Facts facts={facts()} />
      <Fields
        fields={bonusesFrom(props.ruleSet, props.block).map(({ id, label, amount, terrain }) =>
          toggle(
            id,
            `Add ${signed(amount)}: ${label}`,
            false,
            terrain ? undefined : 'It would count everywhere.',
          ),
        )}
        values={props.taken}
        onChange={props.onTake}
      />
    </>
  );
}
