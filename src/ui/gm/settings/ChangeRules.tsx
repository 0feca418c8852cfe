import { equalityDeep } from 'lib0/function';
import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { refuseSwitch, switchRules } from '../../../campaign/moves/switching-rules';
import { rulesNamed } from '../../../content/outfits';
import { DialogButton } from '../../controls/Dialog';
import { RulesChoice, type RulesOption } from '../../controls/RulesChoice';
import { ErrorText } from '../../shell/notices';
import { useGm } from '../gm';

function Choosing(props: { onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [chosen, setChosen] = createSignal(gm.record().rules.id);
  const isBack = (): boolean => !!gm.record().rules.putAway?.[chosen()];
  const own = createMemo((): RulesOption[] =>
    [gm.record().rules, ...Object.values(gm.record().rules.putAway ?? {})].flatMap(({ file }) => {
      if (file?.kind !== 'rules') return [];
      const stock = rulesNamed(file.id).file;
      if (!stock) return { value: file.id, label: file.name, blurb: file.blurb };
      const blurb = `This campaign’s own copy of ${stock.name}, with your changes.`;
      return equalityDeep(file, stock) ? [] : { value: file.id, label: `${file.name} (edited)`, blurb };
    }),
  );
  function change(): void {
    gm.play(switchRules(rulesNamed(chosen())));
    props.onDone();
  }
  return (
    <>
      <RulesChoice value={chosen()} own={own()} onChange={setChosen} />
      <p>
        The map, the size of its hexes, the key, journal and names stay. So does the count of food: rules that
        have none leave it for the next that do. Sheets, roles, conditions and your edits of the rules are put
        away, and are found again if you change back.
      </p>
      <Show
        when={chosen() !== gm.record().rules.id}
        fallback={<p class="muted">These are the rules in force.</p>}
      >
        <p>
          {isBack()
            ? 'Each character gets back the sheet, role and conditions last had under these rules. Food and water stay as they were last counted.'
            : 'Afterwards, check each character’s numbers on the Party page.'}{' '}
          Days already played can no longer be undone.
        </p>
        <Show when={!refuseSwitch(gm.game())} fallback={<ErrorText text={refuseSwitch(gm.game())} />}>
          <button class="primary" onClick={change}>
            Play by these rules
          </button>
        </Show>
      </Show>
    </>
  );
}

export function ChangeRules(): JSX.Element {
  return (
    <DialogButton label="Change to other rules" title="Change this campaign’s rules">
      {(close) => <Choosing onDone={close} />}
    </DialogButton>
  );
}
