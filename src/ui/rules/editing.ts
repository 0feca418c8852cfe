import { type Accessor, createContext, createMemo, createSignal, onCleanup, useContext } from 'solid-js';
import { liveRandom } from '../../campaign/random';
import type { RuleSet } from '../../engine/contract/rule-set';
import { type Vocabulary, vocabularyOf } from '../../rules/own/describe';
import type { Named, RulesFile } from '../../rules/own/file';
import { EDITOR_ID, type Mistake, mistakesIn } from '../../rules/own/mistakes';
import { Cursor, type Path, startsWith } from './cursor';

/** What every form needs of the draft. */
export interface Editing {
  file: Cursor<RulesFile>;
  /** The built-in rule set that house rules change. */
  base: Accessor<RuleSet | undefined>;
  names: Accessor<Vocabulary>;
  mistakes: Accessor<Mistake[]>;
  /** For a control: the mistakes under its path that no control nearer to them is showing. */
  showMistakes: (path: Accessor<Path>) => Accessor<Mistake[]>;
}

export const EditingContext = createContext<Editing>();

export function useEditing(): Editing {
  return useContext(EditingContext) as Editing;
}

/** With a letter first, since keys that are numbers would sort ahead of the rest. */
export function newId(): string {
  return `${EDITOR_ID}${liveRandom.newId()}`;
}

export function createEditing(
  file: Cursor<RulesFile>,
  base: Accessor<RuleSet | undefined>,
  tables: Accessor<readonly Named[]>,
): Editing {
  const mistakes = createMemo(() => mistakesIn(file.get()));
  const names = createMemo(() => ({ ...vocabularyOf(file.get(), base()), tables: tables() }));
  const [controls, changed] = createSignal(new Set<Accessor<Path>>(), { equals: false });
  const nearest = (mistake: Mistake): Accessor<Path> | undefined =>
    [...controls()]
      .filter((path) => startsWith(mistake.path, path()))
      .sort((a, b) => b().length - a().length)[0];
  const shownBy = createMemo(() => mistakes().map((mistake) => [nearest(mistake), mistake] as const));
  return {
    file,
    base,
    names,
    mistakes,
    showMistakes(path) {
      changed((all) => all.add(path));
      onCleanup(() => changed((all) => (all.delete(path), all)));
      // oxlint-disable-next-line solid/reactivity -- an accessor, for the control's JSX
      return () => shownBy().flatMap(([control, mistake]) => (control === path ? mistake : []));
    },
  };
}
