import type { RuleSet } from '../../engine/rule-set';

/** The rule behind each total, by the number that docs/half-the-fun.md gives it. */
export const REFERENCE: RuleSet['reference'] = {
  P6: [
    'The day',
    'Weather comes first, then orders and roles. The Navigator’s check, any exploring and the day’s encounters are settled before the distance. Foraging, the camp’s encounters and rest end the day. A day is one 12-mile hex on foot or by cart, and two by mount or boat.',
  ],
  P5: [
    'Danger and DCs',
    'Each hex has a Danger from 0 to 5, a Navigation DC and a Resource DC. Its exploration DC is 2, plus 5 for each point of Danger, plus the party’s average level.',
  ],
  P25: [
    'Modifiers',
    'A slow pace is +4 to navigate, watch and scout, and a fast one −4 to navigate and watch. A normal pace is −4 to forage and explore; a fast one bars both, and scouting. Poor visibility is −4 for the Watch and the Navigator, and darkness −8. Navigation tools are +4.',
  ],
  P8: [
    'Weather',
    'A d20 sets the weather: 1–16 fair, 17–19 difficult, 20 extreme. In extreme weather walkers are fatigued, and exhausted unless they make a DC 10 Fortitude save.',
  ],
  P11: ['Slow pace', 'At a slow pace, a 1 or 2 on a d4 costs a hex (6 miles, when counting miles).'],
  P12: [
    'Fast pace',
    'At a fast pace, a 3 or 4 on a d4 adds a hex (6 miles, when counting miles). An inspired party needs only a 2.',
  ],
  P14: [
    'Navigating',
    'The Navigator’s secret Survival check faces the Navigation DC, unless the party follows a road, trail or river. After a miss a d6 chooses each hex entered, until a later pass shows where the party is.',
  ],
  P15: [
    'Foraging',
    'The Forager’s Survival check faces the Resource DC where the party camps. A pass feeds and waters everyone.',
  ],
  P16: [
    'Keeping watch',
    'The Watch rolls Perception once for the day. If it meets a foe’s Stealth, the party is not surprised.',
  ],
  P17: [
    'Exploring',
    'Once a day the Watch searches the hex with Survival, or Perception at −5, against the exploration DC. A pass finds whatever is hidden there.',
  ],
  P18: [
    'Inspiration',
    'At a fast pace, Diplomacy against the Navigation DC (10 on a path) makes the extra hex come on a 2, 3 or 4.',
  ],
  P19: [
    'A bard’s performance',
    'A bard’s Perform check against the Navigation DC (10 on a path) gives the other roles +2, and 1 more for every four levels past third.',
  ],
  P20: [
    'Hiding the camp',
    'If the Scout’s Stealth meets the exploration DC, the first camp die that would bring an encounter is thrown again.',
  ],
  P21: [
    'Covering tracks',
    'Foes roll Perception against the Scout’s Stealth, or against 10 with no Scout. If the Scout met the exploration DC, they take the worse of two rolls.',
  ],
  P22: [
    'Surveying',
    'While exploring, the Scout’s Survival check against the exploration DC shows one neighbouring hex’s Danger.',
  ],
  P23: [
    'Blessing',
    'A divine caster’s Knowledge (religion) check against the exploration DC doubles the night’s healing.',
  ],
  P24: [
    'Mapping',
    'While exploring, Profession (cartographer) or Linguistics against the exploration DC records the hex: +5 to navigate and explore there.',
  ],
  P27: [
    'Six encounter dice',
    'Six d6s stand for morning, afternoon, evening, dusk, midnight and predawn. Each at or under the Danger brings an encounter. The last three go by the hex where the party camps.',
  ],
  P28: [
    'Three encounter dice',
    'Three d6s stand for the travel day and the two halves of the night. Each at or under the Danger brings an encounter. The last two go by the hex where the party camps.',
  ],
  P29: [
    'Encounters',
    'An encounter is drawn from the table for the hex. Dice in its text are rolled, and the terrain sets how far off it starts.',
  ],
  P31: [
    'Forced march',
    'A forced march throws the pace die again (at a normal pace, the fast die). Each PC checks Constitution against the exploration DC or is fatigued all the next day.',
  ],
  P33: [
    'Cooking',
    'After a good forage a trained cook may try a recipe. Missing its DC by more than 5 nauseates everyone until dawn.',
  ],
  P34: [
    'Recipes',
    'DC 15 gives 1d8 temporary HP, DC 18 temporary HP equal to level, DC 20 +1 on saves, and DC 25 what the GM says. The benefit lasts for the next day.',
  ],
  P35: [
    'The night watch',
    'In camp one PC, picked at random, is awake. Their Perception is rolled in secret, at −8 after dark unless they can see in it.',
  ],
  P36: [
    'Table entries',
    'An entry can slow the day, mislead the Navigator, call for saves, give food or guidance, or follow the party. It sets the DC of any roll that it calls for.',
  ],
  Aid: ['Aiding', 'A second holder of a role aids the first: reaching 10 in the same check gives +2.'],
  Saves: [
    'Saves',
    'A natural 1 always fails a save, and a natural 20 always passes. Other checks go by the total alone.',
  ],
  Hunger: [
    'Hunger',
    'After three days without food comes a Constitution check each day, from DC 10 and rising by 1. A miss deals 1d6 nonlethal damage and brings fatigue; both stay until the character eats.',
  ],
  Thirst: [
    'Thirst',
    'After 24 hours plus the Constitution score without water comes a Constitution check each hour, from DC 10 and rising by 1. Each miss deals 1d6 nonlethal damage.',
  ],
  Disease: [
    'Disease',
    'Once a disease shows, its bearer saves every day. A miss is one step worse; two passes in a row cure it.',
  ],
};
