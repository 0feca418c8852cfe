import { createSignal, createUniqueId, type JSX, onCleanup, onMount, Show } from 'solid-js';
import { X } from './icons';
import { hostNotices } from '../shell/notices';

export function Dialog(props: {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: JSX.Element;
}): JSX.Element {
  const id = createUniqueId();
  const [dialog, setDialog] = createSignal<HTMLDialogElement>();
  onMount(() => {
    const element = dialog() as HTMLDialogElement;
    element.showModal();
    hostNotices(element);
  });
  // Closing it, and not just removing it, gives the focus back to the button that opened it.
  onCleanup(() => dialog()?.close());
  return (
    <dialog
      ref={setDialog}
      classList={{ wide: props.wide }}
      aria-labelledby={id}
      onClose={({ currentTarget }) => currentTarget.isConnected && props.onClose()}
    >
      <div class="spread title">
        <h2 id={id}>{props.title}</h2>
        <button class="quiet" onClick={() => dialog()?.close()}>
          <X /> Close
        </button>
      </div>
      <div class="stack">{props.children}</div>
    </dialog>
  );
}

/** A button that opens a dialog, whose content is made afresh each time. */
export function DialogButton(props: {
  label: JSX.Element;
  title: string;
  class?: string;
  wide?: boolean;
  children: (close: () => void) => JSX.Element;
}): JSX.Element {
  const [open, setOpen] = createSignal(false);
  const close = (): void => void setOpen(false);
  return (
    <>
      <button type="button" class={props.class} onClick={() => setOpen(true)}>
        {props.label}
      </button>
      <Show when={open()}>
        <Dialog title={props.title} wide={props.wide} onClose={close}>
          {props.children(close)}
        </Dialog>
      </Show>
    </>
  );
}

export function ConfirmButton(props: {
  label: JSX.Element;
  title: string;
  text: string;
  action: string;
  onConfirm: () => void;
}): JSX.Element {
  return (
    <DialogButton label={props.label} title={props.title} class="quiet">
      {(close) => (
        <>
          <p>{props.text}</p>
          <button
            class="primary"
            onClick={() => {
              close();
              props.onConfirm();
            }}
          >
            {props.action}
          </button>
        </>
      )}
    </DialogButton>
  );
}
