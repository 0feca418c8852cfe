import type { RuleSet } from '../../engine/rule-set';
import { CONDITIONS } from './afflictions';
import { counsel, playTurn } from './day';
import { CHECK_GROUPS, ORDERS, refuseOrders, SETTINGS, STATS, SUB_HEXES, TRACKS } from './fields';
import { REFERENCE } from './reference';
import { roleCard, ROLES } from './roles';
import { describeLand, TRAVEL_TABLE } from './travel-table';

export const redHack: RuleSet = {
  id: 'red-hack',
  name: 'Red Hack',
  version: 2,
  credit:
    'After “Wilderness Travel Rules Redux” by Valinard, for Red Hack, which descends from David Black’s The Black Hack. The travel table’s numbers are ours.',
  settings: SETTINGS,
  stats: STATS,
  hexDetails: [],
  effects: { provisions: [] },
  roles: ROLES,
  checks: CHECK_GROUPS,
  conditions: CONDITIONS,
  reference: REFERENCE,
  numbers: { terrain: TRAVEL_TABLE },
  state: { public: {}, secret: {} },
  subHexes: SUB_HEXES,
  weathers: ['clement', 'inclement', 'storm'],
  leftovers: ['weather', 'watchesCarried'],
  ways: ROLES.map(({ id, name }) =>
    id === 'leader' ? { label: 'No actions', roles: [id] } : { label: name, roles: ['leader', id] },
  ),
  hurry: { value: 'forced-march', label: 'a forced march every day' },
  wornOut: 'someone bears a Burden or has a fever',
  orders: () => ORDERS,
  supplies: () => [{ value: 'rations', label: 'Rations' }],
  tracks: () => TRACKS,
  moves: (orders) => orders.activity !== 'stay',
  creeps: (orders) => orders.activity === 'explore',
  refuseOrders,
  partName: (part, orders) => (part > 0 || orders.activity === 'explore' ? `Watch ${part + 1}` : null),
  roleCard,
  describeLand,
  counsel,
  playTurn,
};
