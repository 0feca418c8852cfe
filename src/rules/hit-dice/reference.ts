import type { RuleSet } from '../../engine/rule-set';

/** By the numbers that docs/hit-dice.md gives them. */
export const REFERENCE: RuleSet['reference'] = {
  Dice: [
    'Hits and Favors',
    'Throw a d6 for each Rank, and at least one. A 4, 5 or 6 is a Hit. Each 6 is also a Favor and brings another die. A check passes when its Hits reach the DR, which is the terrain’s Difficulty unless something says otherwise.',
  ],
  H38: [
    'March Turns and pushing on',
    'A day is six turns of four hours: three moving, and three in camp. For each moving turn past the third, everyone checks Vitality at DR 2, and 1 more for each earlier such turn since two turns’ rest. Each Hit short costs an Energy.',
  ],
  H39: [
    'Travel',
    'The Leader and the Guide roll Travel, and the higher counts. Progress is the slowest speed, +1 for each Hit over the Difficulty, or −2 for each under. On a road or downstream only the Leader rolls, and cannot fail. Fast Travel rolls once for the day and triples it.',
  ],
  H40: [
    'Spending Favors',
    'Favors from both Travel rolls go into one pool, which empties at dawn. The Leader spends each on a point of progress, or keeps it to buy a die on a later check.',
  ],
  H42: [
    'Sub-hexes and tokens',
    'A tile is four sub-hexes across. Leaving one costs progress, by its terrain or the path followed; a stream or river with no bridge adds to that. What is left over stays as tokens.',
  ],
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
    'Rolls Travel, settles disputes, faces the land’s features for the party, and makes any check that is called for from an empty role.',
  ],
  H27: [
    'Guide',
    'Rolls Travel beside the Leader, and makes the lore check. A road or a river’s current does the Guide’s work.',
  ],
  H23: [
    'Lore',
    'Once a day, the Guide’s Knowledge against the next tile’s Lore DR shows that tile’s features.',
  ],
  H28: [
    'Scout',
    'Needs a speed 1 higher than the party’s, or the party slows. Against a threat, a pass gives warning, and no Hits at all springs it.',
  ],
  H29: [
    'Lookout and Defender',
    'A Lookout gives Hunters, Gatherers, Explorers and Wanderers one more die. A Defender who passes is in position when trouble starts.',
  ],
  H30: [
    'Hunter, Gatherer and Explorer',
    'Game is about on a d6 of 1–3: 1–5 in forest or Wild land, and 1 in barrens, desert or tundra, where the DR for food is also 2 higher. A Hunter’s pass is 2 rations and 2 for each spare Hit; a Gatherer’s is 1 and 1. No Hits brings an event. An Explorer’s pass finds what is hidden in the tile.',
  ],
  H31: [
    'Wanderer',
    'Takes up any role but Leader or Guide, turn by turn, with one die fewer; two fewer from the day’s third change. Resting is not a change.',
  ],
  H32: [
    'Navigator and Crew',
    'Afloat, the Navigator replaces the Guide and the craft sets the speed. It is halved with too few crew; it is 1 higher if most of them pass, and 1 lower if none does.',
  ],
  H33: [
    'Mountaineer and Trailblazer',
    'In their own country, a pass lowers the turn’s Difficulty by 1. A Trailblazer’s pass also cuts a trail, which costs 1 less from then on.',
  ],
  H34: [
    'Adviser',
    'A Leader who is replaced must be Adviser for that one day, and gives the new Leader one more die.',
  ],
  H35: [
    'Camp',
    'Guards take the camp turns in rotation. A fed hero with an undisturbed resting turn makes a Recovery Check, for an Energy a Hit. A Healer’s Hits are extra dice for one patient. Crafting gains a point a Hit. Idle hands may rest or craft aboard.',
  ],
  H50: [
    'Events',
    'Each turn, camp included, has an event on a d12 of 1; on a 2 as well on a trail or in Ancient land. Failing Travel by 2 or more brings one too. A turn has at most one.',
  ],
  H15: [
    'Ancient, Blessed and Cursed land',
    'Ancient land has more events, and an extra die for Explorers. Blessed land is an extra die on Recovery, and a Sense of 5 notices it. In Cursed land nobody recovers.',
  ],
  H16: [
    'Mana Spire, Mana Siphon and Wild land',
    'A Spire makes spells 1 Energy cheaper, and is an extra die for reagents; a Siphon makes them 1 dearer, and is two dice fewer. Wild land is an extra die for Hunters, but any miss by a Scout or Gatherer meets a predator.',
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
    'Each day in a Rift tile, a d6 of 1 or 2 throws the party 1d6 sub-hexes in a random direction. A Portal leads to one fixed tile, unless it is broken.',
  ],
  H49: [
    'Sight',
    'The party sees its tile and those around it; two tiles from hills, and three from mountains. It sees mountains from three tiles off.',
  ],
};
