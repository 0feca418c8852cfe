import type { Entry } from '../../world/tables';
import { event, food, meeting, threat } from './entries';

export const DESERT: Entry[] = [
  event(
    'A wall of sand',
    'A brown wall is coming on, and will be here in 2d6 minutes.',
    'Whatever is not tied down is gone, and something else is uncovered.',
    'The stars are going out from one side, and the sand will be here in 2d6 minutes.',
  ),
  event(
    'A glass wind',
    'The wind rings, and is full of slivers.',
    'It blows from a city that was melted. Bare skin bleeds.',
  ),
  threat(
    'beasts',
    'A burrower',
    [9, 6],
    'A ridge in the sand is moving, and has just turned this way.',
    'It hunts by footfall, and cannot pass through rock.',
  ),
  threat(
    'uncanny',
    'Dust spirits',
    [4, 4],
    '1d3+1 whirlwinds are walking against the wind.',
    'They want water poured out for them, and flay the mean.',
  ),
  event(
    'An uncovered door',
    'The last storm has bared the lintel of a tomb.',
    'The seal was broken from inside.',
  ),
  threat(
    'beasts',
    'Scorpions',
    [8, 3],
    '1d3+1 scorpions as long as a man are shaking off the sand.',
    'They fight each other, given any excuse.',
  ),
  threat(
    'people',
    'Veiled riders',
    [6, 7],
    '2d4 camel riders have ringed the party, and are unwinding their slings.',
    'They cannot harm anyone who has tasted their salt, and one bag is leaking.',
  ),
  event(
    'A city in the air',
    'Domes and gardens hang above the horizon, upside down.',
    'It is a real place, and someone on its wall is signalling.',
    'The dunes begin to boom, like a city’s bells heard through a wall.',
  ),
  meeting(
    'uncanny',
    'A sphinx out of riddles',
    'A sphinx, buried to the chin, asks whether anyone knows a new riddle.',
    'She pays for one with the way to water.',
  ),
  meeting(
    'uncanny',
    'A brass jar',
    'A stoppered jar is offering, in a small voice, one third of a wish.',
    'It has promised the other thirds already, to people who are on their way.',
  ),
  meeting(
    'people',
    'The well digger',
    'A woman climbs out of a dry shaft, and swears that it needs only one more yard.',
    'She has said so for six years, and this time she is right.',
  ),
  food('Date palms', 'Three palms stand buried to their crowns, with 2d4 meals of dates at knee height.'),
];

export const BARRENS: Entry[] = [
  event(
    'A ravine',
    'A crack 1d6×10 feet wide runs across the land as far as can be seen.',
    'There are windows in its walls, a long way down.',
    'The ground jolts, and a crack 1d6×10 feet long opens beside the packs.',
  ),
  threat(
    'beasts',
    'Scavengers',
    [5, 6],
    '2d4 starved things have decided that the party is dying.',
    'A show of good health puts them off.',
  ),
  event(
    'Furnace and frost',
    'The stones are too hot to touch, and one bursts like a chestnut.',
    'It is lined with amethyst.',
    'The stones are splitting with cold, and one bursts beside the packs.',
  ),
  threat(
    'people',
    'The exiles',
    [5, 5],
    '1d4+1 outcasts want the party’s water, and have nothing to lose.',
    'One was a judge, and sentenced the rest.',
  ),
  event(
    'A bitter pool',
    'A clear pool is ringed with clean white bones.',
    'The pack animals have smelt it, and are pulling.',
  ),
  threat(
    'uncanny',
    'Ash walkers',
    [7, 2],
    '1d4+2 figures of packed ash are coming with their arms out, still warm.',
    'They want to be told that their town was spared. Water undoes them.',
  ),
  threat(
    'beasts',
    'A cockatrice',
    [5, 4],
    'A scabby cockerel with a lizard’s tail is strutting up, and the weeds crackle where it pecks.',
    'It attacks its own reflection before anything else.',
  ),
  event(
    'A geyser',
    'The ground gurgles, and every puddle drains at once.',
    'It blows in a count of thirty, and throws up old coins.',
  ),
  meeting(
    'people',
    'Tar',
    'A mule is bawling in a pool of tar, and its owner has gone in after it.',
    'Their load is blasting powder.',
  ),
  meeting(
    'people',
    'The sower',
    'A woman is planting acorns in the cinders, one to a pace, from a nearly empty sack.',
    'She caused all this, and still has the staff that did it.',
  ),
  event(
    'Walking stones',
    '2d6 boulders stand at the ends of long grooves, and one has just moved.',
    'All of them are making for the same place.',
  ),
  food('Lizards', 'Fat lizards have packed themselves into one crack: 1d6+1 meals.'),
];

export const TUNDRA: Entry[] = [
  event(
    'A whiteout',
    'Snow wipes out everything beyond arm’s length for 1d3+1 hours.',
    'Anyone who lets go of the rope is handed back by someone unseen.',
  ),
  threat(
    'people',
    'Ice sailors',
    [3, 5],
    '1d4+1 raiders are closing on a sledge with a sail.',
    'They get one pass, and are slow to come about.',
  ),
  event(
    'A roof in the ice',
    'Under the clear ice lie the roofs of a town.',
    'One chimney is warm.',
    'Lamps are being lit under the ice, street by street.',
  ),
  threat(
    'uncanny',
    'A walking frost',
    [9, 4],
    'A patch of deeper cold is following the party’s tracks.',
    'It froze to death here, and only wants to be asked to the fire.',
  ),
  food('A frozen carcass', 'The cold has kept a fallen elk sweet: 2d4 meals.'),
  threat(
    'beasts',
    'A white bear',
    [8, 8],
    'A snowbank with a black nose has been getting nearer for some time.',
    'It will stop to examine anything that is dropped.',
  ),
  threat(
    'beasts',
    'A mammoth in a rage',
    [0, 4],
    'A bull mammoth, stuck full of old spears, spreads its ears.',
    'It charges anyone who holds a spear, and nobody else.',
  ),
  meeting(
    'people',
    'Reindeer people',
    '2d4 herders on reindeer stop to tell the party that it is dressed to die.',
    'They will swap furs for needles, and throw in a warning.',
  ),
  event(
    'Three suns',
    'There are three suns in the sky, and everyone has three shadows.',
    'One of each person’s points toward home.',
    'Green fire ripples across the sky, and everyone’s shadow swings round.',
  ),
  event(
    'A hot spring',
    'Steam rises from a pool, with a neat pile of clothes beside it and nobody in it.',
    'The bather is in a cave beyond the underwater arch, and cannot face the swim back.',
  ),
  meeting(
    'beasts',
    'A dog team',
    '1d6+4 dogs trot up with a sledge, and lie down to wait for orders.',
    'The load is medicine, and the label names the nearest town.',
  ),
  event(
    'Thin ice',
    'The flat ground gives a long, rising note, and turns out to be a lake.',
    'The heaviest of the party is over the spring that feeds it.',
  ),
];
