import { createContext, createSignal, type JSX, onCleanup, Show, useContext } from 'solid-js';
import { Portal } from 'solid-js/web';
import { explain } from './explain';
import { busyUntil } from '../controls/taps';

interface Notices {
  /** Shows why the work failed, if it does. The button that began it cannot begin it again meanwhile. */
  attempt(work: Promise<unknown>): void;
  /** Says that something worked, for a moment. */
  tell(news: string): void;
}

const NEWS_MS = 4000;

const NoticesContext = createContext<Notices>();
const DialogsContext = createContext<(dialog: HTMLElement) => void>(() => undefined);

/** Set while `attemptsOf` runs its action. */
let watcher: { work: Promise<unknown>[]; failure: 'noticed' | 'mine to show' } | undefined;

/** Runs an action, and gives the promises that it passed to `attempt`. With 'mine to show', their failures raise no notice. */
export function attemptsOf(action: () => void, failure: 'noticed' | 'mine to show'): Promise<unknown>[] {
  const outer = watcher;
  const { work } = (watcher = { work: [], failure });
  try {
    action();
  } finally {
    watcher = outer;
  }
  return work;
}

export function useNotices(): Notices {
  const notices = useContext(NoticesContext);
  if (!notices) throw new Error('There is no NoticeBoard above this screen.');
  return notices;
}

/** All outside an open dialog is behind it and takes no touch, so notices are shown inside the topmost. */
export function hostNotices(dialog: HTMLElement): void {
  useContext(DialogsContext)(dialog);
}

export function NoticeBoard(props: { children: JSX.Element }): JSX.Element {
  const [message, setMessage] = createSignal('');
  const [dialogs, setDialogs] = createSignal<HTMLElement[]>([]);
  const attempt = (work: Promise<unknown>): void => {
    setMessage('');
    watcher?.work.push(work);
    if (watcher?.failure === 'mine to show') return;
    busyUntil(work);
    work.catch((error: unknown) => setMessage(explain(error)));
  };
  const tell = (news: string): void => {
    setMessage(news);
    setTimeout(() => message() === news && setMessage(''), NEWS_MS);
  };
  const host = (dialog: HTMLElement): void => {
    setDialogs((open) => [...open, dialog]);
    onCleanup(() => setDialogs((open) => open.filter((each) => each !== dialog)));
  };
  return (
    <NoticesContext.Provider value={{ attempt, tell }}>
      <DialogsContext.Provider value={host}>{props.children}</DialogsContext.Provider>
      <Show when={message()}>
        <Portal mount={dialogs().at(-1)}>
          <div class="toast">
            <span role="alert">{message()}</span>
            <button onClick={() => setMessage('')}>OK</button>
          </div>
        </Portal>
      </Show>
    </NoticesContext.Provider>
  );
}

export function ErrorText(props: { text: string | null | undefined }): JSX.Element {
  return (
    <Show when={props.text}>
      <p class="error" role="alert">
        {props.text}
      </p>
    </Show>
  );
}
