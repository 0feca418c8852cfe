import { Refusal } from '../../engine/refusal';
import { CHARACTER_FORMATS } from '../../formats/characters';
import type { Hints, Reading, Source } from '../../formats/format';
import { FORMATS, partsOf, readSource } from '../../formats/read';
import { openFile, openText, refuseLargeFile } from '../../formats/source';
import { explain } from '../shell/explain';

/** A longer text would freeze the box that it was put in. */
const LONGEST_EDITED = 300_000;

/** Its `id` changes whenever it does. */
export type Input = { id: number } & ({ file: File } | { text: string; name: string });

export interface Outcome {
  reading?: Reading;
  /** An error loses its class on the way out of a worker, so a Refusal comes as its words. */
  refusal?: string;
  /** What the file, or each of its sheets, was taken for. None if there is nothing that the GM could say of it. */
  parts: { sheet?: string; format?: string }[];
  formats: { id: string; name: string; ofCharacters: boolean }[];
  /** A text file's, to edit. */
  opened?: { text: string; name: string };
}

async function open(input: Input): Promise<Source> {
  if ('text' in input) return openText(input.text, input.name);
  refuseLargeFile(input.file.size);
  return openFile(new Uint8Array(await input.file.arrayBuffer()), input.file.name);
}

/** Opens an input once, and reads it as often as the GM changes the hints. */
export class Reader {
  #last: { id: number; source: Source } | undefined;

  /** `onStep` is told what is being done. */
  async read(input: Input, hints: Hints, onStep: (step: string) => void): Promise<Outcome> {
    const outcome: Outcome = {
      parts: [],
      formats: FORMATS.map((format) => ({
        id: format.id,
        name: format.name,
        ofCharacters: CHARACTER_FORMATS.includes(format),
      })),
    };
    try {
      const source = this.#last?.id === input.id ? this.#last.source : await open(input);
      this.#last = { id: input.id, source };
      const { text, name, sheets } = source;
      if ('file' in input && text && text.length <= LONGEST_EDITED) outcome.opened = { text, name };
      onStep('Finding out what it is');
      const parts = partsOf(source, hints);
      if (sheets || text.trim())
        outcome.parts = parts.map(({ sheet, format }) => ({ sheet: sheet?.name, format: format?.id }));
      onStep(sheets ? 'Reading its sheets' : `Reading it as ${parts[0]?.format?.name ?? 'text'}`);
      outcome.reading = readSource(source, hints, parts);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      outcome.refusal = explain(error);
    }
    return outcome;
  }
}
