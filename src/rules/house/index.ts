import type { Option, RuleSet } from '../../engine';
import { Refusal } from '../../engine/refusal';
import { describeWear, vocabularyOf } from '../own/describe';
import {
  checksOf,
  conditionsOf,
  harmsOf,
  orderOf,
  rolesOf,
  statsOf,
  suppliesOf,
  tracksOf,
  wearingOf,
} from '../own/fields';
import type { HouseRules } from '../own/file';
import { referenceOfBlocks } from '../own/reference';
import { dayAhead, roleCard, roleOdds } from './foresight';
import { houseOf, ordersFor } from './house';
import { HouseDay } from './today';

/** A rule set that plays as `base` does, with the file's blocks beside its own. */
export function withHouseRules(base: RuleSet, file: HouseRules): RuleSet {
  const { seams } = base;
  if (!seams) throw new Refusal(`${base.name} takes no house rules.`);
  const house = houseOf(base, seams, file);
  const { off } = house;
  const [supplies, tracks, choices] = [suppliesOf(file), tracksOf(file), file.choices.map(orderOf)];
  const wearing = wearingOf(file);
  const isOn = (role: string): boolean => !off.roles.includes(role);
  const isNew = ({ value }: Option): boolean => !base.checks.some((check) => check.value === value);
  // Roles with a group are listed after those without.
  const roles = [
    ...base.roles.filter(({ id }) => isOn(id)),
    ...rolesOf(file, vocabularyOf(file, base)),
  ].toSorted((a, b) => Number(!!a.group) - Number(!!b.group));

  return {
    ...base,
    stats: [...base.stats, ...statsOf(file)],
    roles,
    checks: [...base.checks, ...checksOf(file).filter(isNew)],
    conditions: [...conditionsOf(file).kinds, ...base.conditions],
    reference: { ...base.reference, ...referenceOfBlocks(file, vocabularyOf(file, base)) },
    harms: [...(base.harms ?? []), ...harmsOf(file)],
    wornOut: base.wornOut + (wearing.length > 0 ? `, or ${describeWear(wearing)}` : ''),
    // A way is about its last role, such as Scouting, so it goes if that is switched off.
    ways: base.ways.flatMap((way) => {
      if (!way.roles) return way;
      return way.roles.slice(-1).every(isOn) ? { ...way, roles: way.roles.filter(isOn) } : [];
    }),
    orders: (settings) => [...base.orders(settings).filter(({ id }) => !off.orders.includes(id)), ...choices],
    supplies: (settings) => [...base.supplies(settings), ...supplies],
    tracks: (settings) => [...base.tracks(settings), ...tracks],
    moves: (orders) => base.moves(ordersFor(house, orders)),
    usesSubHexes: (orders) => base.usesSubHexes(ordersFor(house, orders)),
    refuseOrders: (orders, journey) => base.refuseOrders(ordersFor(house, orders), journey),
    partName: (part, orders, settings) => base.partName(part, ordersFor(house, orders), settings),
    roleCard: (...card) => roleCard(house, ...card),
    ...(base.progressAhead && {
      progressAhead(start, given, step) {
        const { turn, orders, roles: held } = dayAhead(house, start, given, step.here);
        return base.progressAhead?.(turn, { ...given, orders, roles: held }, step) ?? [];
      },
    }),
    choicesAhead(start, given, around) {
      const { day, reckoned, turn, orders, roles: held } = dayAhead(house, start, given, around.here);
      const own = base.choicesAhead?.(turn, { ...given, orders, roles: held }, around) ?? [];
      return [...own, ...day.offersAhead(reckoned)];
    },
    roleOdds: (turn) => roleOdds(house, turn),
    *playTurn(turn) {
      const day = new HouseDay(house, turn);
      yield* day.wake();
      yield* base.playTurn(Object.assign(turn, { additions: day }));
      yield* day.end();
    },
  };
}
