import { createSignal, type JSX } from 'solid-js';
import { LONGEST_TEXT } from '../../engine/contract/fields';
import type { Reading } from '../../formats/read';
import { explain } from '../shell/explain';
import { ErrorText } from '../shell/notices';
import { createTypedField } from './typed-field';

export function TextArea(props: {
  label: string;
  value: string;
  /** `onChange` refuses a text that is too long, so the field does not cut a pasted one short. */
  long?: boolean;
  onChange: (text: string) => void;
}): JSX.Element {
  const typed = createTypedField({
    text: () => props.value,
    read: ({ value }) => value,
    onChange: (text) => props.onChange(text),
  });
  return (
    <>
      <label>
        {props.label}
        <textarea
          ref={typed.ref}
          rows={3}
          dir="auto"
          maxLength={props.long ? undefined : Math.max(LONGEST_TEXT, props.value.length)}
        />
      </label>
      <ErrorText text={typed.refusal()} />
    </>
  );
}

export function FileButton(props: { label: string; onFile: (file: File) => void }): JSX.Element {
  function take(input: HTMLInputElement): void {
    const [file] = input.files ?? [];
    if (file) props.onFile(file);
    input.value = '';
  }
  return (
    <label class="button file">
      {props.label}
      <input type="file" onChange={(event) => take(event.currentTarget)} />
    </label>
  );
}

/** Opens a file or takes pasted text, and reads it. `onReading` may throw to refuse what it holds. */
export function ReadingInput(props: { onReading: (reading: Reading) => void }): JSX.Element {
  const [pasted, setPasted] = createSignal('');
  const [refusal, setRefusal] = createSignal('');
  async function read(source: File | string): Promise<void> {
    try {
      setRefusal('');
      const { readFile, readText, refuseLargeFile } = await import('../../formats/read');
      if (typeof source === 'string') return props.onReading(readText(source, 'Pasted table'));
      refuseLargeFile(source.size);
      props.onReading(readFile(new Uint8Array(await source.arrayBuffer()), source.name));
    } catch (error) {
      setRefusal(explain(error));
    }
  }
  return (
    <>
      <FileButton label="Open a file" onFile={(file) => void read(file)} />
      <label>
        Or paste the text
        <textarea rows={6} spellcheck={false} onInput={(event) => setPasted(event.currentTarget.value)} />
      </label>
      <ErrorText text={refusal()} />
      <button class="primary" onClick={() => void read(pasted())}>
        Preview
      </button>
    </>
  );
}
