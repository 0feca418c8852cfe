import { equalityDeep } from 'lib0/function';
import * as Y from 'yjs';
import * as v from 'valibot';
import { refuseFaces, throwDice } from '../../dice/dice';
import type { Roles } from '../../engine/party';
import type { Orders } from '../../engine/requests';
import { ruleSetNamed } from '../../rules';
import { Herald } from '../herald';
import { type Note, playersNotes } from '../record/notes';
import {
  askAhead,
  type Change,
  partsOf,
  type PartyDocument,
  RollSchema,
  SuggestionSchema,
} from './party-document';
import type { Luck, Member } from '../record/record';
import { Refusal } from '../refusal';
import { readSheets } from './sheets';
import { readStamp, type Stamp } from '../record/stamp';
import { type Ask, entriesToView, type View } from '../view/view';

const WRITABLE = ['rolls', 'sheets', 'changes', 'suggestions', 'notes'] as const;
export type Writable = (typeof WRITABLE)[number];

/** Where in this phone's writing the unacknowledged part begins. */
const Mark = v.object({ client: v.number(), clock: v.number() });

/** An ask; or, in the morning, a die of the character's role that can be thrown ahead of being asked for. */
export type OwnAsk = Ask & { ahead?: { character: string; role: string; label: string } };

/** What one phone knows. */
export interface Outlook {
  view: View;
  members: Member[];
  /** Today's asks, counting this phone's rolls that the GM has not yet taken in. */
  asks: OwnAsk[];
  suggested: boolean;
  notes: Note[];
  /** The parts of the document in which this phone has written something that the GM has not yet saved. */
  unsent: Writable[];
}

/** A part that has not changed stays the same object, so that nothing is worked out or drawn for it again. */
function withUnchanged(fresh: View, before: View | null): View {
  const kept = Object.entries(before ?? {}).filter(([part, value]) =>
    equalityDeep(value, fresh[part as keyof View]),
  );
  return { ...fresh, ...Object.fromEntries(kept) };
}

/** A phone's side of a campaign. It writes only the players' parts of the party document. */
export class Player extends Herald {
  readonly device: string;
  readonly parts: PartyDocument;
  readonly #doc: Y.Doc;
  readonly #saved: () => Promise<void>;
  readonly #luck: Luck;
  #savingRolls = 0;
  #view: View | null = null;
  #members: Member[] | null = null;

  constructor(device: string, doc: Y.Doc, saved: () => Promise<void>, luck: Luck) {
    super();
    this.device = device;
    this.parts = partsOf(doc);
    this.#doc = doc;
    this.#saved = saved;
    this.#luck = luck;
    this.parts.sheets.observe(() => (this.#members = null));
    doc.on('afterTransaction', (transaction) => {
      if (!transaction.changed.has(this.parts.unsent as never)) this.#mark(transaction);
    });
    doc.on('update', () => {
      if (this.#savingRolls === 0) this.announce();
    });
  }

  get stamp(): Stamp | null {
    return readStamp(this.parts.view.get('stamp'));
  }

  outlook(): Outlook | null {
    const fresh = entriesToView([...this.parts.view, ...this.parts.bound]);
    if (!fresh) return null;
    const view = withUnchanged(fresh, this.#view);
    if (view.table !== this.#view?.table) this.#members = null;
    this.#view = view;
    const suggestion = this.parts.suggestions.get(this.device);
    const members = (this.#members ??= readSheets(
      this.parts.sheets,
      ruleSetNamed(view.table.rules),
      view.table.members,
    ));
    return {
      view,
      members,
      notes: [...view.table.notes, ...playersNotes(this.parts)],
      unsent: WRITABLE.filter((part) => this.#marks().some(([key]) => key.includes(`/${part}/`))),
      asks: [...view.today.asks, ...this.#asksAhead(view, members)].map((ask) =>
        ask.thrown ? ask : { ...ask, ...this.#ownRoll(ask) },
      ),
      suggested: v.is(SuggestionSchema, suggestion) && suggestion.turn === view.today.turn,
    };
  }

  /** A state vector of what the GM's device is known to have. */
  acknowledged(): Map<number, number> {
    const vector = Y.decodeStateVector(Y.encodeStateVector(this.#doc));
    for (const [, { client, clock }] of this.#marks())
      vector.set(client, Math.min(clock, vector.get(client) ?? 0));
    return vector;
  }

  #marks(): [string, v.InferOutput<typeof Mark>][] {
    return [...this.parts.unsent].filter(
      (entry): entry is [string, v.InferOutput<typeof Mark>] =>
        entry[0].startsWith(`${this.device}/`) && v.is(Mark, entry[1]),
    );
  }

  #mark({ local, changed, beforeState }: Y.Transaction): void {
    const client = this.#doc.clientID;
    for (const part of WRITABLE.filter((each) => local && changed.has(this.parts[each] as never))) {
      const key = `${this.device}/${part}/${client}`;
      const earlier = this.parts.unsent.get(key);
      // Written afresh each time, so that it outlives the removal of the mark before it.
      this.parts.unsent.set(
        key,
        v.is(Mark, earlier) ? { ...earlier } : { client, clock: beforeState.get(client) ?? 0 },
      );
    }
  }

  #asksAhead({ today, cards }: View, members: Member[]): OwnAsk[] {
    return members.flatMap(({ id: character, holder, role: picked }) => {
      const role = today.fixedRoles[character] ?? picked;
      if (holder !== this.device || !role) return [];
      return (cards[character]?.[role]?.checks ?? []).map(
        ({ id, label, dice, secret = false, modifiers = [], rule = '' }) => ({
          id: askAhead(today.turn, id),
          character,
          label,
          dice,
          secret,
          modifiers,
          rule,
          thrown: false,
          faces: null,
          again: false,
          ahead: { character, role, label },
        }),
      );
    });
  }

  #ownRoll(ask: Ask): Pick<Ask, 'thrown' | 'faces'> | null {
    const [turn] = ask.id.split('.');
    for (const [key, roll] of this.parts.rolls) {
      if (!key.startsWith(`${turn}.`) || !key.includes(`/${this.device}/`) || !v.is(RollSchema, roll))
        continue;
      // A die thrown ahead may still be on its way when the GM asks for it, and must not be thrown twice.
      const { ahead, faces } = roll;
      const foreseen =
        !ask.again &&
        ahead?.character === ask.character &&
        ahead.label === ask.label &&
        !(faces && refuseFaces(ask.dice, faces));
      if (foreseen || key.startsWith(`${ask.id}/`)) return { thrown: true, faces };
    }
    return null;
  }

  /** Throws the dice, except those whose faces are `typed`. A roll is saved before it is shown. */
  async roll(asks: OwnAsk[], typed: Record<string, number[]> = {}): Promise<void> {
    const rolls = asks
      .filter((ask) => !this.#ownRoll(ask))
      .map((ask) => ({
        ask,
        faces: ask.secret ? null : (typed[ask.id] ?? throwDice(ask.dice, this.#luck.chance)),
      }));
    for (const { ask, faces } of rolls) {
      const refusal = faces && refuseFaces(ask.dice, faces);
      if (refusal) throw new Refusal(refusal);
    }
    this.#savingRolls++;
    this.#doc.transact((transaction) => {
      for (const { ask, faces } of rolls)
        this.parts.rolls.set(
          `${ask.id}/${this.device}/${this.#luck.newId()}`,
          ask.ahead ? { faces, ahead: ask.ahead } : { faces },
        );
      // Marked here, so that the dice and their mark go as one message.
      this.#mark(transaction);
    });
    await this.#saved();
    this.#savingRolls--;
    this.announce();
  }

  suggest(turn: string, orders: Orders, roles?: Roles): void {
    this.parts.suggestions.set(this.device, { turn, ...orders, ...(roles && { roles }) });
  }

  write(note: Omit<Note, 'id' | 'device'>): void {
    this.parts.notes.set(this.#luck.newId(), { ...note, device: this.device });
  }

  send(change: Change): void {
    this.parts.changes.set(this.#luck.newId(), change);
  }
}
