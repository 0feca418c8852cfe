import type { SceneOpened } from '../../engine/runner/events';

// A scene's title is the GM's name for it, and can give it away: "A werewolf", for a man chained to an oak.

/** Where a turn's `told` keeps a name that the GM typed for a scene. An empty one is no name. */
export function nameKey(sceneKey: string): string {
  return `name:${sceneKey}`;
}

const ARTICLES = new Set(['a', 'an', 'the']);

/** In the singular, roughly, so that "Outlaws" is shown by "an outlaw". */
function wordsIn(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.filter((word) => !ARTICLES.has(word)).map((word) => word.replace(/s$/, ''));
}

/** What players call a scene, unless the GM says: its public name, or else its title if `text` has every word of that. */
export function usualName({ name, title }: Pick<SceneOpened, 'name' | 'title'>, text: string): string {
  const shown = new Set(wordsIn(text));
  return name ?? (wordsIn(title).every((word) => shown.has(word)) ? title : '');
}

/** The name that the phones show over a scene that has been told. */
export function toldName(scene: SceneOpened, told: Record<string, string>): string {
  return told[nameKey(scene.key)] ?? usualName(scene, told[scene.key] ?? '');
}
