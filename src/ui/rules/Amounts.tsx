import { type JSX, Show } from 'solid-js';
import { keysOf } from '../../engine/contract/fields';
import { describeSource, PLAIN_SOURCES, type Vocabulary } from '../../rules/own/describe';
import type { Amount, Blocks, Source } from '../../rules/own/file';
import { type Choosable, FigureBlank, Mistakes, PickOne } from './Blanks';
import type { Cursor } from './cursor';
import { useEditing } from './editing';

function keyOf(source: Source | undefined): string {
  return source ? JSON.stringify(source, ['from', 'id', 'column', 'of']) : '';
}

function sourcesIn(names: Vocabulary, { counters }: Blocks): Choosable[] {
  const stats = names.stats.map(({ id }) => ({ from: 'stat', id }) as const);
  const counts = names.counters.map(({ id }) => ({ from: 'counter', id }) as const);
  const personal = [
    ...stats,
    ...counts.filter(
      ({ id }) => (counters.find((each) => each.id === id)?.owner ?? 'traveller') === 'traveller',
    ),
  ];
  const groups: Record<string, Source[]> = {
    Stats: stats,
    Counters: counts,
    'The terrain table': names.terrain.columns.map(({ id }) => ({ from: 'column', id })),
    'The party’s choices': names.choices.map(({ id }) => ({ from: 'choice', id })),
    'Look-ups': names.lookUps.flatMap(({ id, columns }) =>
      columns.map((column) => ({ from: 'look-up', id, column: column.id }) as const),
    ),
    'The day': keysOf(PLAIN_SOURCES).map((from) => ({ from })),
    'The party’s lowest': personal.map((source) => ({ ...source, of: 'lowest' })),
    'The party’s highest': personal.map((source) => ({ ...source, of: 'highest' })),
  };
  return Object.entries(groups).flatMap(([group, sources]) =>
    sources.map((source) => ({ value: keyOf(source), label: describeSource(source, names), group })),
  );
}

/** With `none`, which names that option, it may be left out. */
export function SourcePick(props: {
  label: string;
  at: Cursor<Source | undefined>;
  none?: string;
}): JSX.Element {
  const { names, file } = useEditing();
  function options(): Choosable[] {
    const [all, source] = [sourcesIn(names(), file.get()), props.at.get()];
    if (source && !all.some(({ value }) => value === keyOf(source)))
      all.unshift({ value: keyOf(source), label: describeSource(source, names()) });
    return props.none ? [{ value: '', label: props.none }, ...all] : all;
  }
  return (
    <PickOne
      label={props.label}
      at={props.at.as(keyOf, (key) => (key ? (JSON.parse(key) as Source) : undefined))}
      options={options()}
    />
  );
}

/** The part of an amount that is read from something: "+ Wisdom × 2". */
export function TermBlanks(props: { label: string; at: Cursor<Amount> }): JSX.Element {
  const tidy = (): Cursor<Amount> =>
    props.at.as(
      (amount) => amount,
      (amount) => (amount.source ? amount : { base: amount.base }),
    );
  return (
    <>
      <Show when={props.at.get().source}>
        <span>+</span>
      </Show>
      <SourcePick
        label={`${props.label}, plus`}
        at={tidy().at('source')}
        none={props.at.get().source ? 'nothing' : '+ …'}
      />
      <Show when={props.at.get().source}>
        <span class="together">
          ×
          <FigureBlank
            label={`${props.label}, times`}
            at={props.at.at('factor').as(
              (factor) => factor ?? 1,
              (factor) => (factor === 1 || factor === '' ? undefined : factor),
            )}
          />
        </span>
      </Show>
    </>
  );
}

export function AmountBlanks(props: { label: string; at: Cursor<Amount> }): JSX.Element {
  return (
    <>
      <FigureBlank
        label={props.label}
        at={props.at.at('base').as(
          (base) => base,
          (base) => base || 0,
        )}
      />
      <TermBlanks {...props} />
      <Mistakes path={props.at.path} />
    </>
  );
}

/** An amount that is left out of the file while it is just `usual`. */
export function usually(at: Cursor<Amount | undefined>, usual: number): Cursor<Amount> {
  return at.as(
    (amount) => amount ?? { base: usual },
    (amount) => (amount.base === usual && !amount.source ? undefined : amount),
  );
}
