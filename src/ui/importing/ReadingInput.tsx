import { Index, type JSX, Show } from 'solid-js';
import { LEFT_OUT, type Reading } from '../../formats/format';
import { Select } from '../controls/FieldControl';
import { FileButton } from '../controls/Inputs';
import { ErrorText } from '../shell/notices';
import { createIntake, type Intake } from './intake';
import './importing.css';

const SHEETS_SHOWN = 50;

export function SourceBox(props: { intake: Intake; onEdit?: () => void }): JSX.Element {
  return (
    <>
      <div class="row">
        <FileButton label="Open a file" onFile={(file) => props.intake.open(file)} />
        <Show when={props.intake.draft().text}>
          <button class="quiet" onClick={() => props.intake.clear()}>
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
          value={props.intake.draft().text}
          onInput={({ currentTarget: { value } }) => {
            props.onEdit?.();
            props.intake.edit(value);
          }}
        />
      </label>
    </>
  );
}

export function Progress(props: { intake: Intake }): JSX.Element {
  return (
    <Show when={props.intake.step()}>
      <div class="stack tight reading-progress">
        <div class="spread">
          <span role="status">{props.intake.step()}…</span>
          <button onClick={() => props.intake.cancel()}>Cancel</button>
        </div>
        <progress aria-label="Reading" />
      </div>
    </Show>
  );
}

/** Lets the GM say what the file is, or each sheet of a workbook. */
export function ReadItAs(props: { intake: Intake; ofCharacters: boolean }): JSX.Element {
  const optionsFor = (sheet?: string, taken?: string): { value: string; label: string }[] => [
    sheet === undefined
      ? { value: '', label: taken ? 'whatever it seems to be' : 'choose…' }
      : { value: LEFT_OUT, label: 'nothing: leave it out' },
    ...(props.intake.outcome()?.formats ?? [])
      .filter(({ id, ofCharacters }) => ofCharacters === props.ofCharacters || id === taken)
      .map(({ id, name }) => ({ value: id, label: name })),
  ];
  const say = (place: number, sheet: string | undefined, id: string): void =>
    props.intake.say(
      sheet === undefined
        ? { format: id || undefined, columns: undefined }
        : { sheets: { ...props.intake.draft().hints.sheets, [place]: id }, columns: undefined },
    );
  const said = (place: number): string | undefined => {
    const { format, sheets } = props.intake.draft().hints;
    return sheets?.[place] || format;
  };
  return (
    <Show when={props.intake.outcome()?.parts.length}>
      <div class="grid wide">
        <Index each={props.intake.outcome()?.parts.slice(0, SHEETS_SHOWN)}>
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
  const intake = createIntake('characters', (reading) => props.onReading(reading));
  return (
    <>
      <SourceBox intake={intake} />
      <ErrorText text={intake.outcome()?.refusal} />
      <ReadItAs intake={intake} ofCharacters />
      <button class="primary" onClick={() => intake.preview()}>
        Preview
      </button>
      <Progress intake={intake} />
    </>
  );
}
