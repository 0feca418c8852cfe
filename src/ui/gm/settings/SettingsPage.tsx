import { type JSX, Show } from 'solid-js';
import { changeScale } from '../../../campaign/moves/scale';
import { amend, changeSettings } from '../../../campaign/moves/settings';
import { type Field, toggle } from '../../../engine/contract/fields';
import { FieldControl, Fields } from '../../controls/FieldControl';
import { NameInput } from '../../controls/NameInput';
import { ScaleFields } from '../../controls/ScaleFields';
import { RulesButton } from '../../shell/Reference';
import { useGm } from '../gm';
import { Backups } from './Backups';
import { ChangeRules } from './ChangeRules';
import { RelaySettings } from './RelaySettings';

const PHONELESS: Field = {
  id: 'rollForPhoneless',
  type: 'switch',
  initial: true,
  label: 'Roll at once for characters with no phone',
  hint: 'Turn this off to type their real dice.',
};

const PLAYERS_ODDS = toggle(
  'odds',
  'Show players their odds',
  true,
  'Chances, forecasts and suggested roles, estimated on each phone from what the party knows.',
);

export function SettingsPage(): JSX.Element {
  const gm = useGm();
  const settings = (): Field[] =>
    gm.ruleSet.settings.filter(
      ({ id }) => id !== gm.ruleSet.sizeSetting || gm.record().rules.scale.size === null,
    );
  return (
    <div class="page narrow">
      <h1>Settings</h1>
      <section class="card stack">
        <h2>This campaign</h2>
        <NameInput
          label="Name"
          value={gm.record().table.name}
          onChange={(name) => gm.play(amend({ name }))}
        />
        <FieldControl
          field={PHONELESS}
          value={gm.record().table.rollForPhoneless}
          onChange={(on) => gm.play(amend({ rollForPhoneless: on === true }))}
        />
        <FieldControl
          field={PLAYERS_ODDS}
          value={!gm.record().table.hideOdds}
          onChange={(on) => gm.play(amend({ hideOdds: !on }))}
        />
        <p class="muted">The calendar and today’s date are on the World page, under Dates.</p>
      </section>
      <Backups />
      <section class="card stack">
        <h2>{gm.ruleSet.name}</h2>
        <Show when={gm.record().turn.frozen}>
          <p class="muted">The party has set out, so changes here start with the next turn.</p>
        </Show>
        <ScaleFields
          scale={gm.record().rules.scale}
          usualMiles={gm.legend().gridMiles ? null : gm.ruleSet.milesPerHex(gm.record().rules.settings)}
          onChange={(changes) => gm.play(changeScale(changes))}
        />
        <Fields
          fields={settings()}
          values={gm.record().rules.settings}
          onChange={(changes) => gm.play(changeSettings(changes))}
        />
        <div class="row">
          <a class="button" href={`#/gm/${gm.record().id}/rules`}>
            Edit the rules
          </a>
          <RulesButton ruleSet={gm.ruleSet} />
          <ChangeRules />
        </div>
        <Show when={gm.record().rules.draft}>
          <p class="muted">You have a draft of the rules that is not yet in force.</p>
        </Show>
      </section>
      <RelaySettings />
      <section class="card stack">
        <h2>Credits</h2>
        <p>{gm.ruleSet.credit}</p>
        <p>
          Glyphs by Lorc, Delapouite and the other artists of game-icons.net (CC BY 3.0). Icons by Lucide
          (ISC). Type: IM Fell English by Igino Marini, Crimson Text by Sebastian Kosch, and Source Sans 3 by
          Paul D. Hunt (SIL Open Font License).
        </p>
      </section>
    </div>
  );
}
