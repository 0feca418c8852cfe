import { createSignal, type JSX, Show } from 'solid-js';
import { refuseSwitch, switchRules } from '../../../campaign/moves/switching-rules';
import { rulesNamed } from '../../../content/outfits';
import { PRESET_RULES } from '../../../content/rule-set-names';
import { DialogButton } from '../../controls/Dialog';
import { RulesChoice, type RulesOption } from '../../controls/RulesChoice';
import { ErrorText } from '../../shell/notices';
import { useGm } from '../gm';

function Choosing(props: { onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [chosen, setChosen] = createSignal(gm.record().rules.id);
  const isBack = (): boolean => !!gm.record().rules.putAway?.[chosen()];
  const own = (): RulesOption[] =>
    [gm.record().rules, ...Object.values(gm.record().rules.putAway ?? {})].flatMap(({ file }) =>
      file?.kind === 'rules' && !PRESET_RULES.some(({ value }) => value === file.id)
        ? { value: file.id, label: file.name, blurb: file.blurb }
        : [],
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
        have none leave it for the next that do. Sheets, roles and conditions are put away, and are found
        again if you change back.
      </p>
      <Show
        when={chosen() !== gm.record().rules.id}
        fallback={<p class="muted">These are the rules in force.</p>}
      >
        <p>
          {isBack()
            ? 'The party gets back the numbers that it last had under these rules.'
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
