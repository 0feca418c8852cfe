import { type JSX, Match, Show, Switch } from 'solid-js';
import { explodes, plainOf } from '../../dice/dice';
import type { RuleSet } from '../../engine/contract/rule-set';
import { counted, isolated } from '../../engine/text/words';
import { Faces } from '../controls/Dice';
import { RuleText } from '../shell/Reference';
import { SecretMark, type AnyLine, type Of } from './Narrative';
import { arithmetic } from './wording';

type Roll = Of<'check' | 'throw'>;

function CheckSummary(props: { check: Of<'check'> }): JSX.Element {
  return (
    <>
      <span class="grow">
        {isolated(props.check.who)} · {props.check.label} <SecretMark line={props.check} />
      </span>
      <Show when={props.check.passed !== null}>
        <span class={props.check.passed ? 'good' : 'bad'}>{props.check.passed ? 'passed' : 'failed'}</span>
      </Show>
      <strong class="total">
        {explodes(props.check) ? counted(props.check.total, 'Hit') : props.check.total}
      </strong>
    </>
  );
}

function workings(roll: Roll): string {
  if (roll.kind === 'throw') return roll.result;
  const target =
    roll.scoring === 'under'
      ? ', and over difficulty'
      : `, against${plainOf(roll) ? '' : roll.scoring ? ' DR' : ' DC'}`;
  const against =
    'dc' in roll && roll.dc !== null ? `${target} ${roll.dc}${roll.overruled ? ' (overruled)' : ''}` : '';
  const sum = arithmetic(roll, roll.faces, roll.modifiers);
  if (roll.scoring !== 'under') return sum + against;
  // Without this, a player cannot see why a low die failed or the highest passed.
  const hidden = 'dc' in roll ? '' : ', and over any hidden difficulty';
  return `${sum}${against}${hidden}. A ${roll.sides} always passes and a 1 always fails.`;
}

export function rollsIn<T extends AnyLine>(lines: readonly T[]): Extract<T, Roll>[] {
  return lines.filter((line): line is Extract<T, Roll> => line.kind === 'check' || line.kind === 'throw');
}

/** A total that opens to show its arithmetic and its rule. */
export function RollRow(props: { roll: Roll; ruleSet: RuleSet; children?: JSX.Element }): JSX.Element {
  return (
    <details class="roll">
      <summary>
        <Switch>
          <Match when={props.roll.kind === 'check' && props.roll}>
            {(check) => <CheckSummary check={check()} />}
          </Match>
          <Match when={props.roll.kind === 'throw'}>
            <span class="grow">
              {props.roll.label} <SecretMark line={props.roll} />
            </span>
            <Faces sides={props.roll.sides} faces={props.roll.faces} />
          </Match>
        </Switch>
      </summary>
      <div class="stack">
        <p class="workings">{workings(props.roll)}</p>
        <RuleText ruleSet={props.ruleSet} rule={props.roll.rule} />
        {props.children}
      </div>
    </details>
  );
}
