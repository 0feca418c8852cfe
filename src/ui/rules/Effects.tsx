import { createSignal, type JSX, Show } from 'solid-js';
import { optionsOf } from '../../engine/contract/fields';
import { asLoss, negated } from '../../rules/own/describe';
import type { Amount, Effect } from '../../rules/own/file';
import { byName } from '../controls/options';
import { AmountBlanks } from './Amounts';
import { NameBlank, PickOne, PickOrNone, PickSome, TextBlank } from './Blanks';
import { type Cursor, optionalList } from './cursor';
import { newId, useEditing } from './editing';
import { SentenceList } from './SentenceList';

/** A file has one effect for gaining and losing, told apart by the amount's sign; a sentence has two verbs. */
const VERBS = {
  gain: 'gain',
  lose: 'lose',
  set: 'set',
  hasten: 'gain movement:',
  slow: 'lose movement:',
  stop: 'the party stops',
  stray: 'the party strays',
  'find-way': 'the party finds its way',
  draw: 'draw an encounter',
  reveal: 'reveal',
  run: 'go on to',
  offer: 'ask',
  tell: 'tell',
};
type Verb = keyof typeof VERBS;

/** A built-in rule set has its own rules for getting lost, so house rules are not offered these. */
const STEERING: Verb[] = ['stray', 'find-way'];

function effectFor(verb: Verb, amount: Amount, counter: string): Effect {
  switch (verb) {
    case 'gain':
    case 'lose':
      return { do: 'change', counter, amount: verb === 'lose' ? negated(amount) : amount };
    case 'set':
      return { do: 'set', counter, amount };
    case 'hasten':
    case 'slow':
      return { do: 'move', amount: verb === 'slow' ? negated(amount) : amount };
    case 'stop':
    case 'stray':
    case 'find-way':
      return { do: verb };
    case 'draw':
      return { do: verb };
    case 'reveal':
      return { do: verb, what: 'hidden' };
    case 'run':
      return { do: verb, step: '' };
    case 'offer':
      return {
        do: verb,
        id: newId(),
        question: 'What do you do?',
        options: ['Go on', 'Turn aside'].map((name) => ({ id: newId(), name })),
      };
    case 'tell':
      return { do: verb, to: 'players', text: 'Something happens.' };
  }
}

function EffectBlanks(props: { at: Cursor<Effect> }): JSX.Element {
  const { names, base } = useEditing();
  // While it is being filled in, an amount may be 0 or of mixed signs, and the verb must not turn over.
  const [written, setWritten] = createSignal<Amount>();
  function isLoss(effect: Effect): boolean {
    if (effect.do !== 'change' && effect.do !== 'move') return false;
    return effect.amount === written() || asLoss(effect.amount) !== null;
  }
  function verbOf(effect: Effect): Verb {
    if (effect.do === 'change') return isLoss(effect) ? 'lose' : 'gain';
    if (effect.do === 'move') return isLoss(effect) ? 'slow' : 'hasten';
    return effect.do;
  }
  const shown = (amount: Amount): Amount => (isLoss(props.at.get()) ? negated(amount) : amount);
  const stored = (amount: Amount): Amount => (isLoss(props.at.get()) ? setWritten(negated(amount)) : amount);
  const withVerb = (verb: Verb, before: Effect): Effect =>
    effectFor(
      verb,
      'amount' in before ? shown(before.amount) : { base: 1 },
      'counter' in before ? before.counter : (names().counters[0]?.id ?? ''),
    );
  const counter = (): JSX.Element => (
    <Show when={props.at.when((effect) => 'counter' in effect)}>
      {(effect) => <PickOne label="Counter" at={effect().at('counter')} options={byName(names().counters)} />}
    </Show>
  );
  return (
    <>
      <PickOne
        label="What happens"
        at={props.at.as(verbOf, withVerb)}
        options={optionsOf(VERBS).filter(({ value }) => !base() || !STEERING.includes(value))}
      />
      <Show when={props.at.get().do === 'set'}>
        {counter()} <span>to</span>
      </Show>
      <Show when={props.at.when((effect) => 'amount' in effect)}>
        {(effect) => <AmountBlanks label="Amount" at={effect().at('amount').as(shown, stored)} />}
      </Show>
      <Show when={props.at.get().do === 'change'}>{counter()}</Show>
      <Show when={props.at.get().do === 'move' && names().movedIn}>{(unit) => <span>{unit()}</span>}</Show>
      <Show when={props.at.when((effect) => effect.do === 'draw')}>
        {(effect) => (
          <>
            <span>from</span>
            <PickOrNone
              label="Table"
              at={effect().at('table')}
              options={byName(names().tables ?? [])}
              none="the hex’s table"
            />
            <PickSome
              label="Steps shown in the scene"
              at={optionalList(effect().at('first'))}
              options={byName(names().steps)}
              prompts={['with a step…', 'and…']}
            />
          </>
        )}
      </Show>
      <Show when={props.at.when((effect) => effect.do === 'reveal')}>
        {(effect) => (
          <PickOne
            label="What is revealed"
            at={effect().at('what')}
            options={optionsOf({ hidden: 'what is hidden in the hex', neighbours: 'the hexes around' })}
          />
        )}
      </Show>
      <Show when={props.at.when((effect) => effect.do === 'run')}>
        {(effect) => <PickOne label="Step" at={effect().at('step')} options={byName(names().steps)} />}
      </Show>
      <Show when={props.at.when((effect) => effect.do === 'tell')}>
        {(effect) => (
          <>
            <PickOne
              label="Who is told"
              at={effect().at('to')}
              options={optionsOf({ players: 'the players', gm: 'the GM' })}
            />
            <TextBlank label="What is told" at={effect().at('text')} />
            <small>{'{who}'} becomes the traveller’s name, and dice are rolled.</small>
          </>
        )}
      </Show>
      <Show when={props.at.when((effect) => effect.do === 'offer')}>
        {(effect) => (
          <>
            <TextBlank label="Question" at={effect().at('question')} />
            <SentenceList
              at={effect().at('options')}
              noun="answer"
              add="Add an answer"
              least={2}
              ordered
              fresh={() => ({ id: newId(), name: 'Another way' })}
            >
              {(option, index) => (
                <>
                  <span>{index === 0 ? 'by default' : 'or'}</span>
                  <NameBlank label="Answer" at={option.at('name')} />
                  <span>leads to</span>
                  <PickOrNone
                    label="Leads to"
                    at={option.at('step')}
                    options={byName(names().steps)}
                    none="nothing"
                  />
                </>
              )}
            </SentenceList>
          </>
        )}
      </Show>
    </>
  );
}

export function Effects(props: { at: Cursor<Effect[]> }): JSX.Element {
  const { names } = useEditing();
  const first = (): string | undefined => names().counters[0]?.id;
  return (
    <SentenceList
      at={props.at}
      noun="effect"
      add="Add an effect"
      ordered
      fresh={() => effectFor(first() ? 'gain' : 'tell', { base: 1 }, first() ?? '')}
    >
      {(effect) => <EffectBlanks at={effect} />}
    </SentenceList>
  );
}
