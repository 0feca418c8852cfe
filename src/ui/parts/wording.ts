import { sum } from '../../dice/dice';
import { signed } from '../../dice/notation';
import { applicable, labelOf } from '../../engine/fields';
import { bonusOf, type Modifier } from '../../engine/party';
import type { Orders } from '../../engine/requests';
import type { RoleCard, RuleSet } from '../../engine/rule-set';
import { capitalised } from '../../engine/words';
import { bearing, directionName, type Hex, hexToKey, sameHex } from '../../hex/hex';
import type { KnownHex, Leaf } from '../../world/chart';
import { terrainName, type Values } from '../../world/land';

export function modifierList(modifiers: readonly Modifier[]): string {
  return modifiers.map(({ label, amount }) => `${label} ${signed(amount)}`).join(', ');
}

/** "13 = die 9, Survival +8, fast pace −4" */
export function arithmetic(faces: readonly number[], modifiers: readonly Modifier[]): string {
  return `${sum(faces) + bonusOf(modifiers)} = die ${faces.join(' + ')}, ${modifierList(modifiers)}`;
}

export function cardSummary(card: RoleCard | undefined): string {
  return (
    card?.idle ??
    card?.checks.map(({ label, modifiers = [] }) => `${label} ${signed(bonusOf(modifiers))}`).join(' · ') ??
    ''
  );
}

export function placeName(hex: Pick<KnownHex, 'terrain' | 'sites'> | undefined): string {
  return hex ? (hex.sites[0]?.name ?? capitalised(terrainName(hex.terrain))) : 'Unknown land';
}

export function courseName({ course }: Pick<Orders, 'course'>, map: Leaf, from: Hex): string {
  if ('heading' in course) return `Heading ${directionName(course.heading)}`;
  const name = placeName(map[hexToKey(course.destination)]);
  return sameHex(from, course.destination)
    ? `Arrived: ${name}`
    : `To ${name}, ${bearing(from, course.destination)}`;
}

/** "Travel · Heading north · Pace: slow" */
export function ordersSummary(
  ruleSet: RuleSet,
  settings: Values,
  orders: Orders,
  map: Leaf,
  from: Hex,
): string {
  const [first, ...others] = applicable(ruleSet.orders(settings), orders.values)
    .filter(({ id, rare, initial }) => !rare || orders.values[id] !== initial)
    .map((field, index) => {
      if (field.type === 'switch') return field.label;
      const value =
        field.type === 'select'
          ? labelOf(field.options, orders.values[field.id])
          : String(orders.values[field.id]);
      return index === 0 ? value : `${field.label} ${value.toLowerCase()}`;
    });
  return [first, ...(ruleSet.moves(orders.values) ? [courseName(orders, map, from)] : []), ...others].join(
    ' · ',
  );
}
