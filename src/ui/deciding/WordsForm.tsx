import type { JSX } from 'solid-js';

const LONGEST_ANSWER = 200;

/** A line of text that is sent when the button is tapped. */
export function WordsForm(props: {
  label: string;
  action: string;
  onWords: (words: string) => void;
}): JSX.Element {
  function send(form: HTMLFormElement): void {
    const words = form.querySelector('input')?.value.trim();
    if (words) props.onWords(words);
    form.reset();
  }
  return (
    <form
      class="inline-form"
      onSubmit={(event) => {
        event.preventDefault();
        send(event.currentTarget);
      }}
    >
      <label>
        {props.label}
        <input type="text" dir="auto" maxLength={LONGEST_ANSWER} required />
      </label>
      <button>{props.action}</button>
    </form>
  );
}
