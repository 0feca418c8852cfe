import type { JSX } from 'solid-js';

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
