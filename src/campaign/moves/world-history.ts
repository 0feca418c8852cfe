import { Herald } from '../herald';
import type { Move } from './play';
import { amended, type GmRecord } from '../record/record';
import { Refusal } from '../refusal';

interface Change {
  label: string;
  before: GmRecord;
  after: GmRecord;
}

const MOST_CHANGES = 100;

/** Undo and redo for edits to the world. It lasts until the turn ends, since by then play rests on them. */
export class WorldHistory extends Herald {
  #done: Change[] = [];
  #undone: Change[] = [];

  /** What can be undone and redone in this turn. */
  labels({ turn }: GmRecord): { undo?: string; redo?: string } {
    const labelOf = (change: Change | undefined): string | undefined =>
      change?.after.turn.id === turn.id ? change.label : undefined;
    return { undo: labelOf(this.#done.at(-1)), redo: labelOf(this.#undone.at(-1)) };
  }

  record(label: string, move: Move): Move {
    return (game, luck) => {
      const after = move(game, luck);
      [this.#done, this.#undone] = [
        [...this.#done, { label, before: game.record, after }].slice(-MOST_CHANGES),
        [],
      ];
      this.announce();
      return after;
    };
  }

  readonly undo: Move = ({ record }) => this.#step(record, this.#done, this.#undone, 'after', 'before');
  readonly redo: Move = ({ record }) => this.#step(record, this.#undone, this.#done, 'before', 'after');

  #step(
    record: GmRecord,
    source: Change[],
    sink: Change[],
    leaving: 'before' | 'after',
    reaching: 'before' | 'after',
  ): GmRecord {
    const change = source.at(-1);
    if (change?.after.turn.id !== record.turn.id) return record;
    const [from, to] = [change[leaving], change[reaching]];
    // A hex that the turn has already looked at could vanish from under the party.
    if (record.turn.frozen && (from.turn.start !== to.turn.start || !change.before.turn.frozen)) {
      throw new Refusal('The party has set out since that edit. Undo its steps on the Journey page first.');
    }
    sink.push(...source.splice(-1));
    this.announce();
    return amended(record, {
      world: to.world,
      party: { chart: to.party.chart },
      turn: { start: to.turn.start },
    });
  }
}
