import { type JSX, Show } from 'solid-js';
import { editLands } from '../../campaign/moves/mapmaking';
import { type Field, fillIn, select, whole } from '../../engine/contract/fields';
import { type Hex, hexToKey, keyToHex } from '../../hex/hex';
import { changeLands, painted } from '../../world/editing';
import { type Land, PATH_KINDS, type Values } from '../../world/land';
import { inRegion, regionAt } from '../../world/regions';
import { MOST_DANGER, tableFor } from '../../world/tables';
import type { World } from '../../world/world';
import { byName } from '../controls/options';
import { useGm } from '../gm/gm';
import { FieldControl, Fields } from '../controls/FieldControl';
import { KeyEditor } from '../key/KeyEditor';
import { paintChosen, paintOptions } from './paints';

export const DANGER = whole('danger', 'Danger', 1, 0, MOST_DANGER, '0 is safe ground');

function LandForm(props: { hex: Hex; land: Land }): JSX.Element {
  const gm = useGm();
  const world = (): World => gm.record().world;
  function edit(change: (land: Land) => Land): void {
    const hexes = [props.hex];
    gm.editWorld(
      'Edit hex',
      editLands((lands) => changeLands(lands, hexes, change)),
    );
  }
  function tablesUsed(): string {
    const [{ tables }, { land }] = [gm.record().world, props];
    const own = tableFor(tables, land);
    const onPaths = PATH_KINDS.filter((path) => gm.ruleSet.drawsByPath && land.paths[path]).flatMap(
      (path) => {
        const table = tableFor(tables, land, path);
        return table && table !== own ? `; on its ${path}, on ${table.name}` : [];
      },
    );
    return `${own ? `Encounters here are rolled on ${own.name}` : 'No table fits this hex'}${onPaths.join('')}.`;
  }
  function changed(land: Land, { terrain, ...changes }: Values): Land {
    return { ...(terrain ? painted(land, paintChosen(world(), terrain)) : land), ...changes };
  }
  const ownTerrain = (): string | undefined => world().terrains.find(({ id }) => id === props.land.own)?.id;
  const basics = (): Field[] => [
    { id: 'name', label: 'Hex’s name', type: 'text', initial: '' },
    {
      id: 'terrain',
      label: 'Terrain',
      type: 'select',
      initial: '',
      options: [
        ...(props.land.unpainted ? [{ value: '', label: 'Unpainted' }] : []),
        ...paintOptions(world()),
      ],
    },
    DANGER,
    {
      id: 'table',
      label: 'Table',
      type: 'select',
      initial: '',
      options: [{ value: '', label: 'As usual' }, ...byName(gm.record().world.tables)],
    },
  ];
  return (
    <>
      <KeyEditor hex={props.hex} land={props.land} />
      <Fields
        class="grid"
        fields={basics()}
        values={{
          name: props.land.name ?? '',
          terrain: props.land.unpainted ? '' : (ownTerrain() ?? props.land.terrain),
          danger: props.land.danger,
          table: props.land.table ?? '',
        }}
        onChange={(changes) => edit((land) => changed(land, changes))}
      />
      <Show when={world().regions.length > 0}>
        <FieldControl
          field={select('region', 'Region', [{ value: '', label: 'None' }, ...byName(world().regions)], '')}
          value={regionAt(world(), props.hex)?.id ?? ''}
          onChange={(chosen) =>
            edit((land) =>
              inRegion(
                land,
                world().regions.find(({ id }) => id === chosen),
              ),
            )
          }
        />
      </Show>
      <Show when={!props.land.unpainted}>
        <p class="muted">{tablesUsed()}</p>
      </Show>
      <Fields
        class="grid"
        fields={gm.ruleSet.hexDetails}
        values={fillIn(gm.ruleSet.hexDetails, props.land.details)}
        onChange={(changes) => edit((land) => ({ ...land, details: { ...land.details, ...changes } }))}
      />
    </>
  );
}

/** Each hex gets a form of its own, so that what is typed for one cannot land on another. */
export function LandEditor(props: { hex: Hex; land: Land }): JSX.Element {
  return (
    <Show when={hexToKey(props.hex)} keyed>
      {(key) => <LandForm hex={keyToHex(key)} land={props.land} />}
    </Show>
  );
}
