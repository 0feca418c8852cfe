import { fillIn } from '../../engine/contract/fields';
import { ruleSetOf } from '../../rules';
import { type GmRecord, type Proposal, withTurn } from '../record/record';
import type { Move } from './play';

export interface Suggestion extends Proposal {
  device: string;
}

export function suggestionsOf({ table, turn }: GmRecord): Suggestion[] {
  return table.seats.flatMap(({ device }) => {
    const proposal = turn.suggestions[device];
    return proposal ? { ...proposal, device } : [];
  });
}

export function suggest(device: string, { orders: { course, values }, roles }: Proposal): Move {
  return ({ record }) => {
    const ruleSet = ruleSetOf(record.rules);
    const isRole = (role: string): boolean => ruleSet.roles.some(({ id, sets }) => id === role && !sets);
    // A phone that keeps the GM's route may have been shown only a part of it.
    const keepsRoute = 'route' in course && course.route && !course.route.byPlayers;
    const orders = {
      course: keepsRoute ? record.party.orders.course : course,
      values: fillIn(ruleSet.orders(record.rules.settings), values),
    };
    const proposal = roles && Object.values(roles).every(isRole) ? { orders, roles } : { orders };
    return withTurn(record, { suggestions: { ...record.turn.suggestions, [device]: proposal } });
  };
}

export function dismissSuggestion(device: string): Move {
  return ({ record }) => {
    const { [device]: _dismissed, ...suggestions } = record.turn.suggestions;
    return withTurn(record, { suggestions });
  };
}
