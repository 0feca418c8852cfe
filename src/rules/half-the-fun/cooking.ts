import { healthOf } from '../../engine/journey';
import { type Character, people } from '../../engine/party';
import { choose, note, type Procedure, throwDie } from '../../engine/steps';
import type { Spot } from '../../engine/whereabouts';
import { ablestFirst, makeCheck } from './checks';
import { give, has } from './conditions';
import type { Day } from './today';

/** P34 */
const RECIPES = [
  { id: 'plain', dc: 10, name: 'Plain supper', benefit: 'no benefit' },
  { id: 'soup', dc: 15, name: 'Potluck broth', benefit: '1d8 temporary HP' },
  { id: 'stew', dc: 18, name: 'Game stew', benefit: 'temporary HP equal to level' },
  { id: 'hearty', dc: 20, name: 'Hearty roast', benefit: '+1 on saves' },
  { id: 'wonder', dc: 25, name: 'Wondrous dish', benefit: 'what the GM says' },
] as const;

const MENU = [
  { value: 'none', label: 'Nothing special' },
  ...RECIPES.map(({ id, dc, name, benefit }) => ({ value: id, label: `${name}, DC ${dc}: ${benefit}` })),
];

export interface Meal {
  recipe: (typeof RECIPES)[number];
  /** The GM's words for a wondrous dish (p33). */
  wonder: string;
}

/** P33, p15, p32. Gives the meal if it came out well. */
export function* cook(day: Day, camp: Spot): Procedure<Meal | null> {
  if (!day.settings.cooking || day.forcedMarch) return null;
  const cooks = people(day.party).filter(
    ({ id, stats }) => stats.trainedCook && !has(day.journey.health[id], 'nauseated'),
  );
  const [character] = ablestFirst(day, 'cook', cooks, camp);
  if (!character) return null;
  const chosen = yield* choose({
    id: 'recipe',
    label: `${character.name} cooks`,
    type: 'select',
    initial: 'none',
    options: MENU,
  });
  const recipe = RECIPES.find(({ id }) => id === chosen);
  if (!recipe) return null;

  const check = yield* makeCheck(day, {
    id: `cook/${character.id}`,
    check: 'cook',
    character,
    spot: camp,
    dc: recipe.dc,
    shows: 'outcome',
  });
  const dish = `${character.name}’s ${recipe.name.toLowerCase()}`;
  if (check.passed) {
    yield* note('food', `${dish} came out well.`);
    const field = { id: 'wonder', label: 'What the dish does', type: 'text', initial: '' } as const;
    return { recipe, wonder: recipe.id === 'wonder' ? String(yield* choose(field)) : '' };
  }
  const spoiled = check.total < recipe.dc - 5;
  if (spoiled) for (const { id } of people(day.party)) give(healthOf(day.journey, id), 'nauseated', 1);
  yield* note(
    'food',
    spoiled ? `${dish} was spoiled: everyone is nauseated until dawn.` : `${dish} was filling, and no more.`,
  );
  return null;
}

function* temporaryHp({ recipe }: Meal, character: Character): Procedure<number> {
  if (recipe.id === 'stew') return Number(character.stats.level);
  if (recipe.id !== 'soup') return 0;
  return yield* throwDie(
    { id: `broth/${character.id}`, label: `${character.name}’s temporary HP`, rule: 'P34', open: true },
    8,
  );
}

/** The benefit begins at dawn and ends the next night (p33). */
export function* serveMeal(day: Day, meal: Meal): Procedure {
  const { recipe, wonder } = meal;
  if (recipe.id === 'plain') return;
  for (const character of people(day.party)) {
    const health = healthOf(day.journey, character.id);
    const gained = yield* temporaryHp(meal, character);
    health.tracks.tempHp = Math.max(gained, health.tracks.tempHp ?? 0);
    give(health, recipe.id === 'hearty' ? 'heartened' : 'nourished', 1, wonder);
  }
  yield* note('health', `Tomorrow everyone has the meal’s benefit: ${wonder || recipe.benefit}.`);
}
