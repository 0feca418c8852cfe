import { Index, type JSX, Show } from 'solid-js';
import { answerLabel, type QuestionOption, type ShownQuestion } from '../../campaign/record/question';
import type { Member } from '../../campaign/record/record';
import type { ShownWishes } from '../../campaign/view/view';
import type { Field } from '../../engine/contract/fields';
import { isPerson } from '../../engine/state/party';
import type { Value } from '../../world/land';
import { ChoiceControl } from '../controls/FieldControl';
import { standingAnswer } from '../journal/wording';
import { useSeat } from '../player/seat';
import { backersOf, Picks } from './Picks';
import { scrollToEachQuestion } from './scroll-to-question';
import { WordsForm } from './WordsForm';

// A phone's side: the GM's question, and the choices that the turn may come to.

function Answer(props: { question: ShownQuestion; member: Member; named: boolean }): JSX.Element {
  const { player, playerState } = useSeat();
  const given = (): string | null => props.question.answers[props.member.id] ?? null;
  const send = (answer: string): void =>
    player.send({ kind: 'answer', question: props.question.id, character: props.member.id, answer });
  return (
    <Show
      when={props.question.options.length > 0}
      fallback={
        <WordsForm
          label={`${props.member.name}’s answer`}
          action={given() ? 'Change' : 'Send'}
          onWords={send}
        />
      }
    >
      <Show when={props.named}>
        <span class="eyebrow">{props.member.name}</span>
      </Show>
      <Picks
        label={`${props.member.name}’s answer`}
        options={props.question.options}
        picked={given()}
        backers={(id) => backersOf(props.question, playerState().members, id)}
        onPick={send}
      />
    </Show>
  );
}

function Question(props: { question: ShownQuestion }): JSX.Element {
  const seat = useSeat();
  const own = (): Member[] => (seat.removed() ? [] : seat.own().filter(isPerson));
  const isOpen = (): boolean => props.question.decided === null;
  const spoken = (): Member[] =>
    props.question.options.length > 0
      ? []
      : seat.playerState().members.filter(({ id }) => id in props.question.answers);

  return (
    <section
      ref={(card) => scrollToEachQuestion(card, props)}
      class="card stack tight question"
      classList={{ open: isOpen() }}
      aria-label="The GM asks"
    >
      <div aria-live="polite">
        <span class="eyebrow">{isOpen() ? 'The GM asks' : props.question.text}</span>
        <h2 dir="auto">
          {props.question.decided === null
            ? props.question.text
            : `Decided: ${answerLabel(props.question, props.question.decided)}`}
        </h2>
      </div>
      {/* Keyed, so that words half typed for one question are not left in the next. */}
      <Show when={isOpen() && props.question.id} keyed>
        <Index each={spoken()}>
          {(member) => (
            <p>
              <strong>{member().name}:</strong> <bdi>{props.question.answers[member().id]}</bdi>
            </p>
          )}
        </Index>
        <Index each={own()}>
          {(member) => <Answer question={props.question} member={member()} named={own().length > 1} />}
        </Index>
        <small>You can change your answer until the GM decides.</small>
      </Show>
    </section>
  );
}

const FOR_OR_AGAINST: QuestionOption[] = [
  { id: 'for', label: 'For' },
  { id: 'against', label: 'Against' },
];

function sideOf(value: Value | undefined): string | null {
  return value === undefined ? null : value ? 'for' : 'against';
}

function useWishing(): (field: Field, member: Member, value: Value) => void {
  const { player, view } = useSeat();
  return ({ id: choice }, { id: character }, value) => {
    if (value !== null) player.send({ kind: 'wish', turn: view().today.turn, choice, character, value });
  };
}

function Advice(props: { wishes: ShownWishes; own: Member[] }): JSX.Element {
  const [seat, send] = [useSeat(), useWishing()];
  return (
    <section class="advice" aria-label={props.wishes.field.label}>
      <details>
        <summary>{props.wishes.field.label}?</summary>
        <small>{props.wishes.field.hint} The GM decides, if it comes to that.</small>
      </details>
      <Index each={props.own}>
        {(member) => (
          <>
            <Show when={props.own.length > 1}>
              <span class="eyebrow">{member().name}</span>
            </Show>
            <Picks
              label={member().name}
              options={FOR_OR_AGAINST}
              picked={sideOf(props.wishes.wanted[member().id])}
              backers={(side) =>
                seat.playerState().members.filter(({ id }) => sideOf(props.wishes.wanted[id]) === side)
              }
              onPick={(side) => send(props.wishes.field, member(), side === 'for')}
            />
          </>
        )}
      </Index>
    </section>
  );
}

function OwnChoice(props: { wishes: ShownWishes; member: Member }): JSX.Element {
  const send = useWishing();
  const value = (): Value => props.wishes.wanted[props.member.id] ?? props.wishes.field.initial;
  return (
    <section class="card stack tight" aria-label={`${props.member.name}’s choice`}>
      <Show
        when={!props.wishes.fixed}
        fallback={
          <p>
            <strong>{props.wishes.field.label}:</strong> {standingAnswer(props.wishes.field, value())}
          </p>
        }
      >
        <span class="eyebrow">{props.member.name}’s choice</span>
        <ChoiceControl
          field={props.wishes.field}
          value={value()}
          onChange={(picked) => send(props.wishes.field, props.member, picked)}
        />
      </Show>
    </section>
  );
}

function useAsked(advice: boolean): () => { wishes: ShownWishes; own: Member[] }[] {
  const seat = useSeat();
  return () =>
    (seat.view().today.wishes ?? []).flatMap((wishes) => {
      const own = seat.own().filter(({ id }) => wishes.characters.includes(id));
      return wishes.advice === advice && own.length > 0 && !seat.removed() ? { wishes, own } : [];
    });
}

/** The GM's question, and what is this phone's characters' own to choose. */
export function Answering(): JSX.Element {
  const [{ view }, asked] = [useSeat(), useAsked(false)];
  return (
    <>
      <Show when={view().today.question}>{(question) => <Question question={question()} />}</Show>
      <Index each={asked()}>
        {(each) => (
          <Index each={each().own}>
            {(member) => <OwnChoice wishes={each().wishes} member={member()} />}
          </Index>
        )}
      </Index>
    </>
  );
}

/** The party's choices, on which each character has a say. */
export function Advising(): JSX.Element {
  const asked = useAsked(true);
  return <Index each={asked()}>{(each) => <Advice wishes={each().wishes} own={each().own} />}</Index>;
}
