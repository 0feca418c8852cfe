import type { Journey } from '../../engine/journey';
import type { Values } from '../../world/land';
import { roleName, WANDERING } from './roles';

/** What a hero really does this turn, given what they picked. */
export interface Casting {
  /** Empty for none. */
  role: string;
  /** Dice lost for wandering. */
  penalty: number;
  remark?: string;
  /** What to remember for the next turn. */
  memory: Values;
}

const FIXED = ['leader', 'guide', 'navigator', 'adviser'];

/** H31, h16: the first pick is free, resting is not counted, and the third change costs two dice. */
function wander(id: string, picked: string, memory: Values, fresh: boolean): Casting {
  const [focusKey, workKey, switchKey] = [`focus ${id}`, `work ${id}`, `switches ${id}`];
  const declared = picked.replace(WANDERING, '');
  const role =
    declared === 'wanderer' || FIXED.includes(declared) ? String(memory[focusKey] ?? '') : declared;
  const work = fresh ? '' : String(memory[workKey] ?? '');
  const working = role !== 'rest' && role !== '';
  const switches = (fresh ? 0 : Number(memory[switchKey] ?? 0)) + (working && work && work !== role ? 1 : 0);
  return {
    role,
    penalty: working ? (switches >= 3 ? 2 : 1) : 0,
    memory: {
      [`held ${id}`]: 'wanderer',
      [focusKey]: role,
      [workKey]: working ? role : work,
      [switchKey]: switches,
    },
  };
}

/** H24, H34, h15, h17. `replaced`: yesterday's Leader has been replaced this dawn. */
export function cast(
  { part, memory: { public: memory } }: Journey,
  id: string,
  picked: string,
  replaced: boolean,
): Casting {
  const held = String(memory[`held ${id}`] ?? '');
  const keep = (role: string, remark?: string): Casting => ({
    role,
    penalty: 0,
    remark,
    memory: { [`held ${id}`]: role },
  });
  const wandering = picked.startsWith('wanderer');
  if (!part) {
    if (replaced && memory.leader === id) return keep('adviser', 'Replaced as Leader, so Adviser for today.');
    if (picked === 'adviser') return keep('', 'Only a Leader who has just been replaced can advise.');
    return wandering ? wander(id, picked, memory, true) : keep(picked);
  }
  if (picked === held || held === 'adviser')
    return keep(held, picked === held ? undefined : 'Adviser until dawn.');
  if ([held, picked].includes('leader') || picked === 'adviser') {
    return held === 'wanderer'
      ? wander(id, held, memory, false)
      : keep(held, `Still ${roleName(held)}: the Leader changes only at dawn.`);
  }
  const free = !!memory.rested;
  if (wandering) return wander(id, picked, memory, held !== 'wanderer');
  if (free || (held === 'wanderer' && memory[`between ${id}`] === picked)) return keep(picked);
  // The change takes a turn as a Wanderer.
  const passing = wander(id, picked, held === 'wanderer' ? memory : {}, held !== 'wanderer');
  const role = FIXED.includes(picked) ? '' : passing.role;
  return {
    ...passing,
    role,
    remark: `Changing to ${roleName(picked)} takes this turn as a Wanderer.`,
    memory: { ...passing.memory, [`between ${id}`]: picked },
  };
}
