import type { Character, Roles } from '../../engine/state/party';
import type { RuleSet } from '../../engine/contract/rule-set';
import { counted } from '../../engine/text/words';
import type { Figures } from '../../forecast/figures';

/** What is rounding in a sum of chances. */
const NEXT_TO_NOTHING = 1e-9;

/** Never rounded into a certainty. */
export function percent(chance: number): string {
  if (chance > NEXT_TO_NOTHING && chance < 0.005) return '<1%';
  if (chance < 1 - NEXT_TO_NOTHING && chance >= 0.995) return '>99%';
  return `${Math.abs(Math.round(chance * 100))}%`;
}

/** "Usually 4–6 days" */
export function daysInWords({ usual, neverArrives }: Figures): string {
  if (!usual || neverArrives.value >= 0.5) return 'May never arrive';
  const [least, most] = usual;
  return `Usually ${least === most ? counted(least, 'day') : `${least}–${most} days`}`;
}

export function roleName({ roles }: RuleSet, role: string | undefined): string {
  return roles.find(({ id }) => id === role)?.name ?? 'No role';
}

/** "Wren: Foraging", for each whose role differs. */
export function roleChanges(ruleSet: RuleSet, party: Character[], before: Roles, after: Roles): string[] {
  return party
    .filter(({ id }) => before[id] !== after[id])
    .map(({ id, name }) => `${name}: ${roleName(ruleSet, after[id])}`);
}
