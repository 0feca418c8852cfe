import type { Role } from '../../engine/contract/rule-set';

function role(
  id: string,
  name: string,
  glyph: string,
  rule: string,
  summary: string,
  more: Partial<Role> = {},
): Role {
  return { id, name, glyph, rule, summary, ...more };
}

const JOURNEY = [
  role(
    'scout',
    'Scout',
    'hood',
    'H28',
    'Ranges ahead to warn of a threat. Must be faster than the party, or it slows.',
  ),
  role(
    'lookout',
    'Lookout',
    'spyglass',
    'H29',
    'Helps Hunters, Gatherers, Explorers and Wanderers, and may spot a threat that the Scout missed.',
  ),
  role('defender', 'Defender', 'crossed-swords', 'H29', 'On a pass, is in position when trouble starts.'),
  role(
    'hunter',
    'Hunter',
    'wolf-head',
    'H30',
    'Once a day, if there is game: rations for a pass, and more for each spare Hit.',
  ),
  role(
    'gatherer',
    'Gatherer',
    'berries-bowl',
    'H30',
    'Once a day: rations or reagents for a pass, and more for each spare Hit.',
  ),
  role('explorer', 'Explorer', 'treasure-map', 'H30', 'On a pass, finds whatever is hidden in the tile.'),
];

const special = { group: 'Special cases' };
const ROUGH_GOING = [
  role(
    'mountaineer',
    'Mountaineer',
    'peaks',
    'H33',
    'In hills and mountains, a pass lowers the turn’s Difficulty by 1 and helps everyone against its event.',
    special,
  ),
  role(
    'trailblazer',
    'Trailblazer',
    'pine-tree',
    'H33',
    'In forest, jungle and swamp, a pass lowers the Difficulty by 1 and cuts a trail for the way back.',
    special,
  ),
];

const camp = { group: 'At camp', sets: 'campRole' };
const REST = role(
  'rest',
  'Rest',
  'camping-tent',
  'H35',
  'Sleeps through: a Recovery Check for each undisturbed turn.',
  camp,
);

export const WANDERING = 'wanderer-';

export const ROLES: readonly Role[] = [
  role(
    'leader',
    'Leader',
    'flying-flag',
    'H26',
    'Rolls Travel each turn, spends the party’s Favors, and covers checks that nobody else holds.',
  ),
  role(
    'guide',
    'Guide',
    'compass',
    'H27',
    'Rolls Travel beside the Leader, and knows the lore of the land ahead.',
  ),
  ...JOURNEY,
  role(
    'wanderer',
    'Wanderer',
    'boot-prints',
    'H31',
    'May take up another role each turn, with a die fewer. Keeps the last until a new one is picked.',
  ),
  ...[...JOURNEY, ...ROUGH_GOING, REST].map(({ id, name, glyph, summary }) =>
    role(
      WANDERING + id,
      `Wanderer: ${name}`,
      glyph,
      'H31',
      id === 'rest'
        ? 'Takes it easy, which does not count as a switch. Aboard, makes a Recovery Check.'
        : summary,
      { group: 'As a Wanderer' },
    ),
  ),
  role('navigator', 'Navigator', 'anchor', 'H32', 'Takes the Guide’s place afloat.', special),
  role(
    'crew',
    'Crew',
    'waves',
    'H32',
    'Works the craft: +1 speed if most of the crew pass, −1 if none does.',
    special,
  ),
  role(
    'passenger',
    'Passenger',
    'meal',
    'H35',
    'Aboard, rests or crafts as their camp role says. Crafting is at a die fewer.',
    special,
  ),
  ...ROUGH_GOING,
  role(
    'adviser',
    'Adviser',
    'scroll-unfurled',
    'H34',
    'Yesterday’s Leader, for one day: the new Leader gains a die.',
    special,
  ),
  role(
    'porter',
    'Porter',
    'stone-pile',
    'H24',
    'Carries the load. The rules name this role and give it no roll.',
    special,
  ),
  role(
    'animal-handler',
    'Animal Handler',
    'wheat',
    'H24',
    'Minds the animals. The rules name this role and give it no roll.',
    special,
  ),
  role(
    'guard',
    'Guard',
    'campfire',
    'H35',
    'Stands one turn of the night, and rests for two. On a pass, is in position if trouble comes then.',
    camp,
  ),
  REST,
  role(
    'healer',
    'Healer',
    'heart-plus',
    'H35',
    'Tends the most drained for one turn of the night: each Hit is a die on their Recovery Check.',
    camp,
  ),
  role(
    'crafting',
    'Crafting',
    'quill-ink',
    'H35',
    'Works for one turn of the night: each Hit is a point of progress.',
    camp,
  ),
];

export function roleName(id: string): string {
  return ROLES.find((each) => each.id === id)?.name ?? 'no role';
}
