import { createSignal, type JSX } from 'solid-js';
import type { Orders } from '../../engine/runner/requests';
import { OrdersForm } from '../controls/OrdersForm';
import { bearingsOf, courseName } from '../journal/wording';
import { PaceOdds } from '../planner/Odds';
import { useSeat } from './seat';

export function SuggestionForm(props: { onSent: () => void }): JSX.Element {
  const { view, ruleSet, player, adviser } = useSeat();
  const [orders, setOrders] = createSignal(view().today.orders);
  const change = ({ course = orders().course, values }: Partial<Orders>): Orders =>
    setOrders({ course, values: { ...orders().values, ...values } });
  return (
    <>
      <OrdersForm
        ruleSet={ruleSet}
        settings={view().table.settings}
        orders={orders()}
        courseName={courseName(orders(), bearingsOf(view(), ruleSet))}
        map={view().table}
        onChange={change}
      />
      <PaceOdds adviser={adviser} orders={orders()} />
      <button
        class="primary"
        onClick={() => {
          player.suggest(view().today.turn, orders());
          props.onSent();
        }}
      >
        Send to the GM
      </button>
    </>
  );
}
