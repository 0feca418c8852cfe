import type { PathKind, Terrain } from '../world/land';
import type { Entry, Table } from '../world/tables';

// These name no DC or bonus, so they serve any rule set. An entry with foes is a threat.

const threat = (name: string, text: string, notes?: string): Entry => ({
  name,
  weight: 1,
  text,
  notes,
  foes: {},
});
const event = (name: string, text: string, notes?: string): Entry => ({ name, weight: 1, text, notes });
const food = (name: string, text: string): Entry => ({
  name,
  weight: 1,
  text,
  effect: { kind: 'provisions', values: {} },
});

function land(name: string, terrains: Terrain[], ...entries: Entry[]): Table {
  return { id: terrains[0] ?? name, name, where: { terrains }, entries };
}

function way(name: string, path: PathKind, ...entries: Entry[]): Table {
  return { id: path, name, where: { path }, entries };
}

export const STOCK_EVENTS: Table[] = [
  way(
    'Road',
    'road',
    event(
      'A pedlar',
      'A pedlar with 2d6 pots clanking on his back would rather talk than sell.',
      'He has fresh news of the next town.',
    ),
    event('A courier', 'A rider on a lathered horse asks how far it is to a farrier.'),
    event('Wardens', '1d4+2 road wardens want everyone’s name and business.'),
    threat(
      'False pilgrims',
      '1d6+1 pilgrims fall in alongside, and ask a great deal about the baggage.',
      'They strike only if the party looks weak.',
    ),
    event('A ditch flower', 'Something rare is blooming in the ditch.', 'A herbalist would pay well for it.'),
  ),
  way(
    'River',
    'river',
    threat('Arrows from the bank', '1d6+2 archers rise from the willows at a narrow bend.'),
    threat('Something under the keel', 'A long back breaks the water, and turns toward the boat.'),
    event('A sprung plank', 'Water is coming in faster than it should.', 'Mending it takes a turn ashore.'),
    event('The river drops', 'Gravel bars are showing, and the boat must be walked over 1d4+1 of them.'),
    food('A run of fish', 'Fish are running thick enough to net: 2d4 meals.'),
  ),
  way(
    'Trail',
    'trail',
    threat('An ambush', '2d4 figures are lying in wait where the trail squeezes between two banks.'),
    threat('The trail’s maker', 'The animal that wore this trail is coming the other way.'),
    event('Fresh tracks', '1d6+1 people passed here within the day, and one was being dragged.'),
    event('A fork', 'The trail splits at a signpost that has been turned around.'),
    event('A trapper', 'A trapper is resetting snares, and knows who else has come by.'),
  ),
  land(
    'Plains',
    ['plains', 'farmland', 'scrub', 'coast'],
    event('Herders', '1d4+1 herders are driving a flock across the party’s way.'),
    event('A patrol', '2d4 lancers are in plain view a mile off, and have seen the party too.'),
    threat('Wild dogs', '2d6 wild dogs are spreading out through the long grass.'),
    event('Smoke', 'A thread of smoke stands on the horizon, where no village should be.'),
    food('Ground nests', 'The grass is full of nests: eggs for 1d6+1 meals.'),
  ),
  land(
    'Forest',
    ['forest', 'forested-hills'],
    threat('A boar', 'What looked like a fallen log gets up, and has tusks.'),
    threat('Outlaws', '1d6+2 outlaws drop from the branches on both sides.'),
    event(
      'A hermit',
      'A woman who has not spoken in years is gathering sticks.',
      'She knows one hidden place nearby.',
    ),
    event('A blazed tree', 'Someone has cut the same mark in 2d6 trees, leading off the way.'),
    food('A bee tree', 'A hollow trunk is humming, and holds honey for 2d4 meals.'),
  ),
  land(
    'Deep forest',
    ['deep-forest'],
    event('A tree that watches', 'One of the oldest trees has turned to keep the party in sight.'),
    threat('Antlered shadows', '1d4 tall shapes keep pace between the trunks, and make no sound.'),
    event('Snow in summer', 'In one clearing, and only there, it is snowing.'),
    event('A swallowed wall', 'Roots have lifted a carved wall 1d4×10 feet into the air.'),
    event('A lost voice', 'A voice asks, politely, for the loan of someone’s name.'),
  ),
  land(
    'Swamp',
    ['swamp'],
    threat('Lurkers', '1d4+1 pairs of eyes are drifting closer against the current.'),
    threat('Stilt raiders', '2d4 raiders on stilts come wading out of the mist.'),
    event('Corpse candles', 'Pale lights bob along what looks like a dry path.', 'It is not.'),
    event('The water rises', 'The water climbs 1d3 feet in an hour, with no rain to explain it.'),
    food('An eel weir', 'An old weir is still catching eels: 1d6+1 meals.'),
  ),
  land(
    'Jungle',
    ['jungle'],
    threat('A great cat', 'The birds stop all at once, and something heavy shifts overhead.'),
    event('A river of ants', 'A column of ants 1d6×10 feet wide is crossing the way.'),
    event('The heat of noon', 'The air is like hot wet wool, and armour is past bearing.'),
    threat('Dart hunters', '1d6+1 painted hunters have had the party in their sights for an hour.'),
    food('Fallen fruit', 'Monkeys have thrown down 2d6 meals’ worth of fruit, mostly at the party.'),
  ),
  land(
    'Desert',
    ['desert'],
    event('A wall of sand', 'A brown wall is coming on, and will be here in 2d6 minutes.'),
    event('A glass wind', 'The wind rings, and is full of slivers.'),
    threat('A burrower', 'A ridge in the sand is moving, and has just turned this way.'),
    threat('Dust spirits', '1d3 whirlwinds are walking against the wind.'),
    event('An uncovered door', 'Last night’s storm has bared the lintel of a tomb.'),
  ),
  land(
    'Hills',
    ['hills'],
    event('A rope bridge', 'A gorge 2d6×10 feet deep has one old bridge.'),
    event('A cave mouth', 'Cold air and a smell of woodsmoke come from a crack in the hillside.'),
    threat('A giant’s children', '1d3 very large youngsters are rolling boulders downhill, for fun.'),
    event('A shepherd’s cairn', 'From a cairn on the ridge, the whole next valley lies open.'),
    food('Bilberries', 'The slope is blue with berries: 1d6 meals.'),
  ),
  land(
    'Mountains',
    ['mountains'],
    event('An avalanche', 'There is a crack like a whip, and the slope above begins to move.'),
    event('Rockfall', '2d6 stones the size of heads come bounding down a gully.'),
    threat('A toll', '1d6+2 hillfolk hold the pass, and name their price.'),
    event('The ledge', 'The way narrows to a boot’s width, in a wind that pulls at packs.'),
    event('Thin air', 'Heads pound, and every step needs two breaths.'),
  ),
  land(
    'Open water',
    ['ocean', 'lake'],
    event('A flat calm', 'The sail hangs dead for 1d4 turns.'),
    event('A squall', 'A black line is racing over the water.'),
    threat('Something vast', 'A shape longer than the boat passes under it, and comes back.'),
    event('A sail', 'A ship with no flag alters course to have a look.'),
    event('An islet', 'There is an island here that is on nobody’s chart.'),
    event('Green faces', 'A long swell gets up, and half the company is at the rail.'),
  ),
  land(
    'Barrens',
    ['barrens'],
    event('A ravine', 'A crack 1d6×10 feet wide runs across the land as far as can be seen.'),
    threat('Scavengers', '2d4 starved things have decided that the party is dying.'),
    event('Furnace and frost', 'The stones are too hot to touch by day, and split with cold at night.'),
    threat('The exiles', '1d4+1 outcasts want the party’s water, and have nothing to lose.'),
    event('A bitter pool', 'A clear pool is ringed with clean white bones.'),
  ),
  land(
    'Tundra',
    ['tundra'],
    event('A whiteout', 'Snow wipes out the horizon for 1d4 turns.'),
    threat('Ice sailors', '1d4+1 raiders are closing on a sledge with a sail.'),
    event('A roof in the ice', 'Under the clear ice lie the roofs of a town.'),
    threat('A walking frost', 'A patch of deeper cold is following the party’s tracks.'),
    food('A frozen carcass', 'The cold has kept a fallen elk sweet: 2d4 meals.'),
  ),
];
