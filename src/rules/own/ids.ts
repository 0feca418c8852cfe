import type { Character } from '../../engine';
import type { Effect, Step } from './file';

// The ids that a step's dice are logged under. The whole file and its public part must give the same ones.

/** Names one run of a step. `who` is undefined for the party. */
export function runId(prefix: string, step: string, time: number, who: Character | undefined): string {
  return `${prefix}/${step}/${time}${who ? `/${who.id}` : ''}`;
}

export function ruleOf({ id }: Pick<Step, 'id'>): string {
  return `step/${id}`;
}

/** Names the steps that one band runs: the same step twice, or a second draw, has dice of its own each time. */
export function callPrefix(id: string, effects: readonly Effect[], index: number): string {
  const effect = effects[index];
  const isSame = (other: Effect): boolean =>
    other.do === 'run' && effect?.do === 'run' ? other.step === effect.step : other.do === effect?.do;
  const before = effects.slice(0, index).filter(isSame).length;
  return before > 0 ? `${id}/again-${before}` : id;
}

/** The steps that come before a draw's scene, each with the name of its place. The public part gives the same names. */
export function firstCalls(
  prefix: string,
  first: readonly string[] = [],
): { step: string; prefix: string }[] {
  return first.map((step, index) => ({
    step,
    prefix: `${prefix}/first-${first.slice(0, index).filter((other) => other === step).length}`,
  }));
}
