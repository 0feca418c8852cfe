import { edited } from '../../engine/state/edits';
import { MOST_CHARACTERS } from '../../engine/state/party';
import { withNote } from '../record/notes';
import { newMember, patched } from '../record/sheets';
import type { View } from '../view/view';
import { type Change, editIn } from './changes';
import type { RuleSet } from '../../engine/contract/rule-set';

/** The view as it should be once the GM's device has taken this change, so that a phone shows its own doing at once. */
export function withPendingChange(ruleSet: RuleSet, view: View, device: string, change: Change): View {
  const { table, today, members } = view;
  switch (change.kind) {
    case 'character':
      return members.length >= MOST_CHARACTERS || members.some(({ id }) => id === change.character)
        ? view
        : {
            ...view,
            members: [
              ...members,
              newMember(ruleSet, members.length, { id: change.character, name: change.name, holder: device }),
            ],
          };
    case 'sheet':
      return {
        ...view,
        members: members.map((member) =>
          member.id === change.character ? patched(ruleSet, member, change.patch) : member,
        ),
      };
    case 'supply':
    case 'track':
    case 'afflict':
    case 'relieve':
      return { ...view, standing: edited(view.standing, [editIn(change, today.turn)]) };
    case 'note':
      return { ...view, table: { ...table, notes: withNote(table.notes, { ...change.note, device }) } };
    case 'remove-note':
      return { ...view, table: { ...table, notes: table.notes.filter(({ id }) => id !== change.id) } };
    case 'read-refusal':
      return { ...view, table: { ...table, refusals: table.refusals.filter(({ id }) => id !== change.id) } };
    case 'suggestion':
      return change.turn === today.turn
        ? { ...view, today: { ...today, suggested: [...today.suggested, device] } }
        : view;
    case 'choice': {
      const choices = today.choices.map((choice) =>
        change.turn === today.turn && choice.field.id === change.id
          ? { ...choice, value: change.value }
          : choice,
      );
      return { ...view, today: { ...today, choices } };
    }
    case 'wish': {
      const wishes = today.wishes?.map((each) =>
        change.turn === today.turn && each.field.id === change.choice
          ? { ...each, wanted: { ...each.wanted, [change.character]: change.value } }
          : each,
      );
      return { ...view, today: { ...today, wishes } };
    }
    case 'answer': {
      const { question } = today;
      if (question?.id !== change.question || question.decided !== null) return view;
      const answers = { ...question.answers, [change.character]: change.answer };
      return { ...view, today: { ...today, question: { ...question, answers } } };
    }
    case 'roll':
      // Which dice there are to throw depends on the roles, so `Player` fills these in last.
      return view;
  }
}
