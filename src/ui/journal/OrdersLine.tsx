import { createMemo, Index, type JSX } from 'solid-js';
import type { View } from '../../campaign/view/view';
import type { RuleSet } from '../../engine/contract/rule-set';
import { bearingsOf, orderPhrases } from './wording';

/** Today's orders as players read them. The line breaks between one order and the next. */
export function OrdersLine(props: { view: View; ruleSet: RuleSet }): JSX.Element {
  const phrases = createMemo(() =>
    orderPhrases(
      props.ruleSet,
      props.view.table.settings,
      props.view.today.orders,
      bearingsOf(props.view, props.ruleSet),
    ),
  );
  return (
    <p class="muted orders-line">
      <Index each={phrases()}>
        {(phrase, index) => (
          <>
            <span>{index < phrases().length - 1 ? `${phrase()} ·` : phrase()}</span>{' '}
          </>
        )}
      </Index>
    </p>
  );
}
