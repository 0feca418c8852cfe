import { refuseValue } from '../../engine/contract/fields';
import { Refusal } from '../../engine/refusal';
import type { Value } from '../../world/land';
import { answeredOf, awaited, openChoices } from '../progress';
import { withTurn } from '../record/record';
import { withWish } from '../record/wish';
import type { Game } from '../replay';
import { choicesAhead, isRolledFor } from '../view/choices-ahead';
import type { Move } from './play';

/** It is too late once a scene has opened after the choice: the GM may be reading it out. */
function isInTime(game: Game, id: string): boolean {
  const isIt = ({ request }: { request: { id: string } }): boolean => request.id === id;
  if (game.record.turn.rewound) return false;
  if (!answeredOf(game.run, 'choice').some(isIt)) return true;
  return openChoices(game).some(isIt) && awaited(game.run, 'scene').length === 0;
}

/** One that comes too late is still kept, for the GM to read. To refuse it would tell the phone of a scene. */
export function wish(choice: string, character: string, value: Value): Move {
  return (game) => {
    const { record } = game;
    const ahead = choicesAhead(game).find(
      ({ field, characters }) => field.id === choice && characters.includes(character),
    );
    if (!ahead || refuseValue(ahead.field, value))
      throw new Refusal('Your choice no longer applies: the orders or the roles have changed.');
    if (isRolledFor(game, ahead)) throw new Refusal('Your choice came too late: its die had been thrown.');
    const made = { choice, character, value, ...(isInTime(game, choice) && { inTime: value }) };
    return withTurn(record, { wishes: withWish(record.turn.wishes, made) });
  };
}
