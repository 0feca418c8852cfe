import { createMemo, Index, type JSX, Show } from 'solid-js';
import { answerLabel, type ShownQuestion } from '../../campaign/record/question';
import type { View } from '../../campaign/view/view';
import { namesOf } from '../../engine/text/words';
import { Prose } from '../controls/Prose';
import { recentTales, type Tale } from '../player/tales';
import { Fitted } from './Fitted';
import { LatestDeeds } from './LatestDeeds';

function Scene(props: { scene: Tale }): JSX.Element {
  return (
    <article class="display-scene">
      <p class="eyebrow">{props.scene.when}</p>
      <Show when={props.scene.name}>
        <h2 dir="auto">{props.scene.name}</h2>
      </Show>
      <Prose text={props.scene.text} />
    </article>
  );
}

function Question(props: { question: ShownQuestion; members: View['members'] }): JSX.Element {
  const answers = (): string[] => {
    const { options, answers: given, decided } = props.question;
    return [
      ...new Set([...options.map(({ id }) => id), ...Object.values(given), ...(decided ? [decided] : [])]),
    ];
  };
  return (
    <article class="display-question" classList={{ decided: props.question.decided !== null }}>
      <h2 dir="auto">{props.question.text}</h2>
      <ul>
        <Index each={answers()} fallback={<li class="muted">Answer on your phones.</li>}>
          {(answer) => (
            <li aria-current={answer() === props.question.decided ? 'true' : undefined}>
              <strong dir="auto">{answerLabel(props.question, answer())}</strong>
              <span>
                {namesOf(props.members.filter(({ id }) => props.question.answers[id] === answer()))}
              </span>
            </li>
          )}
        </Index>
      </ul>
    </article>
  );
}

/** What the table is attending to: the scene that was told last, and the GM's question. */
export function Stage(props: { view: View }): JSX.Element {
  const scene = createMemo(() => recentTales({ today: props.view.today, journal: [] }).at(-1));
  const question = createMemo(() => props.view.today.question);
  return (
    <Show when={scene() ?? question()} fallback={<LatestDeeds view={props.view} />}>
      <Fitted class="display-stage" label="The scene">
        <Show when={scene()}>{(told) => <Scene scene={told()} />}</Show>
        <Show when={question()}>
          {(asked) => <Question question={asked()} members={props.view.members} />}
        </Show>
      </Fitted>
    </Show>
  );
}
