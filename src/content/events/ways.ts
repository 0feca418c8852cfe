import type { Entry } from '../../world/tables';
import { event, food, meeting, threat } from './entries';

export const ROAD: Entry[] = [
  meeting(
    'people',
    'A pedlar',
    'A pedlar with 2d6 pots clanking on his back would rather talk than sell.',
    'He has fresh news of the next town.',
  ),
  meeting(
    'people',
    'A courier',
    'A rider on a lathered horse asks how far it is to a farrier.',
    'She will trust her dispatch to anyone who swears to hurry.',
  ),
  meeting(
    'people',
    'Wardens',
    '1d4+2 road wardens want everyone’s name and business.',
    'They are after a coiner, and test every purse with their teeth.',
  ),
  threat(
    'people',
    'False pilgrims',
    [6, 5],
    '1d6+1 pilgrims fall in alongside, and ask a great deal about the baggage.',
    'They strike only if the party looks weak.',
    '1d6+1 pilgrims ask to share the fire, and offer to take the last watch.',
  ),
  event(
    'A ditch flower',
    'Something rare is blooming in the ditch.',
    'A herbalist would pay well for it.',
    'Something rare has opened in the ditch, and its scent fills the dark.',
  ),
  threat(
    'people',
    'A highwaywoman',
    [7, 6],
    'A masked rider levels a crossbow, and tells her men in the hedge to hold their fire.',
    'The men are hats on sticks.',
  ),
  threat(
    'people',
    'The challenge',
    [0, 3],
    'A knight has hung his shield by the road, and will fight all comers for their spurs.',
    'He needs one more win to be allowed home.',
  ),
  threat(
    'uncanny',
    'The black coach',
    [3, 5],
    'A coach with no driver draws up, and 1d3+1 grey footmen step down to fetch a passenger.',
    'They have a name on a card. It is nearly right.',
  ),
  meeting(
    'people',
    'A gibbet',
    'The man in the roadside cage is not dead, and would like to explain.',
    'He is guilty, but not of this.',
  ),
  meeting(
    'people',
    'A spilt load',
    'A wagon has overturned, and 3d6×10 geese are leaving in all directions.',
    'One has swallowed the carter’s savings, for safety.',
  ),
  meeting(
    'people',
    'The road mender',
    'An old woman is setting cobbles, and asks everyone to bring her one stone.',
    'Those who do find the next ten miles oddly short.',
  ),
  food('A baker’s loss', 'A baker whose axle has broken gives away 2d4 meals, sooner than feed the rats.'),
];

export const RIVER: Entry[] = [
  threat(
    'people',
    'Arrows from the bank',
    [7, 5],
    '1d6+2 archers rise from the willows at a narrow bend.',
    'They have mistaken the boat for the tax barge.',
    '1d6+2 archers in the willows are lighting their arrows.',
  ),
  threat(
    'beasts',
    'Something under the keel',
    [9, 4],
    'A long back breaks the water, and turns toward the boat.',
    'It follows the splash of oars, and loses a boat that drifts.',
  ),
  event(
    'A sprung plank',
    'Water is coming in faster than it should.',
    'Mending it takes a turn ashore. The hole was bored.',
  ),
  event(
    'The river drops',
    'Gravel bars are showing, and the boat must be walked over 1d4+1 of them.',
    'Something upstream has dammed it, and will not hold.',
    'The river has sunk without a sound, and left the boat on gravel.',
  ),
  food('A run of fish', 'Fish are running thick enough to net: 2d4 meals.'),
  threat(
    'people',
    'A chain across',
    [4, 4],
    'A chain rises dripping from bank to bank, and 2d4 toll-takers stroll down to it.',
    'The windlass is on the far side, worked by one boy.',
  ),
  threat(
    'uncanny',
    'The green-haired woman',
    [10, 5],
    'Long green fingers close on the side of the boat, and begin to tip it.',
    'She is owed one life a year, and will hear an offer.',
  ),
  event(
    'A log drive',
    'A thunder upstream turns out to be a whole forest of logs, with a man running about on top.',
    'There is one eddy to shelter in, if they are quick.',
  ),
  meeting(
    'people',
    'The ferryman’s oar',
    'A ferryman asks someone to hold his oar for a moment.',
    'Whoever takes it is the ferryman. He is sorry about it.',
  ),
  event(
    'A mill adrift',
    'A floating mill has slipped its cable and is coming downstream, with the miller asleep.',
    'There is a weir in half a mile.',
  ),
  meeting(
    'uncanny',
    'Washers at the stones',
    '1d3+1 women are beating shirts on the stones, and one shirt is just like one of the party’s.',
    'The rent in it shows where the next blow will fall.',
  ),
  meeting(
    'people',
    'A wedding barge',
    'A barge full of fiddlers hails the party: the wedding lacks a witness who is no relation.',
    'The two banks have been at feud, and everyone is armed.',
  ),
];

export const STREAM: Entry[] = [
  threat(
    'uncanny',
    'A water horse',
    [8, 5],
    'A beautiful pony stands in the shallows, with weed in its mane, and kneels to be ridden.',
    'Its rider sticks fast. It obeys whoever holds its bridle.',
  ),
  threat(
    'people',
    'Claim holders',
    [3, 5],
    '1d4+2 gold panners snatch up their picks, and ask who talked.',
    'They have found nothing yet, but each thinks that the others have.',
  ),
  threat(
    'people',
    'The plank troll',
    [6, 3],
    'A small troll has laid a plank over the stream, and insists that it is a bridge.',
    'He fights anyone who laughs, or steps across beside it.',
  ),
  threat(
    'beasts',
    'Crayfish',
    [8, 1],
    '1d4+1 crayfish the size of hounds are backing out of the bank.',
    'They seize anything shiny. Their holes are full of it.',
  ),
  event(
    'A spate',
    'The stream turns brown, and there is a noise like carts from higher up.',
    'They have a minute to get everything up the bank.',
  ),
  event(
    'Bark boats',
    '1d6+2 little bark boats come bobbing down, each with HELP scratched on it.',
    'A dyer’s apprentice is locked in a hut, two miles upstream.',
  ),
  event(
    'Red water',
    'The water has begun to taste of iron, and leaves a red rim in the cup.',
    'Someone has reopened a mine that was shut for a reason.',
  ),
  event(
    'The stone well',
    'Hats, toys and a dead cat hang under a dripping ledge, all turned to stone.',
    'It takes a month. One of the hats has a man under it, begun last week.',
  ),
  meeting(
    'beasts',
    'A beaver’s prize',
    'Beavers are working a very fine sword into their dam.',
    'Pulling it out lets the whole pond go.',
  ),
  meeting(
    'people',
    'Behind the fall',
    'Someone is coughing behind the waterfall.',
    'A deserter with a fever, who knows where the army is going.',
  ),
  meeting(
    'uncanny',
    'A naiad’s complaint',
    'A dripping girl the size of a heron wants a dead ox taken out of her pool.',
    'Waterskins that she fills stay sweet and cold for a month.',
  ),
  food('Trout', 'Trout lie under the bank, tame enough to tickle: 2d4 meals.'),
];

export const TRAIL: Entry[] = [
  threat(
    'people',
    'An ambush',
    [7, 4],
    '2d4 figures are lying in wait where the trail squeezes between two banks.',
    'They expected someone else, who is not far behind.',
    '2d4 figures are stealing up the trail, with rags tied round their boots.',
  ),
  threat(
    'beasts',
    'The trail’s maker',
    [2, 5],
    'The animal that wore this trail is coming along it, and has never had to step aside.',
    'A wild ox, six feet at the shoulder. It only wants its way.',
  ),
  event(
    'Fresh tracks',
    '1d6+1 people passed here within the day, and one was being dragged.',
    'The captive is dropping beads.',
    '1d6+1 people go by in the dark without a word, dragging another.',
  ),
  event(
    'A fork',
    'The trail splits at a signpost that has been turned around.',
    'The false arm leads to an inn with a great many spare boots.',
    'Somewhere up the trail, someone is grunting as he turns a signpost around.',
  ),
  meeting(
    'people',
    'A trapper',
    'A trapper is resetting snares, and knows who else has come by.',
    'Something has been letting his catch go, and retying the knots.',
  ),
  threat(
    'people',
    'Smugglers',
    [6, 6],
    '1d4+2 smugglers with muffled ponies are deciding what to do about being seen.',
    'Buying a keg makes the party accomplices, which would do.',
  ),
  threat(
    'uncanny',
    'One too many',
    [11, 6],
    'Whoever counts the party gets one more than there should be.',
    'A face-stealer, which wants to be walked into a town.',
  ),
  meeting(
    'beasts',
    'A mule’s round',
    'A mule comes along by itself, with a price list and an honesty box.',
    'Rope, oil and cheese. It remembers cheats.',
  ),
  event(
    'The shelter book',
    'A lean-to has a book on a string, in which travellers leave warnings.',
    'The last says, “Do not answer the whistling.” Then whistle.',
  ),
  meeting(
    'people',
    'A penitent',
    'A man is going by on his knees, with a millstone on his back.',
    'Another may carry it for a mile, and be forgiven one thing.',
  ),
  meeting(
    'people',
    'A midwife in haste',
    'A midwife with her skirts tied up needs someone strong, and no questions.',
    'The mother is a giantess.',
  ),
  food('A dropped pannier', 'A pannier hangs in a thorn bush, with 2d4 meals of smoked sausage in it.'),
];
