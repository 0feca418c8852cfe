import type { Entry } from '../../world/tables';
import { event, food, meeting, threat } from './entries';

// Entries that several tables share.

/** Wherever people live. */
export const SETTLED: Entry[] = [
  threat(
    'people',
    'A press gang',
    [2, 3],
    '1d4+3 soldiers with a drum and a chain are short of their tally of volunteers.',
    'Half were pressed themselves, and would run if the sergeant fell.',
  ),
  threat(
    'people',
    'The wrong likeness',
    [5, 6],
    '1d3+1 bounty hunters are comparing one of the party with a very bad drawing.',
    'They want the reward, and do not much mind whose head earns it.',
  ),
  threat(
    'beasts',
    'A dancing bear',
    [1, 4],
    'A bear in a ruff is dragging a broken chain, and has smelt the food.',
    'It dances if anyone plays a tune. Its keeper is up a tree nearby.',
  ),
  threat(
    'people',
    'Body snatchers',
    [6, 4],
    '1d3+1 men with spades are loading a long sack on a handcart, and want no witnesses.',
    'The sack has just sneezed.',
  ),
  threat(
    'people',
    'Unpaid pikes',
    [1, 3],
    '2d4 mercenaries are collecting their back pay from whoever they meet.',
    'They give receipts, to be honoured by the nearest lord.',
  ),
  meeting(
    'people',
    'A runaway bride',
    'A young woman in wedding clothes and stolen boots asks the party to say that she went north.',
    'Her brothers are an hour behind. She has the dowry with her.',
  ),
  meeting(
    'people',
    'Players',
    '1d4+3 actors are rehearsing a murder, and need someone to be the corpse.',
    'The play accuses a living magistrate, and has the facts right.',
  ),
  meeting(
    'people',
    'A tax assessor',
    'A clerk on a mule begins to list the party’s belongings, aloud.',
    'He forgives it all for an escort: the last village set the dogs on him.',
  ),
  meeting(
    'people',
    'The long funeral',
    '1d4+3 mourners have set down a coffin, and are rubbing their shoulders.',
    'Three parishes have refused it. They will pay for fresh bearers.',
  ),
  meeting(
    'people',
    'A would-be squire',
    'A child with a saucepan for a helmet has come to join the party.',
    'Home is five miles back, and is offering a ham for news.',
  ),
  meeting(
    'people',
    'A tooth-drawer',
    'A cheerful woman with a necklace of molars offers to look in everyone’s mouth.',
    'She is a good surgeon, and people tell her everything.',
  ),
  food(
    'A debt to strangers',
    'An old man has vowed to feed the next strangers he meets, and unpacks 2d4 meals of cold pie.',
  ),
];

/** Any dry land far from help. */
export const WILD: Entry[] = [
  threat(
    'beasts',
    'A wolf pack',
    [7, 8],
    '1d4+3 wolves are testing the party, one feint at a time.',
    'They want a pack animal, or whoever limps. Fire keeps them off.',
  ),
  threat(
    'people',
    'Goblin rag-pickers',
    [7, 3],
    '2d4 goblins are squabbling over a dead man’s boots, until they see better ones.',
    'They would as soon swap as fight, and have his map.',
  ),
  threat(
    'people',
    'An ogre with toothache',
    [0, 2],
    'An ogre with a rag tied round his jaw is hitting things.',
    'Whoever pulls the tooth has a friend for life.',
  ),
  threat(
    'uncanny',
    'The last of the company',
    [2, 2],
    '1d4+2 dead soldiers in rusted mail halt, and demand the password.',
    'It is the motto on their banner. An officer’s voice could dismiss them for good.',
  ),
  threat(
    'people',
    'Slave takers',
    [6, 5],
    '1d4+2 riders with nets and empty collars are counting the party’s heads.',
    'Their captives are an hour away, with one guard.',
  ),
  meeting(
    'people',
    'A mapmaker',
    'A mapmaker with ink on her lip begs to be told where she is.',
    'Her map is right in everything but which way is north.',
  ),
  meeting(
    'beasts',
    'A riderless horse',
    'A saddled horse walks up, and will not stop nudging.',
    'It leads to its rider, who is alive, with a broken leg and a sealed letter.',
  ),
  meeting(
    'people',
    'The other expedition',
    '1d3+2 ragged treasure seekers are dividing their gear, and no longer speaking.',
    'Each will sell a piece of the same map, and warn against the others.',
  ),
  meeting(
    'people',
    'A knight under a vow',
    'A knight in rusty mail asks whether anyone has seen a white hind.',
    'He has hunted it for thirty years. It follows him, just out of sight.',
  ),
  event(
    'A falling star',
    'Something white-hot tears across the sky, and the ground jumps.',
    'It lies 1d3+1 miles off: iron enough for one fine blade. Others saw it too.',
  ),
  food(
    'A traveller’s cache',
    'Under a marked stone are 2d4 meals in a sealed crock, and a note: “Leave what you can.”',
  ),
  food(
    'A hunter’s bargain',
    'A hunter has killed more than she can carry, and gives 2d4 meals for help with the skinning.',
  ),
];

/** Under trees of any kind. */
export const WOODED: Entry[] = [
  threat(
    'beasts',
    'Trapline spiders',
    [9, 4],
    '1d3+1 spiders as big as calves are letting themselves down on threads.',
    'One of the bundles overhead is still kicking.',
  ),
  threat(
    'nobody',
    'Strangling creeper',
    [11, 0],
    'A creeper has taken a turn round someone’s ankle, and begins to haul.',
    'It shrinks from salt. Purses and buckles lie among its roots.',
  ),
  threat(
    'people',
    'Poachers',
    [7, 6],
    '1d4+1 poachers are sawing the horn from something white, and reach for their bows.',
    'It is not dead yet.',
  ),
  threat(
    'beasts',
    'The mimic bird',
    [8, 7],
    'A child is calling for help, in the same three words, from higher up than a child could climb.',
    'A bird as tall as a man, which learnt the words from its last meal.',
  ),
  threat(
    'uncanny',
    'The mushroom men',
    [4, 1],
    '1d4+2 woodcutters shamble closer, with pale caps sprouting from their collars.',
    'They want to carry the spores to a town. Smoke drives them back.',
  ),
  meeting(
    'people',
    'A pit',
    'A voice from a hole in the ground asks whether anyone has a rope.',
    'He dug it himself, for the beast that is now on its way.',
  ),
  event(
    'A giant falls',
    'With a groan, a tree as tall as a steeple begins to lean toward the party.',
    'Its roots bring up a stone coffin.',
  ),
  meeting(
    'people',
    'A moth collector',
    'A scholar smeared with treacle begs everyone to keep perfectly still.',
    'The moth on someone’s hat is worth a year’s wages to her, alive.',
  ),
  meeting(
    'people',
    'The wild child',
    'A child on all fours has made off with a spoon, and left a feather in payment.',
    'She wears a signet ring on a thong, and knows every safe water here.',
  ),
  event(
    'A tree of rags',
    'Hundreds of rags are knotted to one tree, and each whispers a wish.',
    'One is in the voice of someone whom the party knows.',
  ),
  food('Shelf fungus', 'A dead trunk smells of roast chicken: its fungus will make 2d4 meals.'),
  food('A nut hoard', 'A rotten bough comes down, and spills some creature’s hoard of nuts: 1d6+1 meals.'),
];

/** Where little grows. */
export const WASTE: Entry[] = [
  threat(
    'uncanny',
    'Ghouls',
    [7, 5],
    '1d4+1 ghouls are digging up a cairn, and would prefer something fresher.',
    'They can talk, and know who is buried everywhere.',
  ),
  threat(
    'people',
    'The well-keepers',
    [3, 6],
    '1d4+3 spearmen say that the party has drunk their water, and must pay in blood or work.',
    'The work is finding out what has got into the well.',
  ),
  threat(
    'creatures',
    'A manticore',
    [4, 7],
    'A lion with an old man’s face asks courteously which of the party can best be spared.',
    'It is vain, and short of tail spines since its last fight.',
  ),
  threat(
    'uncanny',
    'A war engine',
    [0, 4],
    'A bronze giant with one arm is patrolling the border of a country that is gone.',
    'It pursues nobody past the old boundary stones, a bowshot away.',
  ),
  threat(
    'people',
    'The hungry prophet',
    [2, 3],
    '2d4 gaunt believers have been promised a feast, and their prophet is pointing at the party.',
    'Any better miracle would turn them.',
  ),
  meeting(
    'people',
    'A salt caravan',
    '2d6 salt carriers, roped together, ask whether anyone can set a bone.',
    'The hurt man is the only one who knows the way.',
  ),
  meeting(
    'people',
    'The pillar saint',
    'A man on top of a pillar lowers a basket, and asks who is king now.',
    'He has seen everyone who passed in twenty years.',
  ),
  meeting(
    'people',
    'A house of ribs',
    'Someone has hung a door in the ribcage of an enormous beast, and is frying something inside.',
    'A bed costs one story that she has not heard.',
  ),
  event(
    'A ship aground',
    'A whole ship lies here, far from any water, and her bell is ringing.',
    'The log’s last entry is dated next week.',
  ),
  event(
    'A message in stones',
    'Stones have been laid out to spell TURN BACK, and smaller ones to spell PLEASE.',
    'Their author lives in a hole nearby, on top of a vein of silver.',
  ),
  food(
    'A stray goat',
    'A goat in milk attaches itself to the party, and gives 1d4+2 meals before it leaves with a glove.',
  ),
  food(
    'An army’s leavings',
    'The wind has bared a quartermaster’s chest: 2d4 meals of biscuit, hard as tile.',
  ),
];

/** On any water that bears a boat. */
export const AFLOAT: Entry[] = [
  threat(
    'uncanny',
    'The drowned crew',
    [8, 2],
    '1d4+2 drowned sailors are climbing aboard, and making for the oars.',
    'They only want to row home. Home is on the bottom.',
  ),
  threat(
    'uncanny',
    'Singers',
    [7, 6],
    '1d3+1 voices are singing across the water, and the steersman has begun to smile.',
    'They cannot bear being sung over, especially badly.',
  ),
  threat(
    'people',
    'A boat in distress',
    [6, 4],
    '1d4+3 people in a wallowing boat are crying for help, with one hand each out of sight.',
    'Pirates. The boat really is sinking, which was not the plan.',
  ),
  threat(
    'beasts',
    'Eels over the side',
    [9, 2],
    '2d4 eels as long as oars are pouring over the gunwale.',
    'They are after one piece of baggage. What is in it?',
  ),
  threat(
    'people',
    'The revenue cutter',
    [1, 6],
    '1d4+4 armed officers hook on, and announce that they are going to find contraband.',
    'They have brought some, in case.',
  ),
  event(
    'A floating cradle',
    'A cradle bumps against the hull, with a cat in it, and a baby.',
    'The baby has webbed fingers. Its mother is following, underneath.',
  ),
  meeting(
    'people',
    'A bumboat',
    'A grandmother paddles up in a tub, selling onions, needles and gossip.',
    'The gossip is the dearest, and worth it.',
  ),
  meeting(
    'people',
    'A stowaway',
    'One of the sacks has hiccups.',
    'An apprentice, running from a master whose book she has brought along.',
  ),
  event(
    'A fog bank',
    'Fog closes in, and somewhere in it a voice is calling out depths.',
    'Follow it: a dead pilot is still doing his job.',
  ),
  event(
    'A bottle',
    'A corked bottle knocks on the planks until it is taken in.',
    'It holds a will, leaving a house to the finder, and naming a murderer.',
  ),
  food(
    'A cask adrift',
    'A cask wallows alongside, with 2d6 meals of pickled pork and somebody else’s brand.',
  ),
  food('Leaping fish', 'Something below has frightened the fish, and 2d4 meals jump into the boat.'),
];
