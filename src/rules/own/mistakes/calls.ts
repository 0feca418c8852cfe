import type { Effect, Step } from '../file';
import { fixedValue } from './amounts';
import { LIMITS } from './limits';
import { type Path, quoted } from './place';
import type { Proofreader } from './proofreader';

/** The steps that an effect can run, each with the field that names it. */
export function callsOf(effect: Effect): [path: Path, step: string][] {
  if (effect.do === 'run') return [[['step'], effect.step]];
  if (effect.do === 'draw') return (effect.first ?? []).map((step, index) => [['first', index], step]);
  if (effect.do !== 'offer') return [];
  return effect.options.flatMap(({ step }, index) => (step ? [[['options', index, 'step'], step]] : []));
}

/** For each step, the moments at which it or a step that leads to it runs. */
export function originsOf({ file: { steps, meals } }: Proofreader): Map<string, Step['when'][]> {
  const byId = new Map(steps.map((step) => [step.id, step]));
  const whens = new Map<string, Step['when'][]>(steps.map(({ id }) => [id, []]));
  function reach(id: string, when: Step['when']): void {
    const known = whens.get(id);
    if (!known || known.includes(when)) return;
    known.push(when);
    for (const { effects } of byId.get(id)?.bands ?? [])
      for (const [, next] of effects.flatMap(callsOf)) reach(next, when);
  }
  for (const { id, when } of steps) reach(id, when);
  for (const { step } of meals) if (step) reach(step, 'camp');
  return whens;
}

/** A step that is for many, called for each of many, is reckoned for a party of this size. */
const PARTY = 6;

/** No step may come back to itself, or set off more than a table can wait for. */
export function checkCalls(reader: Proofreader): void {
  const { steps } = reader.file;
  const places = new Map(steps.map(({ id }, index) => [id, index]));
  const sizes = new Map<Step, { runs: number; depth: number }>();
  const NONE = { runs: 0, depth: 0 };

  function measure(id: string, within: readonly Step[], from: Path): { runs: number; depth: number } {
    const place = places.get(id) ?? -1;
    const step = steps[place];
    if (!step) return NONE;
    if (within.includes(step)) {
      const loop = [...within.slice(within.indexOf(step)), step].map(({ name }) => quoted(name));
      reader.mark(from, `This would go round for ever: ${loop.join(' runs ')}.`);
      return NONE;
    }
    const known = sizes.get(step);
    if (known) return known;
    let [widest, depth] = [0, 1];
    for (const [band, { effects }] of step.bands.entries()) {
      let runs = 0;
      for (const [index, effect] of effects.entries())
        for (const [path, next] of callsOf(effect)) {
          const size = measure(
            next,
            [...within, step],
            ['steps', place, 'bands', band, 'effects', index, ...path],
          );
          const kind = steps[places.get(next) ?? -1]?.who.kind;
          runs += size.runs * (kind === 'everyone' || kind === 'role' ? PARTY : 1);
          depth = Math.max(depth, size.depth + 1);
        }
      widest = Math.max(widest, runs);
    }
    const times = step.times
      ? Math.min(LIMITS.times, Math.max(1, fixedValue(step.times) ?? LIMITS.times))
      : 1;
    const runs = times * (1 + widest);
    if (runs > LIMITS.runs)
      reader.mark(
        ['steps', place],
        `With its repeats and the steps that it runs, this could come to ${runs} steps. The most is ${LIMITS.runs}.`,
      );
    else if (depth > LIMITS.depth)
      reader.mark(
        ['steps', place],
        `Steps run one another ${depth} deep from here. The most is ${LIMITS.depth}.`,
      );
    // Its callers are not blamed as well.
    const size = runs > LIMITS.runs || depth > LIMITS.depth ? NONE : { runs, depth };
    sizes.set(step, size);
    return size;
  }

  for (const { id } of steps) measure(id, [], []);
}
