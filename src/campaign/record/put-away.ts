import type { Numbers } from '../../engine/contract/numbers';
import type { Health, Memory } from '../../engine/state/journey';
import type { NamedModifier } from '../../engine/state/party';
import type { RulesFile } from '../../rules';
import type { Values } from '../../world/land';
import type { Member } from './record';

/** All that meant something only under rules which the campaign has left. Changing back takes it out again. */
export interface PutAway {
  file?: RulesFile;
  draft?: RulesFile;
  settings: Values;
  numbers: Numbers;
  /** By the id of each of the GM's own terrains. */
  terrains: Record<string, Values>;
  orders: Values;
  modifiers: NamedModifier[];
  /** These two are by character. */
  sheets: Record<string, Pick<Member, 'stats' | 'role' | 'modifiers'>>;
  health: Record<string, Health>;
  supplies: Record<string, number>;
  memory: Memory;
  /** When they were left, and the GM's dice of that dawn, by question. */
  left?: { day: number; dice: Record<string, number[]> };
}
