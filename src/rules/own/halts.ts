import type { Test } from './file';
import { type Program, type Routine, stepsLeadingTo, timesOf } from './program';
import type { Scope } from './scope';

const DEEPEST_CALL = 3;

/**
 * Why the party will get nowhere this turn, whatever the dice say: a rest that it owes, or a night that it sleeps through.
 * It reads only the open program and the party's own map, because players see it. `dawn` are the steps that will be played
 * before the turn's own.
 */
export function certainHalt(
  { open }: Pick<Program, 'open'>,
  dawn: readonly Routine[],
  reckoned: Scope,
): string | null {
  const { reader, routines } = open;
  /** The ids of the steps that may have been played by the one that is being judged. */
  const earlier: string[] = [];

  function mayHaveChanged(counter: string): boolean {
    const changing = stepsLeadingTo(reader.blocks.steps, ({ bands }) =>
      bands.some(({ effects }) => effects.some((each) => 'counter' in each && each.counter === counter)),
    );
    return earlier.some((id) => changing.has(id));
  }

  /** Whether the party can tell, before it sets out, how a test will go. */
  function isPlain(test: Test): boolean {
    if (test.fact !== 'number') return ['dark', 'season', 'activity', 'option'].includes(test.fact);
    const { source } = test;
    return source.from === 'counter' ? !mayHaveChanged(source.id) : source.from === 'choice';
  }

  function stops(routine: Routine | undefined, depth: number): boolean {
    if (!routine || routine.roll || routine.who.kind !== 'gm' || depth > DEEPEST_CALL) return false;
    const { onlyIf = [], bands } = routine;
    if (!onlyIf.every(isPlain) || !routine.holds(reckoned) || timesOf(routine, reckoned) === 0) return false;
    return !!bands[0]?.effects.some((effect) =>
      effect.do === 'run' ? stops(routines.get(effect.step), depth + 1) : effect.do === 'stop',
    );
  }

  for (const routine of [...dawn.flatMap(({ id }) => routines.get(id) ?? []), ...open.at.turn]) {
    if (stops(routine, 0)) return routine.text || `${routine.name}: the party stops.`;
    // A step for travellers tests each one's own counters, which `reckoned` does not have.
    const isRuledOut = routine.who.kind === 'gm' && !reader.tests(routine.onlyIf?.filter(isPlain))(reckoned);
    if (!isRuledOut) earlier.push(routine.id);
  }
  return null;
}
