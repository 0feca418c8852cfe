import { Index, type JSX, Show } from 'solid-js';
import { optionsOf } from '../../engine/contract/fields';
import { describeAmount, describeRange, describeWho, isPassOrFail, WHENS } from '../../rules/own/describe';
import type { Amount, Band, Blocks, Roll, Step, Who } from '../../rules/own/file';
import { changesSecret, onlyFeedsSecrets, secretsOf } from '../../rules/own/public-part';
import { AmountBlanks, TermBlanks, usually } from './Amounts';
import {
  AddButton,
  type Choosable,
  FigureBlank,
  Mistakes,
  More,
  NameBlank,
  NumberBlank,
  PickOne,
  PickOrNone,
  Sentence,
} from './Blanks';
import { type Cursor, optionalList, without, withValueAt } from './cursor';
import { useEditing } from './editing';
import { Effects } from './Effects';
import { OnlyIf } from './OnlyIf';
import { SentenceList } from './SentenceList';
import { PLAIN_ROLL } from './starting-points';

function keyOf(who: Who): string {
  return 'role' in who ? `${who.kind}/${who.role}` : who.kind;
}

function whoFor(key: string): Who {
  const [kind, role] = key.split('/');
  return (role === undefined ? { kind } : { kind, role }) as Who;
}

/** What happened without a roll happens on a pass, and the other way about. */
function withRoll(rolls: boolean, { roll: _roll, ...step }: Step): Step {
  if (!rolls)
    return { ...step, bands: [{ name: '', effects: step.bands.flatMap(({ effects }) => effects) }] };
  const effects = step.bands[0]?.effects ?? [];
  return {
    ...step,
    roll: PLAIN_ROLL,
    bands: [
      { name: 'Failure', effects: [] },
      { name: 'Success', from: 0, effects },
    ],
  };
}

/** The lowest band has no number of its own. */
function withoutBand(bands: Band[], index: number): Band[] {
  return withValueAt(without(bands, index), [0, 'from'], undefined);
}

/** Only its number: what is added to that is rare, and is set under More. */
function DiceFigure(props: { label: string; at: Cursor<Amount> }): JSX.Element {
  const { names } = useEditing();
  const term = (): string => describeAmount({ ...props.at.get(), base: '' }, names());
  return (
    <>
      <FigureBlank label={props.label} at={props.at.at('base')} />
      <Show when={props.at.get().source}>
        <span>({term().trim()})</span>
      </Show>
    </>
  );
}

function RollBlanks(props: { at: Cursor<Roll> }): JSX.Element {
  const readings = optionsOf<string>({
    'total/target': 'against',
    'under/target': 'for at most',
    'total/': 'and reads the total',
    'hits/': 'and counts the hits',
    'hits/target': 'and counts the hits against',
  });
  function withReading(key: string, { hitsFrom, target, ...roll }: Roll): Roll {
    const [read, against] = key.split('/') as [Roll['read'], string];
    return {
      ...roll,
      read,
      ...(read === 'hits' && { hitsFrom: hitsFrom ?? (Number(roll.sides.base) || 6) }),
      ...(against && { target: target ?? { base: 1 } }),
    };
  }
  return (
    <>
      <Sentence>
        <DiceFigure label="How many dice" at={props.at.at('count')} />
        <span>d</span>
        <DiceFigure label="Sides" at={props.at.at('sides')} />
        <span>+</span>
        <AmountBlanks label="Bonus" at={usually(props.at.at('bonus'), 0)} />
      </Sentence>
      <Sentence>
        <PickOne
          label="How it is read"
          at={props.at.as(({ read, target }) => `${read}/${target ? 'target' : ''}`, withReading)}
          options={readings}
        />
        <Show when={props.at.at('target').present()}>
          {(target) => <AmountBlanks label="Target" at={target()} />}
        </Show>
      </Sentence>
      <Show when={props.at.get().read === 'hits'}>
        <Sentence>
          <span>A hit is a die that shows</span>
          <NumberBlank label="Lowest hit" at={props.at.at('hitsFrom')} blank="?" />
          <span>or more</span>
        </Sentence>
      </Show>
    </>
  );
}

function RareRollBlanks(props: { at: Cursor<Roll> }): JSX.Element {
  return (
    <>
      <Sentence>
        <span>Of the dice, count</span>
        <PickOrNone
          label="Dice that count"
          at={props.at.at('keep')}
          options={optionsOf({ best: 'only the best', worst: 'only the worst' })}
          none="all"
        />
      </Sentence>
      <Sentence>
        <span>To the number of dice</span>
        <TermBlanks label="How many dice" at={props.at.at('count')} />
      </Sentence>
      <Sentence>
        <span>To their sides</span>
        <TermBlanks label="Sides" at={props.at.at('sides')} />
      </Sentence>
      <SentenceList
        at={optionalList(props.at.at('naturals'))}
        noun="natural face"
        add="Add a natural face"
        fresh={() => ({ face: 1, shift: -1 })}
      >
        {(natural) => (
          <>
            <span>A natural</span>
            <NumberBlank label="Face" at={natural.at('face')} />
            <span>moves the result up by</span>
            <NumberBlank label="Results moved" at={natural.at('shift')} />
          </>
        )}
      </SentenceList>
    </>
  );
}

function Bands(props: { at: Cursor<Step> }): JSX.Element {
  const bands = (): Cursor<Band[]> => props.at.at('bands');
  function heading(index: number): string {
    const step = props.at.get();
    if (isPassOrFail(step)) return index === 0 ? 'On a failure' : 'On a pass';
    return `On ${step.roll?.target ? 'a margin of ' : ''}${describeRange(step.bands, index)}`;
  }
  function add(): void {
    const all = bands().get();
    bands().set([...all, { name: 'Better still', from: (all.at(-1)?.from ?? 0) + 1, effects: [] }]);
  }
  return (
    <>
      <Index each={bands().get()}>
        {(_band, index) => (
          <fieldset class="part">
            <legend>{heading(index)}</legend>
            <Effects at={bands().at(index).at('effects')} />
            <More
              label={[
                bands().get()[index]?.name && `“${bands().get()[index]?.name}”: its`,
                index > 0 ? 'name and range' : 'name',
              ]
                .filter(Boolean)
                .join(' ')}
            >
              <Sentence>
                <span>This result is called</span>
                <NameBlank label="Name of the result" at={bands().at(index).at('name')} />
              </Sentence>
              <Show when={index > 0}>
                <Sentence>
                  <span>
                    It begins {props.at.get().roll?.target ? 'where the target is beaten by' : 'at'}
                  </span>
                  <NumberBlank
                    label="Begins at"
                    at={bands()
                      .at(index)
                      .at('from')
                      .as(
                        (from) => from ?? 0,
                        (from) => from,
                      )}
                  />
                </Sentence>
              </Show>
              <Show when={bands().get().length > 1}>
                <button class="quiet add" onClick={() => bands().set(withoutBand(bands().get(), index))}>
                  Remove this result
                </button>
              </Show>
            </More>
            <Mistakes path={bands().at(index).path} />
          </fieldset>
        )}
      </Index>
      <Mistakes path={bands().path} />
      <AddButton label="Add a better result" onClick={add} />
    </>
  );
}

const SEEN: Record<Step['shown'], string> = {
  open: 'In the open: the players can read this rule, and see its dice.',
  screened:
    'Behind the screen: the players can read this rule, but only you see its dice. To hide the rule too, choose “in secret”.',
  secret:
    'In secret: the phones get neither this rule nor its dice. The players see only what it does to them.',
};

function whoSees(step: Step, blocks: Blocks): string {
  const secrets = secretsOf(blocks);
  if (onlyFeedsSecrets(step, secrets))
    return 'It changes only what is secret, so the phones get neither its name nor its dice.';
  const warning = step.shown !== 'secret' && changesSecret(step, secrets);
  return (
    SEEN[step.shown] + (warning ? ' It changes a secret counter, so mind what its name gives away.' : '')
  );
}

export function StepForm(props: { at: Cursor<Step> }): JSX.Element {
  const { names, file } = useEditing();
  const whos = (): Choosable[] =>
    [
      { kind: 'gm' } as const,
      { kind: 'everyone' } as const,
      ...names().roles.flatMap(({ id: role }) => [
        { kind: 'role', role } as const,
        { kind: 'best', role } as const,
      ]),
    ].map((who) => ({ value: keyOf(who), label: describeWho(who, names()) }));
  return (
    <>
      <Sentence>
        <PickOne label="When" at={props.at.at('when')} options={optionsOf(WHENS)} />
        <PickOne label="Who" at={props.at.at('who').as(keyOf, whoFor)} options={whos()} />
        <PickOne
          label="Whether there is a roll"
          at={props.at.as(
            ({ roll }): string => (roll ? 'roll' : 'none'),
            (key, step) => withRoll(key === 'roll', step),
          )}
          options={optionsOf<string>({ roll: 'rolls', none: 'needs no roll' })}
        />
        <PickOne
          label="Who sees it"
          at={props.at.at('shown')}
          options={optionsOf({ open: 'in the open', screened: 'behind the screen', secret: 'in secret' })}
        />
      </Sentence>
      <small>{whoSees(props.at.get(), file.get())}</small>
      <Show when={props.at.at('roll').present()}>{(roll) => <RollBlanks at={roll()} />}</Show>
      <OnlyIf at={props.at.at('onlyIf')} />
      <Show
        when={props.at.get().roll || props.at.get().bands.length !== 1}
        fallback={
          <fieldset class="part">
            <legend>Then</legend>
            <Effects at={props.at.at('bands').at(0).at('effects')} />
          </fieldset>
        }
      >
        <Bands at={props.at} />
      </Show>
      <More label={props.at.get().roll ? 'Repeats, pools and natural faces' : 'Repeats'}>
        <Sentence>
          <span>Times that it happens:</span>
          <AmountBlanks label="Times" at={usually(props.at.at('times'), 1)} />
        </Sentence>
        <Show when={props.at.at('roll').present()}>{(roll) => <RareRollBlanks at={roll()} />}</Show>
      </More>
    </>
  );
}
