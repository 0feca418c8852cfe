import type { Who } from '../world/tables';

// No line has a subject or a finite verb, so that each fits one creature or twenty, on land or afloat.

interface ByHour {
  always: string[];
  day: string[];
  night: string[];
}

/** From the worst for the party to the best. */
type Reactions = [string, string, string, string, string];

interface Manners {
  /** For an entry that only names them. */
  doing: ByHour;
  /** For one that says what they do: these go with anything. */
  besides: ByHour;
  /** Those who can be a threat are never friendly at first, and the rest never attack unprovoked. */
  threat: Reactions;
  harmless: Reactions;
}

export const MANNERS: Record<Exclude<Who, 'nobody'>, Manners> = {
  people: {
    doing: {
      always: [
        'Tending a fresh wound',
        'Hunting for something dropped, and valuable',
        'Hiding from someone worse',
        'Waiting for someone who is late',
        'Mending broken gear, badly',
        'Hauling a load that is too heavy',
        'Mourning a companion',
        'Lost, and not admitting it',
      ],
      day: [
        'Stopped for a meal',
        'Following someone’s trail',
        'Hurrying home with news',
        'Drying out soaked belongings',
        'Spying out the way ahead',
        'Gathering food, with little to show',
      ],
      night: [
        'Looking for a safe place to sleep',
        'Moving by night, so as not to be seen',
        'Calling a name into the dark',
        'Creeping closer to see who is there',
        'Trying to relight a lantern',
        'Getting rid of something before dawn',
      ],
    },
    besides: {
      always: [
        'hungrier than pride will admit',
        'hiding a fresh hurt',
        'listening for someone behind',
        'half sure of having met one of the party before',
        'much taken with one piece of the party’s gear',
        'starved of news',
        'shaken by something seen yesterday',
      ],
      day: ['anxious to be done before dark', 'with an eye on the weather', 'worn out by an early start'],
      night: ['badly short of sleep', 'afraid of something else in the dark', 'anxious to be done by dawn'],
    },
    threat: [
      'Hostile: spoiling for it, and one wrong word is enough',
      'Overbearing: pushing to see what the party will give up',
      'Wary: weighing the odds before going further',
      'Half-hearted: open to a bargain or a good story',
      'Reluctant: glad of any way out that saves face',
    ],
    harmless: [
      'Prickly: quick to take offence',
      'Guarded: giving nothing until given something',
      'Civil: ready to deal fairly',
      'Warm: free with news of the way ahead',
      'Trusting: ready to share a secret, and to remember a kindness',
    ],
  },
  beasts: {
    doing: {
      always: [
        'Feeding',
        'Guarding young',
        'Nursing a wound',
        'Fleeing something larger',
        'Following a scent',
        'Tangled in someone’s lost rope',
        'Driving off a rival',
      ],
      day: ['Dozing in the open', 'Grooming', 'On the move to new feeding grounds', 'Lying up until dusk'],
      night: [
        'Circling just out of sight',
        'Nosing toward the party’s food',
        'Calling, and being answered',
        'Startled out of sleep',
      ],
    },
    besides: {
      always: [
        'thin from a bad season',
        'marked by an old snare',
        'with young not far off',
        'unused to the smell of people',
        'troubled by a half-healed bite',
      ],
      day: ['plagued by flies', 'a long way from shelter', 'restless at a change in the weather'],
      night: ['bolder for the dark', 'dazzled by any light', 'alert to something else out there'],
    },
    threat: [
      'Savage: not to be scared off until hurt',
      'Bold: ready to go for whoever runs or stands alone',
      'Testing: put off by a party that stands together',
      'Distractible: easily drawn off with food',
      'Skittish: ready to bolt at fire or a great noise',
    ],
    harmless: [
      'Frantic: likely to hurt whoever comes close',
      'Nervous: startled by any quick move',
      'Watchful: calm while given room',
      'Curious: drawn to the packs',
      'Gentle: won over by a little food',
    ],
  },
  uncanny: {
    doing: {
      always: [
        'Going over and over the same ground',
        'Guarding something long since gone',
        'Drawn toward warmth',
        'Searching without rest',
        'Gathering small things into a heap',
        'Obeying a call from far away',
      ],
      day: ['Keeping out of the light', 'Motionless, and easy to mistake', 'Sluggish, and just stirring'],
      night: ['Newly risen', 'Making for the nearest light', 'Following an old way, as on every night'],
    },
    besides: {
      always: [
        'fixed on one of the party above the rest',
        'unable to go far from this place',
        'shy of cold iron',
        'making every animal uneasy',
        'leaving no trace behind',
      ],
      day: ['weaker in the daylight', 'casting the wrong shadow', 'with every bird gone quiet'],
      night: ['stronger for the dark', 'making every flame burn low', 'bound to be gone by dawn'],
    },
    threat: [
      'Relentless: following even a party that flees',
      'Jealous: roused by any step closer',
      'Intent: slow to turn on those who do not interfere',
      'Hesitant: checked by a bold front or a holy sign',
      'Fading: easily left behind',
    ],
    harmless: [
      'Baleful: sure to repay any slight',
      'Exacting: wanting everything done in the proper form',
      'Remote: hard to read, and slow to respond',
      'Fascinated: unwilling to let the party go',
      'Well disposed: sure to repay any kindness',
    ],
  },
  creatures: {
    doing: {
      always: [
        'Nursing a wound',
        'Guarding this spot',
        'Fleeing something worse',
        'Searching for something',
        'Fresh from a fight',
        'On the way back to a lair',
      ],
      day: ['Resting out of sight', 'Crossing the party’s way', 'Watching from a distance'],
      night: ['Prowling', 'Drawn by the party’s noise', 'Circling in the dark'],
    },
    besides: {
      always: ['hiding a fresh hurt', 'a long way from home', 'fixed on one of the party above the rest'],
      day: ['in no hurry', 'restless at a change in the weather'],
      night: ['bolder for the dark', 'alert to something else out there'],
    },
    threat: [
      'Hostile: ready to strike first',
      'Menacing: pushing to see whether the party gives way',
      'Wary: weighing the odds',
      'Half-hearted: easily bought off or drawn away',
      'Reluctant: ready to back off if given room',
    ],
    harmless: [
      'Touchy: easily provoked',
      'Guarded: keeping a distance',
      'Calm: taking the party as it comes',
      'Curious: coming closer',
      'Friendly: glad of the company',
    ],
  },
};
