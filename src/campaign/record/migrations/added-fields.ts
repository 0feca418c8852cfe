// The fields that format 3 adds, by rule set.

export const ADDED_STATS: Record<string, object> = {
  'half-the-fun': { hitPoints: null },
  'hit-dice': { campTurn4: 'usual', campTurn5: 'usual', campTurn6: 'usual' },
};
export const ADDED_ORDERS: Record<string, object> = {
  'red-hack': { leaderForages: false, leaderRests: false },
  'hit-dice': { turnsToday: 3 },
};
