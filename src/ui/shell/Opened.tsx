import { createResource, createSignal, type JSX, Match, onCleanup, Switch } from 'solid-js';
import { Problem } from './Problem';
import { explain } from './explain';
import { createLockRetry } from './lock-retry';

/** Opens a session, shows it or why it would not open, and closes it on leaving. One may be shown before it is `ready`. */
export function Opened<Session extends { ready?: Promise<void>; close(): void }>(props: {
  open: () => Promise<Session>;
  children: (session: Session) => JSX.Element;
}): JSX.Element {
  let opening: Promise<Session> | undefined;
  const [lateFailure, setLateFailure] = createSignal<Error>();
  const [session, { refetch, mutate }] = createResource(async () => {
    const opened = await (opening = props.open());
    setLateFailure();
    opened.ready?.catch((error: Error) => {
      setLateFailure(error);
      mutate();
      opened.close();
    });
    return opened;
  });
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
      <Match when={(session.error as Error | undefined) ?? lateFailure()}>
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
