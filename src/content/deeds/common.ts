import type { Deed } from '../../engine/runner/events';
import type { CheckWording, DeedBook, Sentences } from '../../engine/text/deeds';

// Words that serve any rule set. A routine sentence claims nothing that only a secret could settle, such as a quiet day.

type Outcomes = Pick<CheckWording, 'good' | 'bad'>;

export const DEEDS: Record<Deed['what'], Sentences> = {
  passedBy: [
    'Something heavy passed in the dark, stopped, and went on. {who} had hidden the camp {camp}, and that saved everyone.',
    'By morning there were signs that something had circled, and given up. It never found the camp that {who} hid {camp}.',
    'Something came close enough to be heard breathing. Thanks to {who}, who hid the camp {camp}, it came no closer.',
    'Eyes shone at the edge of the dark, and turned away. {who} had chosen well, to camp {camp}.',
    'Everyone lay awake while something hunted to and fro. It never thought to look {camp}, where {who} had put them.',
    'Nobody had thanked {who} for a cold camp {camp}, until they heard what went by in the night.',
  ],
  ledAround: [
    'Warned by {sign}, {who} led everyone round through {cover}. Whatever was waiting is waiting still.',
    '{who} came back at a crouch, finger to lips. The party lay in {cover} until something had gone by.',
    'The party would have walked straight into something, had {who} not noticed {sign} and turned it aside.',
  ],
  spotted: [
    '{who} saw them coming, and the party had a moment to get ready.',
    'It was {who} who noticed {sign}, and gave the warning in time.',
    'They would have had the party by surprise, but for {who}.',
  ],
  unseen: [
    'Thanks to {who}, the party saw them before they saw it.',
    '{who} had kept everyone so well hidden that the first move was the party’s.',
  ],
  stoodReady: [
    'When trouble came, {who} stood exactly where it least wanted anyone.',
    'Trouble came, and found {who} already in its way.',
  ],
};

export const FORAGING: Outcomes = {
  good: [
    '{who} came back with {food}.',
    'Supper was {food}, thanks to {who}.',
    '{who} vanished for an hour, and turned up grinning with {food}.',
    'Where the others saw nothing, {who} found {food}.',
  ],
  bad: [
    '{who} went after {game}, and came back with scratches.',
    'Something had been there first, and left {who} the husks.',
    '{who} found plenty, and none of it safe to eat.',
    '{who} had {game} almost in hand, and sneezed.',
  ],
};

export const WATCHING: Outcomes = {
  good: [
    'Little got past {who}, not even {sign}.',
    '{who} kept one eye on {cover} all day.',
    '{who} noticed {sign} long before anyone else.',
    'Whenever the others looked up, {who} was already looking.',
  ],
  bad: [
    '{who} admired the view a good deal, and not much else.',
    'Somebody else had to point out {sign} to {who}.',
    '{who} spent the day thinking about supper.',
    'To {who}, one mile looked much like the next.',
  ],
};

export const SCOUTING: Outcomes = {
  good: [
    '{who} slipped ahead through {cover}, quiet as smoke.',
    '{who} kept the party to {cover}, and left hardly a trace.',
    'Twice the others passed {who} in {cover} without knowing.',
  ],
  bad: [
    '{who} went through {cover} like a dropped saucepan.',
    '{who} did what could be done, but a child could follow the party.',
    '{who} signalled for silence, and then tripped.',
  ],
};

export const SEARCHING: Outcomes = {
  good: [
    '{who} quartered the ground like a hound, and missed nothing.',
    '{who} went through {cover} yard by yard, and then went back over the rest.',
  ],
  bad: [
    '{who} searched {cover} twice, and the rest not at all.',
    'The light went before {who} had covered half the ground.',
  ],
};

export const GOING: Outcomes = {
  good: [
    '{who} found a clean line through {going}.',
    '{who} kept up a good pace, in spite of {going}.',
    'With {who} in front, the party hardly noticed {going}.',
    '{who} went by {mark}, and the miles went by.',
  ],
  bad: [
    '{who}’s short cut turned out to be {going}.',
    'Every way that {who} tried led into {going}.',
    '{who} said “not far now” several times, amid {going}.',
    '{who} led on doggedly, through {going}.',
  ],
};

export const STEERING: Sentences = [
  '{who} steered by {mark}, and seemed sure of it.',
  '{who} made a long study of {mark}, and pointed the way.',
  '{who} counted off the miles, going by {mark}.',
  'Asked if this was the way, {who} said something about {mark}.',
];

export const FOUND_THE_WAY: Sentences = [
  'It was {who} who thought again about {mark}, and saw where the party really was.',
  '{who} turned the map round, swore, and set everyone right.',
];

export const RANGING: Sentences = [
  '{who} ranged ahead through {cover}, and came back only to drink.',
  '{who} went on in front, and stopped for a long time over {sign}.',
  'All that the others saw of {who} was a hand, waving them on from {cover}.',
];

/** For one whose roll is a secret, in a role that has no words of its own. */
export const AT_WORK: Sentences = [
  '{who} got on with the work, amid {going}.',
  '{who} did what was asked, and made no fuss of it.',
  '{who} kept at it, with half an eye on {cover}.',
];

/** For a rule set with no words of its own, whose checks and roles have the usual ids. */
export const COMMON: DeedBook = {
  checks: [
    { check: /forag|gather|hunt/, ...FORAGING },
    { check: /watch|look|guard/, ...WATCHING },
    { check: /scout|sneak/, ...SCOUTING },
    { check: /search|explor/, ...SEARCHING },
    { check: /travel|lead|guide|navigat/, ...GOING },
    {
      check: /^/,
      catchAll: true,
      good: ['{who} did well, in spite of {going}.', 'The party had reason to be glad of {who}.'],
      bad: ['It was not {who}’s day.', '{who} tried hard, and blamed {going}.'],
    },
  ],
  roles: { navigator: STEERING, guide: STEERING, leader: STEERING, scout: RANGING },
};
