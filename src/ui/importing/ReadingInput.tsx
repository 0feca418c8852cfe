import { Index, type JSX, Show } from 'solid-js';
import { LEFT_OUT, type Reading } from '../../formats/format';
import { Select } from '../controls/FieldControl';
import { FileButton } from '../controls/FileButton';
import { byName } from '../controls/options';
import { ErrorText } from '../shell/notices';
import { createImporter, type Importer } from './importer';
import './importing.css';

const SHEETS_SHOWN = 50;

export function SourceBox(props: { importer: Importer; onEdit?: () => void }): JSX.Element {
  return (
    <>
      <div class="row">
        <FileButton label="Open a file" onFile={(file) => props.importer.open(file)} />
        <Show when={props.importer.draft().text}>
          <button class="quiet" onClick={() => props.importer.clear()}>
            Clear the text
          </button>
        </Show>
      </div>
      <label>
        Or paste the text
        <textarea
          rows={8}
          spellcheck={false}
          autocapitalize="off"
          value={props.importer.draft().text}
          onInput={({ currentTarget: { value } }) => {
            props.onEdit?.();
            props.importer.edit(value);
          }}
        />
      </label>
    </>
  );
}

export function Progress(props: { importer: Importer }): JSX.Element {
  return (
    <Show when={props.importer.step()}>
      <div class="stack tight reading-progress">
        <div class="spread">
          <span role="status">{props.importer.step()}…</span>
          <button onClick={() => props.importer.cancel()}>Cancel</button>
        </div>
        <progress aria-label="Reading" />
      </div>
    </Show>
  );
}

/** Lets the GM say what the file is, or each sheet of a workbook. */
export function ReadItAs(props: { importer: Importer; ofCharacters: boolean }): JSX.Element {
  const optionsFor = (sheet?: string, taken?: string): { value: string; label: string }[] => [
    sheet === undefined
      ? { value: '', label: taken ? 'whatever it seems to be' : 'choose…' }
      : { value: LEFT_OUT, label: 'nothing: leave it out' },
    ...byName(
      (props.importer.outcome()?.formats ?? []).filter(
        ({ id, ofCharacters }) => ofCharacters === props.ofCharacters || id === taken,
      ),
    ),
  ];
  const say = (place: number, sheet: string | undefined, id: string): void =>
    props.importer.say(
      sheet === undefined
        ? { format: id || undefined, columns: undefined }
        : { sheets: { ...props.importer.draft().hints.sheets, [place]: id }, columns: undefined },
    );
  const said = (place: number): string | undefined => {
    const { format, sheets } = props.importer.draft().hints;
    return sheets?.[place] || format;
  };
  return (
    <Show when={props.importer.outcome()?.parts.length}>
      <div class="grid wide">
        <Index each={props.importer.outcome()?.parts.slice(0, SHEETS_SHOWN)}>
          {(part, place) => {
            const label = (): string => (part().sheet ? `Read “${part().sheet}” as` : 'Read it as');
            return (
              <label>
                {label()}
                <Select
                  label={label()}
                  options={optionsFor(part().sheet, part().format)}
                  value={said(place) ?? part().format ?? (part().sheet ? LEFT_OUT : '')}
                  onChange={(id) => say(place, part().sheet, id)}
                />
              </label>
            );
          }}
        </Index>
      </div>
    </Show>
  );
}

/** Opens a file or takes pasted text, and reads it for characters. `onReading` may throw to refuse what it holds. */
export function ReadingInput(props: { onReading: (reading: Reading) => void }): JSX.Element {
  const importer = createImporter('characters', (reading) => props.onReading(reading));
  return (
    <>
      <SourceBox importer={importer} />
      <ErrorText text={importer.outcome()?.refusal} />
      <ReadItAs importer={importer} ofCharacters />
      <button class="primary" onClick={() => importer.preview()}>
        Preview
      </button>
      <Progress importer={importer} />
    </>
  );
}
