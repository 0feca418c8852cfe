import { equalityDeep } from 'lib0/function';
import { type Accessor, createEffect, createSignal, on, type Signal, untrack } from 'solid-js';
import type { RuleSet } from '../../engine/contract/rule-set';
import { type HouseRules, RULES_FORMAT, type RulesFile } from '../../rules/own/file';
import { Cursor } from './cursor';

const MOST_UNDONE = 100;

export function noHouseRules({ id }: RuleSet): HouseRules {
  return {
    kind: 'house-rules',
    format: RULES_FORMAT,
    id,
    name: 'House rules',
    blurb: '',
    credit: '',
    choices: [],
    roles: [],
    stats: [],
    terrain: { columns: [], rows: [] },
    lookUps: [],
    counters: [],
    steps: [],
    meals: [],
    modifiers: [],
    rolesOff: [],
    numbers: {},
  };
}

/** As they would be stored, where a key with no value is no key. */
export function sameRules(a: RulesFile, b: RulesFile): boolean {
  return a === b || equalityDeep(JSON.parse(JSON.stringify(a)), JSON.parse(JSON.stringify(b)));
}

/** Putting rules in force makes the page anew, and Undo must still lead back to those before. */
const histories = new WeakMap<object, Signal<RulesFile[]>>();

function historyOf(session: object): Signal<RulesFile[]> {
  // oxlint-disable-next-line solid/reactivity -- the pair is kept whole
  const history = histories.get(session) ?? createSignal<RulesFile[]>([]);
  histories.set(session, history);
  return history;
}

export interface Draft {
  file: Cursor<RulesFile>;
  isChanged: Accessor<boolean>;
  canUndo: Accessor<boolean>;
  undo: () => void;
}

/**
 * The forms read the draft from here and not from the record, where an edit arrives only once it is saved: a second
 * edit made meanwhile would undo the first.
 */
export function createDraft(
  session: object,
  stored: Accessor<RulesFile | undefined>,
  inForce: Accessor<RulesFile>,
  keep: (file: RulesFile | null) => void,
): Draft {
  const [draft, setDraft] = createSignal(untrack(stored));
  const [earlier, setEarlier] = historyOf(session);
  const file = (): RulesFile => draft() ?? inForce();
  function change(next: RulesFile): void {
    const kept = sameRules(next, inForce()) ? undefined : next;
    setDraft(kept);
    keep(kept ?? null);
  }
  function edit(next: RulesFile): void {
    setEarlier([...earlier().slice(1 - MOST_UNDONE), file()]);
    change(next);
  }
  createEffect(on(inForce, () => setDraft(stored()), { defer: true }));
  return {
    file: new Cursor(file, edit),
    isChanged: () => draft() !== undefined,
    canUndo: () => earlier().length > 0,
    undo() {
      const last = earlier().at(-1);
      setEarlier(earlier().slice(0, -1));
      if (last) change(last);
    },
  };
}
