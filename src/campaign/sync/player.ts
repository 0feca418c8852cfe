import { equalityDeep } from 'lib0/function';
import * as v from 'valibot';
import * as Y from 'yjs';
import { refuseFaces, throwDice } from '../../dice/dice';
import type { Roles } from '../../engine/state/party';
import type { Orders } from '../../engine/runner/requests';
import type { RulesFile } from '../../rules';
import { Observable } from '../observable';
import { readOldDocument } from '../record/migrations/old-document';
import type { Note } from '../record/notes';
import type { Member, Random } from '../record/record';
import { patchFor } from '../record/sheets';
import { readStamp, type Stamp } from '../record/stamp';
import { Refusal } from '../../engine/refusal';
import { type Ask, askFor, entriesToView, type View } from '../view/view';
import { type Change, ChangeSchema, type HandEdit, type InboxItem } from './changes';
import { inboxItemsFrom, post, waitingIn } from './inbox';
import { partsOf, type PartyDocument } from './party-document';
import { withPendingChange } from './pending';
import { asDifference } from '../../engine/state/edits';
import type { RuleSet } from '../../engine/contract/rule-set';

const KINDS_OF_CHANGE = {
  rolls: ['roll'],
  sheets: ['character', 'sheet'],
  changes: ['supply', 'track', 'afflict', 'relieve', 'choice'],
  suggestions: ['suggestion'],
  answers: ['wish', 'answer'],
  notes: ['note', 'remove-note'],
} satisfies Record<string, Change['kind'][]>;
export type Writable = keyof typeof KINDS_OF_CHANGE;

/** An ask; or, in the morning, a die of the character's role that can be thrown ahead of being asked for. */
export type OwnAsk = Ask & { ahead?: { role: string } };

/** What one phone knows, counting its own changes that the GM has not yet taken in. */
export interface PlayerState {
  ruleSet: RuleSet;
  view: View;
  members: Member[];
  asks: OwnAsk[];
  suggested: boolean;
  notes: Note[];
  /** What the GM's device would not take from this phone, and why. */
  refusals: View['table']['refusals'];
  /** The kinds of change that the GM has not yet saved. */
  unsent: Writable[];
}

/** A part that has not changed stays the same object, so that nothing is worked out or drawn for it again. */
function withUnchanged(fresh: View, before: View | null): View {
  const kept = Object.entries(before ?? {}).filter(([part, value]) =>
    equalityDeep(value, fresh[part as keyof View]),
  );
  return { ...fresh, ...Object.fromEntries(kept) };
}

function sound(items: InboxItem[]): (InboxItem & { change: Change })[] {
  return items.filter((item): item is InboxItem & { change: Change } => v.is(ChangeSchema, item.change));
}

/** A phone has to load a rule set before it can read the view. */
type FindRules = (id: string, file?: RulesFile) => RuleSet | Promise<RuleSet>;

/** A phone's side of a campaign. It reads the view, and writes only to its own inbox. */
export class Player extends Observable {
  readonly device: string;
  readonly parts: PartyDocument;
  readonly #doc: Y.Doc;
  readonly #saved: () => Promise<void>;
  readonly #random: Random;
  readonly #findRules: FindRules;
  #rules: { id: string; file: View['rulesFile']; found?: RuleSet; failure?: Error } | undefined;
  #savingRolls = 0;
  #view: View | null = null;

  constructor(device: string, doc: Y.Doc, saved: () => Promise<void>, random: Random, findRules: FindRules) {
    super();
    this.#findRules = findRules;
    this.device = device;
    this.parts = partsOf(doc);
    this.#doc = doc;
    this.#saved = saved;
    this.#random = random;
    doc.on('update', () => {
      if (this.#savingRolls === 0) this.notify();
    });
  }

  get stamp(): Stamp | null {
    return readStamp(this.parts.view.get('stamp'));
  }

  state(): PlayerState | null {
    const { device } = this;
    const old = readOldDocument(this.#doc, device);
    const sent = entriesToView([...(old?.entries ?? this.parts.view), ...this.parts.archived]);
    const ruleSet = sent && this.#ruleSetOf(sent);
    if (!ruleSet) return null;
    const own = sound(inboxItemsFrom(this.#doc, [device]));
    const pending = [...sound(old?.changes ?? []), ...own];
    const unsent = [...(old?.unsent ?? []), ...own.map(({ change }) => change.kind)];
    const view = withUnchanged(
      pending.reduce((seen, item) => withPendingChange(ruleSet, seen, item.device, item.change), sent),
      this.#view,
    );
    this.#view = view;
    const { table, today, members } = view;
    const rolled = pending.flatMap(({ change }) =>
      change.kind === 'roll' && change.turn === today.turn ? change.dice : [],
    );
    return {
      ruleSet,
      view,
      members,
      notes: table.notes,
      refusals: table.refusals.filter((refusal) => refusal.device === device),
      unsent: (Object.keys(KINDS_OF_CHANGE) as Writable[]).filter((name) =>
        KINDS_OF_CHANGE[name].some((kind) => unsent.includes(kind)),
      ),
      asks: [...today.asks, ...this.#asksAhead(view)].map((ask) => {
        const own = !ask.thrown && rolled.find(({ key }) => key === ask.id);
        return own ? { ...ask, thrown: true, faces: own.faces } : ask;
      }),
      suggested: today.suggested.includes(device),
    };
  }

  /** A state vector of what the GM's device is known to have. */
  acknowledged(): Map<number, number> {
    const vector = Y.decodeStateVector(Y.encodeStateVector(this.#doc));
    for (const { client, clock } of waitingIn(this.#doc, this.device))
      vector.set(client, Math.min(clock, vector.get(client) ?? 0));
    return vector;
  }

  /** Undefined until it has loaded, which is announced. */
  #ruleSetOf({ table: { rules: id }, rulesFile: file }: View): RuleSet | undefined {
    if (this.#rules?.id !== id || !equalityDeep(this.#rules.file, file)) {
      const finding = this.#findRules(id, file ?? undefined);
      if (!(finding instanceof Promise)) return (this.#rules = { id, file, found: finding }).found;
      const rules = (this.#rules = { id, file });
      void finding
        .then(
          (found) => ({ found }),
          (failure: Error) => ({ failure }),
        )
        .then((outcome) => {
          Object.assign(rules, outcome);
          this.notify();
        });
      return undefined;
    }
    if (this.#rules.failure) throw this.#rules.failure;
    return this.#rules.found;
  }

  #asksAhead({ today, cards, members }: View): OwnAsk[] {
    return members.flatMap(({ id: character, holder, role: picked }) => {
      const role = today.fixedRoles[character] ?? picked;
      if (holder !== this.device || !role) return [];
      return (cards[character]?.[role]?.checks ?? [])
        .map((check) => ({ ...askFor(character, check.id, check, undefined), ahead: { role } }))
        .filter(({ id }) => !today.asks.some((ask) => ask.id === id));
    });
  }

  /** Throws the dice, except those whose faces are `typed`. A roll is saved before it is shown. */
  async roll(wanted: readonly Pick<Ask, 'id'>[], typed: Record<string, number[]> = {}): Promise<void> {
    const playerState = this.state();
    if (!playerState) return;
    // Looked up afresh, so that no die is thrown twice.
    const rolls = playerState.asks
      .filter((ask) => !ask.thrown && wanted.some(({ id }) => id === ask.id))
      .map((ask) => ({
        ask,
        faces: ask.secret ? null : (typed[ask.id] ?? throwDice(ask.dice, this.#random.chance)),
      }));
    for (const { ask, faces } of rolls) {
      const refusal = faces && refuseFaces(ask.dice, faces);
      if (refusal) throw new Refusal(refusal);
    }
    this.#savingRolls++;
    this.#doc.transact(() => {
      for (const character of new Set(rolls.map(({ ask }) => ask.character))) {
        const own = rolls.filter(({ ask }) => ask.character === character);
        const dice = own.map(({ ask, faces }) => ({ key: ask.id, faces }));
        this.send({ kind: 'roll', turn: playerState.view.today.turn, character, dice, ...own[0]?.ask.ahead });
      }
    });
    await this.#saved();
    this.#savingRolls--;
    this.notify();
  }

  suggest(turn: string, orders: Orders, roles?: Roles): void {
    this.send({ kind: 'suggestion', turn, orders, ...(roles && { roles }) });
  }

  editSheet(member: Member, changes: Partial<Member>): void {
    this.send({ kind: 'sheet', character: member.id, patch: patchFor(member, changes) });
  }

  editByHand(edit: HandEdit): void {
    if (!('to' in edit)) return this.send(edit);
    const view = this.state()?.view;
    if (!view) return;
    this.send({ ...asDifference(edit, view.standing), typed: { turn: view.today.turn, to: edit.to } });
  }

  /** A note that has an id takes the place of its earlier wording. */
  write({ id = this.#random.newId(), author, text, day, hex }: Omit<Note, 'id'> & { id?: string }): void {
    this.send({
      kind: 'note',
      note: { id, author, text, ...(day && { day }), ...(hex && { hex }) },
      ...(hex && { mapsLaid: this.state()?.view.table.mapsLaid }),
    });
  }

  send(change: Change): void {
    post(this.#doc, this.device, this.#random.newId(), change);
  }
}
