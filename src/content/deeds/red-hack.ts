import { FORAGING, FOUND_THE_WAY, GOING, RANGING, STEERING } from './common';
import type { DeedBook } from '../../engine/text/deeds';

export const RED_HACK_DEEDS: DeedBook = {
  checks: [
    { check: /^forage\//, ...FORAGING },
    { check: /\/navigation(\/again)?$/, toldBy: 'wayFound', good: FOUND_THE_WAY },
    { check: /\/traversal$/, ...GOING },
    {
      check: /\/traversal\/again$/,
      good: [
        '{who} ran ahead, and found a way round {going}.',
        'The party was bogged in {going} until {who} whistled from a better line.',
      ],
      bad: ['{who} ran twice as far as anyone, and found only more of the same: {going}.'],
    },
    {
      check: /\/hazard\/again$/,
      notable: true,
      good: [
        '{who} threw out an arm just in time. One more step would have been a bad one.',
        '{who} did not like the look of {going}, and took everyone round. It was as well.',
        'The way ahead was a trap, and {who} saw it first.',
      ],
      bad: ['{who} went ahead through {going}, and missed the worst of it until too late.'],
    },
    {
      check: /\/travail\/again$/,
      good: [
        '{who} called a halt {camp}, just before anyone dropped.',
        'It would have been too much, had {who} not made everyone sit down and drink.',
      ],
      bad: ['{who} called halt after halt, and still the day told on everyone.'],
    },
    {
      check: /^strain\//,
      good: ['{who} marched on into the dusk, and could have gone farther.'],
      bad: ['{who} walked the last miles asleep, and will pay for them.'],
    },
  ],
  roles: {
    leader: STEERING,
    scouting: RANGING,
    pathfinding: [
      '{who} ran ahead through {going}, and left markers for the rest.',
      '{who} tried three ways for each that the party took.',
      '{who} was always just in sight, beckoning.',
    ],
    'extra-breaks': [
      '{who} called a halt {camp}, and had everyone’s boots off.',
      '{who} saw to it that everyone drank, thirsty or not.',
      '{who} knew just when the slowest needed to admire the view.',
    ],
  },
};
