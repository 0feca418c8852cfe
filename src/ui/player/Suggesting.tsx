import { createSignal, type JSX } from 'solid-js';
import type { Orders } from '../../engine/requests';
import { DialogButton } from '../parts/Dialog';
import { OrdersForm } from '../parts/OrdersForm';
import { bearingsOf, courseName } from '../parts/wording';
import { PaceOdds } from '../planner/Odds';
import { useSeat } from './seat';

function SuggestionForm(props: { onSent: () => void }): JSX.Element {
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
        courseName={courseName(orders(), bearingsOf(view()))}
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

export function Suggesting(): JSX.Element {
  const { outlook } = useSeat();
  return (
    <DialogButton label={outlook().suggested ? 'Suggested ✓' : 'Suggest'} title="Suggest orders">
      {(close) => <SuggestionForm onSent={close} />}
    </DialogButton>
  );
}
