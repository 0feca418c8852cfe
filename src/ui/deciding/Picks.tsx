import { Index, type JSX, Show } from 'solid-js';
import type { QuestionOption, ShownQuestion } from '../../campaign/record/question';
import type { Member } from '../../campaign/record/record';
import { isPerson } from '../../engine/state/party';
import { namesOf } from '../../engine/text/words';
import './deciding.css';

/** As many letters as read well in half a phone's width. */
const SHORT_LABEL = 28;

export function backersOf({ answers }: ShownQuestion, members: readonly Member[], answer: string): Member[] {
  return members.filter(({ id }) => answers[id] === answer);
}

/** Those with a phone who have not answered. */
export function silentIn({ answers }: ShownQuestion, members: readonly Member[]): Member[] {
  return members.filter((member) => isPerson(member) && member.holder !== null && !(member.id in answers));
}

/** A button for each option, with the names of those who back it. */
export function Picks(props: {
  label: string;
  options: readonly QuestionOption[];
  /** Left out where a tap decides, and so nothing stays pressed. */
  picked?: string | null;
  backers?: (id: string) => Member[];
  onPick: (id: string) => void;
}): JSX.Element {
  const backers = (id: string): Member[] => props.backers?.(id) ?? [];
  const most = (): number => Math.max(1, ...props.options.map(({ id }) => backers(id).length));
  return (
    <div class="picks" role="group" aria-label={props.label}>
      <Index each={props.options}>
        {(option) => (
          <button
            aria-pressed={props.picked === undefined ? undefined : props.picked === option().id}
            classList={{
              long: option().label.length > SHORT_LABEL,
              leading: backers(option().id).length === most(),
            }}
            onClick={() => props.onPick(option().id)}
          >
            <span dir="auto">{option().label}</span>{' '}
            <Show when={option().hint}>
              <small>{option().hint}</small>{' '}
            </Show>
            <Show when={backers(option().id).length > 0}>
              <small class="backers">{namesOf(backers(option().id))}</small>
            </Show>
          </button>
        )}
      </Index>
    </div>
  );
}
