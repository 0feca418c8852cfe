import type { Terrain } from '../../world/land';

const KINDS = ['food', 'game', 'cover', 'sign', 'mark', 'camp', 'going'] as const;

export type LandWords = Record<(typeof KINDS)[number], string[]>;

/** One line for each of `KINDS`, with its choices between bars. */
function words(...lines: string[]): LandWords {
  return Object.fromEntries(KINDS.map((kind, index) => [kind, lines[index]?.split('|')])) as LandWords;
}

const OPEN = words(
  'hares and wild garlic|plover’s eggs and sorrel|pignuts and a fat grouse|field mushrooms and wild onions|quail and dandelion greens|partridge and wild carrots|a comb of ground-bees’ honey|nettle tops and a rabbit|a puffball as big as a head|burdock roots and a clutch of duck eggs',
  'a bustard|a young antelope|a brace of hares',
  'the long grass|a fold in the ground|a line of thorn trees',
  'larks going up a mile off|a lane of flattened grass|dust on the skyline',
  'a lone tree|the lean of the grass|a far, low hill',
  'in a grassy hollow|behind a thorn brake|in a dry stream bed|in the ditch of an old earthwork|among wind-bent hawthorns|below a chalk bank',
  'tussocks and burrows|waist-high grass|rutted turf',
);

const FIELDS = words(
  'windfall apples and stray eggs|gleaned barley and a rabbit|blackberries and cobnuts|turnip tops and a wood pigeon|watercress and crayfish|wild plums and a stray hen|beans from a forgotten row|perch from a millpond',
  'a pheasant|a brace of rabbits|a stubble goose',
  'the hedgerows|a sunken lane|the standing corn',
  'rooks leaving an elm|a gate left open|a dog barking two farms off',
  'a distant steeple|a windmill|the run of the hedges',
  'behind a hayrick|in a roofless barn|in the corner of an orchard|in an empty sheepcote|down a disused marl pit',
  'heavy plough|stiles and ditches|hedged fields',
);

const WOODS = words(
  'hares and wild garlic|chanterelles and hazelnuts|bilberries and a brace of pigeons|chestnuts and a comb of honey|trout and wood sorrel|beechnuts and a squirrel|wild strawberries and a woodcock|morels and fern shoots',
  'a roe deer|a young boar|a woodcock or two',
  'the bracken|a holly thicket|the old beeches',
  'a jay scolding|a snapped twig, still wet|a hush among the birds',
  'a lightning-struck oak|the slant of the light|the fall of a brook',
  'under a fallen oak|inside a ring of hollies|beneath a low yew|in an old charcoal pit|behind a wall of brambles',
  'brambles and deadfall|roots and leaf mould|close-grown saplings',
);

const HEIGHTS = words(
  'ptarmigan and bilberries|a marmot and wild thyme|char from a tarn|pine nuts and a mountain hare|rock doves and juniper berries|trout from under a waterfall|cowberries and a grouse|wild leeks and a stray kid',
  'a wild goat|a chamois|a mountain hare',
  'the boulders|a gully|the far side of the ridge',
  'a trickle of loose stones|ravens circling|a shape on the skyline',
  'a notched peak|an old cairn|the line of the ridge',
  'under an overhang|in a ruined sheepfold|among tumbled boulders|in the mouth of an old mine|behind a screen of junipers',
  'loose scree|steep, wet rock|one false summit after another',
);

const MARSH = words(
  'eels and watercress|duck eggs and bulrush roots|frogs and marsh samphire|crayfish and cranberries|a pike and wild mint|a moorhen and water chestnuts|tench and wild celery|snipe and bog myrtle',
  'a brace of teal|a heron|a marsh hog',
  'the reeds|the alders|the low mist',
  'frogs falling silent|ripples with no wind|a footprint slowly filling',
  'a dead willow|the drift of the water|a line of alders',
  'on a dry hummock|behind a wall of reeds|among willow roots|in a fowler’s abandoned hide|on an islet of alders',
  'sucking mud|black pools|quaking moss',
);

const JUNGLE = words(
  'figs and river prawns|palm hearts and fat grubs|wild yams and a jungle fowl|plantains and land crabs|breadfruit and wild ginger|mangoes and a catfish|bamboo shoots and snails|turtle eggs and wild pepper',
  'a peccary|a tree lizard as long as an arm|a bush deer',
  'the giant ferns|hanging vines|the green gloom',
  'monkeys shrieking ahead|a torn web|parrots bursting from a tree',
  'a tree that topped the rest|the sound of a waterfall|a gap in the canopy',
  'between buttress roots|behind a curtain of vines|on a ledge above the ants|inside a hollow fig|deep in a stand of bamboo',
  'thorny creepers|steaming undergrowth|red mud',
);

const DRY = words(
  'cactus fruit and a sand lizard|locusts and a seep of sweet water|bitter melons and a snake|sandgrouse and wild dates|tubers as big as a fist|acacia seeds and a hare|honey ants and purslane|rock pigeons and wild capers',
  'a gazelle|a monitor lizard|a brace of sandgrouse',
  'a dry gulch|the shadow of the rocks|the heat haze',
  'a thread of dust|vultures turning|a glint far off',
  'a wind-carved pillar|the length of the shadows|a flat-topped rock',
  'in a dry wash|in the lee of a rock|below a cut bank|inside a ring of thorns|in a cleft of red stone',
  'cracked ground|shifting grit|sharp stones',
);

const COLD = words(
  'cloudberries and ptarmigan|grayling and crowberries|a white hare and lichen broth|goose eggs and roseroot|a fox’s cache of fowl|char from under the bank|bearberries and a snow goose|scurvy grass and eider eggs',
  'a reindeer calf|a white hare|a snow goose',
  'the dwarf willows|a gravel ridge|the ground mist',
  'a line of fresh prints|breath smoking far off|an owl put up from the ground',
  'a pile of antlers|the low sun|a split boulder',
  'behind a wall of turves|in a frost hollow|in the lee of a ridge|inside an old tent ring|among dwarf birches',
  'frozen tussocks|half-thawed bog|frost-shattered stone',
);

const SHORE = words(
  'mussels and samphire|crabs and gulls’ eggs|cockles and sea kale|a flounder left by the tide|limpets and laver|razor clams and sea beet|a lobster from a rock pool|shrimps and dulse',
  'a seal|a brace of wild duck|a shore goose',
  'the dunes|the rocks below the tide line|the marram grass',
  'gulls rising all at once|a keel mark in the sand|prints below the tide line',
  'a headland|the sound of the surf|a sea stack',
  'behind the dunes|in a dry sea cave|under an upturned hull|behind a bank of driftwood|in a cleft of the cliff',
  'loose shingle|soft sand|weedy rocks',
);

const WATER = words(
  'a string of silver fish|a great eel|fish enough to bend the line|a diving bird and its catch|a netful of fry|a fish that leapt aboard|a bucket of shellfish off a drifting log|three fish on one line',
  'a fish as long as an oar|a brace of waterfowl|a turtle',
  'the haze|the glare off the water|a bank of mist',
  'a wake with no boat|birds lifting off the water|a smudge on the horizon',
  'the set of the waves|the flight of the birds|the first star',
  'with every lamp covered|in a bank of mist|low and dark on the water|behind a raft of driftwood|downwind, without a sound',
  'a short, steep chop|a contrary wind|cross-currents',
);

export const LAND_WORDS: Record<Terrain, LandWords> = {
  plains: OPEN,
  farmland: FIELDS,
  scrub: DRY,
  coast: SHORE,
  forest: WOODS,
  'forested-hills': WOODS,
  'deep-forest': WOODS,
  swamp: MARSH,
  jungle: JUNGLE,
  desert: DRY,
  hills: HEIGHTS,
  mountains: HEIGHTS,
  lake: WATER,
  ocean: WATER,
  barrens: DRY,
  tundra: COLD,
};
