import type { Modifier } from '../../engine/party';
import type { Terrain } from '../../world/land';
import type { Attempt } from './checks';
import { difficultyOf } from './terrain';
import type { Here, March } from './today';

export const LEAN: readonly Terrain[] = ['barrens', 'desert', 'tundra'];

/** On a path, the land around it is what is scouted, hunted and gathered in. */
export function landDr(march: March, { terrain }: Here): number {
  return difficultyOf(march, terrain) ?? 0;
}

function modifierIf(applies: unknown, label: string, amount: number): Modifier[] {
  return applies ? [{ label, amount }] : [];
}

function reagentDice({ orders }: March, { place: { details } }: Here): Modifier[] {
  if (orders.gatherFor !== 'reagents') return [];
  return [...modifierIf(details.spire, 'Mana Spire', 1), ...modifierIf(details.siphon, 'Mana Siphon', -2)];
}

/** H15, H16, H22, H28–H33: what the land asks of a role's check, and the dice that it gives unseen. */
export function demandsOf(march: March, here: Here, group: string): Pick<Attempt, 'dr' | 'hidden'> {
  const { wild, ancient } = here.place.details;
  const foodDr = landDr(march, here) + (LEAN.includes(here.terrain) ? 2 : 0);
  switch (group) {
    case 'hunt':
      return { dr: foodDr, hidden: modifierIf(wild, 'Wild land', 1) };
    case 'gather':
      return { dr: foodDr, hidden: reagentDice(march, here) };
    case 'explore':
      return { dr: landDr(march, here), hidden: modifierIf(ancient, 'Ancient land', 1) };
    case 'scout':
    case 'defend':
      return { dr: landDr(march, here) };
    case 'crew':
    case 'clear':
      return { dr: difficultyOf(march, here.going) ?? 0 };
    default:
      return {};
  }
}
