import {
  choose,
  chooseAsWished,
  healthOf,
  type Option,
  people,
  type Procedure,
  select,
  throwDie,
  words,
} from '../../engine';
import { ableBodied, makeCheck } from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import type { KnownHex } from '../../world/chart';
import { ablestFirst, attemptAt } from './checks';
import { give, has } from './conditions';
import type { T, Traveller } from './fields';
import type { Recipe } from './numbers';
import { recipeWords, tell } from './sentences';
import type { Day, Situation } from './today';

/** A forecast comes to the menu on most days that it plays. */
const menus = new WeakMap<object, Option[]>();

function menuOf(recipes: T['numbers']['recipes']): Option[] {
  const menu = menus.get(recipes) ?? [
    { value: 'none', label: 'Nothing special' },
    ...Object.entries(recipes).map(([value, recipe]) => ({ value, label: recipeWords(recipe) })),
  ];
  menus.set(recipes, menu);
  return menu;
}

export function menuFor({ numbers }: Situation, who: Traveller): ReturnType<typeof select<'recipe', string>> {
  return select('recipe', `${who.name} cooks`, menuOf(numbers.recipes), 'none');
}

export function cookOf(situation: Situation, drawn: KnownHex): Traveller | undefined {
  const cooks = ableBodied(situation).filter(
    ({ id, stats }) => stats.trainedCook && !has(situation.journey.health[id], 'nauseated'),
  );
  return ablestFirst(situation, 'cook', cooks, drawn)[0];
}

/** P33, p15, p32, p33. Gives the dish if it came out well. */
export function* cook(day: Day, camp: Spot): Procedure<Recipe | null> {
  if (!day.settings.cooking || day.forcedMarch) return null;
  const who = cookOf(day, camp.drawn);
  if (!who) return null;
  const recipes: Record<string, Recipe> = day.numbers.recipes;
  const recipe = recipes[yield* chooseAsWished(menuFor(day, who), who.id)];
  if (!recipe) return null;

  const attempt = attemptAt(day, 'cook', who, camp, { id: `cook/${who.id}`, target: recipe.dc });
  const { passed, margin } = yield* makeCheck(attempt);
  const spoiled = margin < -5;
  if (spoiled) for (const { id } of people(day.party)) give(healthOf(day.journey, id), 'nauseated');
  yield tell('cooked', { who, recipe, passed, spoiled });
  if (!passed) return null;
  const isUnsaid = recipe.benefit === 'other' && !recipe.text;
  return isUnsaid ? { ...recipe, text: yield* choose(words('wonder', 'What the dish does', '')) } : recipe;
}

/** The benefit begins at dawn and ends the next night (p33). */
export function* serveMeal(day: Day, recipe: Recipe): Procedure {
  const { benefit, text } = recipe;
  if (benefit === 'none' && !text) return;
  for (const { id, name, stats } of people(day.party)) {
    const health = healthOf(day.journey, id);
    const occasion = { id: `broth/${id}`, label: `${name}’s temporary HP`, rule: 'P34', open: true };
    const gained = benefit === 'dice' ? yield* throwDie(occasion, 8) : benefit === 'level' ? stats.level : 0;
    health.tracks.tempHp = Math.max(gained, health.tracks.tempHp ?? 0);
    give(health, benefit === 'saves' ? 'heartened' : 'nourished', text ? { note: text } : {});
  }
  yield tell('wellFed', recipe);
}
