import { createContext, createSignal, type JSX, Show, useContext } from 'solid-js';

interface Notices {
  /** Shows why the work failed, if it does. */
  attempt(work: Promise<unknown>): void;
  /** Says that something worked, for a moment. */
  tell(news: string): void;
}

const NEWS_MS = 4000;

const NoticesContext = createContext<Notices>();

export function useNotices(): Notices {
  const notices = useContext(NoticesContext);
  if (!notices) throw new Error('There is no NoticeBoard above this screen.');
  return notices;
}

export function NoticeBoard(props: { children: JSX.Element }): JSX.Element {
  const [message, setMessage] = createSignal('');
  const attempt = (work: Promise<unknown>): void => {
    setMessage('');
    work.catch((error: Error) => setMessage(error.message));
  };
  const tell = (news: string): void => {
    setMessage(news);
    setTimeout(() => message() === news && setMessage(''), NEWS_MS);
  };
  return (
    <NoticesContext.Provider value={{ attempt, tell }}>
      {props.children}
      <Show when={message()}>
        <div class="toast">
          <span role="alert">{message()}</span>
          <button onClick={() => setMessage('')}>OK</button>
        </div>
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
