import { isDead, isDown } from '../../engine/casualties';
import type { Desk } from './desk';

/** p50: what to show in place of a role, for a character who cannot hold one. */
export function fallenAs(desk: Desk, id: string): 'Dead' | 'Down' | undefined {
  const standing = { journey: { health: { [id]: desk.health(id) } } };
  if (isDead(standing, { id })) return 'Dead';
  return isDown(standing, { id }) ? 'Down' : undefined;
}
