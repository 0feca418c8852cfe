import { type JSX, Show } from 'solid-js';
import { fillIn, optionsOf } from '../../engine/contract/fields';
import { COMPARISONS, PLAIN_FACTS } from '../../rules/own/describe';
import type { Test } from '../../rules/own/file';
import { SEASONS } from '../../world/calendar';
import { PATH_KINDS, terrainName, TERRAINS } from '../../world/land';
import { byName } from '../controls/options';
import { SourcePick } from './Amounts';
import { type Choosable, FigureBlank, PickOne, PickSome } from './Blanks';
import { type Cursor, optionalList } from './cursor';
import { useEditing } from './editing';
import { SentenceList } from './SentenceList';

type Among = Extract<Test, { values: string[] }>;
type Plain = keyof typeof PLAIN_FACTS;

const AMONG = ['terrain', 'path', 'season', 'activity', 'role'] as const;

function asWords(ids: readonly string[]): Choosable[] {
  return ids.map((value) => ({ value, label: value }));
}

/** The first picker says which fact, and for some of them all the rest. */
function keyOf(test: Test): string {
  if (test.fact === 'option') return `option/${test.choice}`;
  return test.fact === 'number' || 'values' in test ? test.fact : `${test.fact}/${test.is}`;
}

function testFor(key: string): Test {
  const [fact, rest = ''] = key.split('/');
  if (fact === 'number') return { fact, source: { from: 'danger' }, comparison: 'at-least', value: 1 };
  if (fact === 'option') return { fact, choice: rest, is: true, values: [] };
  const among = AMONG.find((each) => each === fact);
  return among ? { fact: among, is: true, values: [] } : { fact: fact as Plain, is: rest === 'true' };
}

function TestBlanks(props: { at: Cursor<Test> }): JSX.Element {
  const { names, base } = useEditing();
  const facts = (): Choosable[] => [
    ...AMONG.map((value) => ({ value, label: `the ${value}` })),
    ...names().choices.flatMap(({ id, name, options }) =>
      options ? { value: `option/${id}`, label: name } : [],
    ),
    { value: 'number', label: 'a number:' },
    ...Object.entries(PLAIN_FACTS).flatMap(([fact, [so, notSo]]) => [
      { value: `${fact}/true`, label: so },
      { value: `${fact}/false`, label: notSo },
    ]),
  ];
  function activities(): Choosable[] {
    const ruleSet = base();
    const field = ruleSet?.orders(fillIn(ruleSet.settings)).find(({ id }) => id === 'activity');
    if (field?.type !== 'select') return asWords(['travel', 'explore', 'stay']);
    return field.options.map(({ value, label }) => ({ value: String(value), label }));
  }
  function valuesOf(test: Among): Choosable[] {
    if (test.fact === 'option')
      return byName(names().choices.find(({ id }) => id === test.choice)?.options ?? []);
    return {
      terrain: () => TERRAINS.map((value) => ({ value, label: terrainName(value) })),
      path: () => asWords(PATH_KINDS),
      season: () => asWords(SEASONS),
      activity: activities,
      role: () => byName(names().roles),
    }[test.fact]();
  }
  return (
    <>
      <PickOne label="What is tested" at={props.at.as(keyOf, testFor)} options={facts()} />
      <Show when={props.at.when((test) => 'values' in test)}>
        {(test) => (
          <>
            <PickOne
              label="Is or is not"
              at={test()
                .at('is')
                .as(String, (is) => is === 'true')}
              options={optionsOf<string>({ true: 'is', false: 'is not' })}
            />
            <PickSome
              label="Which"
              at={test().at('values')}
              options={valuesOf(test().get())}
              prompts={['choose…', 'or…']}
            />
          </>
        )}
      </Show>
      <Show when={props.at.when((test) => test.fact === 'number')}>
        {(test) => (
          <>
            <SourcePick label="Which number" at={test().at('source')} />
            <PickOne label="Comparison" at={test().at('comparison')} options={optionsOf(COMPARISONS)} />
            <FigureBlank label="Compared with" at={test().at('value')} />
          </>
        )}
      </Show>
    </>
  );
}

export function OnlyIf(props: { at: Cursor<Test[] | undefined> }): JSX.Element {
  return (
    <SentenceList
      at={optionalList(props.at)}
      noun="condition"
      add={props.at.get()?.length ? 'And if…' : 'Only if…'}
      fresh={(): Test => ({ fact: 'terrain', is: true, values: [] })}
    >
      {(test, index) => (
        <>
          <span>{index === 0 ? 'only if' : 'and'}</span>
          <TestBlanks at={test} />
        </>
      )}
    </SentenceList>
  );
}
