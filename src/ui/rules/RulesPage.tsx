import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { keepDraft, putRulesInForce } from '../../campaign/moves/rules';
import type { RuleSet } from '../../engine/contract/rule-set';
import { Refusal } from '../../engine/refusal';
import { counted } from '../../engine/text/words';
import { readRulesFile, refuseLargeRulesFile, rulesFileToText } from '../../formats/rules-file';
import { RULE_SETS } from '../../rules';
import type { RulesFile } from '../../rules/own/file';
import { presetNamed, PRESETS } from '../../rules/presets';
import { ConfirmButton, DialogButton } from '../controls/Dialog';
import { FileButton } from '../controls/FileButton';
import { Dices, Download, Undo } from '../controls/icons';
import { useGm } from '../gm/gm';
import { explain } from '../shell/explain';
import { fileNameOf, handOver } from '../shell/files';
import { ErrorText, useNotices } from '../shell/notices';
import { BlockLists } from './BlockLists';
import { BuiltIn } from './BuiltIn';
import { createDraft, noHouseRules, sameRules } from './draft';
import { createEditing, EditingContext } from './editing';
import { TryIt } from './TryIt';
import './rules.css';

function builtIn(id: string): RuleSet | undefined {
  return RULE_SETS.find((each) => each.id === id);
}

/** The preset or the plain built-in rule set that a file began as. */
function originalOf({ id }: RulesFile): RulesFile | undefined {
  const base = builtIn(id);
  return base ? noHouseRules(base) : presetNamed(id);
}

function titleOf(file: RulesFile): string {
  return builtIn(file.id)?.name ?? file.name;
}

export function RulesPage(): JSX.Element {
  const [gm, notices] = [useGm(), useNotices()];
  const rules = createMemo(() => gm.record().rules);
  const chosen = createMemo(() => (rules().next ?? rules()).file);
  const inForce = createMemo(() => chosen() ?? noHouseRules(gm.ruleSet));
  // oxlint-disable-next-line solid/reactivity -- it follows them itself
  const draft = createDraft(
    gm.session,
    () => rules().draft,
    inForce,
    (next) => gm.play(keepDraft(next)),
  );
  const { file } = draft;
  const base = createMemo(() => builtIn(file.get().id));
  // oxlint-disable-next-line solid/reactivity -- it reads them in its memos
  const editing = createEditing(file, base, () => gm.record().world.tables);
  const original = createMemo(() => originalOf(file.get()));
  const isSwitch = (): boolean => file.get().id !== rules().id;
  const putAway = (): RulesFile | undefined => rules().putAway?.[file.get().id]?.file;
  const isSound = (): boolean => editing.mistakes().length === 0;
  const food = (): string | undefined =>
    base()?.provisions.food ??
    file.get().meals[0]?.supply ??
    file.get().counters.find(({ shownAs }) => shownAs === 'supply')?.id;
  const [refusal, setRefusal] = createSignal('');

  function status(): string {
    if (!isSound())
      return `${counted(editing.mistakes().length, 'mistake')} to mend first. Your draft is kept.`;
    if (draft.isChanged()) return 'A draft, not yet in force.';
    return rules().next ? 'These rules come into force when this turn ends.' : 'These rules are in force.';
  }

  function putInForce(): void {
    const plain = base() && !isSwitch() && original();
    gm.play(putRulesInForce(plain && sameRules(plain, file.get()) ? null : file.get()));
  }

  function exportIt(): void {
    const now = file.get();
    const hasNumbers = now.kind === 'rules' || Object.keys(now.numbers).length > 0;
    const text = rulesFileToText(hasNumbers ? now : { ...now, numbers: rules().numbers });
    notices.attempt(
      handOver(new File([text], fileNameOf(now.name, 'rules.json'), { type: 'application/json' })),
    );
  }

  async function importFrom(picked: File): Promise<void> {
    try {
      refuseLargeRulesFile(picked.size);
      const read = readRulesFile(new Uint8Array(await picked.arrayBuffer()));
      if (read.kind === 'house-rules' && read.id !== rules().id)
        throw new Refusal(
          `These are house rules for ${titleOf(read)}. Change the campaign to those rules in Settings first.`,
        );
      file.set(read);
      setRefusal('');
      notices.tell(`“${read.name}” is now your draft.`);
    } catch (error) {
      setRefusal(`“${picked.name}” was not imported. ${explain(error)}`);
    }
  }

  return (
    <EditingContext.Provider value={editing}>
      <div class="page rules-page">
        <header class="spread">
          <h1>{base() ? 'House rules' : file.get().name}</h1>
          <a class="button quiet" href={`#/gm/${gm.record().id}/settings`}>
            Back
          </a>
        </header>
        <p>
          This campaign is playing <strong>{gm.ruleSet.name}</strong>
          {rules().file?.kind === 'house-rules' && ', with house rules'}.
          {isSwitch() && ` Below is a draft of other rules, ${titleOf(file.get())}.`}
        </p>
        <div class="row">
          <DialogButton label="Copy a preset" title="Copy a preset">
            {(close) => (
              <>
                <p>The copy takes the place of your draft, and every rule in it can be changed.</p>
                <For each={PRESETS}>
                  {(preset) => (
                    <button
                      class="card shelf"
                      onClick={() => {
                        close();
                        file.set(preset);
                      }}
                    >
                      <strong>{preset.name}</strong>
                      <small>{preset.blurb}</small>
                    </button>
                  )}
                </For>
              </>
            )}
          </DialogButton>
          <FileButton label="Import" onFile={(picked) => void importFrom(picked)} />
          <button disabled={!isSound()} onClick={exportIt}>
            <Download /> Export
          </button>
          <Show when={draft.isChanged()}>
            <ConfirmButton
              label="Revert to the rules in force"
              title="Throw the draft away?"
              text="All that you have changed since the rules were put in force goes back."
              action="Revert"
              onConfirm={() => file.set(inForce())}
            />
          </Show>
          <Show when={original()}>
            {(first) => (
              <Show when={!sameRules(first(), file.get()) && !sameRules(first(), inForce())}>
                <ConfirmButton
                  label="Revert to the original"
                  title={`Go back to ${titleOf(first())} as it came?`}
                  text={`The draft loses every change of yours. It counts once you put it in force.${base() ? ' Each table of numbers has its own Reset.' : ''}`}
                  action="Revert"
                  onConfirm={() => file.set(first())}
                />
              </Show>
            )}
          </Show>
        </div>
        <ErrorText text={refusal()} />
        <Show when={base() && file.when((now) => now.kind === 'house-rules')}>
          {(house) => <BuiltIn base={base() as RuleSet} at={house()} isPlayed={!isSwitch()} />}
        </Show>
        <BlockLists inForce={inForce()} food={food()} />
        <div class="draft-bar">
          <p role="status" classList={{ bad: !isSound() }}>
            {status()}
          </p>
          <button class="quiet" disabled={!draft.canUndo()} onClick={draft.undo}>
            <Undo /> Undo
          </button>
          <Show when={isSound()} fallback={<button onClick={showFirstMistake}>Find it</button>}>
            <DialogButton
              label={
                <>
                  <Dices /> Try it
                </>
              }
              title="Try it"
              wide
            >
              {() => <TryIt file={file.get()} original={original() ?? inForce()} />}
            </DialogButton>
          </Show>
          <Show
            when={isSwitch() && isSound()}
            fallback={
              <button class="primary" disabled={!isSound() || !draft.isChanged()} onClick={putInForce}>
                Put in force
              </button>
            }
          >
            <DialogButton label="Put in force" class="primary" title={`Play by “${file.get().name}”?`}>
              {() => (
                <>
                  <p>
                    The campaign leaves {gm.ruleSet.name}. Its map, key, journal and names stay, and changing
                    back in Settings finds the old numbers again.
                  </p>
                  <Show when={putAway()}>
                    {(old) => (
                      <Show when={!sameRules(old(), file.get())}>
                        <p class="alarm">
                          This takes the place of “{old().name}” as the campaign last played it. To play by
                          that again, change the rules in Settings instead.
                        </p>
                      </Show>
                    )}
                  </Show>
                  <button class="primary" onClick={putInForce}>
                    Change the rules
                  </button>
                </>
              )}
            </DialogButton>
          </Show>
        </div>
      </div>
    </EditingContext.Provider>
  );
}

function showFirstMistake(): void {
  document.querySelector<HTMLElement>('.rule-list .block:has(.error)')?.click();
}
