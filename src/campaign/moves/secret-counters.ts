import type { Count } from '../../engine/contract/fields';
import type { Amount } from '../../engine/state/edits';
import { keepCounter, PARTY, remembered } from '../../rules/own/counters';
import { countOf } from '../../rules/own/fields';
import { clamp, exact } from '../../rules/own/figures';
import type { Blocks, Counter, Effect, Step } from '../../rules/own/file';
import { journeyShown } from '../progress';
import { withTurn } from '../record/record';
import type { Game } from '../replay';
import { editByHand } from './edits';
import type { Move } from './play';

/** One of a rules file's secret counters, as the party or one traveller has it. */
export interface SecretCounter {
  counter: Counter;
  /** A character's id, or `PARTY`. */
  key: string;
  count: Count;
  value: number;
}

function valueIn(game: Game, counter: Counter, key: string): number {
  return keepCounter(counter).of({ ...game.run.turn, journey: journeyShown(game) }, key);
}

/** Whether an amount or a test anywhere in this part of a file reads the counter. */
function reads(part: unknown, id: string): boolean {
  if (!part || typeof part !== 'object') return false;
  if ('from' in part && part.from === 'counter') return 'id' in part && part.id === id;
  return Object.values(part).some((each) => reads(each, id));
}

/** Whether these steps, played in order, can read the counter as it was before them. */
function readsBeforeSetting(steps: Step[], id: string): boolean {
  const alwaysSets = ({ onlyIf = [], times, who, bands }: Step): boolean =>
    onlyIf.length === 0 &&
    !times &&
    who.kind === 'gm' &&
    bands.every(({ effects }) => effects.some((effect) => effect.do === 'set' && effect.counter === id));
  return reads(
    steps.find((step) => reads(step, id) || alwaysSets(step)),
    id,
  );
}

/** It only carries a figure, such as a distance, to an encounter's scene. Changing it by hand would do nothing. */
function isForScenes(file: Blocks, { id }: Counter): boolean {
  const effectsOf = ({ bands }: Step): Effect[] => bands.flatMap(({ effects }) => effects);
  const openings = file.steps
    .flatMap(effectsOf)
    .map((effect) => (effect.do === 'draw' && effect.first) || [])
    .map((first) => first.flatMap((called) => file.steps.find((step) => step.id === called) ?? []));
  const firsts = new Set(openings.flat());
  const writes = file.steps.flatMap((step) =>
    effectsOf(step).flatMap((effect) =>
      'counter' in effect && effect.counter === id ? { step, effect } : [],
    ),
  );
  return (
    writes.length > 0 &&
    writes.every(({ step, effect }) => effect.do === 'set' && firsts.has(step)) &&
    !reads({ ...file, steps: file.steps.filter((step) => !firsts.has(step)) }, id) &&
    !openings.some((steps) => readsBeforeSetting(steps, id))
  );
}

export function secretCounters(game: Game): SecretCounter[] {
  const { rules, party } = game.record;
  const { file } = rules;
  const secrets =
    file?.counters.filter((each) => each.secret && each.owner !== 'hex' && !isForScenes(file, each)) ?? [];
  return secrets.flatMap((counter) => {
    const { name, owner, min, max } = counter;
    const owners =
      owner === 'party'
        ? [{ key: PARTY, label: name }]
        : party.members.map((member) => ({ key: member.id, label: `${member.name}: ${name}` }));
    return owners.map(({ key, label }) => ({
      counter,
      key,
      count: { ...countOf(counter), label, min, max },
      value: valueIn(game, counter, key),
    }));
  });
}

/** A hand edit that Undo takes back. */
export function setSecret({ counter, key }: SecretCounter, amount: Amount): Move {
  return (game, random) => {
    const from = valueIn(game, counter, key);
    const to = clamp('to' in amount ? amount.to : exact(from + amount.by), counter.min, counter.max);
    if (to === from) return game.record;
    const subject = `${counter.id} ${key}`;
    const record = editByHand({ kind: 'secret', subject, values: remembered(counter, key, to) })(
      game,
      random,
    );
    const decision = { label: `Change ${counter.name}`, before: [], overrules: false, secret: subject };
    return withTurn(record, { decisions: [...record.turn.decisions, decision] });
  };
}
