import { defineRuleSet, type RuleSet } from '../../engine';
import { isAtCentre } from '../../engine/travel';
import { progressAhead, roleCard } from './cards';
import { choicesAhead } from './choices';
import { CONDITIONS } from './conditions';
import { playTurn, turnAhead } from './day';
import { CHECK_GROUPS, DECLARED, NIGHT_PICKS, SUB_HEXES, SUPPLIES, TRACKS } from './fields';
import { roleOdds } from './odds';
import { REFERENCE } from './reference';
import { ROLES } from './roles';
import { nightOf } from './shifts';
import { describeLand } from './terrain';

const STEERING = ['leader', 'guide', 'navigator'];

export const hitDice: RuleSet = defineRuleSet(DECLARED, {
  id: 'hit-dice',
  name: 'HitDice',
  version: 3,
  credit:
    'After the HitDice journey articles on the Open Gateways blog (2013). They leave the dice and most roles without numbers; those are ours.',
  effects: { provisions: [] },
  roles: ROLES,
  checks: CHECK_GROUPS,
  conditions: CONDITIONS.kinds,
  provisions: { food: 'rations' },
  reference: REFERENCE,
  subHexes: SUB_HEXES,
  milesPerHex: ({ tileMiles }) => tileMiles,
  keepsItsMiles: true, // h36
  gridlessSettings: (gridMiles) => (gridMiles === 10 || gridMiles === 30 ? { tileMiles: gridMiles } : {}),
  sizeSetting: 'tileMiles',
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
  supplies: () => SUPPLIES,
  tracks: () => TRACKS,
  harms: ['drained', 'morale', 'daysUnfed'],
  moves: (orders) => orders.activity === 'march',
  usesSubHexes: () => true,
  refuseOrders: () => null,
  partName: (part, orders, settings) =>
    part === 0 && (orders.activity === 'stay' || (settings.fastTravel && orders.activity === 'march'))
      ? null
      : `March Turn ${part + 1}`,
  roleCard,
  choicesAhead,
  progressAhead,
  toldAtOnce: { progress: 'Earned', favors: 'Favors' },
  nightStats: NIGHT_PICKS,
  nightOf,
  seams: { movement: 'progress', turnAhead, isAtCentre },
  describeLand,
  roleOdds,
  playTurn,
});
