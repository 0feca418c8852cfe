import type { Count } from '../../engine/contract/fields';
import type { Amount } from '../../engine/state/edits';
import { keepCounter, PARTY, remembered } from '../../rules/own/counters';
import { countOf } from '../../rules/own/fields';
import { clamp, exact } from '../../rules/own/figures';
import type { Counter } from '../../rules/own/file';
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

export function secretCounters(game: Game): SecretCounter[] {
  const { rules, party } = game.record;
  const secrets = rules.file?.counters.filter(({ secret, owner }) => secret && owner !== 'hex') ?? [];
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
