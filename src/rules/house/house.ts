import type { Roles, RuleSet, Seams } from '../../engine';
import { STAYING } from '../../engine/travel';
import type { Values } from '../../world/land';
import { type Dawn, dawnOf } from '../own/dawn';
import type { HouseRules } from '../own/file';
import { type Program, programOf } from '../own/program';
import { type Change, staysPut } from '../own/reader';
import { blocksOver } from './blocks';

/** House rules, compiled over the rule set that they change. */
export interface House {
  base: RuleSet;
  seams: Seams;
  file: HouseRules;
  program: Program;
  dawn: Dawn;
  /** The ids of the roles that are switched off, and of the orders that go with them. */
  off: Record<'roles' | 'orders', string[]>;
  /** What is added to each of the rule set's own `checks`. */
  bonuses: ReadonlyMap<string, Change[]>;
}

export function houseOf(base: RuleSet, seams: Seams, file: HouseRules): House {
  const program = programOf(blocksOver(base, file), false);
  const off = base.roles.filter(({ id, formOf = id }) => file.rolesOff.includes(formOf));
  // The open program's, because the roller sees each line of their bonus.
  const bonusesOn = (check: string): Change[] =>
    program.open.reader.changes.filter(
      ({ on, does }) =>
        does === 'add' &&
        on.what === 'roll' &&
        (on.steps.length === 0 || (on.steps.includes(check) && !program.routines.has(check))),
    );
  return {
    base,
    seams,
    file,
    program,
    dawn: dawnOf(program),
    off: { roles: off.map(({ id }) => id), orders: off.flatMap(({ order }) => order ?? []) },
    bonuses: new Map(base.checks.map(({ value }) => [value, bonusesOn(value)])),
  };
}

/** As the rule set is to follow them. */
export function ordersFor({ base, file, off }: House, orders: Values): Values {
  const stays = base.moves(orders) && staysPut(file.choices, orders);
  if (!stays && off.orders.length === 0) return orders;
  return { ...orders, ...(stays && STAYING), ...Object.fromEntries(off.orders.map((id) => [id, false])) };
}

export function rolesFor({ off }: House, roles: Roles): Roles {
  if (off.roles.length === 0) return roles;
  return Object.fromEntries(Object.entries(roles).filter(([, role]) => !off.roles.includes(role)));
}
