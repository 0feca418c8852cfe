import type { Option } from '../../engine/contract/fields';
import { capitalised } from '../../engine/text/words';
import type { Terrain, Value } from '../../world/land';
import type { Paint } from '../../world/regions';
import type { World } from '../../world/world';
import { TERRAIN_OPTIONS } from '../controls/options';

/** The GM's own terrains, by id, and then the stock ones. */
export function paintOptions({ terrains }: Pick<World, 'terrains'>): Option[] {
  return [...terrains.map(({ id, name }) => ({ value: id, label: capitalised(name) })), ...TERRAIN_OPTIONS];
}

/** What one of `paintOptions` stands for. */
export function paintChosen({ terrains }: Pick<World, 'terrains'>, value: Value | undefined): Paint {
  return terrains.find(({ id }) => id === value) ?? (value as Terrain);
}
