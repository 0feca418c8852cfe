import { Index, type JSX, Show } from 'solid-js';
import { askChoice } from '../../campaign/moves/questions';
import { answeredOf, openChoices } from '../../campaign/progress';
import type { GmRecord } from '../../campaign/record/record';
import { wishOf } from '../../campaign/record/wish';
import type { Game } from '../../campaign/replay';
import { lateChoices } from '../../campaign/view/late-choices';
import type { ShownWishes } from '../../campaign/view/view';
import type { Field } from '../../engine/contract/fields';
import type { ChoiceRequest } from '../../engine/runner/requests';
import { namesOf } from '../../engine/text/words';
import { useGm } from '../gm/gm';
import { standingAnswer } from '../journal/wording';
import './deciding.css';

// The GM's side of the rules' choices: who wants what.

/** "For: Pike and Wren. Against: Tamsin.", or "Pike chose North." */
function whoWants({ party, turn }: GmRecord, field: Field, isOwn: boolean): string {
  const wishes = party.members.flatMap((member) => {
    const wish = wishOf(turn.wishes, field.id, member.id);
    return wish ? { ...member, value: wish.value } : [];
  });
  const values = isOwn ? [...new Set(wishes.map(({ value }) => value))] : [true, false];
  return values
    .flatMap((value) => {
      const names = namesOf(wishes.filter((wish) => wish.value === value));
      if (!names) return [];
      return isOwn
        ? `${names} chose ${standingAnswer(field, value)}.`
        : `${value ? 'For' : 'Against'}: ${names}.`;
    })
    .join(' ');
}

/** Goes under a choice's control. */
export function WhoWants(props: { request: ChoiceRequest }): JSX.Element {
  const gm = useGm();
  const { record } = gm;
  const text = (): string =>
    whoWants(record(), props.request.field, !!(props.request.chooser ?? props.request.wisher));
  const canAsk = (): boolean =>
    !!props.request.party &&
    record().party.members.some(({ holder }) => holder !== null) &&
    !(record().turn.question?.choice === props.request.id && record().turn.question?.decided === null);
  return (
    <>
      <Show when={text()}>
        <p class="who-wants">{text()}</p>
      </Show>
      <Show when={canAsk()}>
        <button class="quiet ask-the-table" onClick={() => gm.play(askChoice(props.request))}>
          Put it to the players
        </button>
      </Show>
    </>
  );
}

/** Empty where the turn already goes as everyone wants, or has not come to the choice. */
function unmet(game: Game, id: string, wanted: unknown[]): string {
  const made = answeredOf(game.run, 'choice').find(({ request }) => request.id === id);
  if (!made || wanted.every((value) => value === made.answer)) return '';
  const isOpen = openChoices(game).some(({ request }) => request.id === id);
  const stands = standingAnswer(made.request.field, made.answer);
  return isOpen
    ? `Unless you change it, it is ${stands}.`
    : `Too late for this turn: the answer was ${stands}.`;
}

/** Goes by the panel's main button, so that the GM does not pass over a wish that is out of sight. */
export function UnmetWishes(): JSX.Element {
  const gm = useGm();
  const all = (): Pick<ShownWishes, 'field' | 'wanted' | 'advice'>[] => [
    ...(gm.view().today.wishes ?? []),
    ...lateChoices(gm.game()).map(({ request: { field }, wish: { character, value } }) => ({
      field,
      wanted: { [character]: value },
      advice: false,
    })),
  ];
  return (
    <Index each={all()}>
      {(each) => (
        <Show when={unmet(gm.game(), each().field.id, Object.values(each().wanted))}>
          {(outcome) => (
            <p class="pending-choice" role="status">
              <strong>{each().field.label}.</strong> {whoWants(gm.record(), each().field, !each().advice)}{' '}
              {outcome()}
            </p>
          )}
        </Show>
      )}
    </Index>
  );
}
