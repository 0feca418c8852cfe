import { isolated } from '../../engine/text/words';
import type { Page } from './chapters';

type Scene = Extract<Page['lines'][number], { kind: 'scene' }>;

/** "Dusk: The old mill. " The GM has every scene's title, and players the name of some. */
export function sceneHeading(scene: Scene): string {
  const name = 'title' in scene ? scene.title : scene.name;
  return name ? `${scene.when}: ${isolated(name)}. ` : `${scene.when}. `;
}
