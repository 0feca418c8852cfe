import type * as Y from 'yjs';
import * as v from 'valibot';
import { refuseFaces, throwDice } from '../dice/dice';
import type { Orders } from '../engine/requests';
import { ruleSetNamed } from '../rules';
import { Herald } from './herald';
import { type Change, partsOf, type PartyDocument, RollSchema, SuggestionSchema } from './party-document';
import { type Luck, type Member, Refusal } from './record';
import { readSheets } from './sheets';
import { readStamp, type Stamp } from './stamp';
import { type Ask, entriesToView, type View } from './view';

/** What one phone knows. */
export interface Outlook {
  view: View;
  members: Member[];
  /** Today's asks, counting this phone's rolls that the GM has not yet taken in. */
  asks: Ask[];
  suggested: boolean;
}

/** A phone's side of a campaign. It writes only the players' parts of the party document. */
export class Player extends Herald {
  readonly device: string;
  readonly parts: PartyDocument;
  readonly #doc: Y.Doc;
  readonly #saved: () => Promise<void>;
  readonly #luck: Luck;
  #savingRolls = 0;

  constructor(device: string, doc: Y.Doc, saved: () => Promise<void>, luck: Luck) {
    super();
    this.device = device;
    this.parts = partsOf(doc);
    this.#doc = doc;
    this.#saved = saved;
    this.#luck = luck;
    doc.on('update', () => {
      if (this.#savingRolls === 0) this.announce();
    });
  }

  get stamp(): Stamp | null {
    return readStamp(this.parts.view.get('stamp'));
  }

  outlook(): Outlook | null {
    const view = entriesToView(this.parts.view);
    if (!view) return null;
    const suggestion = this.parts.suggestions.get(this.device);
    return {
      view,
      members: readSheets(this.parts.sheets, ruleSetNamed(view.table.rules), view.table.members),
      asks: view.today.asks.map((ask) => (ask.thrown ? ask : { ...ask, ...this.#ownRoll(ask) })),
      suggested: v.is(SuggestionSchema, suggestion) && suggestion.turn === view.today.turn,
    };
  }

  #ownRoll(ask: Ask): Pick<Ask, 'thrown' | 'faces'> | null {
    for (const [key, roll] of this.parts.rolls) {
      if (key.startsWith(`${ask.id}/${this.device}/`) && v.is(RollSchema, roll))
        return { thrown: true, faces: roll.faces };
    }
    return null;
  }

  /** Throws the dice, except those whose faces are `typed`. A roll is saved before it is shown. */
  async roll(asks: Ask[], typed: Record<string, number[]> = {}): Promise<void> {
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
    this.#doc.transact(() => {
      for (const { ask, faces } of rolls)
        this.parts.rolls.set(`${ask.id}/${this.device}/${this.#luck.newId()}`, { faces });
    });
    await this.#saved();
    this.#savingRolls--;
    this.announce();
  }

  suggest(turn: string, orders: Orders): void {
    this.parts.suggestions.set(this.device, { turn, ...orders });
  }

  send(change: Change): void {
    this.parts.changes.set(this.#luck.newId(), change);
  }
}
