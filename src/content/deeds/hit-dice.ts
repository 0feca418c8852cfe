import { GOING, RANGING, SCOUTING, SEARCHING } from './common';
import type { DeedBook } from '../../engine/text/deeds';

export const HIT_DICE_DEEDS: DeedBook = {
  checks: [
    { check: /^travel\//, ...GOING },
    { check: /^scout\//, ...SCOUTING },
    { check: /^explore\//, ...SEARCHING },
    {
      check: /^hunt\//,
      good: [
        '{who} lay still in {cover}, and came back with {game}.',
        'One throw, and {who} had {game} for the pot.',
        '{who} caught up late, muddy, and carrying {game}.',
      ],
      bad: ['{who} stalked {game} for an hour, and then the wind turned.', '{who} missed {game} by a hair.'],
    },
    {
      // It may be for food or for reagents.
      check: /^gather\//,
      good: [
        '{who} poked about in {cover}, and came back with full pockets.',
        '{who} kept stopping to pick things, and every one was worth having.',
        'Amid {going}, {who} found just what the party was after.',
      ],
      bad: [
        '{who} turned over half of {cover} for nothing.',
        'Something had been there first, and left {who} the husks.',
      ],
    },
    {
      check: /^lore\//,
      good: [
        '{who} remembered what an old traveller once said of the land ahead.',
        '{who} knew a rhyme about the land ahead, and it held good.',
      ],
      bad: [
        'The name of the land ahead was on the tip of {who}’s tongue.',
        '{who} had heard of the land ahead, but not much.',
      ],
    },
    {
      check: /^clear\//,
      good: [
        '{who} went first through {going}, and made a way for the rest.',
        'Behind {who}, even {going} made easy walking.',
      ],
      bad: ['{who} fought {going}, and came off worse.'],
    },
    {
      check: /^crew\//,
      good: ['{who} pulled a long, even stroke.', '{who} had the craft running sweetly.'],
      bad: ['{who} caught a crab, and soaked everyone.', '{who} was always half a stroke behind.'],
    },
    {
      check: /^ford-/,
      good: ['{who} sounded the river with a pole, and found footing.'],
      bad: ['{who} went in up to the neck, and came back.'],
    },
    {
      check: /^endure\//,
      good: ['{who} pushed on as if the day had just begun.'],
      bad: ['{who} pushed on, on legs like wet rope.'],
    },
    {
      check: /recover/,
      good: ['{who} slept {camp}, and woke the better for it.', '{who} was asleep before the fire caught.'],
      bad: ['{who} found the one stone in the camp, and lay on it.'],
    },
    {
      check: /heal/,
      good: ['{who} went round with salve and clean linen.'],
      bad: ['{who} could offer little but sympathy.'],
    },
    {
      check: /craft/,
      good: ['{who} bent over the work, and it began to look like something.'],
      bad: ['{who} unpicked as much as was made.'],
    },
  ],
  roles: {
    scout: RANGING,
    'wanderer-scout': RANGING,
    defender: [
      '{who} walked on the side nearest {cover}, with a hand free.',
      '{who} brought up the rear, and often turned round.',
      'At {sign}, {who} loosened a blade.',
    ],
    hunter: [
      '{who} cast about in {cover}, but there was nothing to hunt.',
      '{who} found only old droppings.',
    ],
  },
};
