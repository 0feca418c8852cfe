import { type JSX, Show } from 'solid-js';
import { optionsOf } from '../../engine/contract/fields';
import type { Adjustment, Choice, Counter, Meal, Modified, OwnRole, Stat } from '../../rules/own/file';
import { Glyph } from '../controls/Glyph';
import { byName } from '../controls/options';
import { AmountBlanks } from './Amounts';
import {
  type Choosable,
  FigureBlank,
  Flag,
  More,
  NameBlank,
  NumberBlank,
  PickOne,
  PickOrNone,
  PickSome,
  Sentence,
  Tick,
} from './Blanks';
import { type Cursor, optionalList } from './cursor';
import { newId, useEditing } from './editing';
import { OnlyIf } from './OnlyIf';
import { SentenceList } from './SentenceList';

const GLYPHS = optionsOf<string>({
  compass: 'a compass',
  spyglass: 'a spyglass',
  'berries-bowl': 'berries',
  'wolf-head': 'a wolf',
  'boot-prints': 'footprints',
  hood: 'a hood',
  lyre: 'a lyre',
  prayer: 'a prayer',
  'quill-ink': 'a quill',
  'treasure-map': 'a map',
  'camping-tent': 'a tent',
  campfire: 'a campfire',
  meal: 'a meal',
  'crossed-swords': 'swords',
  'heart-plus': 'a heart',
  sparkles: 'sparkles',
  'flying-flag': 'a flag',
  anchor: 'an anchor',
  'old-wagon': 'a wagon',
});

export function RoleForm(props: { at: Cursor<OwnRole> }): JSX.Element {
  function glyphs(): Choosable[] {
    const { glyph } = props.at.get();
    const isListed = !glyph || GLYPHS.some(({ value }) => value === glyph);
    return isListed ? GLYPHS : [{ value: glyph, label: glyph.replace('-', ' ') }, ...GLYPHS];
  }
  return (
    <>
      <Sentence>
        <span>At most</span>
        <NumberBlank label="How many may take it" at={props.at.at('most')} blank="any" />
        <span>may take it.</span>
      </Sentence>
      <Sentence>
        <span>Its card shows</span>
        <PickOrNone label="Picture" at={props.at.at('glyph')} options={glyphs()} none="the usual picture" />
        <Show when={props.at.get().glyph}>{(name) => <Glyph name={name()} />}</Show>
      </Sentence>
      <p class="muted">What a role does is a step whose “who” is that role.</p>
    </>
  );
}

export function RangeBlanks(props: { at: Cursor<Pick<Stat, 'initial' | 'min' | 'max'>> }): JSX.Element {
  return (
    <Sentence>
      <span>It starts at</span>
      <NumberBlank label="Starts at" at={props.at.at('initial')} />
      <span>and runs from</span>
      <NumberBlank label="Lowest" at={props.at.at('min')} />
      <span>to</span>
      <NumberBlank label="Highest" at={props.at.at('max')} />
    </Sentence>
  );
}

const KINDS_OF_COUNTER = optionsOf<string>({
  'party/supply': 'a supply of the party’s',
  'traveller/track': 'a track on each sheet',
  'traveller/condition': 'a traveller’s condition',
  'party/weather': 'the weather',
  'party/': 'the party’s, on no sheet',
  'traveller/': 'each traveller’s, on no sheet',
  'hex/': 'each hex’s',
});

function withKind(key: string, { shownAs: _shownAs, wornAt, fatalAt, ...counter }: Counter): Counter {
  const [owner, shownAs] = key.split('/') as [Counter['owner'], Counter['shownAs'] | ''];
  const harm = { ...(wornAt !== undefined && { wornAt }), ...(fatalAt !== undefined && { fatalAt }) };
  return { ...counter, owner, ...(shownAs && { shownAs }), ...(owner === 'traveller' && harm) };
}

export function CounterForm(props: { at: Cursor<Counter> }): JSX.Element {
  const { base } = useEditing();
  const next = (): number => props.at.get().min + (props.at.get().names?.length ?? 0);
  return (
    <>
      <Sentence>
        <span>It is</span>
        <PickOne
          label="Kind of counter"
          at={props.at.as(({ owner, shownAs = '' }) => `${owner}/${shownAs}`, withKind)}
          options={KINDS_OF_COUNTER.filter(({ value }) => !base() || value !== 'party/weather')}
        />
      </Sentence>
      <RangeBlanks at={props.at} />
      <More label="Secrecy, wearing off and names for its values">
        <Flag label="Keep it from the players" at={props.at.at('secret')} />
        <Sentence>
          <span>Dawns until it goes back to its start:</span>
          <NumberBlank label="Dawns until it goes back" at={props.at.at('days')} blank="never" />
        </Sentence>
        <Show when={props.at.get().owner === 'traveller'}>
          <Sentence>
            <span>A traveller is worn out at</span>
            <NumberBlank label="Worn out at" at={props.at.at('wornAt')} blank="never" />
            <span>and dies at</span>
            <NumberBlank label="Dies at" at={props.at.at('fatalAt')} blank="never" />
          </Sentence>
        </Show>
        <SentenceList
          at={optionalList(props.at.at('names'))}
          noun="value"
          add={next() <= props.at.get().max && `Name the value ${next()}`}
          fresh={() => `Level ${next()}`}
        >
          {(name, index) => (
            <>
              <span>{props.at.get().min + index} is called</span>
              <NameBlank label="Name of the value" at={name} />
            </>
          )}
        </SentenceList>
      </More>
    </>
  );
}

export function MealForm(props: { at: Cursor<Meal> }): JSX.Element {
  const { names, file } = useEditing();
  const supplies = (): Choosable[] =>
    byName(names().counters).filter(
      ({ value }) => !file.get().counters.some(({ id, owner }) => id === value && owner !== 'party'),
    );
  return (
    <>
      <OnlyIf at={props.at.at('onlyIf')} />
      <Sentence>
        <span>At camp, everyone takes</span>
        <FigureBlank label="Amount each" at={props.at.at('amount')} />
        <PickOne label="Supply" at={props.at.at('supply')} options={supplies()} />
      </Sentence>
      <Sentence>
        <span>Whoever goes without adds a day to</span>
        <PickOne
          label="Days without"
          at={props.at.at('wanting')}
          options={byName(file.get().counters.filter(({ owner }) => owner === 'traveller'))}
        />
        <span>and faces</span>
        <PickOrNone
          label="Step for going without"
          at={props.at.at('step')}
          options={byName(names().steps)}
          none="nothing more"
        />
      </Sentence>
    </>
  );
}

function modifiedFor(key: string, before: Modified): Modified {
  const [what, id = ''] = key.split('/') as [Modified['what'], string?];
  if (what === 'choice') return { what, id };
  return what === 'roll' || what === 'target'
    ? { what, steps: 'steps' in before ? before.steps : [] }
    : { what };
}

function withDoes(does: Adjustment['does'], { amount = { base: 1 }, ...modifier }: Adjustment): Adjustment {
  return { ...modifier, does, ...(!does.endsWith('advantage') && { amount }) };
}

export function ModifierForm(props: { at: Cursor<Adjustment> }): JSX.Element {
  const { names, file, base } = useEditing();
  const modified = (): Choosable[] => [
    ...optionsOf({ roll: 'the roll', target: 'the target' }),
    ...(base() ? [] : optionsOf({ budget: 'the turn’s movement', cost: 'the cost of a hex' })),
    ...names().choices.map(({ id, name }) => ({ value: `choice/${id}`, label: name })),
  ];
  const rolled = (): Choosable[] =>
    byName([
      ...names().steps.filter(({ id }) => file.get().steps.find((step) => step.id === id)?.roll),
      ...(names().checks ?? []),
    ]);
  return (
    <>
      <Sentence>
        <PickOne
          label="What it does"
          at={props.at.as(({ does }) => does, withDoes)}
          options={optionsOf({
            add: 'Add to',
            multiply: 'Multiply',
            cap: 'Cap',
            shift: 'Shift',
            advantage: 'Give advantage on',
            disadvantage: 'Give disadvantage on',
          })}
        />
        <PickOne
          label="What it changes"
          at={props.at.at('on').as((on) => (on.what === 'choice' ? `choice/${on.id}` : on.what), modifiedFor)}
          options={modified()}
        />
        <Show when={props.at.at('on').when((on) => 'steps' in on)}>
          {(on) => (
            <>
              <span>for</span>
              <PickSome
                label="Which steps"
                at={on().at('steps')}
                options={rolled()}
                prompts={['every traveller', 'and…']}
              />
            </>
          )}
        </Show>
      </Sentence>
      <Show when={!props.at.get().does.endsWith('advantage')}>
        <Sentence>
          <span>
            {props.at.get().does === 'cap' ? 'at' : props.at.get().does === 'add' ? 'this much:' : 'by'}
          </span>
          <AmountBlanks
            label="Amount"
            at={props.at.at('amount').as(
              (amount) => amount ?? { base: 0 },
              (amount) => amount,
            )}
          />
        </Sentence>
      </Show>
      <OnlyIf at={props.at.at('onlyIf')} />
    </>
  );
}

function choiceOf(
  type: Choice['type'],
  { id, name, text, ours, oneTurn, travelOnly }: Omit<Choice, 'type' | 'initial'>,
): Choice {
  const heading = {
    id,
    name,
    ...(text && { text }),
    ...(ours && { ours }),
    ...(oneTurn && { oneTurn }),
    ...(travelOnly && { travelOnly }),
  };
  if (type === 'switch') return { ...heading, type, initial: false };
  if (type === 'number') return { ...heading, type, initial: 0, min: 0, max: 3 };
  const initial = newId();
  return {
    ...heading,
    type,
    initial,
    options: [
      { id: initial, name: 'Usual' },
      { id: newId(), name: 'Careful' },
    ],
  };
}

export function ChoiceForm(props: { at: Cursor<Choice> }): JSX.Element {
  return (
    <>
      <Sentence>
        <span>With its orders, the party</span>
        <PickOne
          label="Kind of choice"
          at={props.at.as(({ type }) => type, choiceOf)}
          options={optionsOf({
            options: 'picks from a list',
            switch: 'turns it on or off',
            number: 'picks a number',
          })}
        />
      </Sentence>
      <Flag label="Only while travelling" at={props.at.at('travelOnly')} />
      <Flag label="It holds for one turn" at={props.at.at('oneTurn')} />
      <Show when={props.at.when((choice) => choice.type === 'switch')}>
        {(choice) => <Tick label="It starts on" at={choice().at('initial')} />}
      </Show>
      <Show when={props.at.when((choice) => choice.type === 'number')}>
        {(choice) => <RangeBlanks at={choice()} />}
      </Show>
      <Show when={props.at.when((choice) => choice.type === 'options')}>
        {(choice) => (
          <>
            <SentenceList
              at={choice().at('options')}
              noun="option"
              add="Add an option"
              least={2}
              ordered
              named
              fresh={() => ({ id: newId(), name: 'Another' })}
            >
              {(option, index) => (
                <>
                  <span>{index + 1}.</span>
                  <NameBlank label="Option" at={option.at('name')} />
                  <Flag label="The party does not move" at={option.at('stays')} />
                </>
              )}
            </SentenceList>
            <Sentence>
              <span>It starts at</span>
              <PickOne
                label="Starts at"
                at={choice().at('initial')}
                options={byName(choice().get().options)}
              />
            </Sentence>
          </>
        )}
      </Show>
    </>
  );
}
