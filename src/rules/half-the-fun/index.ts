import { defineRuleSet } from '../../engine';
import { hexToKey } from '../../hex/hex';
import { CENTRE, scale } from '../../hex/sub-hex';
import { roleCard } from './cards';
import { choicesAhead } from './choices';
import { kinds } from './conditions';
import { playDay, roleOdds } from './day';
import { EFFECT_FIELDS } from './effects';
import { CHECK_GROUPS, DECLARED, orderFields, PACES, supplies, tracks } from './fields';
import { MILES_PER_HEX } from './numbers';
import { isCentred } from './offset';
import { REFERENCE } from './reference';
import { ROLES } from './roles';
import { describeLand } from './terrain';
import { dawnWithoutClimate } from './weather';

export const halfTheFun = defineRuleSet(DECLARED, {
  id: 'half-the-fun',
  name: 'Half the Fun',
  version: 3,
  credit:
    'After “Getting There is Half the Fun 2.0”, for Pathfinder 1e, which builds on the travel rules of The Angry GM, Wizards of the Coast and Paizo.',
  effects: EFFECT_FIELDS,
  roles: ROLES,
  checks: CHECK_GROUPS,
  conditions: kinds,
  reference: REFERENCE,
  subHexes: 1,
  provisions: { food: 'rations', water: 'water' },
  milesPerHex: () => MILES_PER_HEX,
  keepsItsMiles: true, // p51
  gridlessSettings: () => ({ distance: 'miles' as const }), // p49
  partWay({ believed, memory }) {
    const { offsetQ: q, offsetR: r, offsetIn, offsetOver } = { ...DECLARED.state.public, ...memory.public };
    return offsetIn === hexToKey(believed) ? scale({ q, r }, 1 / offsetOver) : CENTRE;
  },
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
  leftovers: ['offsetQ', 'offsetR', 'offsetOver'],
  ways: PACES.map(({ value, label }) => ({ label, values: { pace: value } })),
  hurry: { value: 'forced-march', label: 'a forced march every day' },
  wornOut: 'someone is fatigued, exhausted or ill',
  orders: orderFields,
  supplies,
  tracks,
  harms: ['nonlethal', 'daysUnfed', 'daysDry'],
  moves: (orders) => orders.activity === 'travel',
  refuseOrders: ({ activity, pace }) =>
    activity === 'explore' && pace === 'fast'
      ? 'A party cannot explore at a fast pace. Choose slow or normal.'
      : null,
  usesSubHexes: () => false,
  partName: () => null,
  roleCard,
  choicesAhead,
  dawnWithoutClimate,
  seams: {
    movement: 'miles',
    turnAhead: ({ numbers, hexMiles }, { travel }) => ({
      turns: 1,
      // A pace die or a forced march can add one.
      hexes: Math.ceil(((numbers.travel[travel].hexes + 1) * MILES_PER_HEX) / hexMiles),
      endsDay: true,
    }),
    isAtCentre: isCentred,
  },
  describeLand,
  roleOdds,
  playTurn: playDay,
});
