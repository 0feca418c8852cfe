import { defineRuleSet } from '../../engine';
import { isAtCentre } from '../../engine/travel';
import { roleCard } from './cards';
import { choicesAhead } from './choices';
import { describeLand } from './columns';
import { kinds } from './conditions';
import { playTurn, roleOdds } from './day';
import { CHECK_GROUPS, DECLARED, MILES_PER_HEX, SUB_HEXES, SUPPLIES, TRACKS } from './fields';
import { ROW_OF, SKIES } from './numbers';
import { REFERENCE } from './reference';
import { ROLES } from './roles';

export const redHack = defineRuleSet(DECLARED, {
  id: 'red-hack',
  name: 'Red Hack',
  version: 3,
  credit:
    'After “Wilderness Travel Rules Redux” by Valinard, for Red Hack, which descends from David Black’s The Black Hack. The travel table’s numbers are ours.',
  effects: { provisions: [] },
  roles: ROLES,
  checks: CHECK_GROUPS,
  conditions: kinds,
  reference: REFERENCE,
  provisions: { food: 'rations' },
  rowOfTerrain: ROW_OF,
  subHexes: SUB_HEXES,
  milesPerHex: () => MILES_PER_HEX,
  gridlessSettings: () => ({}),
  weathers: SKIES.map(({ value }) => value),
  leftovers: ['weather', 'weatherKind', 'watchesCarried'],
  ways: ROLES.map(({ id, name }) =>
    id === 'leader' ? { label: 'No actions', roles: [id] } : { label: name, roles: ['leader', id] },
  ),
  hurry: { value: 'forced-march', label: 'a forced march every day' },
  wornOut: 'someone bears a Burden or has a fever',
  supplies: () => SUPPLIES,
  tracks: () => TRACKS,
  harms: TRACKS.map(({ value }) => value),
  moves: ({ activity }) => activity !== 'stay',
  usesSubHexes: ({ activity }) => activity === 'explore',
  // r30
  refuseOrders: ({ activity }, { part }) =>
    activity === 'travel' && part
      ? 'Travel takes both of a day’s marching watches. Explore for this one, or stay until dawn.'
      : null,
  partName: (part, { activity }) => (part > 0 || activity === 'explore' ? `Watch ${part + 1}` : null),
  roleCard,
  choicesAhead,
  seams: {
    movement: 'speed in travel mode',
    turnAhead: ({ journey, numbers }, { activity }) => ({
      turns: 1,
      hexes: activity === 'travel' ? 2 : 1,
      endsDay: activity !== 'explore' || (journey.part ?? 0) + 1 >= numbers.exploring.foot.watches,
    }),
    // r35
    isAtCentre: (turn, side) => !turn.journey.memory.public.onSubHexes || isAtCentre(turn, side),
  },
  describeLand,
  roleOdds,
  playTurn,
});
