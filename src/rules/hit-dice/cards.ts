import type { Fact, Play, RoleCard, StepAhead } from '../../engine';
import { dieFor } from '../../engine/mechanics';
import { type GivenOrders, subHexOf } from '../../engine/travel';
import type { Ground, PathKind, Terrain } from '../../world/land';
import { groundWithin } from '../../world/sub-hexes';
import { rollOf } from './checks';
import { progressCost, type ProgressCost } from './costs';
import { dutyOf, isAfloat } from './duties';
import { CAMP_ROLES, type Hero, type MarchTurn, type T, TURNS_IN_A_DAY } from './fields';
import { actingAs, muster } from './muster';
import { NUMBERS } from './numbers';
import { landSpeed, turnsOnOneRoll } from './progress';
import { ROLES } from './roles';
import { recastWords, spareHitWords } from './sentences';
import { campRoleAt } from './shifts';
import { type Going, goingOf, inTokens, rowOf } from './terrain';
import { beginMarch, type March } from './today';
import { toThrowIn, watchesOf } from './watches';

// What the players are shown. All of it goes by the party's own map.

/** H33, H43: the ways that do a role's work. A card does not know whether the party will follow one. */
const SPARED_BY: Record<string, PathKind[]> = {
  guide: ['road'],
  navigator: ['river'],
  mountaineer: ['road', 'trail'],
  trailblazer: ['road', 'trail'],
};

function campCard(turn: MarchTurn, activity: 'camp' | 'stay', terrain: Terrain, { id }: Hero): RoleCard {
  const part = turn.journey.part ?? 0;
  const rolls = toThrowIn(watchesOf(turn, terrain, part, activity === 'stay' ? TURNS_IN_A_DAY : part + 1));
  const checks = rolls.filter(({ character }) => character.id === id).map(dieFor);
  if (activity === 'stay') return { checks, idle: 'In camp until dawn.' };
  const actsAs = campRoleAt(turn, id, part);
  return { checks, idle: `In camp this turn: ${CAMP_ROLES[actsAs]}.`, actsAs };
}

export const roleCard: Play<T>['roleCard'] = (turn, orders, here, hero, picked, roles) => {
  if (ROLES.find(({ id }) => id === picked)?.sets) return { checks: [], idle: 'Rolled in camp.' };
  const { castings, leader } = muster(turn, { ...roles, [hero.id]: picked });
  const casting = castings[hero.id];
  if (!casting) return { checks: [], idle: 'Not with the party.', actsAs: '' };
  const { terrain, paths } = groundWithin(here, subHexOf(turn, 'believed').within);
  const recast = casting.why && {
    remark: recastWords({ casting, picked, leader }),
    actsAs: actingAs(casting),
  };
  if (orders.activity === 'camp' || orders.activity === 'stay')
    return { ...recast, ...campCard(turn, orders.activity, terrain, hero) };
  const duty = dutyOf({ turn, orders, terrain }, hero, casting);
  if (typeof duty === 'string' || !duty) return { checks: [], idle: duty ?? 'Nothing to roll.', ...recast };
  const ways = SPARED_BY[casting.role]?.filter((way) => paths[way]) ?? [];
  const idle =
    ways.length > 0
      ? `Not rolled if the party ${ways[0] === 'river' ? 'goes downstream' : `follows the ${ways.join(' or ')}`}.`
      : null;
  return { checks: [dieFor(rollOf(turn, hero, terrain, duty))], idle, ...recast };
};

function costWords(
  going: Going,
  ground: Ground,
  { total, base, crossings, scale, carrying }: ProgressCost,
): string {
  const name =
    (going === ground.terrain && ground.ownName) || NUMBERS.terrain.rows[going].label.toLowerCase();
  const added = [
    ...crossings.map(({ kind, cost }) => `${kind} +${cost}`),
    ...(scale === 1 ? [] : [`×${inTokens(scale)} for ${scale > 1 ? 'wide' : 'small'} tiles`]),
    ...(carrying ? ['×2 for carrying'] : []),
  ];
  return `Costs ${total} (${added.length > 0 ? `${name} ${base}, ${added.join(', ')}` : name})`;
}

function needWords(march: March, going: Going, ground: Ground): string {
  const { difficulty } = rowOf(march, going, ground);
  return difficulty === null
    ? `None on this way. Each of the Leader’s Hits ${spareHitWords(march.settings.roadThreshold)}`
    : `${difficulty}. Each over is +1, and each short −2`;
}

export function progressAhead(turn: MarchTurn, given: GivenOrders<T>, ahead: StepAhead): Fact[] {
  const { here, direction } = ahead;
  const march = beginMarch(turn, given);
  const { progress = 0, favors = 0 } = turn.journey.supplies;
  const held = [
    { label: 'Tokens', value: `${inTokens(progress)} from earlier turns` },
    { label: 'Favors', value: `${favors} in hand` },
  ];
  if (direction === undefined) return progress + favors > 0 ? held : [];
  const ground = groundWithin(here, subHexOf(turn, 'believed').within);
  const [afloat, turns] = [isAfloat(march), turnsOnOneRoll(march)];
  // The party's map does not say which way a river runs, so both are given.
  const goings = [...new Set([direction, undefined].map((flow) => goingOf(ground, direction, afloat, flow)))];
  const speed = afloat ? `${march.orders.craftSpeed}, before the crew’s work` : landSpeed(march);
  return [
    ...goings.flatMap((going) => {
      const which = goings.length > 1 ? ` ${going}` : '';
      const cost = progressCost(march, { ground, going, details: {} }, direction);
      return [
        { label: `Next step${which}`, value: costWords(going, ground, cost) },
        { label: `Hits needed${which}`, value: needWords(march, going, ground) },
      ];
    }),
    { label: 'Speed', value: `${speed}${turns > 1 ? `. Fast Travel: progress ×${turns}` : ''}` },
    ...held,
  ];
}
