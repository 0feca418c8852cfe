/** The rule behind each total, by the number that docs/half-the-fun.md gives it. */
export const REFERENCE: Readonly<Record<string, string>> = {
  P8: 'A d20 sets the weather: 1–16 fair, 17–19 difficult, 20 extreme. In extreme weather walkers are fatigued, and exhausted unless they make a DC 10 Fortitude save.',
  P11: 'At a slow pace, a 1 or 2 on a d4 costs a hex (6 miles, when counting miles).',
  P12: 'At a fast pace, a 3 or 4 on a d4 adds a hex (6 miles, when counting miles). An inspired party needs only a 2.',
  P14: 'The Navigator’s secret Survival check faces the Navigation DC, unless the party follows a road, trail or river. After a miss a d6 chooses each hex entered, until a later pass shows where the party is.',
  P15: 'The Forager’s Survival check faces the Resource DC where the party camps. A pass feeds and waters everyone.',
  P16: 'The Watch rolls Perception once for the day. If it meets a foe’s Stealth, the party is not surprised.',
  P17: 'Once a day the Watch searches the hex with Survival, or Perception at −5, against the exploration DC. A pass finds whatever is hidden there.',
  P18: 'At a fast pace, Diplomacy against the Navigation DC (10 on a path) makes the extra hex come on a 2, 3 or 4.',
  P19: 'A bard’s Perform check against the Navigation DC (10 on a path) gives the other roles +2, and 1 more for every four levels past third.',
  P20: 'If the Scout’s Stealth meets the exploration DC, the first camp die that would bring an encounter is thrown again.',
  P21: 'Foes roll Perception against the Scout’s Stealth, or against 10 with no Scout. If the Scout met the exploration DC, they take the worse of two rolls.',
  P22: 'While exploring, the Scout’s Survival check against the exploration DC shows one neighbouring hex’s Danger.',
  P23: 'A divine caster’s Knowledge (religion) check against the exploration DC doubles the night’s healing.',
  P24: 'While exploring, Profession (cartographer) or Linguistics against the exploration DC records the hex: +5 to navigate and explore there.',
  P27: 'Six d6s stand for morning, afternoon, evening, dusk, midnight and predawn. Each at or under the Danger brings an encounter. The last three go by the hex where the party camps.',
  P28: 'Three d6s stand for the travel day and the two halves of the night. Each at or under the Danger brings an encounter. The last two go by the hex where the party camps.',
  P29: 'An encounter is drawn from the table for the hex. Dice in its text are rolled, and the terrain sets how far off it starts.',
  P31: 'A forced march throws the pace die again (at a normal pace, the fast die). Each PC checks Constitution against the exploration DC or is fatigued all the next day.',
  P33: 'After a good forage a trained cook may try a recipe. Missing its DC by more than 5 nauseates everyone until dawn.',
  P34: 'A recipe’s benefit lasts for the next day.',
  P35: 'In camp one PC, picked at random, is awake. Their Perception is rolled in secret, at −8 after dark unless they can see in it.',
  P36: 'The table entry sets this roll.',
  Aid: 'A second holder of a role aids the first: reaching 10 in the same check gives +2.',
  Saves:
    'A natural 1 always fails a save, and a natural 20 always passes. Other checks go by the total alone.',
  Hunger:
    'After three days without food comes a Constitution check each day, from DC 10 and rising by 1. A miss deals 1d6 nonlethal damage and brings fatigue; both stay until the character eats.',
  Thirst:
    'After 24 hours plus the Constitution score without water comes a Constitution check each hour, from DC 10 and rising by 1. Each miss deals 1d6 nonlethal damage.',
  Disease:
    'Once a disease shows, its bearer saves every day. A miss is one step worse; two passes in a row cure it.',
};
