import { createResource, type JSX, Match, onCleanup, Switch } from 'solid-js';
import { Problem } from './Problem';
import { explain } from './explain';
import { createLockRetry } from './lock-retry';

/** Opens a session, shows it or why it would not open, and closes it on leaving. */
export function Opened<Session extends { close(): void }>(props: {
  open: () => Promise<Session>;
  children: (session: Session) => JSX.Element;
}): JSX.Element {
  let opening: Promise<Session> | undefined;
  const [session, { refetch }] = createResource(() => (opening = props.open()));
  createLockRetry(
    () => session.error as unknown,
    () => void refetch(),
  );
  onCleanup(
    () =>
      void opening?.then(
        (opened) => opened.close(),
        () => undefined,
      ),
  );
  return (
    <Switch>
      <Match when={session.error as Error | undefined}>
        {(error) => (
          <Problem title="This cannot be opened" text={explain(error())}>
            <button class="primary" onClick={() => void refetch()}>
              Try again
            </button>
          </Problem>
        )}
      </Match>
      <Match when={session()} keyed>
        {(opened) => props.children(opened as Session)}
      </Match>
    </Switch>
  );
}
