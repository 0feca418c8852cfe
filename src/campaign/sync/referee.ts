import { equalityDeep } from 'lib0/function';
import type * as Y from 'yjs';
import { Observable } from '../observable';
import { mirror, partsOf, type PartyDocument, turnToPage } from './party-document';
import type { Move } from '../moves/play';
import { project } from '../view/projection';
import { amended, type GmRecord, type Random, type TablePart } from '../record/record';
import { type Game, replayTurn } from '../replay';
import { isAccountedFor, latest, readStamp, type Stamp } from '../record/stamp';
import { reduce } from '../reducer';
import { type View, viewToEntries } from '../view/view';
import { takeOldItems } from '../record/migrations/old-document';
import type { InboxItem } from './changes';
import { clearInboxes, inboxItemsFrom } from './inbox';
import { LINK_VERSION } from '../record/format';
import { playersSeats } from '../record/seats';

/** Resolves once the write has been tried, with false if it failed. Storage reports its own failures. */
export type Save = (record: GmRecord) => Promise<boolean | void>;

/** A phone that scribbles on the view after every repair must not keep the GM's device busy for ever. */
const MOST_REPAIRS = 5;

/** The shell around `reduce`: it reads the phones' inboxes, saves what results, and only then shows it. */
export class Referee extends Observable {
  /** As last saved. */
  game: Game;
  view: View;
  /** Set by a screen that shows what phones have sent before it is taken in. The pass waits for it to be painted. */
  preview: ((arrived: InboxItem[]) => Promise<void> | undefined) | null = null;

  readonly #doc: Y.Doc;
  readonly #parts: PartyDocument;
  readonly #save: Save;
  readonly #random: Random;
  readonly #ready: Promise<void> | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #passQueued = false;
  #repairs = 0;
  /** Null at start-up, when the stored view may be behind the record. */
  #published: View | null = null;
  /** Players' notes of an older format exist only in the document, so what was read from it stays until it is saved. */
  #old: ReturnType<typeof takeOldItems> | null = null;
  #saved = true;

  /** If `doc` is still being read from storage, every move waits for `reading`, and fails if that does. */
  constructor(record: GmRecord, doc: Y.Doc, save: Save, random: Random, reading?: Promise<unknown>) {
    super();
    this.#doc = doc;
    this.#parts = partsOf(doc);
    this.#save = save;
    this.#random = random;
    this.game = replayTurn(record, random);
    this.view = project(this.game);
    const listen = (): void =>
      void doc.on('update', (_update, origin) => {
        if (origin !== this && !this.#passQueued) void this.review();
      });
    // Yjs would encode all that is read for the sake of a listener.
    if (reading) this.#ready = reading.then(listen);
    else listen();
  }

  /** Rejects with a Refusal, and changes nothing, if the move is not allowed. */
  play(move: Move): Promise<void> {
    return this.#enqueue(() => this.#pass(move));
  }

  /** A full pass with no move of the GM's: at start-up, and whenever the document changes. */
  review(): Promise<void> {
    this.#passQueued = true;
    return this.#enqueue(() => {
      this.#passQueued = false;
      return this.#pass(null);
    });
  }

  /** Stops writing if the table has seen play that this record lacks. Gives whether it may go on. */
  async meet(seen: Stamp | null): Promise<boolean> {
    await this.#enqueue(() => this.#meet(seen));
    return this.game.record.table.overtakenBy === null;
  }

  /** At start-up: the stored view is ahead of the record if the record's last writes failed. */
  start(): Promise<void> {
    return this.#enqueue(async () => {
      await this.#meet(readStamp(this.#parts.view.get('stamp')));
      await this.#pass(null);
    });
  }

  /** Makes this record the table's, whatever the table has seen. */
  takeOver(device: string): Promise<void> {
    return this.#enqueue(async () => {
      const inherited = latest(this.game.record.table.stamp, this.game.record.table.overtakenBy);
      await this.#amend({
        inherited,
        overtakenBy: null,
        stamp: { epoch: inherited.epoch + 1, device, revision: 0 },
      });
      this.#published = null;
      await this.#pass(null);
    });
  }

  async #meet(seen: Stamp | null): Promise<void> {
    const { table } = this.game.record;
    if (seen && !isAccountedFor(seen, table))
      await this.#amend({ overtakenBy: latest(seen, table.overtakenBy) });
  }

  async #amend(changes: Partial<TablePart>): Promise<void> {
    const record = amended(this.game.record, { table: changes });
    await this.#save(record);
    this.game = { ...this.game, record };
    this.notify();
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(() => this.#ready?.then(job) ?? job());
    this.#queue = done.catch(() => undefined);
    return done;
  }

  async #pass(move: Move | null): Promise<void> {
    const { table } = this.game.record;
    if (table.overtakenBy) return;
    const devices = playersSeats(table).map(({ device }) => device);
    if (!move && this.preview) await this.preview(inboxItemsFrom(this.#doc, devices));
    const old = this.#old ? { ...this.#old, items: [] } : takeOldItems(this.#doc);
    let game = reduce(this.game, [...old.items, ...inboxItemsFrom(this.#doc, devices)], move, this.#random);

    const view = game === this.game ? this.view : project(game);
    const changed = !equalityDeep(view, this.#published);
    if (changed) {
      const { stamp } = game.record.table;
      game = {
        ...game,
        record: amended(game.record, { table: { stamp: { ...stamp, revision: stamp.revision + 1 } } }),
      };
    }
    if (changed || move) this.#repairs = 0;
    if (game !== this.game) this.#saved = (await this.#save(game.record)) !== false;
    this.#old = this.#saved ? null : old;

    this.game = game;
    this.view = this.#published = view;
    // In one transaction, so that a phone sees its change leave the inbox as it appears in the view.
    this.#doc.transact((transaction) => {
      if (this.#repairs < MOST_REPAIRS) this.#publish();
      if (transaction.changed.size > 0) this.#repairs++;
      clearInboxes(this.#doc, devices, game.record.table.appliedChanges);
      if (this.#saved) old.clear();
    }, this);
    this.notify();
    if (!this.#passQueued && inboxItemsFrom(this.#doc, devices).length > 0) void this.review();
  }

  #publish(): void {
    const { recent, archived } = viewToEntries(this.view);
    turnToPage(this.#doc, this.view.archived.archives.length);
    mirror(this.#parts.view, recent.set('stamp', this.game.record.table.stamp).set('version', LINK_VERSION));
    mirror(this.#parts.archived, archived);
  }
}
