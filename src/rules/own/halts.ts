import type { Source, Test } from './file';
import { changesCounter, type Program, type Routine, stepsLeadingTo, timesOf } from './program';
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
  const { reader, routines, offering } = open;
  const { steps, modifiers } = reader.blocks;

  /** Whether it stands as the party knows it now, after the steps with these ids have been played. */
  function isSettled(source: Source, after: string[]): boolean {
    if (source.from === 'choice')
      return !modifiers.some(({ on }) => on.what === 'choice' && on.id === source.id);
    // A hex's counters are kept from the players.
    if (source.from !== 'counter' || reader.counters.get(source.id)?.owner === 'hex') return false;
    const changing = stepsLeadingTo(steps, (step) => changesCounter(step, source.id));
    // An offer can lead anywhere.
    return !after.some((id) => changing.has(id) || offering.has(id));
  }

  /** Whether the party can tell, before it sets out, how a test will go. */
  function isPlain(test: Test, after: string[]): boolean {
    if (test.fact === 'option') return isSettled({ from: 'choice', id: test.choice }, after);
    return test.fact === 'number'
      ? isSettled(test.source, after)
      : ['dark', 'season', 'activity'].includes(test.fact);
  }

  function stops(routine: Routine | undefined, after: string[], depth: number): boolean {
    if (!routine || routine.roll || routine.who.kind !== 'gm' || depth > DEEPEST_CALL) return false;
    const { id, onlyIf = [], times, bands } = routine;
    if (!onlyIf.every((test) => isPlain(test, after)) || (times?.source && !isSettled(times.source, after)))
      return false;
    if (!routine.holds(reckoned) || timesOf(routine, reckoned) === 0) return false;
    return !!bands[0]?.effects.some((effect) =>
      effect.do === 'run'
        ? stops(routines.get(effect.step), [...after, id], depth + 1)
        : effect.do === 'stop',
    );
  }

  const played: string[] = [];
  for (const routine of [...dawn.flatMap(({ id }) => routines.get(id) ?? []), ...open.at.turn]) {
    if (stops(routine, played, 0)) return routine.text || `${routine.name}: the party stops.`;
    const plain = routine.onlyIf?.filter((test) => isPlain(test, played));
    // A step for travellers tests each one's own counters, which `reckoned` does not have.
    if (routine.who.kind !== 'gm' || reader.tests(plain)(reckoned)) played.push(routine.id);
  }
  return null;
}
