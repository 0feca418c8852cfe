import { isDead, isDown } from '../../engine/mechanics/casualties';
import type { PartyActions } from './party-actions';

/** What to show in place of a role, for a character who cannot hold one. */
export function fallenAs(partyActions: PartyActions, id: string): 'Dead' | 'Down' | undefined {
  const standing = { journey: { health: { [id]: partyActions.health(id) } } };
  if (isDead(standing, { id })) return 'Dead';
  return isDown(standing, { id }) ? 'Down' : undefined;
}
