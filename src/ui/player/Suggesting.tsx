import type { JSX } from 'solid-js';
import { DialogButton } from '../controls/Dialog';
import { useNotices } from '../shell/notices';
import type { Proposal } from '../planner/planner';
import { later } from '../shell/lazy-component';
import { useSeat } from './seat';

const SuggestionForm = later(() => import('./SuggestionForm'), 'SuggestionForm');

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
