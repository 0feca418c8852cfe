import type { RuleSet } from '../../engine/rule-set';

/** By the numbers that docs/red-hack.md gives them. */
export const REFERENCE: RuleSet['reference'] = {
  Test: [
    'Tests',
    'A d20 passes if it is over the difficulty and no higher than the score. A 1 always fails and a 20 always passes. Each point of score past 19 lowers the difficulty by one. With disadvantage, two dice must both pass.',
  ],
  R2: [
    'The travel roll',
    'The leader throws one d20. Its last digit turns the weather, and the whole face is tested against each column of the travel table. A d6 then settles whether the party reaches the next 25-mile hex.',
  ],
  R3: [
    'Weather',
    'A last digit of 1–3 is inclement; after bad weather it is a storm on a 1, on a 2 outside summer, and on a 3 in winter. A 4 is inclement in winter, and a 6 clement in summer; otherwise 4–6 change nothing. 7–10 are clement. Any other result ends a storm.',
  ],
  R7: [
    'Hazard',
    'Tested on the leader’s DEX. A miss brings the land’s own danger, or one of the GM’s invention.',
  ],
  R8: [
    'Sinkhole, falling tree, crevasse',
    'The drop is 1d3×10 feet. One d20 is read against everyone’s WIS: of those who fail, the lowest score suffers. A 1 catches everyone.',
  ],
  R9: ['Precipice', 'In mountains: a climb of 2d6×10 feet, or a way around that costs 1d4 speed.'],
  R10: [
    'Poison',
    'In jungle or desert one d20 is read against everyone’s DEX. Of those who fail, the lowest score saves on CON or goes to the downed table.',
  ],
  R11: [
    'Mire',
    'In swamp everyone tests STR. Those who fail are stuck, with any pack animals, and may sink unless rescued.',
  ],
  R12: ['Travail', 'Tested on the leader’s CON. A miss brings cold, heat or fever, by the land.'],
  R13: [
    'Frostbite',
    'In mountains or snow everyone tests CON, or takes a Privation: a Burden, and −2 DEX and STR until a day’s rest.',
  ],
  R14: [
    'Heatstroke',
    'In desert everyone tests CON, or takes a Privation: a Burden, and −2 INT and CON until a day’s rest.',
  ],
  R15: [
    'Catching fever',
    'In swamp or jungle one d20 is read against everyone’s CON. Of those who fail, the lowest score sickens.',
  ],
  R16: [
    'Swamp fever',
    'The patient has disadvantage on attack, defence and skills, and each day saves on CON or loses 1d4 of it. On a 1, companions save or catch it. After two passes, the disadvantage is on STR, DEX and CON until the lost CON is back, at 1d6 for each week of rest.',
  ],
  R17: [
    'Supplies',
    'Tested on the leader’s CHA. A miss spoils a ration for each mouth, or two on a natural 1. A day unfed is a Burden.',
  ],
  R18: [
    'Traversal and speed',
    'Tested on the leader’s STR: a pass takes the table’s higher speed. Mounts double it; a cart or a load halves it. A road adds 2; inclement weather costs 1 and a storm 2.',
  ],
  R19: [
    'Navigation',
    'Tested in secret on the leader’s INT; a road passes it. After a miss the party enters the hex to the left or right of the one it meant. The next pass shows where it is.',
  ],
  R20: [
    'Encounters',
    'Tested in secret on the leader’s WIS. Sight is 120 feet: halved for each of night, fog, storm and forest or jungle, and doubled for each of clement weather and plains or desert, from 15 to 480.',
  ],
  R21: [
    'Encounters by sub-hex',
    'As an option, a d20 counts out from the hex’s centre in a spiral to pick the sub-hex whose table is used. A 20 is something special, or the main terrain.',
  ],
  R25: [
    'Moving',
    'Speed is a chance in six. At 6 or more the party moves without a roll, spends 6, and goes on with the rest after another travel roll. Otherwise it moves on a d6 at or under its speed, and the day ends.',
  ],
  Forced: [
    'Forced march',
    'One more travel roll and d6, at the day’s speed but at most 5; when exploring, any watch past the second. Everyone tests CON or takes an Exhaustion Burden, which a day’s rest lifts.',
  ],
  R26: [
    'Watches',
    'A day has six watches, and a d6 picks an encounter’s. The last two are the night, in four shifts. One shift still allows full sleep; with fewer than four PCs a shift goes empty or someone takes an Exhaustion Burden.',
  ],
  R27: [
    'Foraging',
    'For 2 speed, a helper tests WIS against the land. A pass saves the day’s rations, and a passing die of 10 or more also cancels any loss of supplies.',
  ],
  R28: [
    'Extra Breaks',
    'For 2 speed, a second d20 is read against Travail, on the leader’s CON. Either die passing is enough.',
  ],
  R29: [
    'Pathfinding',
    'A helper who is much faster than the rest throws a second d20 against Traversal and Navigation, on their own scores.',
  ],
  R30: [
    'Scouting',
    'For 1 speed, a helper throws a second d20 against Hazard and Encounter, on their own scores.',
  ],
  R32: [
    'Exploring',
    'The party crosses two 5-mile sub-hexes in a watch, for two watches a day. Mounts double that; a cart or load halves it, and mountain, swamp or jungle halves it again. For each, a d6 picks the one column that the leader tests, or none on a 6. A hex’s hidden sites are found at its centre.',
  ],
};
