import encodeQR from 'qr';
import { createSignal, type JSX } from 'solid-js';
import { Copy } from '../controls/icons';

export function QrImage(props: { text: string; label: string }): JSX.Element {
  const source = (): string =>
    `data:image/svg+xml,${encodeURIComponent(encodeQR(props.text, 'svg', { ecc: 'low', border: 3 }))}`;
  return <img class="qr" alt={props.label} src={source()} />;
}

/** Pairing by text, for a device with no camera. */
export function CopyCode(props: { code: string; label: string }): JSX.Element {
  const [outcome, setOutcome] = createSignal({ code: '', text: 'Copy' });
  const copy = (code: string): void =>
    // Begun inside a promise, so that a browser with no clipboard is treated like one that refuses it.
    void new Promise((resolve) => resolve(navigator.clipboard.writeText(code))).then(
      () => setOutcome({ code, text: 'Copied' }),
      () => setOutcome({ code, text: 'Select it to copy' }),
    );
  return (
    <div class="inline-form">
      <label>
        {props.label}
        <input type="text" readOnly value={props.code} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button disabled={!props.code} onClick={() => copy(props.code)}>
        <Copy /> {outcome().code === props.code ? outcome().text : 'Copy'}
      </button>
    </div>
  );
}

export function PasteCode(props: { label: string; onCode: (code: string) => void }): JSX.Element {
  const [typed, setTyped] = createSignal('');
  return (
    <form
      class="inline-form"
      onSubmit={(event) => {
        event.preventDefault();
        props.onCode(typed());
        setTyped('');
      }}
    >
      <label>
        {props.label}
        <input
          type="text"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          value={typed()}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button>Use code</button>
    </form>
  );
}
