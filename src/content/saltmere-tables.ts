import type { Entry, Table } from '../world/tables';
import { event, meeting, threat } from './events/entries';
import { FARMLAND } from './events/lowlands';
import { withId } from './events/ids';
import { withSeenAs } from './events/seen-as';
import { AFLOAT, SETTLED as WAYFARERS, WILD, WOODED } from './events/shared';
import { LAKE, OCEAN } from './events/waters';

const ON_THE_WATER: Entry[] = [
  {
    name: 'Fishing boats',
    who: 'people',
    weight: 3,
    text: '1d4+1 boats are hauling nets, and their crews shout for news.',
  },
  {
    name: 'A shoal',
    weight: 2,
    text: 'The water boils with fish: 2d4 meals for the dipping.',
    effect: { kind: 'provisions', values: {} },
  },
  {
    name: 'Contrary wind',
    weight: 2,
    text: 'The wind swings dead ahead and stays there.',
    effect: { kind: 'slowGoing', values: {} },
  },
  {
    name: 'Wreckers',
    who: 'people',
    weight: 1,
    text: '2d4 oarsmen in a low black boat are closing fast.',
    foes: { stealth: 2, perception: 5 },
  },
  ...AFLOAT,
];

const WATERS: Table = {
  id: 'waters',
  name: 'Open water',
  where: { terrains: ['lake'] },
  entries: [...ON_THE_WATER, ...LAKE],
};

const SEA: Table = {
  id: 'sea',
  name: 'The sea',
  where: { terrains: ['ocean'] },
  entries: [...ON_THE_WATER, ...OCEAN],
};

const WILDS: Table = {
  id: 'wilds',
  name: 'The wilds',
  where: { leastDanger: 2 },
  entries: [
    {
      name: 'The old wyrm',
      who: 'creatures',
      weight: 2,
      text: 'Far off, something with wings like sails is turning slow circles over the peaks.',
      notes: 'It pays the party no heed unless they call attention to themselves.',
      night: { text: 'For a few breaths something vast blots out the stars.' },
    },
    {
      name: 'Briar hounds',
      weight: 3,
      text: '1d4+2 lean hounds with thorns for hackles burst from cover.',
      notes: 'They break off when half are down.',
      foes: { stealth: 8, perception: 6 },
      effect: {
        kind: 'lair',
        values: { dc: 15, holds: 'Their den holds a courier’s bones and a satchel of 3d6×10 silver.' },
      },
    },
    {
      name: 'Low ground',
      weight: 2,
      text: 'The ground turns soft, and the air is close.',
      table: 'low-ground',
    },
    {
      name: 'Broken ground',
      weight: 3,
      text: 'Gullies and fallen timber cut across the way, one after another.',
      effect: { kind: 'slowGoing', values: {} },
      night: { text: 'Somewhere near, a bank gives way with a long rumble.' },
    },
    {
      name: 'A warded boundary stone',
      weight: 1,
      text: 'A mossy stone, cut all over with runes, begins to hum.',
      notes: 'A save halves the damage. Disable Device DC 25 silences it.',
      effect: {
        kind: 'trap',
        values: { spot: 22, save: 'reflex', dc: 15, harm: '4d6 fire damage, or half on a save' },
      },
    },
    {
      name: 'Reed-cloak foragers',
      weight: 2,
      text: '1d4+1 small folk in cloaks of woven reed are watching from a safe distance.',
      notes:
        'They come closer only to people who put their weapons away, and can show the way to {nearest site}.',
      foes: { stealth: 10, perception: 8 },
      effect: { kind: 'guides', values: { radius: 2 } },
    },
    {
      name: 'The false beacon',
      weight: 2,
      text: 'A tower shimmers on the skyline, just where the party would like one to be.',
      notes: 'A mirage. There is no tower.',
      night: { text: 'A lit window hangs on the skyline, just where the party would like one to be.' },
      effect: { kind: 'mirage', values: { dc: 12, misleads: 4 } },
    },
    {
      name: 'Amberplums',
      weight: 3,
      text: 'A thicket is heavy with amberplums: 2d6 days’ eating for one.',
      effect: { kind: 'provisions', values: {} },
    },
    {
      name: 'The guild of knives',
      weight: 1,
      text: '1d3+1 pilgrims ask to share the way. Their boots are very good.',
      notes: 'Hired killers, who carry a likeness of one of the party.',
      foes: { stealth: 12, perception: 9 },
      night: { text: '1d3+1 shapes in grey are crawling toward the bedrolls.' },
    },
    {
      name: 'Hill raiders',
      weight: 2,
      text: '2d6 riders are crossing a ridge with stolen cattle.',
      notes: 'They ride on unless they notice the party.',
      foes: { stealth: 0, perception: 4 },
      night: {
        text: '1d6+1 raiders with blackened faces are creeping in among the packs.',
        notes: 'They want the food, and will kill for it.',
        foes: { stealth: 7, perception: 4 },
      },
    },
    {
      name: 'The gallows kite',
      who: 'beasts',
      weight: 2,
      text: 'A bird the size of a barn door has been overhead for hours, never nearer, never farther.',
      effect: {
        kind: 'stalker',
        values: { joins: 'It stoops on whoever is busiest, and flees at the first real wound.' },
      },
      night: { text: 'A great hunched bird has settled just beyond the firelight, and is waiting.' },
    },
    {
      name: 'Old walls',
      weight: 3,
      text: 'Old walls show through the undergrowth.',
      table: 'ruins',
      night: { text: 'What passed for rocks in the dark are old walls.' },
    },
    {
      name: 'Wildfire',
      weight: 1,
      text: 'A line of fire, 2d6×100 feet off, is coming on with the wind.',
      notes:
        'It advances 120 feet a round, and any one place burns for 2d4×10 minutes. Beware heat, smoke and catching fire.',
    },
    ...WILD,
    ...WOODED,
  ],
};

/** A disease that nobody tends often runs to its last step , so most of what is met here is harmless. */
const LOW_GROUND: Table = {
  id: 'low-ground',
  name: 'Low ground',
  entries: [
    {
      name: 'Biting midges',
      weight: 3,
      text: 'A grey cloud of midges follows the party, and takes a liking to one of them.',
      effect: {
        kind: 'disease',
        values: { name: 'Marsh blear', dc: 14, onset: '1', ability: 'Wis', exposes: 'one' },
      },
    },
    {
      name: 'A sweet-tasting spring',
      weight: 1,
      text: 'The first to reach the spring has drunk deep before anyone sees the dead elk upstream.',
      effect: {
        kind: 'disease',
        values: { name: 'Kiln fever', dc: 17, onset: '1d3', ability: 'Con', exposes: 'one' },
      },
    },
    { name: 'Leeches', who: 'nobody', weight: 7, text: 'Every boot turns out to hold 1d4+1 fat leeches.' },
    {
      name: 'An eel pool',
      weight: 7,
      text: 'A shrinking pool is thick with eels: 2d4 meals for the grabbing.',
      effect: { kind: 'provisions', values: {} },
    },
    {
      name: 'A drowned milestone',
      weight: 7,
      text: 'A milestone leans out of the wet, naming a town that is on nobody’s map.',
    },
  ],
};

const RUINS: Table = {
  id: 'ruins',
  name: 'Ruins',
  entries: [
    {
      name: 'The roofless hall',
      who: 'uncanny',
      weight: 1,
      text: '2d4 of the carved beasts on a ruined hall have turned their heads.',
      foes: { stealth: 11, perception: 5 },
    },
    {
      name: 'A wayside shrine',
      weight: 2,
      text: 'A tumbled shrine, on which someone still leaves 1d6+1 fresh loaves.',
      notes: 'Whoever takes one dreams of the baker.',
    },
    {
      name: 'A toll-keeper’s hoard',
      weight: 1,
      text: 'Under a fallen toll-house’s hearthstone lie 2d6×10 gold coins of a forgotten king.',
    },
    threat(
      'uncanny',
      'The last steward',
      [6, 4],
      'A skeleton with a ring of keys announces the party, and waits for its invitation.',
      'Any paper will do. Without one, he calls the guard.',
    ),
    meeting(
      'people',
      'A lead thief',
      'A man is stranded on the last of the roof, with a roll of lead and no ladder.',
      'Something took the ladder indoors.',
    ),
    meeting(
      'people',
      'The heir',
      'A girl with a deed and a broom says that all this is hers, and asks the party to wipe its feet.',
      'The deed is good. She has not dared the cellar.',
    ),
    event(
      'A mosaic',
      'A scuffed boot uncovers a mosaic floor: a map of the Reach, with no fen on it.',
      'It shows a town where the fen is now.',
    ),
  ],
};

const SETTLED: Table = {
  id: 'settled',
  name: 'Settled lands',
  where: {},
  entries: [
    {
      name: 'Carters',
      weight: 3,
      text: '1d4+1 carters are mending a wheel, and glad of company.',
      notes: 'They have heard bells under the fen.',
      night: { text: '1d4+1 benighted carters ask to share the fire.' },
    },
    {
      name: 'A shepherd',
      who: 'people',
      weight: 2,
      text: 'A shepherd who knows every fold of this country is looking for a lost ewe.',
      notes: 'The ewe was last seen near {nearest site}.',
      effect: { kind: 'guides', values: { radius: 2 } },
    },
    {
      name: 'Windfalls',
      weight: 2,
      text: 'A forgotten orchard has dropped 1d6+1 meals’ worth of pears.',
      effect: { kind: 'provisions', values: {} },
    },
    {
      name: 'A drove of cattle',
      who: 'beasts',
      weight: 2,
      text: '3d6×10 cattle fill the way from hedge to hedge.',
      night: { text: '3d6×10 cattle have broken out of their pound, and are blundering about in the dark.' },
      effect: { kind: 'slowGoing', values: {} },
    },
    {
      name: 'Footpads',
      weight: 1,
      text: '1d4+1 ragged toughs step out and name a toll.',
      foes: { stealth: 4, perception: 1 },
      night: { text: '1d4+1 ragged thieves are feeling their way toward the packs.' },
    },
    ...FARMLAND,
    ...WAYFARERS,
  ],
};

/** In the order in which they are tried for a hex. */
export const SALTMERE_TABLES: Table[] = [WATERS, WILDS, SETTLED, RUINS, LOW_GROUND, SEA].map((table) => ({
  ...table,
  entries: table.entries.map(withId).map(withSeenAs),
}));
