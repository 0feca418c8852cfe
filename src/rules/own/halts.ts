import type { Test } from './file';
import { type Program, type Routine, timesOf } from './program';
import type { Scope } from './scope';

const DEEPEST_CALL = 3;

/** Whether the party can tell, before it sets out, how a test will go. */
function isPlain(test: Test): boolean {
  return test.fact === 'number'
    ? ['counter', 'choice'].includes(test.source.from)
    : ['dark', 'season', 'activity', 'option'].includes(test.fact);
}

/**
 * Why the party will get nowhere this turn, whatever the dice say: a rest that it owes, or a night that it sleeps through.
 * It reads only the open program and the party's own map, because players see it.
 */
export function certainHalt({ open }: Pick<Program, 'open'>, reckoned: Scope): string | null {
  function stops(routine: Routine | undefined, depth: number): boolean {
    if (!routine || routine.roll || routine.who.kind !== 'gm' || depth > DEEPEST_CALL) return false;
    const { onlyIf = [], bands } = routine;
    if (!onlyIf.every(isPlain) || !routine.holds(reckoned) || timesOf(routine, reckoned) === 0) return false;
    return !!bands[0]?.effects.some((effect) =>
      effect.do === 'run' ? stops(open.routines.get(effect.step), depth + 1) : effect.do === 'stop',
    );
  }
  const halt = open.at.turn.find((routine) => stops(routine, 0));
  return halt ? halt.text || `${halt.name}: the party stops.` : null;
}
