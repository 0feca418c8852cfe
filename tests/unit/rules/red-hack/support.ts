import { redHack } from '../../../../src/rules/red-hack';
import { playDay, type Scenario } from '../../support/day';

export const LEADER = { role: 'leader', stats: { str: 14, dex: 13, con: 11, int: 10, wis: 15, cha: 9 } };

/** Unless told otherwise, d20s show 10, which this leader passes everywhere, and other dice 1. */
export const day = (scenario: Scenario = {}) =>
  playDay({ ruleSet: redHack, party: [LEADER], chance: (sides) => (sides === 20 ? 10 : 1), ...scenario });

export const landings = (played) => played.events.filter(({ kind }) => kind === 'landing');

export const fevered = (id: string, tracks = {}) => ({
  [id]: { conditions: [{ id: 'fever', kind: 'fever', name: 'Swamp fever', days: null }], tracks },
});
