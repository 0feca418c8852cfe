import { createEffect, createMemo, createSignal, For, type JSX, onCleanup, Show } from 'solid-js';
import { currentRoles, termsOf } from '../../campaign/record/record';
import { signed } from '../../dice/notation';
import { fillIn, select, whole } from '../../engine/contract/fields';

import { type Character, isPerson, type Roles } from '../../engine/state/party';
import type { Edition, TriedOut } from '../../forecast/try-out';
import { hexToKey } from '../../hex/hex';
import { type ChosenRules, ruleSetOf } from '../../rules';
import type { RulesFile } from '../../rules/own/file';
import { isWater, type Terrain, type Values } from '../../world/land';
import { MOST_DANGER } from '../../world/tables';
import { FieldControl, Fields } from '../controls/FieldControl';
import { TERRAIN_OPTIONS } from '../controls/options';
import { useGm } from '../gm/gm';
import { Narrative } from '../journal/Narrative';
import { RollRow, rollsIn } from '../journal/RollRow';
import { Forecaster } from '../planner/forecaster';
import { percent } from '../planner/wording';
import { ErrorText } from '../shell/notices';
import { sameRules } from './draft';
import { swapsBetween, wildTerrain, withNewRoles } from './trial';

const DAYS = 1200;

const GROUND = [
  select(
    'terrain',
    'Terrain',
    TERRAIN_OPTIONS.filter(({ value }) => !isWater(value)),
    'forest',
  ),
  whole('danger', 'Danger', 2, 0, MOST_DANGER),
];

type ResultRow = [tally: string, label: string, show: (value: number) => string];

function gainOrLoss(value: number): string {
  return signed(Number(value.toFixed(1))).replace(/^\+0$/, '0');
}

const RESULT_ROWS: ResultRow[] = [
  ['miles', 'Miles', (value) => value.toFixed(1)],
  ['encounters', 'Encounters', (value) => value.toFixed(2)],
  ['foraged', 'Successful forages', (value) => value.toFixed(2)],
  ['lost', 'Gets lost', (value) => percent(Math.min(1, value))],
];

/** Plays days by the draft and by the rules that it began as, and sets them side by side. */
export function TryIt(props: { file: RulesFile; original: RulesFile }): JSX.Element {
  const gm = useGm();
  // Its own worker, which goes with the dialog, so that no rules can leave the app busy.
  const forecaster = new Forecaster();
  onCleanup(() => forecaster.close());
  // oxlint-disable-next-line solid/reactivity -- the draft cannot change while this is open
  const { file, original } = props;
  /** House rules that change only numbers are the plain rule set, as they will be in force. */
  const chosen = (rules: RulesFile): ChosenRules =>
    rules.kind === 'house-rules' && sameRules({ ...rules, numbers: {} }, original)
      ? { id: rules.id }
      : { id: rules.id, file: rules };
  const [record, ruleSet] = [gm.record(), ruleSetOf(chosen(file))];
  const terms = termsOf(record);

  /** The campaign's sheets are no use to other rules, so those are tried with their ready party. */
  const ready =
    file.kind === 'rules' && file.id !== record.rules.id && file.party.length > 0 ? file.party : null;
  const characters: Character[] =
    ready?.map(({ name, stats }, index) => ({
      id: `ready-${index}`,
      name,
      stats,
      kind: 'pc',
      presence: 'present',
      modifiers: [],
    })) ?? terms.party.characters;
  const people = characters.filter(isPerson);
  const usualRoles: Roles = ready
    ? Object.fromEntries(ready.flatMap(({ role }, index) => (role ? [[`ready-${index}`, role]] : [])))
    : currentRoles(record);
  const untaken = file.roles.filter(
    ({ id }) => !original.roles.some((role) => role.id === id) && !Object.values(usualRoles).includes(id),
  );
  const [roles, setRoles] = createSignal(withNewRoles(people, usualRoles, ruleSet.roles, untaken));

  const here = record.world.lands[hexToKey(record.turn.start.position)];
  const [ground, setGround] = createSignal(
    fillIn(GROUND, { terrain: wildTerrain(here?.terrain), danger: here?.danger || undefined }),
  );
  const settings = fillIn(ruleSet.settings, terms.settings);
  const orderFields = ruleSet.orders(settings);
  const supplies = ruleSet
    .supplies(settings)
    .filter(({ value }) => !ruleSet.leftovers.includes(value))
    .map(({ value, label }): ResultRow => [`supply/${value}`, `${label}, gained or used`, gainOrLoss]);
  const [orders, setOrders] = createSignal(fillIn(orderFields));
  const [seed, setSeed] = createSignal(1);
  const [found, setFound] = createSignal<TriedOut>();
  const [failure, setFailure] = createSignal('');
  const [stop, setStop] = createSignal<() => void>();

  function editionOf(rules: RulesFile, isDraft: boolean): Edition {
    const isOwn = ([, role]: [string, string]): boolean => untaken.some(({ id }) => id === role);
    const numbers =
      rules.kind === 'house-rules' && Object.keys(rules.numbers).length > 0 ? rules.numbers : terms.numbers;
    return {
      ...terms,
      rules: chosen(rules),
      numbers: isDraft && rules.kind === 'house-rules' ? numbers : {},
      party: { characters, modifiers: ready ? [] : terms.party.modifiers },
      land: {
        terrain: ground().terrain as Terrain,
        danger: Number(ground().danger),
        paths: {},
        sites: [],
        details: {},
      },
      orders: orders(),
      roles: isDraft
        ? roles()
        : { ...usualRoles, ...Object.fromEntries(Object.entries(roles()).filter((held) => !isOwn(held))) },
    };
  }

  const editions = createMemo(() => [editionOf(file, true), editionOf(original, false)]);
  const originalRoles = ruleSetOf(chosen(original)).roles;
  const swaps = (): string[] =>
    swapsBetween(
      people,
      { roles: roles(), offered: ruleSet.roles },
      { roles: editions()[1]?.roles ?? {}, offered: originalRoles },
    );
  const { input, plan } = gm.adviser;
  const [start, planned] = [
    { ...input(), chart: { ...input().chart, known: {} }, world: { ...record.world, lands: {} } },
    plan(),
  ];
  createEffect(() => {
    const task = { kind: 'try-out', editions: editions(), days: DAYS, seed: seed() } as const;
    setFailure('');
    const cancel = forecaster.begin(start, planned, task, setFound, setFailure);
    setStop(() => cancel);
  });
  const isPlaying = (): boolean => !!stop() && !failure() && (found()?.days ?? 0) < DAYS;
  const change = (set: (values: (now: Values) => Values) => void) => (changes: Values) =>
    set((now) => ({ ...now, ...changes }));

  return (
    <div class="try-it">
      <div class="stack">
        <Fields class="grid" fields={GROUND} values={ground()} onChange={change(setGround)} />
        <table>
          <thead>
            <tr>
              <th scope="col">A day</th>
              <th scope="col">Yours</th>
              <th scope="col">Original</th>
            </tr>
          </thead>
          <tbody>
            <For
              each={[...RESULT_ROWS, ...supplies.filter(([id]) => found()?.perDay.some((day) => day[id]))]}
            >
              {([id, label, show]) => (
                <tr>
                  <th scope="row">{label}</th>
                  <For each={[0, 1]}>
                    {(side) => <td>{found() ? show(found()?.perDay[side]?.[id] ?? 0) : '…'}</td>}
                  </For>
                </tr>
              )}
            </For>
          </tbody>
        </table>
        <For each={swaps()}>{(swap) => <p>{swap}</p>}</For>
        <ErrorText text={failure()} />
        <Show
          when={isPlaying()}
          fallback={
            <small role="status">
              From {found()?.days ?? 0} days off the road. Each begins with a whole, fed party that knows its
              way.
            </small>
          }
        >
          <div class="spread">
            <progress aria-label="Days played" value={found()?.days ?? 0} max={DAYS} />
            <button
              onClick={() => {
                stop()?.();
                setStop(undefined);
              }}
            >
              Stop
            </button>
          </div>
        </Show>
        <details class="fold">
          <summary>Orders and roles</summary>
          <div class="stack">
            <Fields fields={orderFields} values={orders()} onChange={change(setOrders)} />
            <div class="grid">
              <For each={ruleSet.roles.length > 0 ? people : []}>
                {({ id, name }) => (
                  <FieldControl
                    field={select(
                      id,
                      name,
                      [
                        { value: '', label: 'No role' },
                        ...ruleSet.roles.flatMap((role) =>
                          role.sets ? [] : { value: role.id, label: role.name },
                        ),
                      ],
                      '',
                    )}
                    value={roles()[id] ?? ''}
                    onChange={(role) => setRoles({ ...roles(), [id]: String(role) })}
                  />
                )}
              </For>
            </div>
          </div>
        </details>
      </div>
      <section class="stack" aria-label="A sample day">
        <div class="spread">
          <h3>A sample day</h3>
          <button onClick={() => setSeed(seed() + 1)}>Another day</button>
        </div>
        <Narrative lines={found()?.story ?? []} />
        <div>
          <For each={rollsIn(found()?.story ?? [])}>
            {(roll) => <RollRow roll={roll} ruleSet={ruleSet} />}
          </For>
        </div>
      </section>
    </div>
  );
}
