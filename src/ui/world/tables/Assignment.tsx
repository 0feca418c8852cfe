import { type JSX, Show, untrack } from 'solid-js';
import { type Field, optionsOf, select, toggle, whole } from '../../../engine/contract/fields';
import { listOf } from '../../../engine/text/words';
import { type PathKind, type Terrain, terrainName, TERRAINS, type Values } from '../../../world/land';
import type { OwnTerrain } from '../../../world/regions';
import { rangeName } from '../../../world/table-odds';
import { MOST_DANGER, overlapsOf, type Table } from '../../../world/tables';
import type { World } from '../../../world/world';
import { Fields } from '../../controls/FieldControl';
import { byName } from '../../controls/options';
import { useGm } from '../../gm/gm';
import { paintOptions } from '../paints';

type Where = NonNullable<Table['where']>;

const BAND = [
  whole('leastDanger', 'From Danger', 0, 0, MOST_DANGER),
  whole('mostDanger', 'To Danger', MOST_DANGER, 0, MOST_DANGER),
];
const PATH: Field = {
  id: 'path',
  label: 'Only on a',
  type: 'select',
  initial: '',
  options: optionsOf({ '': 'Not for a path', road: 'Road', trail: 'Trail', river: 'River followed by boat' }),
};

export function whereOf({ where }: Table): Where {
  return where ?? { terrains: [] };
}

function covers({ terrains }: Where, terrain: Terrain): boolean {
  return terrains?.includes(terrain) ?? true;
}

/** Where a table is rolled, in a few words. */
export function whereRolled({ where }: Table, world: Pick<World, 'regions' | 'terrains'>): string {
  const { terrains, own = [], region, path, leastDanger = 0, mostDanger = MOST_DANGER } = where ?? {};
  const names = terrains && [
    ...world.terrains.filter(({ id }) => own.includes(id)).map(({ name }) => name),
    ...terrains.map(terrainName),
  ];
  if (!where || names?.length === 0) return 'not assigned';
  return [
    world.regions.find(({ id }) => id === region)?.name,
    path ?? (names ? listOf(names) : 'any terrain'),
    mostDanger - leastDanger < MOST_DANGER && `Danger ${rangeName([leastDanger, mostDanger])}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function ticked(before: Where, ticks: Values, ownTerrains: readonly OwnTerrain[]): Where {
  const { own: _own, ...rest } = before;
  const own = ownTerrains.map(({ id }) => id).filter((id) => ticks[id] ?? before.own?.includes(id));
  const terrains = TERRAINS.filter((terrain) => ticks[terrain] ?? covers(before, terrain));
  return { ...rest, terrains, ...(own.length > 0 && { own }) };
}

/** A table that was for no terrain yet is then for the whole region. */
function inRegion({ region: _left, ...where }: Where, region: string): Where {
  if (!region) return where;
  const { terrains, ...anyTerrain } = where;
  return { ...(terrains?.length === 0 && !where.own?.length ? anyTerrain : where), region };
}

/** One end of the band pushes the other, so that the band is never empty. */
function limited(where: Where, { leastDanger, mostDanger, path }: Values): Where {
  const [least, most] = [where.leastDanger ?? 0, where.mostDanger ?? MOST_DANGER];
  if (typeof leastDanger === 'number')
    return { ...where, leastDanger, mostDanger: Math.max(most, leastDanger) };
  if (typeof mostDanger === 'number')
    return { ...where, mostDanger, leastDanger: Math.min(least, mostDanger) };
  return { ...where, path: (path || undefined) as PathKind | undefined };
}

/** The region, terrains and Danger that a table is for. */
export function Assignment(props: {
  table: Table;
  onChange: (change: (where: Where) => Where) => void;
}): JSX.Element {
  const gm = useGm();
  const where = (): Where => whereOf(props.table);
  const world = (): World => gm.record().world;
  // The fold stays open while the GM ticks terrains.
  const cameUnassigned = untrack(() => !props.table.where);
  function standing(): string {
    const { tables } = world();
    // One that is still being previewed will be added at the top.
    const all = tables.some(({ id }) => id === props.table.id) ? tables : [props.table, ...tables];
    const { preferred, wins } = overlapsOf(all, props.table, world().terrains);
    const names = listOf(preferred.map(({ name }) => name));
    if (preferred.length === 0) return '';
    return wins
      ? `In some of these hexes it gives way to ${names}.`
      : `Wherever it fits it gives way to ${names}, so it is rolled only where a hex or a row names it.`;
  }
  return (
    <>
      <details class="fold" open={cameUnassigned}>
        <summary>Where it is rolled</summary>
        <div class="stack">
          <small>
            The most particular table that fits a hex is used: one for its region, then the narrowest band of
            Danger, then the fewest terrains. Yours come before the stock ones. A hex can also name its own,
            under Details on the map.
          </small>
          <Show when={world().regions.length > 0}>
            <Fields
              fields={[
                select(
                  'region',
                  'In the region',
                  [{ value: '', label: 'Anywhere' }, ...byName(world().regions)],
                  '',
                ),
              ]}
              values={{ region: where().region ?? '' }}
              onChange={({ region }) => props.onChange((before) => inRegion(before, String(region)))}
            />
          </Show>
          <Fields
            class="grid"
            fields={paintOptions(world()).map(({ value, label }) => toggle(value, label, false))}
            values={Object.fromEntries([
              ...TERRAINS.map((terrain) => [terrain, covers(where(), terrain)] as const),
              ...(where().own ?? []).map((id) => [id, true] as const),
            ])}
            onChange={(ticks) => props.onChange((before) => ticked(before, ticks, world().terrains))}
          />
          <Show when={world().terrains.length > 0}>
            <small>
              A terrain of your own uses the tables of the one that it is based on, unless a table is ticked
              for it.
            </small>
          </Show>
          <button onClick={() => props.onChange(({ terrains: _some, own: _own, ...before }) => before)}>
            Every terrain
          </button>
          <Fields
            class="grid"
            fields={gm.ruleSet.drawsByPath ? [...BAND, PATH] : BAND}
            values={{
              leastDanger: where().leastDanger ?? 0,
              mostDanger: where().mostDanger ?? MOST_DANGER,
              path: where().path ?? '',
            }}
            onChange={(changes) => props.onChange((before) => limited(before, changes))}
          />
        </div>
      </details>
      <Show when={standing()}>{(text) => <p class="muted">{text()}</p>}</Show>
    </>
  );
}
