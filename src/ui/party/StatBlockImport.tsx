import { createSignal, For, type JSX, Show } from 'solid-js';
import { liveRandom } from '../../campaign/random';
import { LONGEST_NAME } from '../../campaign/record/values';
import type { Member } from '../../campaign/record/record';
import { LARGEST_MODIFIER, MOST_MODIFIERS } from '../../campaign/record/sheets';
import { signed } from '../../dice/notation';
import { fillIn, refuseValue, toggle } from '../../engine/contract/fields';
import type { NamedModifier } from '../../engine/state/party';
import { Refusal } from '../../engine/refusal';
import { isolated } from '../../engine/text/words';
import type { Reading } from '../../formats/read';
import type { StatBlock } from '../../formats/characters/stat-block';
import { TERRAINS, type Values } from '../../world/land';
import { DialogButton } from '../controls/Dialog';
import { Facts } from '../controls/Facts';
import { Fields } from '../controls/FieldControl';
import { Undo } from '../controls/icons';
import { ReadingInput } from '../controls/Inputs';
import type { PartyActions } from './party-actions';

function Preview(props: {
  partyActions: PartyActions;
  member: Member;
  block: StatBlock;
  warnings: string[];
  onConfirm: (changes: Partial<Member>) => void;
}): JSX.Element {
  const [taken, setTaken] = createSignal<Values>({});
  const given = (): Values => ({ level: props.block.level, ...props.block.stats });
  const fields = (): PartyActions['ruleSet']['stats'] =>
    props.partyActions.ruleSet.stats.filter(({ id }) => id in given());
  const unfit = (): string[] =>
    fields()
      .flatMap((field) => refuseValue(field, given()[field.id]) ?? [])
      .map((refusal) => `${refusal} It is left as it was.`);
  const offered = (): NamedModifier[] =>
    props.block.conditionals
      .filter(({ amount }) => Math.abs(amount) <= LARGEST_MODIFIER)
      .map(({ stat, label, amount }) => ({
        id: liveRandom.newId(),
        amount,
        lastDay: null,
        label: `${stat} ${label}`.slice(0, LONGEST_NAME),
        checks: props.partyActions.ruleSet.statBlocks?.checksOf[stat] ?? [],
        terrain: TERRAINS.find((terrain) => label.toLowerCase().includes(terrain.replace(/s$/, ''))) ?? null,
      }));
  const confirm = (): void => {
    const fit = fields().flatMap((field) =>
      refuseValue(field, given()[field.id]) ? [] : [[field.id, given()[field.id]] as const],
    );
    props.onConfirm({
      // Less the two marks that may be put round it.
      name: isolated(props.block.name.slice(0, LONGEST_NAME - 2).trim()) || props.member.name,
      stats: fillIn(props.partyActions.ruleSet.stats, { ...props.member.stats, ...Object.fromEntries(fit) }),
      modifiers: [...props.member.modifiers, ...offered().filter((_, index) => taken()[index])].slice(
        0,
        MOST_MODIFIERS,
      ),
    });
  };
  const shown = (value: Values[string] | undefined): string =>
    value === null ? 'untrained' : typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
  return (
    <>
      <h3>{props.block.name}</h3>
      <For each={[...props.warnings, ...unfit()]}>{(warning) => <p class="alarm">{warning}</p>}</For>
      <Facts facts={fields().map(({ id, label }) => ({ label, value: shown(given()[id]) }))} />
      <Fields
        fields={offered().map(({ label, amount, terrain }, index) =>
          toggle(
            String(index),
            `Add ${signed(amount)}: ${label}`,
            false,
            terrain ? undefined : 'It would count everywhere.',
          ),
        )}
        values={taken()}
        onChange={(changes) => setTaken({ ...taken(), ...changes })}
      />
      <button class="primary" onClick={confirm}>
        Use these numbers
      </button>
    </>
  );
}

export function StatBlockImport(props: { partyActions: PartyActions; member: Member }): JSX.Element {
  const [before, setBefore] = createSignal<Partial<Member>>();
  const content = (close: () => void): JSX.Element => {
    const [reading, setReading] = createSignal<Reading>();
    const take = (read: Reading): void => {
      if (read.characters.length === 0)
        throw new Refusal('This is not a Pathfinder stat block: it has no line with Fort and Will saves.');
      setReading(read);
    };
    const confirm = (changes: Partial<Member>): void => {
      const { name, stats, modifiers } = props.member;
      setBefore({ name, stats, modifiers });
      props.partyActions.edit(props.member, changes);
      close();
    };
    return (
      <Show when={reading()?.characters[0]} fallback={<ReadingInput onReading={take} />}>
        {(block) => (
          <Preview {...props} block={block()} warnings={reading()?.warnings ?? []} onConfirm={confirm} />
        )}
      </Show>
    );
  };
  return (
    <div class="row">
      <DialogButton label="Fill in from a stat block" title="A Pathfinder stat block">
        {content}
      </DialogButton>
      <Show when={before()}>
        {(old) => (
          <button
            class="quiet"
            onClick={() => {
              props.partyActions.edit(props.member, old());
              setBefore();
            }}
          >
            <Undo /> Undo the import
          </button>
        )}
      </Show>
    </div>
  );
}
