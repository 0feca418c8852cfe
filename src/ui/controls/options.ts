import { capitalised } from '../../engine/text/words';
import { terrainName, TERRAINS } from '../../world/land';

export const TERRAIN_OPTIONS = TERRAINS.map((value) => ({ value, label: capitalised(terrainName(value)) }));

/** Options that show each thing's name, and give its id. */
export function byName(list: readonly { id: string; name: string }[]): { value: string; label: string }[] {
  return list.map(({ id, name }) => ({ value: id, label: name }));
}
