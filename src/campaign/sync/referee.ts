import { equalityDeep } from 'lib0/function';
import type * as Y from 'yjs';
import { Herald } from '../herald';
import {
  logSheetEdits,
  readSuggestions,
  type Suggestion,
  takeChanges,
  takeRoles,
  takeRolls,
  takeSheets,
} from './intake';
import { type Note, playersNotes } from '../record/notes';
import { mirror, partsOf, type PartyDocument, turnToPage } from './party-document';
import type { Move } from '../moves/play';
import { project } from '../view/projection';
import { amended, type GmRecord, type Luck, type TablePart } from '../record/record';
import { type Game, replayTurn } from '../replay';
import { sheetEntries } from './sheets';
import { isAccountedFor, latest, readStamp, type Stamp } from '../record/stamp';
import { type View, viewToEntries } from '../view/view';

/** Resolves once the write has been tried; storage reports its own failures. */
export type Save = (record: GmRecord) => Promise<void>;

/** A phone that answers every repair with another scribble must not keep the GM's device busy for ever. */
const MOST_REPAIRS = 5;

/** The GM's side of a campaign: it takes in what phones wrote, plays the turn, saves, and only then shows. */
export class Referee extends Herald {
  /** As last saved. */
  game: Game;
  view: View;
  suggestions: Suggestion[] = [];
  playersNotes: Note[] = [];

  readonly #doc: Y.Doc;
  readonly #parts: PartyDocument;
  readonly #save: Save;
  readonly #luck: Luck;
  #queue: Promise<unknown> = Promise.resolve();
  #passQueued = false;
  #repairs = 0;
  /** Null at start-up, when the stored view may be behind the record. */
  #published: View | null = null;
  /** The record that the sheets in the document were last seen to match. */
  #sheetsOf: GmRecord | null = null;

  constructor(record: GmRecord, doc: Y.Doc, save: Save, luck: Luck) {
    super();
    this.#doc = doc;
    this.#parts = partsOf(doc);
    this.#save = save;
    this.#luck = luck;
    this.game = replayTurn(record, luck);
    this.view = project(this.game);
    this.#parts.sheets.observe((_event, { origin }) => {
      if (origin !== this) this.#sheetsOf = null;
    });
    doc.on('update', (_update, origin) => {
      if (origin !== this && !this.#passQueued) void this.review();
    });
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
    await this.#enqueue(async () => {
      const { record } = this.game;
      if (seen && !isAccountedFor(seen, record.table))
        await this.#amend({ overtakenBy: latest(seen, record.table.overtakenBy) });
    });
    return this.game.record.table.overtakenBy === null;
  }

  /** At start-up: the stored view is ahead of the record if the record's last writes failed. */
  async start(): Promise<void> {
    if (await this.meet(readStamp(this.#parts.view.get('stamp')))) await this.review();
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

  async #amend(changes: Partial<TablePart>): Promise<void> {
    const record = amended(this.game.record, { table: changes });
    await this.#save(record);
    this.game = { ...this.game, record };
    this.announce();
  }

  #enqueue(job: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(job);
    this.#queue = done.catch(() => undefined);
    return done;
  }

  #advance(game: Game, move: Move): Game {
    const record = move(game, this.#luck);
    return record === game.record ? game : replayTurn(record, this.#luck);
  }

  async #pass(move: Move | null): Promise<void> {
    const parts = this.#parts;
    if (this.game.record.table.overtakenBy) return;
    const marks = new Map(parts.unsent);
    const intake = [
      ...(this.#sheetsAgree() ? [] : [takeSheets(parts)]),
      takeChanges(parts),
      takeRoles(parts),
    ];
    // Rolls come before the move, so that the GM's "roll for them" loses to a roll that has arrived; and
    // after it, for one that was waiting on a step which the move has brought back.
    const moves = [...intake, takeRolls(parts), ...(move ? [move, takeRolls(parts)] : []), logSheetEdits];
    let game = moves.reduce((played, next) => this.#advance(played, next), this.game);

    const view = project(game);
    const changed = !equalityDeep(view, this.#published);
    if (changed) {
      const { stamp } = game.record.table;
      game = {
        ...game,
        record: amended(game.record, { table: { stamp: { ...stamp, revision: stamp.revision + 1 } } }),
      };
    }
    if (changed || move) this.#repairs = 0;
    // Sheets are written back before the wait: during it a phone may edit them again.
    if (!this.#sheetsAgree(game.record)) this.#write(() => this.#writeSheets(game.record));
    if (game !== this.game) await this.#save(game.record);

    this.game = game;
    this.view = this.#published = view;
    this.playersNotes = playersNotes(parts);
    this.suggestions = readSuggestions(parts, game.record);
    this.#doc.transact(() => {
      this.#write(() => this.#publish());
      for (const [key, mark] of marks) if (parts.unsent.get(key) === mark) parts.unsent.delete(key);
    }, this);
    this.announce();
  }

  /** Reading every sheet is most of a pass's work, and is needless while neither side has changed. */
  #sheetsAgree({ party: { members }, table: { seats } } = this.game.record): boolean {
    return this.#sheetsOf?.party.members === members && this.#sheetsOf.table.seats === seats;
  }

  #writeSheets(record: GmRecord): void {
    mirror(this.#parts.sheets, new Map(record.party.members.flatMap(sheetEntries)));
    // The GM's own moves, such as removing a seat, are checked as a phone's edits are, on the next pass.
    this.#sheetsOf =
      record.party.members === this.game.record.party.members &&
      record.table.seats === this.game.record.table.seats
        ? record
        : null;
  }

  #write(change: () => void): void {
    if (this.#repairs >= MOST_REPAIRS) return;
    this.#doc.transact((transaction) => {
      change();
      if (transaction.changed.size > 0) this.#repairs++;
    }, this);
  }

  #publish(): void {
    const entries = viewToEntries(this.view);
    turnToPage(this.#doc, this.view.bound.volumes.length);
    const { view, bound, rolls, changes } = this.#parts;
    const {
      table: { stamp, appliedChanges },
      turn,
      history: { previousTurn },
    } = this.game.record;
    mirror(view, entries.recent.set('stamp', stamp));
    mirror(bound, entries.bound);
    for (const key of rolls.keys()) {
      if (![turn, previousTurn].some((kept) => kept && key.startsWith(`${kept.id}.`))) rolls.delete(key);
    }
    for (const id of changes.keys()) if (appliedChanges.includes(id)) changes.delete(id);
  }
}
