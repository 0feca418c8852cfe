import type { RuleSet } from '../../engine/rule-set';
import { CONDITIONS } from './conditions';
import { counsel, playDay } from './day';
import { roleCard } from './duties';
import { EFFECT_FIELDS } from './effects';
import {
  CHECK_GROUPS,
  HEX_DETAILS,
  orderFields,
  PACES,
  refuseOrders,
  SETTINGS,
  STATS,
  supplies,
  tracks,
} from './fields';
import { REFERENCE } from './reference';
import { ROLES } from './roles';
import { describeLand, TERRAIN_TABLE } from './terrain';

export const halfTheFun: RuleSet = {
  id: 'half-the-fun',
  name: 'Half the Fun',
  version: 2,
  credit:
    'After “Getting There is Half the Fun 2.0”, for Pathfinder 1e, which builds on the travel rules of The Angry GM, Wizards of the Coast and Paizo.',
  settings: SETTINGS,
  stats: STATS,
  hexDetails: HEX_DETAILS,
  effects: EFFECT_FIELDS,
  roles: ROLES,
  checks: CHECK_GROUPS,
  conditions: CONDITIONS,
  reference: REFERENCE,
  numbers: { terrain: TERRAIN_TABLE },
  state: { public: {}, secret: {} },
  subHexes: 1,
  rollsSurprise: true,
  statBlocks: {
    checksOf: {
      survival: ['navigate', 'forage', 'explore'],
      perception: ['watch'],
      stealth: ['scout'],
      diplomacy: ['inspire'],
      perform: ['inspire'],
      religion: ['bless'],
      cartography: ['map'],
      linguistics: ['map'],
      cooking: ['cook'],
    },
  },
  weathers: ['normal', 'difficult', 'extreme'],
  leftovers: ['carriedMiles'],
  ways: PACES.map(({ value, label }) => ({ label, values: { pace: value } })),
  hurry: { value: 'forced-march', label: 'a forced march every day' },
  wornOut: 'someone is fatigued, exhausted or ill',
  orders: orderFields,
  supplies,
  tracks,
  moves: (orders) => orders.activity === 'travel',
  refuseOrders,
  creeps: () => false,
  partName: () => null,
  roleCard,
  describeLand,
  counsel,
  playTurn: playDay,
};
