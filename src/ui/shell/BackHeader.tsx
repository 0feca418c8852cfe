import type { JSX } from 'solid-js';

/** The top of a page that is outside any campaign. */
export function BackHeader(props: { title: string }): JSX.Element {
  return (
    <header class="spread">
      <h1>{props.title}</h1>
      <a class="button quiet" href="#/">
        Back
      </a>
    </header>
  );
}
