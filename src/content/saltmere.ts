import { type Hex, hexToKey } from '../hex/hex';
import { type Cell, cellToHex, type Numbering } from '../hex/numbering';
import { joinUp } from '../world/editing';
import type { Land, PathKind, SiteKind, Terrain, Values } from '../world/land';
import type { Reminder } from '../world/reminders';
import { type Lands, layPath } from '../world/world';

const LEGEND: Record<string, Terrain> = {
  '~': 'ocean',
  c: 'coast',
  l: 'lake',
  f: 'farmland',
  p: 'plains',
  s: 'scrub',
  w: 'forest',
  W: 'deep-forest',
  h: 'hills',
  H: 'forested-hills',
  M: 'mountains',
  m: 'swamp',
  j: 'jungle',
  d: 'desert',
  b: 'barrens',
  t: 'tundra',
};

/** A row of the map on each line: its terrain, then its Danger. */
const ROWS = [
  '~~~cwwwWWWwHHhMMMMttMMMM 111122334433333444334444',
  '~~~cwwWWWWWwHhhMMMMtMMMM 111122344443323344433444',
  '~~cwwwWWWWwwHHhhMMMMMMbM 111222334432222233333343',
  '~~cpwwwWWwwwwHhhhMMhhbbb 111122233322222222223333',
  '~~cppwwwwwwpllhhhhhhbbbb 111112222222112211223333',
  '~cpppfwwwpppllphhhssbbdb 111111222211111112222333',
  '~cffppfffpppppphhsssbddd 111111111111111122222233',
  '~cffpffffffppwwppsssdddd 111111111111122222222334',
  '~~cfppfffpppwwwwppssdddd 111111111112222222222344',
  '~~cppppppphhwwWwwpsssddd 111122221122233322222334',
  '~~~cmmppphhhHwWWwppssbdd 111222222122334432222233',
  '~~~cmmmmpphHHwwwwpphhbbd 111233332222233332222233',
  '~~~~cmmmmmpphwwjjphhhMbb 111123443221223332233333',
  '~~~~~cmmmmmcppjjjjhMMMMb 111112344321123443333443',
  '~~~~~~ccmmc~ccjjjjjMMMMM 111111223321123444334444',
];

/** Columns and rows count from 0 here, and home is the origin. */
const PRINTED: Numbering = { pointy: false, shoved: 'odd', origin: [7, 7] };
const hexAt = (cell: Cell): Hex => cellToHex(PRINTED, cell);

/** The hexes from one bend of a path to the next. */
const through = (...bends: Cell[]): Hex[] => joinUp(bends.map(hexAt));

export const COAST_ROAD = through([2, 6], [3, 6], [5, 6], [6, 7], [7, 7]);
export const ORE_ROAD = through([7, 7], [8, 8], [10, 8], [11, 7], [13, 6], [15, 6], [16, 5], [17, 4]);

const PATHS: [PathKind, Hex[]][] = [
  ['road', COAST_ROAD],
  ['road', ORE_ROAD],
  ['road', through([8, 8], [8, 9], [9, 10], [10, 12], [12, 13])],
  ['trail', through([7, 7], [7, 5], [8, 5], [8, 4])],
  ['trail', through([15, 6], [17, 7], [19, 7], [20, 8])],
  ['trail', through([17, 4], [18, 3], [18, 2])],
  ['river', through([16, 1], [15, 2], [15, 3], [13, 4])],
  ['river', through([12, 5], [11, 5], [10, 6], [9, 6], [7, 7], [6, 8], [6, 9], [5, 10], [4, 11], [2, 12])],
  ['stream', through([8, 2], [9, 3], [10, 4], [10, 6])],
  ['stream', through([14, 10], [15, 11], [14, 13], [13, 14])],
];

const OPEN_SITES: [Cell, SiteKind, string, string, string][] = [
  [
    [7, 7],
    'town',
    'Wickenford',
    'A market town of tarred timber, where the roads meet the Ousel.\n\nReeve Maud Thrupp has a job for you. “Three surveyors went north by the charcoal trail, and my daughter was one. The Duke’s woodcutters will soon follow them. 400 gold if you find them first.”',
    '**The quest:** the surveyors camped at 0806, passed the lookout at 0905 and went down into the Hollow Crown, 0903. The reeve had a letter begging her to stop the felling, in her daughter’s hand but shaky with age. She burnt it, having sold the timber already.',
  ],
  [
    [2, 6],
    'town',
    'Gullhaven',
    'A herring port behind a crooked sea wall.',
    'Boats can be hired here. The harbour master is paid by the wreckers.',
  ],
  [
    [11, 7],
    'town',
    'Alderby',
    'A coaching village: one inn, two smithies.',
    'The carters will not pass the Thornwood after dark.',
  ],
  [
    [17, 4],
    'town',
    'Highcairn',
    'A mining town cut in steps into the hillside.',
    'The deep galleries are shut, and nobody will say why.',
  ],
  [
    [12, 13],
    'town',
    'Brinepans',
    'Salt-boilers’ huts under a permanent white steam.',
    'The boilers know safe ways through the fen, for a price.',
  ],
  [
    [8, 4],
    'tower',
    'Colliers’ Lookout',
    'A log tower at the end of the charcoal trail.',
    'The surveyors’ names are cut in the ladder, with an arrow pointing north, to 0903. Dunstan the collier saw one of them come back white-haired, and run east to the Weeping Door, 1005. He has kept the man’s brass compass, which now points at the Crown.',
  ],
  [
    [20, 8],
    'castle',
    'Fort Lastwater',
    'A mud-brick fort around the last sweet well.',
    'The garrison has not been paid for a year.',
  ],
  [
    [10, 10],
    'stones',
    'The Nine Gossips',
    'A ring of leaning stones on a bare hilltop.',
    'At dusk they repeat whatever was last whispered here.',
  ],
];

const HIDDEN_SITES: [Cell, SiteKind, string, string, string][] = [
  [
    [7, 5],
    'ruin',
    'The Surveyors’ Camp',
    'Three slashed tents, and a field book open at a sketch of a ring of dead oaks.',
    'The sketch is marked “two days past the lookout”, which is at 0905. The tents were cut from inside, by roots. The last entry reads: “Ilse drove the first stake today, and it bled.”',
  ],
  [
    [6, 5],
    'cave',
    'Poachers’ Larder',
    'A dry cave behind a holly thicket, hung with smoked venison.',
    'Twelve rations, and owners who return at dusk.',
  ],
  [
    [9, 4],
    'stones',
    'The Weeping Door',
    'A lone stone doorway that drips even in drought.',
    'Its water gives +4 on the next save against disease. Corin, the third surveyor, shelters here, twenty-four years old and looking seventy. He knows the rule of the Hollow Crown, 0903: whoever carries this water does not age there.',
  ],
  [
    [8, 2],
    'ruin',
    'The Hollow Crown',
    'A ring of dead oaks around a stair that goes down into the roots.',
    'Two surveyors are alive below, and have aged forty years: Ilse Thrupp and Noll Farrow. The Oak King takes a year for each tree that they marked, and a year for each hour that a visitor stays without water from 1005. He gives it all back for their marking axe and the reeve’s oath to spare the wood, and adds an acorn that grows a bridge overnight. If he is fought, his crown is worth 600 gold, and the years are lost.',
  ],
  [
    [6, 12],
    'ruin',
    'Drowned Saint Orrin’s',
    'A bell tower standing in black water.',
    'The bell rings by itself an hour before anything attacks.',
  ],
  [
    [3, 3],
    'cave',
    'Wreckers’ Hole',
    'A tunnel mouth stacked with false lanterns.',
    'Eight wreckers, and a ledger that names the harbour master of Gullhaven, 0307.',
  ],
  [
    [14, 10],
    'tower',
    'The Thorn Spire',
    'A tower so wrapped in briar that it passes for a tree.',
    'The guild of knives takes its contracts here.',
  ],
  [
    [18, 1],
    'cave',
    'The Wyrm’s Porch',
    'A ledge of fused rock before a cave that breathes warm air.',
    'The old wyrm sleeps here six days in seven.',
  ],
  [
    [22, 8],
    'ruin',
    'The Glass Granary',
    'Domes of green glass, half buried in the dunes.',
    'The grain inside is still good, and so are its guardians.',
  ],
  [
    [16, 13],
    'stones',
    'The Steaming Steps',
    'Terraced hot pools under giant ferns.',
    'A night here counts as a day of bed rest.',
  ],
];

export const SURVEYORS_RUMOURS = [
  {
    hex: hexAt([7, 5]),
    title: 'The reeve’s job',
    text: 'The reeve’s job starts here: a carter saw the surveyors’ tents, and no smoke.',
  },
  {
    hex: hexAt([8, 4]),
    title: 'The colliers’ compass',
    text: 'The colliers at the lookout have a fine brass compass, and will not say whose it was.',
  },
  {
    hex: hexAt([6, 12]),
    title: 'The bell in the fen',
    text: 'Eel catchers hear a church bell out in the fen, and go home when they do.',
  },
];

export const SURVEYORS_DEADLINE: Omit<Reminder, 'day'> = {
  id: 'surveyors',
  // The Hollow Crown.
  site: '8-2',
  title: 'Find the surveyors before the felling',
  offer:
    'In Wickenford, Reeve Maud Thrupp offers 400 gold for three surveyors who went north and did not return. One is her daughter.',
  text: 'This is the day on which the Duke’s woodcutters are to go north from Wickenford.',
  notes:
    'If the reeve has sworn to spare the wood, she meets them at the bridge, and needs 300 gold or a good story to turn them back. If not, they start on the oaks at 0903. Each tree costs the surveyors another year, and within a month the wood has walked as far as 0806.',
  shared: true,
};

// The wood about the Hollow Crown turns travellers around.
const MAZY = { navigationDc: 25 };
const RICH = { resourceHex: true };

const DETAILS: Record<string, [Cell, Values][]> = {
  'half-the-fun': [
    [[6, 5], RICH],
    [[11, 4], RICH],
    [[13, 8], RICH],
    [[8, 2], { ...MAZY, mapSuccesses: 2 }],
    [[8, 1], MAZY],
    [[7, 2], MAZY],
    [[9, 2], MAZY],
  ],
  'hit-dice': [
    [[6, 5], { wild: true }],
    [[7, 5], { difficult: true }],
    [[9, 4], { blessed: true }],
    [[8, 2], { ancient: true, tainted: true }],
    [[8, 3], { dangerous: true }],
    [[10, 10], { portal: true, portalTiles: 6, portalHeading: 0 }],
    [[6, 12], { cursed: true }],
    [[14, 10], { hostile: true }],
    [[18, 1], { spire: true }],
    [[22, 8], { siphon: true, ancient: true }],
    [[21, 5], { rift: true }],
    [[16, 13], { blessed: true, wild: true }],
  ],
};

/** Hexes with a few sub-hexes of another terrain, on their eastern side. */
const MIXED_HEXES: [Cell, Terrain][] = [
  [[7, 6], 'forest'],
  [[7, 5], 'hills'],
  [[8, 6], 'swamp'],
  [[6, 8], 'swamp'],
  [[9, 7], 'forest'],
  [[10, 8], 'hills'],
  [[6, 5], 'deep-forest'],
  [[12, 7], 'forest'],
];
const EASTERN_SUB_HEXES = ['1,0', '1,-1', '2,-1'];

/** The Saltmere Reach: 360 hexes from the sea to the desert. */
export function saltmere(rules: string): Lands {
  const lands: Lands = {};
  ROWS.forEach((line, row) => {
    const [terrains = '', dangers = ''] = line.split(' ');
    terrains.split('').forEach((letter, column) => {
      const terrain = LEGEND[letter];
      if (!terrain) throw new Error(`The legend has no “${letter}”.`);
      const land = { terrain, danger: Number(dangers[column]), paths: {}, sites: [], details: {} };
      lands[hexToKey(hexAt([column, row]))] = land;
    });
  });
  const at = (cell: Cell): Land => lands[hexToKey(hexAt(cell))] as Land;
  for (const [kind, hexes] of PATHS) layPath(lands, kind, hexes);
  for (const site of [...OPEN_SITES, ...HIDDEN_SITES]) {
    const [cell, kind, name, description, notes] = site;
    const tier = HIDDEN_SITES.includes(site) ? 'hidden' : 'landmark';
    const tall = kind === 'tower' && tier === 'landmark' && { visibleFrom: 2 };
    at(cell).sites.push({ id: cell.join('-'), name, kind, tier, description, notes, ...tall });
    if (kind === 'town') at(cell).danger = 0;
  }
  for (const [cell, details] of DETAILS[rules] ?? []) at(cell).details = details;
  for (const [cell, terrain] of rules === 'half-the-fun' ? [] : MIXED_HEXES)
    at(cell).patches = Object.fromEntries(EASTERN_SUB_HEXES.map((key) => [key, terrain]));
  if (rules === 'half-the-fun') at([22, 8]).table = 'ruins';
  return lands;
}
