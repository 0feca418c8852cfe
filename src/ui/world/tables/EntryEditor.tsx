import { createMemo, For, type JSX, Show } from 'solid-js';
import { parseFormula } from '../../../dice/notation';
import { type Field, fillIn, select, toggle, whole, words } from '../../../engine/contract/fields';
import { suggestionsFor } from '../../../formats/suggestions/suggestions';
import type { Values } from '../../../world/land';
import { canBeReadAloud, readAloud } from '../../../world/read-aloud';
import { type Entry, type Foes, type Table, type Who, WHOS } from '../../../world/tables';
import { whoIsMet } from '../../../world/who-is-met';
import { FieldControl, Fields } from '../../controls/FieldControl';
import { NameInput } from '../../controls/NameInput';
import { byName } from '../../controls/options';
import { TextArea } from '../../controls/TextArea';
import { useGm } from '../../gm/gm';
import { effectName, Suggested } from './Suggested';

type Telling = Pick<Entry, 'text' | 'notes' | 'foes'>;

/** A change is given as a function of the stored value, which may be newer than the one that the form shows. */
export type Revise<Whole> = (changes: (before: Whole) => Partial<Whole>) => void;

const FOES = toggle('foes', 'Creatures that can be a threat', false);
const ONCE = toggle('once', 'Once only', false, 'After it has been played, it is not drawn again.');
const AMOUNT: Field = {
  ...words('amount', 'Dice for how many', '', (text) =>
    /^\s*\d{0,4}\s*$/.test(text) || parseFormula(text) ? null : `“${text}” is neither dice nor a number.`,
  ),
  hint: 'Blank: the first dice that the players are told',
};
const WHO_NAMES: Record<Who, string> = {
  people: 'People',
  beasts: 'Beasts',
  uncanny: 'The dead, or the uncanny',
  creatures: 'Other creatures',
  nobody: 'Nobody: a hazard or a find',
};
const WHO = select(
  'who',
  'Who is met',
  WHOS.map((value) => ({ value, label: WHO_NAMES[value] })),
  'nobody',
  'Its scene suggests what they are doing, and how they react.',
);
const bonus = (id: string, label: string): Field => whole(id, label, null, -20, 99, 'Blank: your call');

/** The part of a row that can differ by night. */
function TellingForm(props: { telling: Telling; when: string; onChange: Revise<Telling> }): JSX.Element {
  const gm = useGm();
  const numbers = (): Field[] => [
    whole('count', 'How many', null, 1, 999, 'Blank: the text’s dice'),
    ...(gm.ruleSet.rollsSurprise ? [bonus('stealth', 'Stealth'), bonus('perception', 'Perception')] : []),
  ];
  const withoutBlanks = (values: Values): Foes =>
    Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null));
  return (
    <>
      <TextArea
        label={`Read aloud${props.when}`}
        hint={props.when ? undefined : 'Dice such as 2d6 are rolled, but not damage.'}
        value={props.telling.text}
        onChange={(text) => props.onChange(() => ({ text }))}
      />
      <TextArea
        label={`For the GM${props.when}`}
        value={props.telling.notes ?? ''}
        onChange={(notes) => props.onChange(() => ({ notes }))}
      />
      <FieldControl
        field={FOES}
        value={!!props.telling.foes}
        onChange={(on) => props.onChange(() => ({ foes: on ? {} : undefined }))}
      />
      <Show when={props.telling.foes}>
        {(foes) => (
          <Fields
            class="grid"
            fields={numbers()}
            values={fillIn(numbers(), { ...foes() })}
            onChange={(changes) =>
              props.onChange((before) => ({
                foes: before.foes && withoutBlanks({ ...before.foes, ...changes }),
              }))
            }
          />
        )}
      </Show>
    </>
  );
}

export function EntryEditor(props: {
  table: Table;
  entry: Entry;
  isSpent: boolean;
  onChange: Revise<Entry>;
  /** Turning it on again restores a row that is spent. */
  onOnceOnly: (isOn: boolean) => void;
}): JSX.Element {
  const gm = useGm();
  const suggestions = createMemo(() => suggestionsFor(props.entry, props.table.name, gm.ruleSet));
  const hasAmount = (): boolean =>
    props.entry.effect?.kind === 'provisions' || (!!props.entry.foes && props.entry.foes.count === undefined);
  const hasEffects = (): boolean => !!props.entry.effect || Object.keys(gm.ruleSet.effects).length > 0;
  const odds = (): Field[] =>
    props.table.dice
      ? [whole('min', 'From', 1, -9999, 99_999), whole('max', 'To', 1, -9999, 99_999)]
      : [whole('weight', 'Weight', 1, 0, 99_999)];
  const links = (): Field[] => [
    {
      id: 'table',
      label: 'Then roll on',
      type: 'select',
      initial: '',
      options: [
        { value: '', label: 'No other table' },
        ...byName(gm.record().world.tables.filter(({ id }) => id !== props.table.id)),
      ],
    },
    {
      id: 'effect',
      label: 'Effect',
      type: 'select',
      initial: '',
      options: [
        { value: '', label: 'No effect in the rules' },
        ...Object.keys(gm.ruleSet.effects).map((value) => ({
          value,
          label: effectName(value),
        })),
      ],
    },
  ];
  function changeOdds({ weight, min, max }: Values): void {
    props.onChange(({ range: [from, to] = [1, 1] }) =>
      weight === undefined
        ? { range: [Number(min ?? from), Number(max ?? Math.max(to, Number(min)))] }
        : { weight: Number(weight) },
    );
  }
  function changeLinks({ table, effect }: Values): void {
    if (table !== undefined) props.onChange(() => ({ table: table ? String(table) : undefined }));
    if (effect !== undefined)
      props.onChange(() => ({ effect: effect ? { kind: String(effect), values: {} } : undefined }));
  }
  return (
    <>
      <NameInput
        label="Name"
        value={props.entry.name}
        onChange={(name) => props.onChange(() => ({ name, seenAs: undefined }))}
      />
      <FieldControl
        field={words('seenAs', 'What players call it', '')}
        value={props.entry.seenAs ?? ''}
        onChange={(typed) => props.onChange(() => ({ seenAs: String(typed ?? '').trim() || undefined }))}
      />
      <Fields
        class="grid"
        fields={odds()}
        values={{
          weight: props.entry.weight,
          min: props.entry.range?.[0] ?? 1,
          max: props.entry.range?.[1] ?? 1,
        }}
        onChange={changeOdds}
      />
      <FieldControl
        field={ONCE}
        value={!!props.entry.once}
        onChange={(on) => props.onOnceOnly(on === true)}
      />
      <Show when={props.isSpent}>
        <div class="spread">
          <span>It has been played.</span>
          <button onClick={() => props.onOnceOnly(true)}>Restore this row</button>
        </div>
      </Show>
      <div class="row">
        <For each={suggestions()}>
          {(suggestion) => (
            <Suggested suggestion={suggestion} onTap={() => props.onChange(() => suggestion)} />
          )}
        </For>
        <Show when={canBeReadAloud(props.entry)}>
          <button class="quiet" onClick={() => props.onChange(readAloud)}>
            Read my notes aloud
          </button>
        </Show>
      </div>
      <TellingForm telling={props.entry} when="" onChange={props.onChange} />
      <FieldControl
        field={WHO}
        value={whoIsMet(props.entry)}
        onChange={(who) => props.onChange(() => ({ who: WHOS.find((each) => each === who) }))}
      />
      <Show when={hasAmount()}>
        <FieldControl
          field={AMOUNT}
          value={props.entry.amount ?? ''}
          onChange={(typed) => props.onChange(() => ({ amount: String(typed).trim() || undefined }))}
        />
      </Show>
      <Fields
        class="grid wide"
        fields={links().filter(({ id }) => id !== 'effect' || hasEffects())}
        values={{ table: props.entry.table ?? '', effect: props.entry.effect?.kind ?? '' }}
        onChange={changeLinks}
      />
      <Show when={gm.ruleSet.effects[props.entry.effect?.kind ?? '']} keyed>
        {(fields) => (
          <Fields
            class="grid"
            fields={fields}
            values={fillIn(fields, props.entry.effect?.values)}
            onChange={(changes) =>
              props.onChange(({ effect }) => ({
                effect: effect && { ...effect, values: { ...effect.values, ...changes } },
              }))
            }
          />
        )}
      </Show>
      <FieldControl
        field={toggle('night', 'It is different by night', false)}
        value={!!props.entry.night}
        onChange={(on) => props.onChange(({ text }) => ({ night: on ? { text } : undefined }))}
      />
      <Show when={props.entry.night}>
        {(night) => (
          <TellingForm
            telling={{ ...props.entry, ...night() }}
            when=" by night"
            onChange={(changes) =>
              props.onChange((entry) => ({
                night: entry.night && { ...entry.night, ...changes({ ...entry, ...entry.night }) },
              }))
            }
          />
        )}
      </Show>
    </>
  );
}
