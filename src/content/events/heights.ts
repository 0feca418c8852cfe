import type { Entry } from '../../world/tables';
import { event, food, meeting, threat } from './entries';

export const HILLS: Entry[] = [
  event(
    'A rope bridge',
    'A gorge 2d6×10 feet deep has one old bridge.',
    'Someone on the far side has begun to saw.',
    'Out in the dark a rope bridge is creaking under someone who has stopped halfway.',
  ),
  meeting(
    'people',
    'A cave mouth',
    'Cold air and a smell of woodsmoke come from a crack in the hillside.',
    'A family has hidden here for years from a war that is over.',
  ),
  threat(
    'people',
    'A giant’s children',
    [0, 2],
    '1d3+1 very large youngsters are rolling boulders downhill, for fun.',
    'Any better game will do. Their mother is within call.',
    '1d3+1 very large youngsters have crept out of bed, and want the pack animals for dolls.',
  ),
  event(
    'A shepherd’s cairn',
    'From a cairn on the ridge, the whole next valley lies open.',
    'Shepherds leave word in it. The latest is “Three more taken.”',
    'A lantern is burning on a cairn on the ridge, and someone is waving it.',
  ),
  food(
    'Bilberries',
    'The slope is blue with berries: 1d6+1 meals.',
    'Someone has sat down in bilberries, and there are enough left for 1d6+1 meals.',
  ),
  threat(
    'uncanny',
    'A barrow wight',
    [7, 5],
    'A green mound stands open, and its owner has come out to count his cups.',
    'One is missing. A shepherd is using it for sheep dip.',
  ),
  threat(
    'people',
    'A blood feud',
    [5, 5],
    '2d4 clansfolk with drawn dirks ask whether the party is for the Red Ewe or the Black.',
    'They are Black, wearing Red’s colours for a raid.',
  ),
  threat(
    'beasts',
    'A griffon',
    [4, 9],
    'A griffon lands uphill, and looks over the party for anything like a horse.',
    'It has a broken halter, and was somebody’s once.',
  ),
  meeting(
    'people',
    'The chalk horse',
    '1d6+2 villagers are scouring a huge horse cut in the turf, and are badly behind.',
    'If it is not done by the new moon, it goes looking for grass.',
  ),
  event(
    'Music under the hill',
    'Fiddles are playing underfoot, and a pair of worn-out shoes is thrown from a rabbit hole.',
    'The dancer has been at it for a year, and would like to be cut in on.',
  ),
  meeting(
    'people',
    'A lead miner',
    'A head rises out of the ground, and asks whether anyone has a candle to spare.',
    'He has broken into a stair, and his partner went down it.',
  ),
  meeting(
    'beasts',
    'A sheepdog’s errand',
    'A sheepdog is doing its best to herd the party uphill.',
    'Its master is at the bottom of an old shaft.',
  ),
];

export const MOUNTAINS: Entry[] = [
  event(
    'An avalanche',
    'There is a crack like a whip, and the slope above begins to move.',
    'An overhang is within a sprint, and something already lives there.',
  ),
  event(
    'Rockfall',
    '2d6 stones the size of heads come bounding down a gully.',
    'A climber comes after them, on the end of a cut rope.',
  ),
  threat(
    'people',
    'A toll',
    [4, 6],
    '1d6+2 hillfolk hold the pass, and name their price.',
    'They do keep the path mended, and would take salt.',
    '1d6+2 hillfolk come down with torches, and name the price of a night on their mountain.',
  ),
  event(
    'The ledge',
    'The way narrows to a boot’s width, in a wind that pulls at packs.',
    'A mule train is coming the other way.',
    'The wind gets up, and begins to walk the packs toward the edge.',
  ),
  event(
    'Thin air',
    'Heads pound, and every step needs two breaths.',
    'The worst affected sees one more companion, who gives good advice.',
    'Heads pound, and sleepers wake gasping.',
  ),
  threat(
    'beasts',
    'A wyvern',
    [4, 7],
    'A wyvern comes round the crag, low and labouring, with nothing yet for its young.',
    'It tries to knock someone off, and collect them at the bottom.',
  ),
  threat(
    'beasts',
    'The white ape',
    [9, 6],
    'A snowdrift stands up, twice the height of a man, and roars.',
    'A showman’s cage went down the pass yesterday, with its child inside.',
  ),
  threat(
    'people',
    'A giant at bowls',
    [0, 4],
    'A giant on the next peak has begun throwing rocks, and is finding the range.',
    'He is short-sighted, and takes the party for goats.',
  ),
  meeting(
    'beasts',
    'The hospice dog',
    'An enormous dog arrives with a flask, and tries to rescue the smallest of the party.',
    'It will lead them to the monks, who have not come out for a week.',
  ),
  event(
    'Blue fire',
    'Hair lifts, buckles hum, and blue flames stand on every spear point.',
    'Lightning strikes the tallest metal in a count of twenty.',
  ),
  meeting(
    'people',
    'The sealed gate',
    '1d4+1 dwarves are trying words on a door in the cliff, from a very long list.',
    'They have misread the inscription, which says “Pull”.',
  ),
  food('An eagle’s loss', 'A wild goat drops out of nowhere, lost by something overhead: 2d4 meals.'),
];
