import type { Entry } from '../../world/tables';
import { event, food, meeting, threat } from './entries';

export const FOREST: Entry[] = [
  threat(
    'beasts',
    'A boar',
    [5, 4],
    'What looked like a fallen log gets up, and has tusks.',
    'A silver spearhead is festering in its shoulder.',
  ),
  threat(
    'people',
    'Outlaws',
    [8, 5],
    '1d6+2 outlaws drop from the branches on both sides.',
    'They rob the rich, and will hear argument on who counts.',
  ),
  meeting(
    'people',
    'A hermit',
    'A woman who has not spoken in years is gathering sticks.',
    'For an hour’s help with the sticks, she scratches a map of the way to {nearest site}.',
    'A woman who has not spoken in years sits down at the fire, and adds a stick.',
  ),
  event(
    'A blazed tree',
    'Someone has cut the same mark in 2d6 trees, leading off the way.',
    'The marks get lower and shakier, and end at a pack.',
    'Someone is going from tree to tree in the dark, cutting a mark in each.',
  ),
  food('A bee tree', 'A hollow trunk is humming, and holds honey for 2d4 meals.'),
  threat(
    'people',
    'The lord’s foresters',
    [6, 7],
    '1d4+2 foresters have a dead deer and nobody to hang for it, until now.',
    'The arrow in it is one of theirs.',
  ),
  threat(
    'creatures',
    'A werewolf',
    [8, 8],
    'A man chained to an oak begs the party to go away, as the staple works loose.',
    'His wife is coming with a stronger chain, and is late.',
  ),
  meeting(
    'people',
    'Charcoal burners',
    '1d3+1 charcoal burners have not slept for three days, and beg someone to mind the stack.',
    'Something inside it has been knocking.',
  ),
  meeting(
    'people',
    'A hunt gone astray',
    '2d6 hounds pour round the party, followed by a duchess on foot, in a rage.',
    'Her girth was cut, and she would like company that is not her family.',
  ),
  meeting(
    'people',
    'A trail of crumbs',
    'Two children are sitting on a stump, and say that Father will be back soon.',
    'He will not. They have been offered a home by a kind old lady.',
  ),
  meeting(
    'uncanny',
    'The dryad’s mark',
    'A woman with bark on her arms is scrubbing at a shipwright’s mark on an oak.',
    'The axes come tomorrow. She would settle for its being on her sister’s tree.',
  ),
  meeting(
    'people',
    'A swineherd',
    'A swineherd is trying to call 3d6 pigs away from something that they have dug up.',
    'Truffles, and a helmet with the head in it.',
  ),
];

export const DEEP_FOREST: Entry[] = [
  meeting(
    'uncanny',
    'A tree that watches',
    'One of the oldest trees has turned to keep the party in sight.',
    'It is counting their axes, and will speak if those are laid down.',
  ),
  threat(
    'uncanny',
    'Antlered shadows',
    [11, 8],
    '1d4+1 tall shapes are circling between the trunks, and make no sound.',
    'They want back whatever was last taken from the wood.',
  ),
  event(
    'Snow in summer',
    'In one clearing, and only there, it is snowing.',
    'In the middle a girl lies asleep, with a splinter of ice in her hand.',
  ),
  event(
    'A swallowed wall',
    'Roots have lifted a carved wall 1d4×10 feet into the air.',
    'Its door still opens, and not on the other side of the wall.',
  ),
  meeting(
    'uncanny',
    'A lost voice',
    'A voice asks, politely, for the loan of someone’s name.',
    'It brings the name back in three days, with a reputation.',
  ),
  threat(
    'uncanny',
    'The pale hunt',
    [4, 9],
    'Horns sound, and 1d4+2 riders with no faces offer the party a count of one hundred.',
    'They cannot cross running water, and reward good sport.',
  ),
  threat(
    'beasts',
    'A lindworm',
    [8, 5],
    'The mossy bank that runs all round the party has begun to tighten.',
    'It has no legs and no hurry, and sleeps after one large meal.',
  ),
  threat(
    'uncanny',
    'Root wives',
    [9, 3],
    '1d3+1 women of knotted root are digging holes, one for each of the party.',
    'They mean it kindly, and think that people will grow.',
  ),
  event(
    'A table laid',
    'A table is laid for a feast among the trees, with a place card for each of the party.',
    'A mouthful costs a day. There is one card more, for someone they have yet to meet.',
  ),
  meeting(
    'uncanny',
    'The beasts’ court',
    'A stag, an owl and a badger are sitting in judgement on a trapper, and want a human opinion.',
    'Whatever the party says will be applied to it as well.',
  ),
  meeting(
    'people',
    'A soldier of the old war',
    'A young sentry in antique armour asks whether his relief is coming.',
    'He thinks it has been one night. Outside the wood he would be dust.',
  ),
  food('Silver apples', 'One tree is in flower and fruit together, and lowers a bough: 2d4 meals.'),
];

export const FORESTED_HILLS: Entry[] = [
  threat(
    'beasts',
    'A she-bear',
    [3, 6],
    'Two bear cubs tumble in among the party, and something much larger coughs behind it.',
    'She stops as soon as nobody is between her and them.',
  ),
  threat(
    'people',
    'A lynx-eyed archer',
    [10, 8],
    'An arrow strikes a trunk, and a voice from the crag says that the next will not.',
    'She is guarding a hidden village, and has three arrows left.',
  ),
  threat(
    'people',
    'The still',
    [5, 4],
    '1d4+2 brothers, smelling strongly of plums, take the party for excisemen.',
    'Their still is about to burst.',
  ),
  threat(
    'people',
    'Kobold miners',
    [8, 5],
    '2d4 kobolds are felling trees for pit props, and aiming them at the party.',
    'Their roof is coming down, with their families under it.',
  ),
  event(
    'A timber chute',
    'A shout of “Below!” comes from far uphill, and then a rumble.',
    'The smooth gully beside the party is a log slide.',
  ),
  event(
    'A sinkhole',
    'A tree sinks upright into the ground, and cold air sighs out after it.',
    'It makes a fair ladder to a painted cave.',
  ),
  meeting(
    'people',
    'The glassmakers',
    '1d4+1 glassblowers are moving their furnace, having burnt all the trees in reach.',
    'They will pay for careful hands. One bottle must on no account be dropped.',
  ),
  meeting(
    'beasts',
    'A lost falcon',
    'A falcon is hanging from a branch by its jesses, with a gold bell on each leg.',
    'The falconer will lose a hand if it is not home in three days.',
  ),
  meeting(
    'people',
    'The beacon keeper',
    'An old man scrambles down through the trees, and asks for a light, quickly.',
    'He has waited forty years to fire his beacon, and the next one is burning.',
  ),
  event(
    'An echo too many',
    'The valley gives back every word, and then adds one.',
    'It answers questions truly, in a single word, three times.',
  ),
  meeting(
    'beasts',
    'Locked antlers',
    'Two stags are on their knees, with their antlers locked, nearly spent.',
    'A hunting horn on a gold chain is what binds them.',
  ),
  food('Chestnuts', 'Sweet chestnuts come rattling down the slope: 2d6 meals.'),
];

export const JUNGLE: Entry[] = [
  threat(
    'beasts',
    'A great cat',
    [11, 7],
    'The birds stop all at once, and something heavy shifts overhead.',
    'It attacks only from behind. A mask on the back of the head baffles it.',
    'The frogs stop all at once, and something heavy shifts overhead.',
  ),
  event(
    'A river of ants',
    'A column of ants 1d6×10 feet wide is crossing the way.',
    'They are carrying flakes of gold leaf.',
    'A column of ants 1d6×10 feet wide is coming through the camp.',
  ),
  event(
    'The heat of noon',
    'The air is like hot wet wool, and armour is past bearing.',
    'Whoever keeps it on is light-headed within the hour.',
    'Darkness has brought no cool, and anyone in armour is stewing in it.',
  ),
  threat(
    'people',
    'Dart hunters',
    [10, 8],
    '1d6+1 painted hunters have had the party in their sights for an hour.',
    'The last strangers brought a fever. They want these gone, or washed.',
  ),
  food('Fallen fruit', 'Monkeys have thrown down 2d6 meals’ worth of fruit, mostly at the party.'),
  threat(
    'beasts',
    'A constrictor',
    [10, 3],
    'The branch that someone is leaning on draws a slow breath.',
    'There is a lump halfway down it, in the shape of a small chest.',
  ),
  threat(
    'beasts',
    'Temple apes',
    [5, 6],
    '1d4+2 grey apes in priests’ collars are beating the ground, and waiting for an offering.',
    'They have the rite by heart, including the sacrifice.',
  ),
  event(
    'A stone face',
    'A stone face as high as a house is weeping a steady stream of clean water.',
    'There is a stair behind the left eye.',
  ),
  meeting(
    'beasts',
    'A parrot’s directions',
    'A parrot lands on a pack, and says, “Forty paces from the split rock, and then we kill the others.”',
    'It knows the rest, and works for nuts.',
  ),
  event(
    'The corpse flower',
    'A flower as wide as a cartwheel is opening, and the stench is bringing everything for miles.',
    'Its pollen breaks any fever. There are ten minutes to get it.',
  ),
  meeting(
    'people',
    'The governor',
    'A man in the rags of a dress uniform welcomes the party to his province, and asks for its papers.',
    'His colony is one hut. His charter is real, and can be signed over.',
  ),
  event(
    'A cloudburst',
    'Rain falls like a dropped lake, and the ground begins to slide.',
    'The only shelter is a village in the treetops, which has pulled up its ladders.',
  ),
];
