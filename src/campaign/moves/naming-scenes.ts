import { sceneKey } from '../../engine/runner/procedure';
import type { Scene } from '../../engine/runner/requests';
import { withTurn } from '../record/record';
import { nameKey } from '../view/scene-names';
import type { Move } from './play';

/** What the phones are to call a scene, once it is told. An empty name is none. */
export function nameScene(scene: Scene, name: string): Move {
  return ({ record }) =>
    withTurn(record, { told: { ...record.turn.told, [nameKey(sceneKey(scene))]: name.trim() } });
}
