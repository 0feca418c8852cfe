import { Observable } from '../observable';
import type { Ink } from '../record/ink';
import { amended, type GmRecord } from '../record/record';
import { type ReplacedMap, whereaboutsOf, withWhereabouts } from '../record/replaced-maps';
import { Refusal } from '../../engine/refusal';
import { ruleSetOf } from '../../rules';
import { type BlockIndex, changesBetween, indexOf, withChanges } from '../../world/block-index';
import type { Land, Values } from '../../world/land';
import { settleInk } from './inking';
import type { Move } from './play';
import { bringBackMap } from './replacing-maps';
import { changeSettings } from './settings';
import { keepingPlay } from './under-way';

/** A record that holds its lands only as blocks. Snapshots share unchanged blocks, where each record would keep a whole map. */
interface Snapshot extends GmRecord {
  blocks: BlockIndex<Land>;
}

function snapshotOf(record: GmRecord): Snapshot {
  return { ...amended(record, { world: { lands: {} } }), blocks: indexOf(record.world.lands) };
}

interface Change {
  label: string;
  before: Snapshot;
  after: Snapshot;
  /** The record's own list, which is another once a turn has been ended or undone. */
  finished: GmRecord['history']['finished'];
}

const MOST_CHANGES = 100;

/** The list as it is now, changed as `from` was changed into `to`. What others have added since stays. */
function patched<Item extends { id: string }>(now: Item[], from: Item[], to: Item[]): Item[] {
  if (from === to) return now;
  const byId = (items: Item[]): Map<string, Item> => new Map(items.map((item) => [item.id, item]));
  const [was, wanted, result] = [byId(from), byId(to), byId(now)];
  for (const id of was.keys()) if (!wanted.has(id)) result.delete(id);
  for (const [id, item] of wanted) if (was.get(id) !== item) result.set(id, item);
  return [...result.values()];
}

/** A turn keeps its id when the one before it is played again, which may have changed the chart and the party's place. */
function isOfThisTurn(change: Change | undefined, { turn, history }: GmRecord): change is Change {
  return change?.after.turn.id === turn.id && change.finished === history.finished;
}

/** The map that a change put away, if another took its place. */
function mapSwapped({ before, after }: Change): ReplacedMap | undefined {
  return after.history.replacedMaps.find(
    (map) => map.cause !== 'image' && !before.history.replacedMaps.includes(map),
  );
}

/** A map with no hexes brings settings, which come and go with it. */
function settingsRestored(from: GmRecord, to: GmRecord): Partial<Values> {
  const { gridMiles } = to.world.numbering;
  if (gridMiles && gridMiles !== from.world.numbering.gridMiles)
    return ruleSetOf(to.rules).gridlessSettings(gridMiles);
  return Object.fromEntries(
    Object.entries(to.rules.settings).filter(([id, value]) => from.rules.settings[id] !== value),
  );
}

/** What the GM has inked or chosen since stays, except that the players' image comes back to be sent as it was then. */
function inkRestored(now: Ink, from: GmRecord, to: GmRecord): Ink {
  const [was, wanted] = [from.party.ink, to.party.ink];
  const isSwapped = from.world.images.players?.id !== to.world.images.players?.id;
  const isSentAsThen = now.edition === was.edition && now.sending === was.sending;
  const { sending, edition } = isSentAsThen || (isSwapped && now.sending === 'whole') ? wanted : now;
  return { ...now, sending, edition, inkings: now.inkings === was.inkings ? wanted.inkings : now.inkings };
}

/** Changes only what differs between the two, since play and the phones may have changed the rest. */
function restore(from: Snapshot, to: Snapshot): Move {
  return (game, random) => {
    const { history, turn, world } = game.record;
    const moves = from.turn.start !== to.turn.start;
    if (turn.frozen && moves)
      throw new Refusal('The party has set out since that edit. Undo its steps on the Journey page first.');
    const restored = amended(game.record, {
      turn: { start: moves ? withWhereabouts(turn.start, whereaboutsOf(to.turn.start)) : turn.start },
      world: {
        ...to.world,
        lands: withChanges(world.lands, changesBetween(indexOf(world.lands), to.blocks)),
      },
      rules: { calendar: to.rules.calendar },
      // A chart goes with its lands: apart, it could show a site that they hide.
      party: { chart: to.party.chart, ink: inkRestored(game.record.party.ink, from, to) },
      history: {
        notes: patched(history.notes, from.history.notes, to.history.notes),
        replacedMaps: patched(history.replacedMaps, from.history.replacedMaps, to.history.replacedMaps),
        previousTurn:
          from.history.previousTurn === to.history.previousTurn
            ? history.previousTurn
            : to.history.previousTurn,
      },
    });
    const [record, settings] = [keepingPlay(game, restored), settingsRestored(from, to)];
    return Object.keys(settings).length > 0 ? changeSettings(settings)({ ...game, record }, random) : record;
  };
}

/** Undo and redo for edits to the world. It lasts until the turn ends, since by then play rests on them. */
export class WorldHistory extends Observable {
  #done: Change[] = [];
  #undone: Change[] = [];

  /** What can be undone and redone in this turn. */
  labels(record: GmRecord): { undo?: string; redo?: string } {
    const labelOf = (change: Change | undefined): string | undefined =>
      isOfThisTurn(change, record) ? change.label : undefined;
    return { undo: labelOf(this.#done.at(-1)), redo: labelOf(this.#undone.at(-1)) };
  }

  /** Goes on with the same record, read from storage again. An image that was undone has lost its tiles, so Redo ends. */
  resume(left: GmRecord, { history: { finished } }: GmRecord): this {
    this.#done = this.#done
      .filter((change) => isOfThisTurn(change, left))
      .map((change) => ({ ...change, finished }));
    this.#undone = [];
    return this;
  }

  record(label: string, move: Move): Move {
    return (game, random) => {
      const moved = move(game, random);
      if (moved === game.record) return moved;
      const after = settleInk(game.record, moved, random);
      const done = this.#done.filter((change) => isOfThisTurn(change, game.record));
      const change = {
        label,
        before: snapshotOf(game.record),
        after: snapshotOf(after),
        finished: after.history.finished,
      };
      this.#done = [...done, change].slice(-MOST_CHANGES);
      this.#undone = [];
      this.notify();
      return after;
    };
  }

  readonly undo: Move = (game, random) =>
    this.#shift(this.#done, this.#undone, 'after', 'before')(game, random);
  readonly redo: Move = (game, random) =>
    this.#shift(this.#undone, this.#done, 'before', 'after')(game, random);

  #shift(source: Change[], sink: Change[], leaving: 'before' | 'after', reaching: 'before' | 'after'): Move {
    return (game, random) => {
      const change = source.at(-1);
      if (!isOfThisTurn(change, game.record)) return game.record;
      // Swapping the maps again keeps each with the pins that players have since put on it.
      const swapped = mapSwapped(change);
      const move = swapped
        ? bringBackMap(swapped.id, swapped.replacedAt)
        : restore(change[leaving], change[reaching]);
      const record = move(game, random);
      sink.push(...source.splice(-1));
      this.notify();
      return record;
    };
  }
}
