import { FORAGING, FOUND_THE_WAY, SCOUTING, SEARCHING, STEERING, WATCHING } from './common';
import type { DeedBook } from '../../engine/text/deeds';

export const HALF_THE_FUN_DEEDS: DeedBook = {
  checks: [
    {
      check: /^/,
      rule: 'Aid',
      good: ['{who} lent a hand, and it made a difference.', '{who} caught what the other had missed.'],
      bad: ['{who} helped, mostly with advice.', '{who} meant well, and got in the way.'],
    },
    { check: /^navigate\//, toldBy: 'wayFound', good: FOUND_THE_WAY },
    { check: /^forage\//, ...FORAGING },
    { check: /^watch\//, ...WATCHING },
    { check: /^explore\//, ...SEARCHING },
    { check: /^sneak\//, ...SCOUTING },
    {
      check: /^camouflage\//,
      good: [
        '{who} hid the camp {camp}, so well that it was hard to find again.',
        'The party slept {camp}, where {who} had brushed out every trace.',
        '{who} tucked the camp away {camp}, and nothing showed at ten paces.',
      ],
      bad: [
        '{who} hid the camp {camp}. The snoring carried for a mile.',
        'The camp that {who} chose, {camp}, looked better hidden by daylight.',
        '{who} settled for a spot {camp}, and hoped.',
      ],
    },
    {
      check: /^survey\//,
      good: ['{who} lay a long while in {cover}, and learnt what lives over the way.'],
      bad: ['{who} went to look at the next stretch of land, and saw only {cover}.'],
    },
    {
      check: /^perform\//,
      good: [
        '{who} made up a song about {going}, and everyone worked the better for it.',
        '{who} told a story that lasted until noon, and nobody felt their feet.',
        'By evening the whole party was humming {who}’s tune.',
      ],
      bad: [
        '{who} sang. After the ninth verse, somebody asked for quiet.',
        '{who} forgot how the story ended.',
        'The wind took {who}’s best song, and nobody asked for it again.',
      ],
    },
    {
      check: /^rally\//,
      good: [
        '{who} coaxed and bullied everyone through {going}.',
        '{who} promised a rest just ahead, all day.',
      ],
      bad: ['{who} called for one more effort, and got a look.', '{who}’s speech went unheard amid {going}.'],
    },
    {
      check: /^bless\//,
      good: [
        '{who} blessed the camp {camp}, and sleep came deep and kind.',
        '{who} said the evening prayer, and old aches let go.',
        'The fire burned steady while {who} prayed, and everyone woke the better.',
      ],
      bad: [
        '{who} prayed, and heard only the wind.',
        '{who} fell asleep halfway through the blessing.',
        '{who} said all the right words, but they were only words tonight.',
      ],
    },
    {
      check: /^map\//,
      good: [
        '{who} paced out {going}, and got it all down in ink.',
        '{who}’s map grew, with a note on {mark}.',
      ],
      bad: ['{who}’s two halves of the map refused to meet.', 'One blot cost {who} a day’s work.'],
    },
    {
      check: /^cook\//,
      good: [
        'Nobody spoke until {who}’s pot was scraped clean.',
        'There was a quarrel over the last of {who}’s cooking.',
      ],
      bad: [
        '{who}’s cooking was eaten in a tactful silence.',
        '{who} says that it was meant to be that colour.',
      ],
    },
    {
      check: /^march\//,
      good: ['{who} marched on into the dusk, and could have gone farther.'],
      bad: ['{who} walked the last miles asleep, and will pay for them.'],
    },
  ],
  roles: {
    navigator: STEERING,
    forager: [
      'There was no need for {who} to look far for supper.',
      '{who} had an easy day of it, for once.',
    ],
  },
};
