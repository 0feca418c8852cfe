import { type JSX, Show, untrack } from 'solid-js';
import { type Field, optionsOf, toggle, whole } from '../../engine/contract/fields';
import { listOf } from '../../engine/text/words';
import { type PathKind, type Terrain, TERRAINS, type Values } from '../../world/land';
import { MOST_DANGER, rivalsOf, type Table } from '../../world/tables';
import { useGm } from '../gm/gm';
import { Fields } from '../controls/FieldControl';
import { TERRAIN_OPTIONS } from './LandEditor';

type Where = NonNullable<Table['where']>;

const TERRAIN_BOXES = TERRAIN_OPTIONS.map(({ value, label }) => toggle(value, label, false));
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

/** One end of the band pushes the other, so that the band is never empty. */
function limited(where: Where, { leastDanger, mostDanger, path }: Values): Where {
  const [least, most] = [where.leastDanger ?? 0, where.mostDanger ?? MOST_DANGER];
  if (typeof leastDanger === 'number')
    return { ...where, leastDanger, mostDanger: Math.max(most, leastDanger) };
  if (typeof mostDanger === 'number')
    return { ...where, mostDanger, leastDanger: Math.min(least, mostDanger) };
  return { ...where, path: (path || undefined) as PathKind | undefined };
}

/** The terrains and Danger that a table is for. */
export function Assignment(props: {
  table: Table;
  onChange: (change: (where: Where) => Where) => void;
}): JSX.Element {
  const gm = useGm();
  const where = (): Where => whereOf(props.table);
  // The fold stays open while the GM ticks terrains.
  const cameUnassigned = untrack(() => !props.table.where);
  function standing(): string {
    const { rivals, wins } = rivalsOf(gm.record().world.tables, props.table);
    const names = listOf(rivals.map(({ name }) => name));
    if (rivals.length === 0) return '';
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
            The most particular table that fits a hex is used: the narrowest band of Danger, then the fewest
            terrains. Yours come before the stock ones. A hex can also name its own, under Details on the map.
          </small>
          <Fields
            class="grid"
            fields={TERRAIN_BOXES}
            values={Object.fromEntries(TERRAINS.map((terrain) => [terrain, covers(where(), terrain)]))}
            onChange={(ticks) =>
              props.onChange((before) => ({
                ...before,
                terrains: TERRAINS.filter((terrain) => ticks[terrain] ?? covers(before, terrain)),
              }))
            }
          />
          <button onClick={() => props.onChange(({ terrains: _some, ...before }) => before)}>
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
