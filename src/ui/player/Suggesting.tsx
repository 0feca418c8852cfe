import { createSignal, type JSX } from 'solid-js';
import type { Orders } from '../../engine/runner/requests';
import { DialogButton } from '../controls/Dialog';
import { useNotices } from '../shell/notices';
import { OrdersForm } from '../controls/OrdersForm';
import { bearingsOf, courseName } from '../journal/wording';
import { PaceOdds } from '../planner/Odds';
import type { Proposal } from '../planner/planner';
import { useSeat } from './seat';

/** Sends the GM a route, and says whether it could go. */
export function useProposing(): (proposal: Proposal) => void {
  const { view, player, linked } = useSeat();
  const notices = useNotices();
  return ({ orders, roles }) => {
    player.suggest(view().today.turn, orders, roles);
    notices.tell(
      linked()
        ? 'Your route is on its way to the GM.'
        : 'Not linked. Your route is kept, and sent when you are.',
    );
  };
}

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

export function Suggesting(): JSX.Element {
  const { playerState } = useSeat();
  const label = (): string => {
    if (!playerState().suggested) return 'Suggest';
    return playerState().unsent.includes('suggestions') ? 'Not sent yet' : 'Suggested ✓';
  };
  return (
    <DialogButton label={label()} title="Suggest orders">
      {(close) => <SuggestionForm onSent={close} />}
    </DialogButton>
  );
}
