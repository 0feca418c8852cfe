import type { Entry } from '../../world/tables';
import { event, food, meeting, threat } from './entries';

export const PLAINS: Entry[] = [
  meeting(
    'people',
    'Herders',
    '1d4+1 herders are driving a flock across the party’s way.',
    'They lose one beast a night, and never find blood.',
    '1d4+1 herders come in with a lantern, counting aloud, and one short.',
  ),
  meeting(
    'people',
    'A patrol',
    '2d4 lancers are in plain view a mile off, and have seen the party too.',
    'They are lost, and their officer will not admit it.',
    '2d4 lancers jingle out of the dark, and ask whose camp this is.',
  ),
  threat(
    'beasts',
    'Wild dogs',
    [6, 7],
    '2d6 wild dogs are spreading out through the long grass.',
    'The leader wears a collar, and still knows “sit”.',
  ),
  event(
    'Smoke',
    'A thread of smoke stands on the horizon, where no village should be.',
    'Refugees, burning their carts one at a time.',
    'A fire winks on the horizon, where no village should be.',
  ),
  food('Ground nests', 'The grass is full of nests: eggs for 1d6+1 meals.'),
  threat(
    'people',
    'Horse thieves',
    [6, 5],
    '1d4+2 young riders come whooping in, each sworn to take one thing from a stranger.',
    'It is a rite of passage. Killing one would start a war.',
  ),
  threat(
    'beasts',
    'Axe-beaked birds',
    [4, 6],
    '1d3+1 birds taller than a rider are running the party down.',
    'They cannot turn quickly, and chase anything that flaps.',
  ),
  threat(
    'uncanny',
    'The old battle',
    [5, 2],
    '2d4 skeletons are shouldering up through the turf, and forming a line.',
    'The other side is rising behind the party.',
  ),
  event(
    'A stampede',
    'The ground has begun to drum, and the noise is getting wider.',
    'Wild cattle, which part round a fire. What started them comes next.',
  ),
  meeting(
    'people',
    'A town on wheels',
    '2d6 houses are creaking across the grass behind their oxen, and the inn is open.',
    'Its law is that nobody may stay behind in debt.',
  ),
  meeting(
    'people',
    'A kite rider',
    'A girl strapped to a huge kite comes down in a heap, trailing a cut rope.',
    'She was an army’s lookout, and saw something that her captain wants kept quiet.',
  ),
  event(
    'The stone woman',
    'A stone woman stands alone in the grass, holding out a cup.',
    'Fill it, and she turns to face the nearest water.',
  ),
];

export const FARMLAND: Entry[] = [
  threat(
    'uncanny',
    'Scarecrows',
    [8, 2],
    '1d3+1 scarecrows are nearer than they were.',
    'Their farmer died without telling them who is allowed.',
  ),
  threat(
    'beasts',
    'The prize bull',
    [0, 3],
    'A bull with a rosette has come through the hedge, wearing the gate.',
    'He is worth more than the village, and must not be hurt.',
  ),
  threat(
    'people',
    'A hue and cry',
    [0, 4],
    '3d4 villagers with flails are looking for a rick-burner, and any stranger will do.',
    'The loudest of them did it.',
  ),
  threat(
    'beasts',
    'Barn rats',
    [7, 4],
    '3d6 rats as big as terriers are leaving a barn in good order, toward the party’s food.',
    'Their king is seven rats knotted at the tail, and can bargain.',
  ),
  meeting(
    'people',
    'The boundary stone',
    'Two farmers, each with a crowbar, want a stranger to say where this stone belongs.',
    'Under it is a pot of coins that neither knows about.',
  ),
  meeting(
    'people',
    'All hands',
    'A farmer runs up: rain is coming, the ricks are open, and she will pay anyone with arms.',
    'Two hours’ work earns beds, beer and all that the parish knows.',
  ),
  meeting(
    'people',
    'A pig on trial',
    'A court has met in a barn to try a pig, and nobody will speak for the defence.',
    'The pig is innocent, and used to be the miller.',
  ),
  meeting(
    'people',
    'Telling the bees',
    'A boy in black is knocking on each hive, and cannot get the words out.',
    'Unless someone tells them how his grandmother died, they will go after who did it.',
  ),
  event(
    'An empty farm',
    'A farmhouse stands open, with supper warm on the table and the cows crying to be milked.',
    'The family is in the cellar, hiding from the party.',
  ),
  meeting(
    'people',
    'The dowser',
    'A dowser’s rod drags her across a field, and points at one of the party’s packs.',
    'She was hired to find a curse.',
  ),
  meeting(
    'uncanny',
    'A hob gives notice',
    'A very small old man in a new shirt is leaving a farm for ever, and wants a situation.',
    'He mends everything overnight, until he is thanked.',
  ),
  food('Gleanings', 'A row has been left unpicked for wayfarers, by old custom: 2d4 meals of beans.'),
];

export const SCRUB: Entry[] = [
  threat(
    'beasts',
    'Hyenas',
    [6, 7],
    '1d4+2 hyenas are giggling in the thorn, and one of them says a name.',
    'They learn names by listening at camps, to call people out alone.',
  ),
  threat(
    'beasts',
    'The butcher bird',
    [6, 8],
    'A shrike the size of a man is looking for something to hang on its last bare thorn.',
    'Its larder includes a courier, and his bag.',
  ),
  threat(
    'people',
    'Rustlers',
    [5, 5],
    '1d4+2 rustlers are altering brands, and the irons are hot.',
    'They will offer a share before they fight.',
  ),
  threat(
    'beasts',
    'A basilisk',
    [6, 2],
    'Something with too many legs is pushing through the brush, past a very lifelike stone hare.',
    'It is moulting, and blind in the left eye.',
  ),
  event(
    'A brush fire',
    'There is a crackle upwind, and every small creature is running the same way.',
    'A dry stream bed lies a few hundred paces off. So does a tethered donkey.',
  ),
  meeting(
    'people',
    'Resin tappers',
    '1d4+1 tappers are bleeding the bushes for incense, and beg the party not to sneeze.',
    'Their buyer cheats them. They want someone to read the contract.',
  ),
  meeting(
    'people',
    'Caught by the thorns',
    'A man in a fine cloak has been stuck in a thorn bush since yesterday, and will not leave the cloak.',
    'Its lining is sewn with stolen pearls.',
  ),
  meeting(
    'beasts',
    'A honey bird',
    'A small bird chatters, flies a little way, and looks back.',
    'It leads to honey. If it gets no share, next time it leads to a lion.',
    'A small bird settles on the packs, and waits to be followed.',
  ),
  event(
    'Locusts',
    'With a sound like rain, locusts settle on everything, and start on the straps.',
    'Each has the same letter on its wings. Someone sent them.',
  ),
  meeting(
    'beasts',
    'A snake in the gear',
    'One of the packs has begun to hiss.',
    'A viper, laying eggs. An apothecary would want all of them.',
  ),
  meeting(
    'people',
    'The goat queen',
    'An old woman with 3d6×10 goats demands the courtesies due to a queen.',
    'She was one. The goats were her court.',
  ),
  food('Prickly pears', 'A thicket of prickly pears offers 2d4 meals, and an hour with the tweezers.'),
];

export const COAST: Entry[] = [
  threat(
    'people',
    'A false light',
    [5, 5],
    '2d4 wreckers are hauling a great lantern up the headland, and cannot afford to be seen.',
    'A ship is due on the next tide.',
  ),
  threat(
    'beasts',
    'Shore crabs',
    [7, 2],
    '1d4+1 boulders stand up on eight legs each, and sidle between the party and the land.',
    'One wears a strongbox for a shell.',
  ),
  threat(
    'people',
    'Sea raiders',
    [4, 4],
    '2d6 raiders are running a long boat up the shingle.',
    'They leave only two to guard it.',
  ),
  threat(
    'creatures',
    'Cliff harpies',
    [4, 7],
    '1d3+1 harpies drop off the cliff, screaming remarks.',
    'They want hair to line their nests, and would take it as a gift.',
  ),
  event(
    'The tide',
    'The sea has come round behind the party, and is closing the gap at a walking pace.',
    'There are steps cut in the cliff, with a locked gate at the top.',
  ),
  event(
    'A stranded whale',
    'A whale lies groaning on the sand, and a village is on its way with knives.',
    'The tide turns in 1d3+1 hours. Whales remember.',
  ),
  meeting(
    'people',
    'A seal’s coat',
    'A barefoot woman is turning over every rock, and asks if anyone has seen a grey fur coat.',
    'Her husband has it, in the thatch.',
  ),
  meeting(
    'people',
    'A castaway',
    'A man lashed to a spar is washed up, and asks in a whisper whether the others are dead.',
    'He hopes so.',
  ),
  meeting(
    'people',
    'Salt boilers',
    '1d4+1 salt boilers are feeding their fires with carved and gilded timber.',
    'It comes from a royal ship that nobody has reported lost.',
  ),
  event(
    'The causeway',
    'The lowest tide of the year has bared a paved road, running out to sea.',
    'It ends at a door, and stays dry for two hours.',
  ),
  event(
    'A cliff gives way',
    'A slice of cliff slides into the sea, and leaves half a crypt open to the air.',
    'One coffin is teetering. It has air holes.',
  ),
  food('Mussels', 'The ebb uncovers rocks crusted with mussels: 2d6 meals.'),
];

export const SWAMP: Entry[] = [
  threat(
    'beasts',
    'Lurkers',
    [9, 3],
    '1d4+1 pairs of eyes are drifting closer against the current.',
    'Crocodiles. Somebody feeds them here, and rings a bell first.',
  ),
  threat(
    'people',
    'Stilt raiders',
    [6, 5],
    '2d4 raiders on stilts come wading out of the mist.',
    'They want iron, of any kind. One who falls cannot get up.',
  ),
  event('Corpse candles', 'Pale lights bob along what looks like a dry path.', 'It is not.'),
  event(
    'The water rises',
    'The water climbs 1d3+1 feet in an hour, with no rain to explain it.',
    'Everything that lives here is making for the same hummock.',
  ),
  food('An eel weir', 'An old weir is still catching eels: 1d6+1 meals.'),
  threat(
    'uncanny',
    'The bog king',
    [7, 2],
    'A man of brown leather, with a cord round his neck, sits up out of the peat.',
    'He was drowned to buy a good harvest, and wants to hear that it came.',
  ),
  threat(
    'beasts',
    'A toad like a haystack',
    [9, 3],
    'A mossy hummock opens one eye, and then its mouth.',
    'It spits out anyone in metal, a good way off.',
  ),
  meeting(
    'people',
    'A leech gatherer',
    'A pale woman stands thigh deep in the water, working.',
    'She knows the firm ground, and will show it for the loan of someone’s legs.',
  ),
  event(
    'Marsh gas',
    'The mud is belching, and every flame has turned tall and blue.',
    'One more spark would do it.',
  ),
  meeting(
    'uncanny',
    'The house that wades',
    'A hut on long legs is picking its way through the reeds, whimpering.',
    'It has lost its witch, and has a stake through one foot.',
  ),
  meeting(
    'people',
    'A sinking cart',
    'A tinker is standing on the roof of his cart, which was taller a minute ago.',
    'There is time to save the pony or the stock.',
  ),
  event(
    'The frogs’ news',
    'The frogs have fallen into step, and are croaking the same few words.',
    'They repeat the last thing said nearby: “Wait until they sleep.”',
  ),
];
