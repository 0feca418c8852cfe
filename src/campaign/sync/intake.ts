import * as v from 'valibot';
import { ruleSetOf } from '../../rules';
import { offerDice } from '../moves/dice';
import { editByHand } from '../moves/edits';
import { putNote, removeNote } from '../moves/notes';
import type { Move } from '../moves/play';
import { addMember, editSheet } from '../moves/seating';
import { answerQuestion } from '../moves/questions';
import { catchUpOnWishes, chooseOnCard, wish } from '../moves/wishes';
import { suggest } from '../moves/suggestions';
import { characterDice } from '../progress';
import { amended, dieKey, type GmRecord } from '../record/record';
import { Refusal } from '../../engine/refusal';
import type { Game } from '../replay';
import { type Change, type ChangeOf, ChangeSchema, editIn, type HandEdit, type InboxItem } from './changes';
import { lapsingId, standingRefusals } from '../record/refusals';
import { playersSeats } from '../record/seats';

// Whatever a phone wrote is checked here, and becomes one of the same moves that the GM's screens make.

const REFUSALS_KEPT = 30;

function isAllowed(edit: HandEdit, { record, run }: Game): boolean {
  const ruleSet = ruleSetOf(record.rules);
  const { settings, journey } = run.turn;
  if (edit.kind === 'supply') return ruleSet.supplies(settings).some(({ value }) => value === edit.supply);
  if (!record.party.members.some(({ id }) => id === edit.character)) return false;
  if (edit.kind === 'track') return ruleSet.tracks(settings).some(({ value }) => value === edit.track);
  const given = edit.kind === 'relieve' ? edit.id : edit.condition.id;
  if (journey.health[edit.character]?.conditions.some(({ id, secret }) => secret && id === given))
    return false;
  return edit.kind === 'relieve' || ruleSet.conditions.some(({ id }) => id === edit.condition.kind);
}

function sheetMove(
  { character, patch }: ChangeOf<'sheet'>,
  device: string,
  { party, table, turn }: GmRecord,
): Move | null {
  const member = party.members.find(({ id }) => id === character);
  if (!member) return null;
  const { holder = member.holder, role = member.role } = patch;
  if (holder !== null && !playersSeats(table).some((seat) => seat.device === holder)) return null;
  if (holder !== member.holder && member.holder !== null && member.holder !== device)
    throw new Refusal(`${member.name} is already played from another phone.`);
  // Once the party has set out, a new role is for the next turn.
  if (role !== member.role && !turn.frozen && turn.locked.includes(character))
    throw new Refusal(`${member.name} has rolled for this turn, and so keeps the role until the next.`);
  return editSheet(character, patch);
}

function rollMove(change: ChangeOf<'roll'>, device: string, game: Game): Move | null {
  const { turn, party } = game.record;
  const member = party.members.find(({ id }) => id === change.character);
  if (![turn.id, turn.following?.id].includes(change.turn))
    throw new Refusal('Your dice came too late: that turn was over.');
  const rolledFor = characterDice(game).flatMap(({ request, name, faces }) =>
    faces ? dieKey(request.roller, name) : [],
  );
  const isLate = ({ key }: { key: string }): boolean => rolledFor.includes(key) && !(key in turn.offered);
  if (member && change.turn === turn.id && change.dice.every(isLate))
    throw new Refusal(`Your dice came too late: the GM had rolled for ${member.name}.`);
  return member?.holder === device ? catchUpOnWishes(offerDice(change)) : null;
}

/** The refusal quotes it, so that the words are not lost. */
function noteMove({ note, mapsLaid }: ChangeOf<'note'>, device: string, { history, turn }: GmRecord): Move {
  if (mapsLaid !== undefined && mapsLaid !== history.mapsLaid)
    throw new Refusal(`The map was replaced before your pin arrived. It said: ${note.text}`);
  if (note.day !== undefined && note.day > turn.start.day + (turn.following ? 1 : 0))
    throw new Refusal(`Day ${note.day} was taken back before your note arrived. It said: ${note.text}`);
  return putNote({ ...note, device });
}

/** Null for what no honest phone would send, and for what no longer applies. */
function moveFor(change: Change, device: string, game: Game): Move | null {
  const { record } = game;
  const isOthers = (id: string): boolean =>
    record.history.notes.some((note) => note.id === id && note.device !== device);
  const plays = (character: string): boolean =>
    record.party.members.some(({ id, holder }) => id === character && holder === device);
  switch (change.kind) {
    case 'roll':
      return rollMove(change, device, game);
    case 'choice':
    case 'wish':
      if (change.turn !== record.turn.id) throw new Refusal('Your choice came too late: that turn was over.');
      if (change.kind === 'choice') return chooseOnCard(change.id, change.value, plays);
      return plays(change.character)
        ? catchUpOnWishes(wish(change.choice, change.character, change.value))
        : null;
    case 'answer':
      return plays(change.character)
        ? answerQuestion(change.question, change.character, change.answer)
        : null;
    case 'suggestion':
      if (change.turn !== record.turn.id)
        throw new Refusal('Your suggestion came too late: that turn was over.');
      return suggest(device, change);
    case 'character':
      return addMember({ id: change.character, name: change.name, holder: device });
    case 'sheet':
      return sheetMove(change, device, record);
    case 'note':
      return isOthers(change.note.id) ? null : noteMove(change, device, record);
    case 'remove-note':
      return isOthers(change.id) ? null : removeNote(change.id);
    case 'read-refusal':
      return () =>
        amended(record, { table: { refusals: record.table.refusals.filter(({ id }) => id !== change.id) } });
    case 'supply':
    case 'track':
    case 'afflict':
    case 'relieve': {
      const edit = editIn(change, record.turn.id);
      return isAllowed(edit, game) ? editByHand(edit) : null;
    }
  }
}

/** A refusal goes back to the phone, in the view. */
export function takeIn({ id, device, change }: InboxItem): Move {
  return (game, random) => {
    const { record } = game;
    const { success, output } = v.safeParse(ChangeSchema, change);
    try {
      return (success && moveFor(output, device, game)?.(game, random)) || record;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const standing = standingRefusals(record);
      // The same refusal is not sent twice. Nor is one for a change read from an older format's document (it has no id),
      // since most of those were dealt with long ago.
      if (id === null || standing.some((each) => each.device === device && each.text === error.message))
        return record;
      // One that quotes a lost note stays until it is read.
      const lapses = success && output.kind !== 'note';
      const refusal = {
        id: lapses ? lapsingId(record, id, 'turn' in output ? output.turn : undefined) : id,
        device,
        text: error.message,
      };
      return amended(record, {
        table: { refusals: [...standing, refusal].slice(-REFUSALS_KEPT) },
      });
    }
  };
}
