import type { Role } from '../../engine';

type Row = [id: string, name: string, glyph: string, rule: string, summary: string];

export const WANDERING = 'wanderer-';

/** H24, H26, H34 */
const NEEDED = ['leader', 'wanderer', 'adviser'];

function rolesOf(rows: Row[], more: Partial<Role> = {}): Role[] {
  return rows.map(([id, name, glyph, rule, summary]) => ({
    id,
    name,
    glyph,
    rule,
    summary,
    ...(NEEDED.includes(id) && { needed: true }),
    ...(id.startsWith(WANDERING) && { formOf: id.slice(WANDERING.length) }),
    ...more,
  }));
}

// prettier-ignore
const STEERING: Row[] = [
  ['leader', 'Leader', 'flying-flag', 'H26',
    'Rolls Travel each turn, spends the party’s Favors, and covers checks that nobody else holds.'],
  ['guide', 'Guide', 'compass', 'H27',
    'Rolls Travel beside the Leader, and knows the lore of the land ahead.'],
];

// prettier-ignore
const JOURNEY: Row[] = [
  ['scout', 'Scout', 'hood', 'H28',
    'Ranges ahead to warn of a threat. Must be faster than the party, or it slows.'],
  ['lookout', 'Lookout', 'spyglass', 'H29',
    'Helps Hunters, Gatherers, Explorers and Wanderers, and may spot a threat that the Scout missed.'],
  ['defender', 'Defender', 'crossed-swords', 'H29',
    'On a pass, is in position when trouble starts.'],
  ['hunter', 'Hunter', 'wolf-head', 'H30',
    'Once a day, if there is game: rations for a pass, and more for each spare Hit.'],
  ['gatherer', 'Gatherer', 'berries-bowl', 'H30',
    'Once a day: rations or reagents for a pass, and more for each spare Hit.'],
  ['explorer', 'Explorer', 'treasure-map', 'H30',
    'On a pass, finds whatever is hidden in the tile.'],
];

// prettier-ignore
const WANDERER: Row[] = [
  ['wanderer', 'Wanderer', 'boot-prints', 'H31',
    'May take up another role each turn, with a die fewer. Keeps the last until a new one is picked.'],
];

// prettier-ignore
const AFLOAT: Row[] = [
  ['navigator', 'Navigator', 'anchor', 'H32',
    'Takes the Guide’s place afloat, and steers by Boating.'],
  ['crew', 'Crew', 'waves', 'H32',
    'Works the craft: +1 speed if most of the crew pass, −1 if none does.'],
  ['passenger', 'Passenger', 'meal', 'H35',
    'Aboard, rests or crafts as their camp role says. Crafting is at a die fewer.'],
];

// prettier-ignore
const ROUGH_GOING: Row[] = [
  ['mountaineer', 'Mountaineer', 'peaks', 'H33',
    'In hills and mountains, a pass lowers the turn’s Difficulty by 1 and helps everyone against its event.'],
  ['trailblazer', 'Trailblazer', 'pine-tree', 'H33',
    'In forest, jungle and swamp, a pass lowers the Difficulty by 1 and cuts a trail for the way back.'],
];

// prettier-ignore
const OTHERS: Row[] = [
  ['adviser', 'Adviser', 'scroll-unfurled', 'H34',
    'Yesterday’s Leader, for one day: the new Leader gains a die.'],
  ['porter', 'Porter', 'stone-pile', 'H24',
    'Carries the load. The rules name this role and give it no roll.'],
  ['animal-handler', 'Animal Handler', 'wheat', 'H24',
    'Minds the animals. The rules name this role and give it no roll.'],
];

// prettier-ignore
const CAMP: Row[] = [
  ['guard', 'Guard', 'campfire', 'H35',
    'Stands one turn of the night, and rests for two. On a pass, is in position if trouble comes then.'],
  ['rest', 'Rest', 'camping-tent', 'H35',
    'Sleeps through: a Recovery Check for each undisturbed turn.'],
  ['healer', 'Healer', 'heart-plus', 'H35',
    'Tends the most drained for one turn of the night: each Hit is a die on their Recovery Check.'],
  ['crafting', 'Crafting', 'quill-ink', 'H35',
    'Works for one turn of the night: each Hit is a point of progress.'],
];

function wandering([id, name, glyph, , summary]: Row): Row {
  const atEase = 'Takes it easy, which does not count as a switch. Aboard, makes a Recovery Check.';
  return [WANDERING + id, `Wanderer: ${name}`, glyph, 'H31', id === 'rest' ? atEase : summary];
}

const OPEN_TO_WANDERERS = [
  ...JOURNEY,
  ...ROUGH_GOING,
  ...[...AFLOAT, ...CAMP].filter(([id]) => id === 'crew' || id === 'rest'),
];

export const ROLES: readonly Role[] = [
  ...rolesOf([...STEERING, ...JOURNEY, ...WANDERER]),
  ...rolesOf(OPEN_TO_WANDERERS.map(wandering), { group: 'As a Wanderer' }),
  ...rolesOf([...AFLOAT, ...ROUGH_GOING, ...OTHERS], { group: 'Special cases' }),
  ...rolesOf(CAMP, { group: 'At camp', sets: 'campRole' }),
];

export function roleName(id: string): string {
  return ROLES.find((each) => each.id === id)?.name ?? 'no role';
}
