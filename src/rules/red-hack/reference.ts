import { signed } from '../../dice/notation';
import { counted, type InForce as InForceOf, type Reference } from '../../engine';
import { distanceName } from '../../hex/scale';
import { ATTRIBUTES, SUB_HEXES, type T } from './fields';
import { ALL_COLUMNS, type Column, COLUMNS, NUMBERS, type Row } from './numbers';

type InForce = InForceOf<T>;

const TEST =
  'A d20 passes if it is no higher than the score, and over any hidden difficulty. A 20 always passes and a 1 always fails.';

/** "the leader’s DEX +6" */
function score({ settings, numbers }: InForce, column: Column): string {
  const bonus = settings.harshTravel ? 0 : numbers.bonuses[column].bonus;
  return `the leader’s ${ATTRIBUTES[COLUMNS[column].attribute]}${bonus ? ` ${signed(bonus)}` : ''}`;
}

/** r16 */
function partyRoll({ settings }: InForce, attribute: string): string {
  return settings.ownHazardDice
    ? `Everyone tests ${attribute}, and the lowest failed roll`
    : `One d20 is read against everyone’s ${attribute}, and the lowest score that fails`;
}

function speed({ numbers }: InForce, row: keyof InForce['numbers']['speed']): string {
  return signed(numbers.speed[row].change);
}

function price(inForce: InForce, row: keyof InForce['numbers']['speed']): string {
  return inForce.numbers.speed[row].change === 0 ? 'It costs no speed.' : `Speed ${speed(inForce, row)}.`;
}

function rowWords({ numbers }: InForce, row: Row): string {
  const cells = numbers.terrain[row];
  const checks = ALL_COLUMNS.flatMap((id) => (cells[id] === null ? [] : `${COLUMNS[id].label} ${cells[id]}`));
  return `${checks.join(', ') || 'No checks'}. Speed ${cells.fast} or ${cells.slow}. Forage ${cells.forage}.`;
}

const TERRAIN_ROWS: Reference<T> = Object.fromEntries(
  (Object.keys(NUMBERS.terrain.rows) as Row[]).map((row) => [
    `terrain/${row}`,
    [NUMBERS.terrain.rows[row].label, (rules) => rowWords(rules, row)],
  ]),
);

/** By the numbers that docs/red-hack.md gives them. */
export const REFERENCE: Reference<T> = {
  Test: [
    'Tests',
    `${TEST} Each point of score past 19 lowers the difficulty by one. With disadvantage, two dice must both pass.`,
  ],
  R2: [
    'The travel roll',
    (rules) =>
      `The leader throws one d20. Its last digit turns the weather, and the whole face is tested against each column of the travel table. ${TEST} A d6 then settles whether the party reaches the next hex, ${distanceName(rules.hexMiles, rules)} on.`,
  ],
  R3: [
    'Weather',
    'A last digit of 1–3 is inclement; after bad weather it is a storm on a 1, on a 2 outside summer, and on a 3 in winter. A 4 is inclement in winter, and a 6 clement in summer; otherwise 4–6 change nothing. 7–10 are clement. Any other result ends a storm.',
  ],
  R5: [
    'Kinds of weather',
    'A kind is drawn by the season, and by the region’s climate or else the land. It tends to follow from yesterday’s, and the GM can change it. Fog shortens sight. Where the land has a Travail, heat makes it heatstroke and snow makes it frostbite.',
  ],
  R7: [
    'Hazard',
    (rules) =>
      `Tested on ${score(rules, 'hazard')}. A miss brings the land’s own danger, or one of the GM’s invention.`,
  ],
  R8: [
    'Sinkhole, falling tree, crevasse',
    (rules) => `The drop is 1d3×10 feet. ${partyRoll(rules, 'WIS')} suffers. A 1 catches everyone.`,
  ],
  R9: ['Precipice', 'In mountains: a climb of 2d6×10 feet, or a way around that costs 1d4 speed.'],
  R10: [
    'Poison',
    (rules) => `In jungle or desert. ${partyRoll(rules, 'DEX')} saves on CON or goes to the downed table.`,
  ],
  R11: [
    'Mire',
    'In swamp everyone tests STR. Those who fail are stuck, with any pack animals, and may sink. Unless they are pulled free, the party goes no farther that day.',
  ],
  R12: [
    'Travail',
    (rules) =>
      `Tested on ${score(rules, 'travail')}. A miss brings cold, heat or fever, by the weather or the land.`,
  ],
  R13: [
    'Frostbite',
    'In snow, or in mountains outside summer, everyone tests CON or takes a Privation: a Burden, and −2 DEX and STR until a day’s rest.',
  ],
  R14: [
    'Heatstroke',
    'In heat or desert everyone tests CON, or takes a Privation: a Burden, and −2 INT and CON until a day’s rest.',
  ],
  R15: ['Catching fever', (rules) => `In swamp or jungle. ${partyRoll(rules, 'CON')} sickens.`],
  R16: [
    'Swamp fever',
    'The patient has disadvantage on attack, defence and skills, and each day saves on CON or loses 1d4 of it. On a 1, companions save or catch it. At CON 0 the GM says whether they are down or dead. After two passes, the disadvantage is on STR, DEX and CON until the lost CON is back, at 1d6 for each week of rest.',
  ],
  R17: [
    'Supplies',
    (rules) =>
      `Tested on ${score(rules, 'supplies')}. A miss spoils a ration for each mouth, or two on a natural 1. A day unfed is a Burden.`,
  ],
  R18: [
    'Traversal and speed',
    (rules) =>
      `Tested on ${score(rules, 'traversal')}: a pass takes the table’s higher speed. Mounts double it; a cart or a load halves it. Then: road ${speed(rules, 'road')}, inclement weather ${speed(rules, 'inclement')}, storm ${speed(rules, 'storm')}. Carrying someone on foot halves what is left.`,
  ],
  R19: [
    'Navigation',
    (rules) =>
      `Tested in secret on ${score(rules, 'navigation')}; a road passes it. After a miss the party enters the hex to the left or right of the one it meant. The next pass shows where it is.`,
  ],
  R20: [
    'Encounters',
    (rules) =>
      `Tested in secret on ${score(rules, 'encounter')}. Sight is 120 feet: halved for each of night, fog, storm and forest or jungle, and doubled for each of clement weather and plains or desert, from 15 to 480.`,
  ],
  R21: [
    'Encounters by sub-hex',
    ({ settings }) =>
      `This option is ${settings.subHexEncounters ? 'on' : 'off'}. With it, a d20 counts out from the hex’s centre in a spiral to pick the sub-hex whose table is used. A 20 is something special, or the main terrain.`,
  ],
  R25: [
    'Moving',
    'Speed is a chance in six. At 6 or more the party moves without a roll and spends 6; the leader may go on with the rest, after another travel roll. Otherwise it moves on a d6 at or under its speed, and the day ends.',
  ],
  Forced: [
    'Forced march',
    ({ numbers }) =>
      `One more travel roll and d6, at the day’s speed but at most 5; when exploring, any more than ${counted(numbers.exploring.foot.watches, 'watch', 'watches')}. Everyone tests CON or takes an Exhaustion Burden, which a day’s rest lifts.`,
  ],
  R26: [
    'Watches',
    'A day has six watches, and a d6 picks an encounter’s. The last two are the night, in four shifts; a night encounter comes where the party camps. One shift still allows full sleep; with fewer than four PCs a shift goes empty or someone takes an Exhaustion Burden.',
  ],
  R27: [
    'Foraging',
    (rules) =>
      `The ablest forager tests WIS against the land; by the orders, the leader can be one. ${price(rules, 'foraging')} ${TEST} A pass saves the day’s rations, and a passing die of 10 or more also cancels any loss of supplies.`,
  ],
  R28: [
    'Extra Breaks',
    (rules) =>
      `A second d20 is read against Travail, on the leader’s CON. Either die passing is enough. By the orders, the leader can call them. ${price(rules, 'extra-breaks')} ${TEST}`,
  ],
  R29: [
    'Pathfinding',
    (rules) =>
      `A helper who is much faster than the rest throws a second d20 against Traversal and Navigation, on their own scores. ${price(rules, 'pathfinding')} ${TEST}`,
  ],
  R30: [
    'Scouting',
    (rules) =>
      `A helper throws a second d20 against Hazard and Encounter, on their own scores. ${price(rules, 'scouting')} ${TEST}`,
  ],
  R32: [
    'Exploring',
    ({ numbers: { exploring }, hexMiles, unit }) =>
      `The party crosses ${counted(exploring.foot.rate, 'sub-hex', 'sub-hexes')} of ${distanceName(hexMiles / SUB_HEXES, { unit })} in a watch, for ${counted(exploring.foot.watches, 'watch', 'watches')} a day, in any weather. Mounts double that; a cart or load halves it, and mountain, swamp or jungle halves it again. For each, a d6 picks the one column that the leader tests, or none on a 6. ${TEST} A hex’s town and hidden sites are at its centre.`,
  ],
  R6: [
    'The terrain table',
    'A d20 must be over the land’s difficulty, given below; a column that is left out has no check. Traversal picks the speed. Phones show the usual numbers, which the GM may have changed.',
  ],
  ...TERRAIN_ROWS,
};
