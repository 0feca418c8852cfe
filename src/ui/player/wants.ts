import type { OwnAsk } from '../../campaign/sync/player';
import type { Seat } from './seat';

/** Something that the table is waiting for from this phone. */
export interface Want {
  /** The same for as long as it waits, and new for the next. */
  id: string;
  words: string;
}

/** The dice that the GM has called for from this phone's characters. */
export function wantedDice(seat: Seat): OwnAsk[] {
  const own = new Set(seat.own().map(({ id }) => id));
  const { asks } = seat.playerState();
  return seat.removed()
    ? []
    : asks.filter(({ character, thrown, ahead }) => own.has(character) && !thrown && !ahead);
}

/** The most pressing first. */
export function wantsOf(seat: Seat): Want[] {
  if (seat.removed()) return [];
  const { turn, choices, question } = seat.view().today;
  const own = seat.own().filter(({ presence }) => presence !== 'away');
  const isAsked =
    question?.decided === null && own.some(({ id, kind }) => kind !== 'mount' && !(id in question.answers));
  return [
    ...wantedDice(seat).map(({ id }) => ({ id: `${turn}/die/${id}`, words: 'Your roll' })),
    ...(isAsked ? [{ id: question.id, words: `The GM asks: ${question.text}` }] : []),
    ...choices
      .filter(({ character, made }) => !made && own.some(({ id }) => id === character))
      .map(({ character, field }) => ({
        id: `${turn}/choice/${character}/${field.id}`,
        words: `Your choice: ${field.label}`,
      })),
  ];
}
