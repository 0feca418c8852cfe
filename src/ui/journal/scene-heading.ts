import { isolated } from '../../engine/text/words';
import type { Page } from './chapters';

type Scene = Extract<Page['lines'][number], { kind: 'scene' }>;

/** An imported row is named by its first sentence, which the text then has with its dice rolled, a word for each. */
function opensWith(text: string, title: string): boolean {
  const [isCut, wanted] = [title.endsWith('…'), title.replace(/…$/, '').split(' ')];
  const words = (text.split(/[.:;!?](?:\s|$)/, 1)[0] ?? '').split(' ');
  return (
    (isCut || words.length === wanted.length) &&
    wanted.every((word, index) => word === words[index] || /d\d/.test(word))
  );
}

/** "Dusk: The old mill. " The GM has every scene's title, and players the name of some. */
export function sceneHeading(scene: Scene): string {
  const name = 'title' in scene ? scene.title : scene.name;
  return name && !opensWith(scene.text, name) ? `${scene.when}: ${isolated(name)}. ` : `${scene.when}. `;
}
