import type { JSX } from 'solid-js';

/** A whole screen for something that stops play. */
export function Problem(props: { title: string; text: string; children?: JSX.Element }): JSX.Element {
  return (
    <main class="cover">
      <h2>{props.title}</h2>
      <p role="alert">{props.text}</p>
      <div class="stack">
        {props.children}
        <a class="button" href="#/">
          Back to the first screen
        </a>
      </div>
    </main>
  );
}
