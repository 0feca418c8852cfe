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

/**
 * What players call a scene, unless the GM says. Told as written, it has its public name. Told in other words, which may
 * hold something back, or with only a title, it is named only if `text` has every word of the name.
 */
export function usualName(scene: Pick<SceneOpened, 'name' | 'title' | 'text'>, text: string): string {
  if (scene.name && text.includes(scene.text)) return scene.name;
  const [name, shown] = [scene.name ?? scene.title, new Set(wordsIn(text))];
  return wordsIn(name).every((word) => shown.has(word)) ? name : '';
}

/** The name that the phones show over a scene that has been told. */
export function toldName(scene: SceneOpened, told: Record<string, string>): string {
  return told[nameKey(scene.key)] ?? usualName(scene, told[scene.key] ?? '');
}
