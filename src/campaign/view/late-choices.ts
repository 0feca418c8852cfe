import { type ChoiceRequest, questionOf } from '../../engine/runner/requests';
import { answeredOf } from '../progress';
import { withTurn } from '../record/record';
import { type Wish, wishOf } from '../record/wish';
import { type Game, replayTurn } from '../replay';

/** The choices that were on a role card, and that their players changed after a later scene had been played. */
export function lateChoices({ record, run }: Game): { request: ChoiceRequest; wish: Wish }[] {
  return answeredOf(run, 'choice').flatMap(({ request }) => {
    const wish = wishOf(record.turn.wishes, request.id, request.chooser);
    return wish?.late ? { request, wish } : [];
  });
}

/** A rehearsal in which those came in time. Phones are shown what follows from it, or they could tell of the scene. */
export function asChosen(game: Game): Game {
  const late = lateChoices(game).map(({ request, wish }) => [questionOf(request), wish.value] as const);
  if (late.length === 0) return game;
  const answers = { ...game.record.turn.answers, ...Object.fromEntries(late) };
  return replayTurn(withTurn(game.record, { answers }), null);
}
