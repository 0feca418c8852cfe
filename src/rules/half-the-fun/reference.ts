import { signed } from '../../dice/notation';
import { counted, type InForce as InForceOf, type Reference } from '../../engine';
import { distanceName } from '../../hex/scale';
import { PACES, type T } from './fields';
import { MILES_PER_HEX } from './numbers';
import { recipeWords } from './sentences';
import { areaOf } from './today';

type InForce = InForceOf<T>;

/** "slow +4, normal +0, fast barred" */
function byPace({ numbers }: InForce, column: keyof T['numbers']['paces']['slow']): string {
  return PACES.map(({ value }) => {
    const amount = numbers.paces[value][column];
    return `${value} ${amount === null ? 'barred' : signed(amount)}`;
  }).join(', ');
}

function byDanger({ numbers }: InForce, column: 'encounter' | 'exploration'): string {
  return `${Object.values(numbers.danger)
    .map((row) => row[column])
    .join(', ')} for Danger 0 to 5`;
}

function countsHexes({ settings, hexMiles }: InForce): boolean {
  return settings.distance === 'hexes' && hexMiles === MILES_PER_HEX;
}

/** So many of the author's hexes. */
function span(rules: InForce, hexes: number): string {
  return countsHexes(rules) ? counted(hexes, 'hex', 'hexes') : distanceName(hexes * MILES_PER_HEX, rules);
}

const paceStep = (rules: InForce): string => span(rules, rules.settings.distance === 'miles' ? 0.5 : 1);
const bonus = ({ numbers }: InForce, row: keyof T['numbers']['modifiers']): string =>
  signed(numbers.modifiers[row].amount);
const target = ({ numbers }: InForce, row: keyof T['numbers']['targets']): number =>
  numbers.targets[row].amount;
const encounterDice =
  (dice: string, inCamp: string) =>
  (rules: InForce): string =>
    `${dice} Each brings an encounter at or under ${byDanger(rules, 'encounter')}. Daytime goes by the worst Danger on the way, and the last ${inCamp} by where the party camps.`;

/** The rule behind each total, by the number that docs/half-the-fun.md gives it. */
export const REFERENCE: Reference<T> = {
  P6: [
    'The day',
    (rules) => {
      const { foot, cart, mount, boat } = rules.numbers.travel;
      return `${rules.settings.weather ? 'Weather comes first, then orders and roles' : 'Orders and roles come first'}. The Navigator’s check, any exploring and the day’s encounters are settled before the distance. Foraging, the camp’s encounters and rest end the day. A day is ${span(rules, foot.hexes)} on foot, ${span(rules, cart.hexes)} by cart, ${span(rules, mount.hexes)} mounted and ${span(rules, boat.hexes)} by boat.`;
    },
  ],
  P5: [
    'Danger and DCs',
    (rules) =>
      `Each ${areaOf(rules)} has a Danger, a Navigation DC and a Resource DC. Its exploration DC is the party’s average level plus ${byDanger(rules, 'exploration')}.`,
  ],
  P25: [
    'Modifiers',
    (rules) =>
      `Navigate and watch: ${byPace(rules, 'alert')}. Scout: ${byPace(rules, 'scout')}. Forage: ${byPace(rules, rules.settings.generousForaging ? 'generous' : 'forage')}. Explore: slow ${bonus(rules, 'slowSearch')}, normal ${bonus(rules, 'search')}, fast barred. Poor visibility is ${bonus(rules, 'poor')} for the Watch and the Navigator, and darkness ${bonus(rules, 'dark')}. Navigation tools are ${bonus(rules, 'tools')}.`,
  ],
  P8: [
    'Weather',
    ({ settings, numbers }) => {
      const {
        d20: { difficult, extreme, dc },
        cold,
        hot,
      } = numbers.weather;
      return settings.weather
        ? `A d20 sets the weather: difficult from ${difficult}, and extreme from ${extreme}. In extreme weather walkers are fatigued, and exhausted unless they make a DC ${dc} Fortitude save. In a cold region the two begin at ${cold.difficult} and ${cold.extreme}, and in a hot one at ${hot.difficult} and ${hot.extreme}.`
        : 'The weather is not rolled in this campaign.';
    },
  ],
  P11: [
    'Slow pace',
    (rules) => `At a slow pace, a d4 under ${rules.numbers.paces.slow.needs} costs ${paceStep(rules)}.`,
  ],
  P12: [
    'Fast pace',
    (rules) =>
      `At a fast pace, a d4 of ${rules.numbers.paces.fast.needs} or more adds ${paceStep(rules)}. An inspired party needs only a ${target(rules, 'inspired')}.`,
  ],
  P14: [
    'Navigating',
    (rules) =>
      `The Navigator’s secret Survival check faces the highest Navigation DC on the day’s way, unless the party follows a road, trail or river. After a miss a d6 chooses the direction for each ${rules.settings.distance === 'miles' || rules.hexMiles < MILES_PER_HEX ? distanceName(Math.max(MILES_PER_HEX, rules.hexMiles), rules) : 'hex entered'}, until a later pass shows where the party is.`,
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
    (rules) =>
      rules.settings.exploration
        ? `Once a day the Watch searches the ${areaOf(rules)} with Survival, or Perception at ${bonus(rules, 'standIn')}, against the exploration DC. A pass finds whatever is hidden there.`
        : 'There is no exploring in this campaign.',
  ],
  P18: [
    'Inspiration',
    (rules) =>
      `At a fast pace, Diplomacy against the Navigation DC (${target(rules, 'rally')} on a path) makes the extra distance come on a d4 of ${target(rules, 'inspired')} or more.`,
  ],
  P19: [
    'A bard’s performance',
    (rules) =>
      `A bard’s Perform check against DC ${target(rules, 'perform')} gives the other roles +2, and 1 more for every four levels past third.`,
  ],
  P20: [
    'Hiding the camp',
    'If the Scout’s Stealth meets the exploration DC, the first camp die that would bring an encounter is thrown again.',
  ],
  P21: [
    'Covering tracks',
    (rules) =>
      `Foes roll Perception (${byPace(rules, 'foes')}) against the Scout’s Stealth, or against 10 with no Scout. If the Scout met the exploration DC, they take the worse of two rolls.`,
  ],
  P22: [
    'Surveying',
    (rules) =>
      `While exploring, the Scout’s Survival check against the exploration DC shows one neighbouring ${areaOf(rules)}’s Danger.`,
  ],
  P23: [
    'Blessing',
    (rules) =>
      `A divine caster’s Knowledge (religion) check against the exploration DC doubles the night’s healing, and is ${bonus(rules, 'blessing')} on its saves against disease.`,
  ],
  P24: [
    'Mapping',
    (rules) =>
      `While exploring, Profession (cartographer) or Linguistics against the exploration DC records the ${areaOf(rules)}: ${bonus(rules, 'mapped')} to navigate and explore there.`,
  ],
  P27: [
    'Six encounter dice',
    encounterDice('Six d6s stand for morning, afternoon, evening, dusk, midnight and predawn.', 'three'),
  ],
  P28: [
    'Three encounter dice',
    encounterDice('Three d6s stand for the travel day and the two halves of the night.', 'two'),
  ],
  P29: [
    'Encounters',
    'An encounter is drawn from the land’s table. Dice in its text are rolled, and the terrain sets how far off it starts.',
  ],
  P31: [
    'Forced march',
    'A forced march throws the pace die again (at a normal pace, as if for a fast one). Each PC checks Constitution against the exploration DC or is fatigued all the next day.',
  ],
  P33: [
    'Cooking',
    ({ settings }) =>
      settings.cooking
        ? 'After a good forage a trained cook may try a recipe. Missing its DC by more than 5 nauseates everyone until dawn, so that whoever is awake notices nothing.'
        : 'There is no cooking in this campaign.',
  ],
  P34: [
    'Recipes',
    ({ numbers }) =>
      `${Object.values(numbers.recipes).map(recipeWords).join('. ')}. The benefit lasts for the next day.`,
  ],
  P35: [
    'The night watch',
    (rules) =>
      `In camp one PC, picked at random, is awake. Their Perception is rolled in secret, at ${bonus(rules, 'dark')} after dark unless they can see in it.`,
  ],
  P36: [
    'Table entries',
    'An entry can slow the day, mislead the Navigator, call for saves, give food or guidance, or follow the party. It sets the DC of any roll that it calls for.',
  ],
  Aid: [
    'Aiding',
    (rules) =>
      `A second holder of a role aids the abler one: reaching ${target(rules, 'aid')} in the same check gives ${bonus(rules, 'aid')}.`,
  ],
  Saves: [
    'Saves',
    'A natural 1 always fails a save, and a natural 20 always passes. Other checks go by the total alone.',
  ],
  Hunger: [
    'Hunger',
    (rules) =>
      `After ${counted(target(rules, 'hunger'), 'day')} without food comes a Constitution check each day, from DC ${target(rules, 'privation')} and rising by 1. A miss deals 1d6 nonlethal damage and brings fatigue; both stay until the character eats. Past their hit points, the GM says whether they are down or dead.`,
  ],
  Thirst: [
    'Thirst',
    (rules) =>
      rules.settings.water
        ? `After 24 hours plus the Constitution score without water comes a Constitution check each hour, from DC ${target(rules, 'privation')} and rising by 1. Each miss deals 1d6 nonlethal damage.`
        : 'In this campaign a ration covers water too.',
  ],
  Disease: [
    'Disease',
    (rules) =>
      `Once a disease shows, its bearer saves every day: a miss is a step worse, a pass a step better, and step 0 is cured. Bed rest is ${bonus(rules, 'bedRest')} and a blessing ${bonus(rules, 'blessing')}, and a town may have a healer. At step ${target(rules, 'disease')} the GM says whether they are down or dead.`,
  ],
};
