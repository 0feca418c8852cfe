import { signed } from '../../dice/notation';
import { capitalised, keysOf, listOf, type Reference } from '../../engine';
import { distanceName } from '../../hex/scale';
import { SUB_HEXES, type T } from './fields';
import { NUMBERS } from './numbers';
import { costScale, inTokens } from './terrain';

/** "+1 die" */
function extra({ dice }: { dice: number }): string {
  return `${signed(dice)} ${Math.abs(dice) === 1 ? 'die' : 'dice'}`;
}

/** Those with the same numbers are named together. */
function terrainWords({ stream, river, ...goings }: T['numbers']['terrain']): string {
  const alike: Record<string, string[]> = {};
  for (const going of keysOf(goings).filter((row) => row in NUMBERS.terrain.rows)) {
    const { cost, difficulty } = goings[going];
    const numbers = `cost ${cost}, ${difficulty === null ? 'cannot fail' : `Difficulty ${difficulty}`}`;
    (alike[numbers] ??= []).push(NUMBERS.terrain.rows[going].label.toLowerCase());
  }
  const rows = Object.entries(alike).map(([numbers, names]) => `${capitalised(listOf(names))}: ${numbers}.`);
  return `${rows.join(' ')} Crossing a stream adds ${stream.cost}, and a river ${river.cost}.`;
}

/** By the numbers that docs/hit-dice.md gives them. */
export const REFERENCE: Reference<T> = {
  Dice: [
    'Hits and Favors',
    ({ settings }) =>
      `Throw a d6 for each Rank, and at least one. A ${settings.hitsFrom} or more is a Hit. Each 6 is also a Favor and brings another die. A check passes when its Hits reach the DR, which is the terrain’s Difficulty unless something says otherwise.`,
  ],
  H38: [
    'March Turns and pushing on',
    ({ numbers }) =>
      `A day is six turns of four hours: three moving, and three in camp. A search is a moving turn that makes no progress. For each moving turn past the third, everyone checks Vitality at DR ${numbers.thresholds.pushOn.value}, and 1 more for each such turn that they have not slept off with two turns of Rest in a day. Each Hit short costs an Energy.`,
  ],
  H39: [
    'Travel',
    ({ settings }) =>
      `The Leader and the Guide roll Travel, and the higher counts. Progress is the slowest speed, +1 for each Hit over the Difficulty, or −2 for each under. On a road or downstream only the Leader’s roll counts: it cannot fail, and Hits over ${settings.roadThreshold} add progress. ${settings.fastTravel ? 'In Fast Travel, one roll serves all three moving turns.' : 'They roll in each moving turn.'}`,
  ],
  H40: [
    'Spending Favors',
    'Favors from both Travel rolls go into one pool, which empties at dawn. The Leader spends each on a point of progress, or keeps it to buy a die on a later check.',
  ],
  H42: [
    'Sub-hexes and tokens',
    (rules) =>
      `A tile is four sub-hexes across, of ${distanceName(rules.hexMiles / SUB_HEXES, rules)} each. Leaving one costs progress, by its terrain or the path followed${costScale(rules) === 1 ? '' : `, times ${inTokens(costScale(rules))} at this scale`}; a stream or river with no bridge adds to that. What is left over stays as tokens. A river with its own DR takes the Guide’s Travel instead, once a turn: a pass is 1 progress across, and 1 for each spare Hit.`,
  ],
  Terrain: ['Costs and Difficulties', ({ numbers }) => terrainWords(numbers.terrain)],
  H45: [
    'Losing ground',
    'Progress below zero counts only upstream, where the craft slips back. Elsewhere it is zero, and the GM may send the party a sub-hex astray.',
  ],
  H24: [
    'Roles',
    'A hero holds one role for the day. A change is free after a turn of rest; otherwise it takes one turn as a Wanderer. The Leader changes only at dawn. The Porter and the Animal Handler are names only.',
  ],
  H26: [
    'Leader',
    'Rolls Travel, settles disputes and faces the land’s features for the party. Makes any check that is called for from an empty role: the Guide’s lore, and the Scout’s, Lookout’s, Defender’s or Guard’s.',
  ],
  H27: [
    'Guide',
    'Rolls Travel beside the Leader, and makes the lore check. A road or a river’s current does the Guide’s work.',
  ],
  H23: [
    'Lore',
    'The Guide rolls Knowledge once a day. It shows the features of each next tile whose Lore DR it reaches, before the party enters.',
  ],
  H28: [
    'Scout',
    'Needs a speed 1 higher than the party’s, or the party slows. Against a threat, a pass gives warning, and no Hits at all springs it.',
  ],
  H29: [
    'Lookout and Defender',
    ({ numbers }) =>
      `A Lookout gives Hunters, Gatherers, Explorers and Wanderers ${extra(numbers.dice.lookout)}, and rolls Perception for a threat that the Scout missed. A Defender who passes is in position when trouble starts.`,
  ],
  H30: [
    'Hunter, Gatherer and Explorer',
    ({ numbers: { game, yields } }) =>
      `They work on the march or in a search. Game is about on a d6 up to ${game.other.on}: up to ${game.rich.on} in forest or Wild land, and ${game.lean.on} in barrens, desert or tundra, where the DR for food is also ${game.lean.harder} higher. A Hunter’s pass is ${yields.hunt.pass} rations and ${yields.hunt.spare} for each spare Hit; a Gatherer’s is ${yields.gather.pass} and ${yields.gather.spare}. No Hits brings an event. An Explorer’s pass finds what is hidden in the tile.`,
  ],
  H31: [
    'Wanderer',
    ({ numbers: { dice } }) =>
      `Takes up any role but Leader or Guide, turn by turn, at ${extra(dice.wanderer)}; at ${extra(dice.restless)} from the day’s third change. Resting is not a change.`,
  ],
  H32: [
    'Navigator and Crew',
    'Afloat, the Navigator replaces the Guide and rolls Boating. The craft sets the speed. It is halved with too few crew; it is 1 higher if most of them pass, and 1 lower if none does.',
  ],
  H33: [
    'Mountaineer and Trailblazer',
    ({ numbers }) =>
      `In their own country, a pass lowers the turn’s Difficulty by 1. A Mountaineer’s also gives everyone ${extra(numbers.dice.roped)} against that turn’s event. A Trailblazer’s also cuts a trail, which costs 1 less from then on.`,
  ],
  H34: [
    'Adviser',
    ({ numbers }) =>
      `A Leader who is replaced must be Adviser for that one day, and gives the new Leader ${extra(numbers.dice.adviser)}.`,
  ],
  H35: [
    'Camp',
    ({ numbers }) =>
      `A hero works at their camp role for one turn of the night and rests for two, unless they pick a role for each turn. Each undisturbed turn of Rest gives a fed hero a Recovery Check, for an Energy a Hit. A Healer’s Hits are extra dice for one who rests in that turn. Each turn of Crafting gains a point a Hit. Hits thrown for a night that is put off are kept for the next such check. Idle hands may rest aboard, or craft at ${extra(numbers.dice.aboard)}.`,
  ],
  H50: [
    'Events',
    ({ numbers: { events, thresholds } }) =>
      `Each turn, camp included, has an event on a d12 up to ${events.usual.faces}; ${events.trail.faces} higher on a trail, and ${events.ancient.faces} higher in Ancient land. Failing Travel by ${thresholds.badMiss.value} or more brings one too. A turn has at most one.`,
  ],
  H15: [
    'Ancient, Blessed and Cursed land',
    ({ numbers: { dice, thresholds } }) =>
      `Ancient land has more events, and gives Explorers ${extra(dice.ancient)}. Blessed land is ${extra(dice.blessed)} on Recovery, and a Sense of ${thresholds.sense.value} notices it. In Cursed land nobody recovers, and some curses drain ${thresholds.curse.value} Energy a night.`,
  ],
  H16: [
    'Mana Spire, Mana Siphon and Wild land',
    ({ numbers: { dice } }) =>
      `A Spire makes spells 1 Energy cheaper, and is ${extra(dice.spire)} for reagents; a Siphon makes them 1 dearer, and is ${extra(dice.siphon)}. Wild land is ${extra(dice.wild)} for Hunters, but any miss by a Scout or Gatherer meets a predator.`,
  ],
  H17: ['Hostile land', 'The Leader’s Battle against the DR keeps the party clear of those who live there.'],
  H18: ['Tainted land', 'If the Leader’s Awe misses the DR, each hero checks Awe or takes a Morale Wound.'],
  H19: [
    'Dangerous land',
    'If the Perception of the Scouts, or of the Leader, misses the DR, each hero checks Perception or comes to harm.',
  ],
  H20: [
    'Difficult land',
    'The Guide’s Perception margin is taken off the DR, and each hero checks Vitality against what is left. Each Hit short costs an Energy.',
  ],
  H21: [
    'Rifts and Portals',
    ({ numbers: { thresholds }, unit }) =>
      `Each day in a Rift tile, a d6 up to ${thresholds.riftOpens.value} throws the party at most ${distanceName(thresholds.riftMiles.value, { unit })} in a random direction; a storm can also scatter it. A Portal stands in one sub-hex and leads to one fixed tile. It may be two-way, or need repair.`,
  ],
  H49: [
    'Sight',
    'The party sees its tile and those around it; two tiles from hills, and three from mountains. It sees mountains from three tiles off.',
  ],
};
