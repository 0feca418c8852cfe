import type { Fact, Play, StepAhead } from '../../engine';
import { dieFor } from '../../engine/mechanics';
import { type GivenOrders, subHexOf } from '../../engine/travel';
import { groundWithin } from '../../world/sub-hexes';
import { rollOf } from './checks';
import { progressCost, type ProgressCost } from './costs';
import { dutyOf, isAfloat } from './duties';
import type { MarchTurn, T } from './fields';
import { actingAs, muster } from './muster';
import { NUMBERS } from './numbers';
import { landSpeed, turnsOnOneRoll } from './progress';
import { ROLES } from './roles';
import { recastWords } from './sentences';
import { difficultyOf, type Going, goingOf } from './terrain';
import { beginMarch, type March } from './today';

// What the players are shown. All of it goes by the party's own map.

export const roleCard: Play<T>['roleCard'] = (turn, orders, here, hero, picked, roles) => {
  if (ROLES.find(({ id }) => id === picked)?.sets) return { checks: [], idle: 'Rolled in camp.' };
  const { castings, leader } = muster(turn, { ...roles, [hero.id]: picked });
  const casting = castings[hero.id];
  if (!casting) return { checks: [], idle: 'Not with the party.', actsAs: '' };
  const { terrain } = groundWithin(here, subHexOf(turn, 'believed').within);
  const duty = dutyOf({ turn, orders, terrain }, hero, casting);
  const recast = casting.why && {
    remark: recastWords({ casting, picked, leader }),
    actsAs: actingAs(casting),
  };
  return typeof duty === 'string' || !duty
    ? { checks: [], idle: duty ?? 'Nothing to roll.', ...recast }
    : { checks: [dieFor(rollOf(turn, hero, terrain, duty))], idle: null, ...recast };
};

function costWords(going: Going, { total, base, crossings, scale, carrying }: ProgressCost): string {
  const parts = [
    `${NUMBERS.terrain.rows[going].label.toLowerCase()} ${base}`,
    ...crossings.map(({ kind, cost }) => `${kind} +${cost}`),
    ...(scale > 1 ? [`×${scale} for wide tiles`] : []),
    ...(carrying ? ['×2 for carrying'] : []),
  ];
  return `Costs ${total}: ${parts.join(', ')}`;
}

function needWords(march: March, going: Going): string {
  const difficulty = difficultyOf(march, going);
  return difficulty === null
    ? `None. The Leader’s Hits over ${march.settings.roadThreshold} are +1 each`
    : `${difficulty}. Each over is +1, and each short −2`;
}

export function progressAhead(turn: MarchTurn, given: GivenOrders<T>, ahead: StepAhead): Fact[] {
  const { here, direction } = ahead;
  const march = beginMarch(turn, given);
  const { progress = 0, favors = 0 } = turn.journey.supplies;
  const held = [
    { label: 'Tokens', value: `${progress} from earlier turns` },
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
        { label: `Next step${which}`, value: costWords(going, cost) },
        { label: `Hits needed${which}`, value: needWords(march, going) },
      ];
    }),
    { label: 'Speed', value: `${speed}${turns > 1 ? `. Fast Travel: progress ×${turns}` : ''}` },
    ...held,
  ];
}
