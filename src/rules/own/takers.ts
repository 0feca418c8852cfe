import { type Character, people, type Roles } from '../../engine';
import { ableBodied, resultOf } from '../../engine/mechanics';
import type { Blocks } from './file';
import type { Program, Routine } from './program';
import { byId } from './reader';
import type { Rolling } from './rolls';
import type { Moment, Scope } from './scope';

/** Without those who picked a role after it was full, in the party's order. */
export function rolesHeld({ roles: kinds }: Blocks, { turn, roles }: Pick<Moment, 'turn' | 'roles'>): Roles {
  const [held, takers]: [Roles, Map<string, number>] = [{}, new Map()];
  for (const { id } of ableBodied(turn)) {
    const role = roles[id];
    if (!role) continue;
    takers.set(role, (takers.get(role) ?? 0) + 1);
    if ((takers.get(role) ?? 0) <= (byId(kinds, role)?.most ?? Infinity)) held[id] = role;
  }
  return held;
}

/** The traveller that a step is run for. */
export interface Caller {
  who: Character | undefined;
  /** It is theirs to take, whoever it is addressed to. */
  alone?: true;
}

/** The roll's margin on average dice. The holder of a role with the highest is its best. */
function edgeOf(rolling: Rolling, scope: Scope): number {
  const { reading, modifiers, target } = rolling.termsIn(scope);
  const { count, sides, plain } = reading;
  const lean = plain.keep ? (plain.keep.which === 'best' ? 0.5 : -0.5) : 0;
  const value = plain.read === 'hits' ? count : (sides + 1) / 2;
  return resultOf({ ...reading, settle: undefined }, { value }, modifiers, target ?? 0) + lean;
}

/**
 * Who takes a step; undefined stands for the party. A step that is run for one traveller stays with them, unless it is
 * the GM's or another role's. `reckoned` is by the party's own map, since who is asked must give nothing away.
 */
export function takersOf(
  { open }: Pick<Program, 'open'>,
  { id, who, rolling }: Routine,
  reckoned: Scope,
  caller?: Caller,
): (Character | undefined)[] {
  const { turn, roles } = reckoned;
  if (caller?.who && (caller.alone || who.kind === 'everyone')) return [caller.who];
  if (!('role' in who))
    return who.kind === 'gm' ? [undefined] : rolling ? ableBodied(turn) : people(turn.party);
  if (caller?.who && roles[caller.who.id] === who.role) return [caller.who];
  const holders = ableBodied(turn).filter((each) => roles[each.id] === who.role);
  if (who.kind === 'role' || holders.length < 2) return holders;
  const known = open.routines.get(id)?.rolling ?? rolling;
  const edges = holders.map((each) => (known ? edgeOf(known, { ...reckoned, who: each }) : 0));
  return [holders[edges.indexOf(Math.max(...edges))]];
}
