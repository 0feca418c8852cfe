import type { Character, Procedure, RoleCard, RoleOdds, Roles, Turn } from '../../engine';
import type { KnownHex } from '../../world/chart';
import type { Values } from '../../world/land';
import { cardOf } from '../own/foresight';
import { roleOddsOf } from '../own/odds';
import { byId } from '../own/reader';
import { type Scope, scopeOf, whereOnMap } from '../own/scope';
import { type House, rolesFor } from './house';
import { HouseDay } from './today';

// What is shown before the party sets out: the rule set's own cards and odds, with the house rules' beside them.

/** The turn as it would set out, by the party's own drawing of its hex. `turn`, `orders` and `roles` are for the rule set. */
export function dayAhead(
  house: House,
  turn: Turn,
  given: { orders: Values; roles: Roles },
  here: KnownHex,
): { day: HouseDay; reckoned: Scope; turn: Turn; orders: Values; roles: Roles } {
  const day = new HouseDay(house, turn);
  const [orders, roles] = [day.follow(given.orders), day.cast(given.roles)];
  day.reckoned = day.settle(whereOnMap(turn, here), 'believed');
  return { day, reckoned: scopeOf(day, day.reckoned), turn: { ...turn, additions: day }, orders, roles };
}

export function roleCard(
  house: House,
  start: Turn,
  ordered: Values,
  here: KnownHex,
  character: Character,
  role: string,
  picked: Roles,
): RoleCard {
  const { base, file, program } = house;
  const { day, reckoned, turn, orders, roles } = dayAhead(
    house,
    start,
    { orders: ordered, roles: picked },
    here,
  );
  const own = base.roleCard(turn, orders, here, character, role, roles);
  if (base.roles.some(({ id, sets }) => id === role && sets)) return own;
  const added = cardOf(program, { ...reckoned, roles }, day.stepsAhead(1), character, role);
  const checks = [...own.checks, ...added.checks];
  if (!file.roles.some(({ id }) => id === role)) {
    if (own.checks.length > 0 || added.checks.length === 0) return { ...own, checks };
    const remark = [own.remark, own.idle].filter(Boolean).join(' ');
    return { ...own, checks, idle: null, ...(remark && { remark }) };
  }
  // The rule set can press them into one of its roles as well.
  const isPressed = base.roles.some(({ id }) => id === own.actsAs);
  const waits = !house.seams.turnAhead(turn, orders).endsDay && program.open.at.camp.some(isFor(role));
  const idle = checks.length > 0 ? null : waits && added.actsAs === undefined ? AT_CAMP : added.idle;
  return { ...added, ...(isPressed && own), checks, idle };
}

const AT_CAMP = 'Counts at camp, in the day’s last turn.';

function isFor(role: string): (step: { who: object }) => boolean {
  return ({ who }) => 'role' in who && who.role === role;
}

export function* roleOdds(house: House, turn: Turn): Procedure<RoleOdds> {
  const day = new HouseDay(house, turn);
  yield* day.wake();
  const own = yield* house.base.roleOdds(Object.assign(turn, { additions: day }));
  const scope = scopeOf(day, (yield* day.lookAhead()).truth);
  const added = roleOddsOf(house.program, scope, day.stepsAhead(1), 1);
  const builtIn = (picked: Roles): Roles =>
    Object.fromEntries(
      Object.entries(rolesFor(house, picked)).filter(([, role]) => !byId(house.file.roles, role)),
    );
  return {
    rolesFor: (character) =>
      [...new Set([...own.rolesFor(character), ...added.rolesFor(character)])].filter(
        (role) => !house.off.roles.includes(role),
      ),
    allows: (picked) => own.allows(builtIn(picked)) && added.allows(picked),
    previews(picked) {
      const roles = day.cast(picked);
      return [...own.previews(roles), ...added.previews(roles)];
    },
  };
}
