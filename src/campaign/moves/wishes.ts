import { equalityDeep } from 'lib0/function';
import { refuseValue } from '../../engine/contract/fields';
import { Refusal } from '../../engine/refusal';
import type { Value } from '../../world/land';
import { answeredOf, awaited, choicesSinceTelling, isPlayersToMake, openChoices } from '../progress';
import { withTurn } from '../record/record';
import { withWish } from '../record/wish';
import { type Game, replayTurn } from '../replay';
import { choicesAhead, isRolledFor } from '../view/choices-ahead';
import { choose, type Move } from './play';

function isOpen(game: Game, id: string): boolean {
  return openChoices(game).some(({ request }) => request.id === id);
}

/** It is late once a scene has opened after the choice: the GM may be reading it out. */
function isInTime(game: Game, id: string): boolean {
  if (game.record.turn.rewound) return false;
  if (!answeredOf(game.run, 'choice').some(({ request }) => request.id === id)) return true;
  return isOpen(game, id) && awaited(game.run, 'scene').length === 0;
}

/** A late wish is still kept, for the GM to read and for `catchUpOnWishes`. Refusing it would tell the phone that a scene is open. */
export function wish(choice: string, character: string, value: Value): Move {
  return (game) => {
    const { record } = game;
    const ahead = choicesAhead(game).find(
      ({ field, characters }) => field.id === choice && characters.includes(character),
    );
    if (!ahead || refuseValue(ahead.field, value))
      throw new Refusal('Your choice no longer applies: the orders or the roles have changed.');
    if (isRolledFor(game, ahead)) throw new Refusal('Your choice came too late: its die had been thrown.');
    const late = !isInTime(game, choice);
    const made = { choice, character, value, late, ...(!late && { inTime: value }) };
    return withTurn(record, { wishes: withWish(record.turn.wishes, made) });
  };
}

/** Applies each late wish whose die is in, if the scene that opened after it is unplayed and stays just as it is. */
export function catchUpOnWishes(move: Move): Move {
  return (before, random) => {
    const record = move(before, random);
    const late = record.turn.wishes?.filter((each) => each.late) ?? [];
    if (late.length === 0) return record;
    let game = replayTurn(record, random);
    for (const each of late) {
      const isAwaited = openChoices(game).some(
        ({ request }) => request.id === each.choice && request.wisher === each.character,
      );
      if (!isAwaited) continue;
      const wishes = withWish(game.record.turn.wishes, { ...each, late: false, inTime: each.value });
      const tried = replayTurn(withTurn(game.record, { wishes }), random);
      if (equalityDeep(awaited(tried.run, 'scene'), awaited(game.run, 'scene'))) game = tried;
    }
    return game.record;
  };
}

/**
 * A choice that is on a role card, from the phone that `plays` its chooser. It is refused only for what the players can
 * see, and never for an untold scene.
 */
export function chooseOnCard(id: string, value: Value, plays: (character: string) => boolean): Move {
  return (game, random) => {
    const request = choicesSinceTelling(game).find((each) => each.request.id === id)?.request;
    if (!request?.chooser || !isPlayersToMake(game, request))
      throw new Refusal('Your choice came too late: the day had moved on.');
    if (!plays(request.chooser) || refuseValue(request.field, value)) return game.record;
    const late = !isOpen(game, id);
    const record = late ? game.record : choose(request, value)(game, random);
    // Kept beside the answer, so that the GM sees whose it was.
    const wishes = withWish(record.turn.wishes, { choice: id, character: request.chooser, value, late });
    return withTurn(record, { wishes });
  };
}
