import { cutDown } from '../../dice/pool';
import type { ChoiceAhead } from '../../engine/contract/choices-ahead';
import { type DiceRequest, questionOf } from '../../engine/runner/requests';
import { neighbour } from '../../hex/hex';
import { ruleSetOf } from '../../rules';
import { drawnAt } from '../../world/chart';
import { answeredOf, awaited, characterDice, phaseOf } from '../progress';
import { currentRoles, dieKey } from '../record/record';
import { wishOf } from '../record/wish';
import type { Game } from '../replay';
import { turnAsKnown } from './turn-aids';
import { type Ask, askFor, type ShownWishes } from './view';

// These follow from the morning and the orders alone. If they came and went as the turn reached them, a phone could
// tell from their timing that a scene was being played.

export function choicesAhead({ record, run }: Game): ChoiceAhead[] {
  const ruleSet = ruleSetOf(record.rules);
  const [{ chart }, { believed }] = [record.party, record.turn.start];
  const here = drawnAt(chart, believed);
  if (!here || !ruleSet.choicesAhead) return [];
  const given = answeredOf(run, 'orders');
  const { values, course } = given.at(-1)?.answer.orders ?? record.party.orders;
  return ruleSet.choicesAhead(
    turnAsKnown({ record, run }, ruleSet),
    { orders: values, course, roles: given[0]?.answer.roles ?? currentRoles(record) },
    { here, beside: (direction) => drawnAt(chart, neighbour(believed, direction)) },
  );
}

/** The die that follows from a choice, if its chooser wants anything but the usual. */
function wishedDie(
  { record: { turn } }: Game,
  { field, characters: [roller], die }: ChoiceAhead,
): Ask | null {
  const wish = wishOf(turn.wishes, field.id, roller);
  if (!die || !roller || !turn.frozen || !wish || wish.value === field.initial) return null;
  const logged = turn.answers[questionOf(die)] as number[] | undefined;
  const faces = turn.offered[dieKey(roller, die.id)] ?? logged;
  return askFor(roller, die.id, die, faces && cutDown(die.dice, logged ?? faces));
}

function isThrown({ record: { turn } }: Game, die?: DiceRequest, roller = die?.roller ?? ''): boolean {
  return !!die && (dieKey(roller, die.id) in turn.offered || questionOf(die) in turn.answers);
}

/** Whether its chooser has seen the die that follows from it. */
export function isRolledFor(game: Game, { characters: [roller = ''], die }: ChoiceAhead): boolean {
  return isThrown(game, die, roller);
}

export function shownWishes(game: Game, ahead: readonly ChoiceAhead[]): ShownWishes[] {
  return ahead.map((choice) => ({
    field: choice.field,
    characters: choice.characters,
    advice: !!choice.advice,
    wanted: Object.fromEntries(
      choice.characters.flatMap((character) => {
        const wish = wishOf(game.record.turn.wishes, choice.field.id, character);
        return wish ? [[character, wish.value]] : [];
      }),
    ),
    fixed: isRolledFor(game, choice) || isThrown(game, choice.needs?.die),
  }));
}

/**
 * The dice of a turn that is under way, and whether it is seen to wait for them. One that follows from a wish is asked
 * for at once, and looks the same before and after the turn reaches it.
 */
export function diceAsked(game: Game, ahead: readonly ChoiceAhead[]): { asks: Ask[]; awaited: boolean } {
  const { asked } = game.record.turn;
  const wished = ahead.flatMap((choice) => {
    const [ask, question] = [wishedDie(game, choice), choice.die && questionOf(choice.die)];
    // One that the GM has asked for again is a new die.
    return ask && asked.filter((each) => each === question).length < 2 ? { ask, question } : [];
  });
  const isOther = (request: DiceRequest): boolean =>
    !wished.some(({ question }) => question === questionOf(request));
  const others = characterDice(game)
    .filter(({ request }) => isOther(request))
    .map(({ name, request, faces }) => askFor(request.roller, name, request, faces ?? undefined));
  return {
    asks: [...others, ...wished.map(({ ask }) => ask)],
    awaited: phaseOf(game.run) === 'rolls' && awaited(game.run, 'dice').some(isOther),
  };
}
