import { createSignal, type JSX, Show } from 'solid-js';
import type { Move } from '../../campaign/moves/play';
import {
  askStance,
  askTable,
  askWhichWay,
  decideQuestion,
  refuseQuestion,
  STANCE,
  wayStands,
  WHICH_WAY,
  withdrawQuestion,
} from '../../campaign/moves/questions';
import { answerLabel, type QuestionOption, type TableQuestion } from '../../campaign/record/question';
import type { Member } from '../../campaign/record/record';
import { LONGEST_TEXT } from '../../engine/contract/fields';
import { namesOf, stopped } from '../../engine/text/words';
import { DialogButton } from '../controls/Dialog';
import { useGm } from '../gm/gm';
import { ErrorText } from '../shell/notices';
import { backersOf, Picks, silentIn } from './Picks';
import { scrollToEachQuestion } from './scroll-to-question';
import { WordsForm } from './WordsForm';

// The GM's side of a question to the table.

function QuestionForm(props: { onAsked: () => void }): JSX.Element {
  const gm = useGm();
  const [text, setText] = createSignal('');
  const [options, setOptions] = createSignal('');
  const [refusal, setRefusal] = createSignal<string | null>(null);
  function ask(move: Move): void {
    props.onAsked();
    gm.play(move);
  }
  function askOwn(): void {
    const labels = options().split('\n');
    if (!setRefusal(refuseQuestion(text(), labels))) ask(askTable(text(), labels));
  }
  return (
    <>
      <button class="primary" onClick={() => ask(askWhichWay)}>
        {WHICH_WAY}
      </button>
      <button class="primary" onClick={() => ask(askStance)}>
        {STANCE}
      </button>
      <form
        class="stack"
        onInput={() => setRefusal(null)}
        onSubmit={(event) => {
          event.preventDefault();
          askOwn();
        }}
      >
        <label>
          Or your own question
          <input
            type="text"
            dir="auto"
            maxLength={LONGEST_TEXT}
            onInput={({ currentTarget }) => setText(currentTarget.value)}
          />
        </label>
        <label>
          Options, one on each line. With none, players answer in their own words
          <textarea rows={3} dir="auto" onInput={({ currentTarget }) => setOptions(currentTarget.value)} />
        </label>
        <ErrorText text={refusal()} />
        <button>Ask this</button>
      </form>
    </>
  );
}

/** Of no use until a character is played from a phone. */
export function AskButton(): JSX.Element {
  const gm = useGm();
  return (
    <Show when={gm.record().party.members.some(({ holder }) => holder !== null)}>
      <DialogButton label="Ask" title="Ask the table">
        {(close) => <QuestionForm onAsked={close} />}
      </DialogButton>
    </Show>
  );
}

function OpenQuestion(props: { question: TableQuestion }): JSX.Element {
  const gm = useGm();
  const members = (): Member[] => gm.record().party.members;
  const isFree = (): boolean => props.question.options.length === 0;
  const options = (): QuestionOption[] =>
    isFree()
      ? [...new Set(Object.values(props.question.answers))].map((words) => ({ id: words, label: words }))
      : props.question.options;
  const silent = (): Member[] => silentIn(props.question, members());
  const decide = (answer: string): void => gm.play(decideQuestion(props.question.id, answer));

  return (
    <section
      ref={(card) => scrollToEachQuestion(card, props)}
      class="card stack tight question open"
      aria-label="Your question"
    >
      <div class="spread">
        <h2 dir="auto">{props.question.text}</h2>
        <button class="quiet" onClick={() => gm.play(withdrawQuestion(props.question.id))}>
          Withdraw
        </button>
      </div>
      <small role="status">
        {silent().length > 0 ? `No answer yet from ${namesOf(silent())}.` : 'Everyone has answered.'}
        {options().length > 0 && ' Tap one to decide.'}
      </small>
      <Picks
        label="Decide"
        options={options()}
        backers={(id) => backersOf(props.question, members(), id)}
        onPick={decide}
      />
      <Show when={isFree()}>
        <WordsForm label="Or what you decide" action="Decide" onWords={decide} />
      </Show>
    </section>
  );
}

export function LatestQuestion(): JSX.Element {
  const gm = useGm();
  return (
    <Show when={gm.record().turn.question}>
      {(question) => (
        <Show when={question().decided} fallback={<OpenQuestion question={question()} />}>
          {(decided) => (
            <Show when={wayStands(gm.game()) !== 'taken'}>
              <p class="question" role="status">
                <bdi>{question().text}</bdi>{' '}
                <strong>Decided: {stopped(answerLabel(question(), decided()))}</strong>
                {wayStands(gm.game()) === 'waiting' && ' It holds from the next orders.'}
              </p>
            </Show>
          )}
        </Show>
      )}
    </Show>
  );
}
