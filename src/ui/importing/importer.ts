import { batch, createSignal, onCleanup } from 'solid-js';
import type { ColumnRole, Grid, Hints, Reading } from '../../formats/format';
import { explain } from '../shell/explain';
import type { Input, Outcome } from './reader';
import type { ReaderThread } from './reader-thread';

const PAUSE_IN_TYPING_MS = 400;

interface Draft {
  text: string;
  /** For a table that has none of its own. */
  name: string;
  /** Until its text is edited, if it has any. */
  file?: File;
  hints: Hints;
  /** What the GM has said of columns, by `contentKeyOf` their grid. */
  fixes: ReadonlyMap<string, ColumnRole[]>;
}

/** Knows a grid by its content. Its id is its place among the others, which moves when a sheet is read as something else. */
function contentKeyOf({ title, columns }: Grid): string {
  return JSON.stringify([title, columns.map(({ heading, samples }) => [heading, samples])]);
}

const BLANK: Draft = { text: '', name: 'Pasted table', hints: {}, fixes: new Map() };

/** By what they are for. They outlast their dialog, which a stray tap can close. */
const drafts = new Map<string, Draft>();

/** A file or a pasted text on its way in: what it is now, what the GM has said of it, and how it reads. */
export interface Importer {
  draft(): Draft;
  outcome(): Outcome | undefined;
  /** What is being done, while it is being read. */
  step(): string | undefined;
  /** Whether the outcome is of an earlier text or earlier hints. */
  stale(): boolean;
  open(file: File): void;
  edit(text: string): void;
  say(hints: Hints): void;
  setColumns(grid: Grid, roles: ColumnRole[]): void;
  /** Reads the text that is in the box. */
  preview(): void;
  /** Stops reading and drops the outcome. The text stays. */
  cancel(): void;
  clear(): void;
}

/** `onReading` may throw to refuse what was read. */
export function createImporter(purpose: string, onReading?: (reading: Reading) => void): Importer {
  const [draft, setDraft] = createSignal(drafts.get(purpose) ?? BLANK);
  const [outcome, setOutcome] = createSignal<Outcome>();
  const [step, setStep] = createSignal<string>();
  const [stale, setStale] = createSignal(false);
  let thread: ReaderThread | undefined;
  let pause: ReturnType<typeof setTimeout> | undefined;
  let [version, latest] = [0, 0];

  function change(changes: Partial<Draft>): void {
    if ('file' in changes) version++;
    drafts.set(purpose, setDraft({ ...draft(), ...changes }));
  }

  function interrupt(): void {
    clearTimeout(pause);
    latest++;
    if (step()) thread?.stop();
    setStep();
  }

  async function outcomeOf(attempt: number): Promise<Outcome | undefined> {
    const { text, name, file, hints } = draft();
    const input: Input = file ? { id: version, file } : { id: version, text, name };
    const { ReaderThread: Thread } = await import('./reader-thread');
    if (attempt !== latest) return undefined;
    thread ??= new Thread();
    // oxlint-disable-next-line solid/reactivity -- an event handler; a step can come after the outcome
    return thread.read(input, hints, (now) => attempt === latest && step() && setStep(now));
  }

  /** Gives a workbook's grids back what the GM had said of them. True if there was anything. */
  function restoreColumns(grids: Grid[]): boolean {
    const { hints, fixes } = draft();
    if (!hints.sheets || hints.columns) return false;
    const columns = grids.flatMap((grid) => {
      const roles = fixes.get(contentKeyOf(grid));
      return roles ? [[grid.id, roles] as const] : [];
    });
    if (columns.length > 0) change({ hints: { ...hints, columns: Object.fromEntries(columns) } });
    return columns.length > 0;
  }

  async function read(): Promise<void> {
    interrupt();
    const attempt = latest;
    setStep('Opening it');
    setStale(true);
    let found: Outcome | undefined;
    try {
      found = await outcomeOf(attempt);
      if (attempt === latest && restoreColumns(found?.reading?.grids ?? [])) found = await outcomeOf(attempt);
      if (attempt !== latest) return;
      if (found?.opened) change(found.opened);
      if (found?.reading) onReading?.(found.reading);
    } catch (error) {
      found = { parts: [], formats: [], ...found, reading: undefined, refusal: explain(error) };
    }
    if (attempt === latest)
      batch(() => {
        setOutcome(found);
        setStep();
        setStale(false);
      });
  }

  function cancel(): void {
    interrupt();
    setOutcome();
  }

  onCleanup(() => {
    interrupt();
    thread?.stop();
  });

  return {
    draft,
    outcome,
    step,
    stale,
    cancel,
    preview() {
      const { file, text } = draft();
      if (file && text) change({ file: undefined, hints: outcome()?.opened ? draft().hints : {} });
      void read();
    },
    open(file) {
      cancel();
      change({ file, hints: {}, fixes: BLANK.fixes });
      void read();
    },
    edit(text) {
      interrupt();
      // With nothing on show, or with the file's own text not in the box, this is another text.
      const same = outcome() && (!draft().file || outcome()?.opened);
      change({ ...(same ? {} : BLANK), text, file: undefined });
      setStale(true);
      // A reading that is handed on at once would take the box from under the typist.
      if (outcome() && !onReading) pause = setTimeout(() => void read(), PAUSE_IN_TYPING_MS);
    },
    say(hints) {
      change({ hints: { ...draft().hints, ...hints } });
      void read();
    },
    setColumns(grid, roles) {
      const { hints, fixes } = draft();
      change({
        hints: { ...hints, columns: { ...hints.columns, [grid.id]: roles } },
        fixes: new Map(fixes).set(contentKeyOf(grid), roles),
      });
      void read();
    },
    clear() {
      cancel();
      change({ ...BLANK, file: undefined });
    },
  };
}
