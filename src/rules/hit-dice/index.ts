import type { RuleSet } from '../../engine/rule-set';
import { roleCard } from './cards';
import { HEX_DETAILS } from './features';
import { CHECK_GROUPS, ORDERS, SETTINGS, STATS, SUB_HEXES, SUPPLIES, TRACKS } from './fields';
import { REFERENCE } from './reference';
import { ROLES } from './roles';
import { describeLand, TERRAIN_TABLE } from './terrain';
import { counsel, playTurn } from './turn';

const STEERING = ['leader', 'guide', 'navigator'];

export const hitDice: RuleSet = {
  id: 'hit-dice',
  name: 'HitDice',
  version: 2,
  credit:
    'After the HitDice journey articles on the Open Gateways blog (2013). They leave the dice and most roles without numbers; those are ours.',
  settings: SETTINGS,
  stats: STATS,
  hexDetails: HEX_DETAILS,
  effects: { provisions: [] },
  roles: ROLES,
  checks: CHECK_GROUPS,
  conditions: [
    { id: 'injured', name: 'Injured', days: null, summary: 'One die fewer on every check, until removed.' },
  ],
  reference: REFERENCE,
  numbers: { terrain: TERRAIN_TABLE },
  state: { public: {}, secret: {} },
  subHexes: SUB_HEXES,
  weathers: [],
  drawsByPath: true,
  leftovers: ['progress'],
  ways: [
    { label: 'Quickly', roles: [...STEERING, 'crew', 'trailblazer', 'mountaineer'] },
    { label: 'Warily', roles: [...STEERING, 'scout', 'defender'] },
    { label: 'Living off the land', roles: [...STEERING, 'gatherer', 'hunter', 'lookout'] },
  ],
  hurry: { value: 'push-on', label: 'a fourth March Turn every day' },
  wornOut: 'someone has lost Energy or is wounded',
  orders: () => ORDERS,
  supplies: () => SUPPLIES,
  tracks: () => TRACKS,
  moves: (orders) => orders.activity === 'march',
  creeps: () => true,
  refuseOrders: () => null,
  partName: (part, orders, settings) =>
    part === 0 && (orders.activity === 'stay' || (settings.fastTravel && orders.activity === 'march'))
      ? null
      : `March Turn ${part + 1}`,
  roleCard,
  describeLand,
  counsel,
  playTurn,
};
