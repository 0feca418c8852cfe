import { Index, type JSX } from 'solid-js';
import { editLands } from '../../campaign/moves/mapmaking';
import { type Field, fillIn, toggle, whole } from '../../engine/fields';
import { capitalised } from '../../engine/words';
import type { Hex } from '../../hex/hex';
import { changeLands, painted } from '../../world/editing';
import { type Land, type Site, SITE_KINDS, type Terrain, terrainName, TERRAINS } from '../../world/land';
import { useGm } from '../gm/gm';
import { Fields } from '../parts/FieldControl';
import { Plus } from '../parts/icons';
import { TextArea } from '../parts/Inputs';
import { NameInput } from '../parts/NameInput';
import { liveLuck } from '../../campaign/luck';

export const TERRAIN_OPTIONS = TERRAINS.map((value) => ({ value, label: capitalised(terrainName(value)) }));
export const DANGER = whole('danger', 'Danger', 1, 0, 5, '0 is safe ground');

const SITE_FIELDS: Field[] = [
  {
    id: 'kind',
    label: 'Kind',
    type: 'select',
    initial: 'ruin',
    options: SITE_KINDS.map((value) => ({ value, label: capitalised(value) })),
  },
  toggle('hidden', 'Hidden until explored', true),
];

export function LandEditor(props: { hex: Hex; land: Land }): JSX.Element {
  const gm = useGm();
  function edit(change: (land: Land) => Land): void {
    const hexes = [props.hex];
    gm.editWorld(
      'Edit hex',
      editLands((lands) => changeLands(lands, hexes, change)),
    );
  }
  const editSite = (index: number, changes: Partial<Site> | null): void =>
    edit((land) => ({
      ...land,
      sites: land.sites.flatMap((site, at) => (at !== index ? site : changes ? { ...site, ...changes } : [])),
    }));
  const basics = (): Field[] => [
    { id: 'name', label: 'Name', type: 'text', initial: '' },
    {
      id: 'terrain',
      label: 'Terrain',
      type: 'select',
      initial: '',
      options: [...(props.land.unpainted ? [{ value: '', label: 'Unpainted' }] : []), ...TERRAIN_OPTIONS],
    },
    DANGER,
    {
      id: 'table',
      label: 'Table',
      type: 'select',
      initial: '',
      options: [
        { value: '', label: 'As for its terrain' },
        ...gm.record().world.tables.map(({ id, name }) => ({ value: id, label: name })),
      ],
    },
  ];
  return (
    <>
      <Fields
        class="grid"
        fields={basics()}
        values={{
          name: props.land.name ?? '',
          terrain: props.land.unpainted ? '' : props.land.terrain,
          danger: props.land.danger,
          table: props.land.table ?? '',
        }}
        onChange={({ terrain, ...changes }) =>
          edit((land) => ({ ...(terrain ? painted(land, terrain as Terrain) : land), ...changes }))
        }
      />
      <Fields
        class="grid"
        fields={gm.ruleSet.hexDetails}
        values={fillIn(gm.ruleSet.hexDetails, props.land.details)}
        onChange={(changes) => edit((land) => ({ ...land, details: { ...land.details, ...changes } }))}
      />
      <TextArea
        label="Your notes"
        value={props.land.notes}
        onChange={(notes) => edit((land) => ({ ...land, notes }))}
      />
      <Index each={props.land.sites}>
        {(site, index) => (
          <section class="card stack">
            <NameInput
              label="Site’s name"
              value={site().name}
              onChange={(name) => editSite(index, { name })}
            />
            <Fields
              class="grid"
              fields={SITE_FIELDS}
              values={{ kind: site().kind, hidden: site().hidden }}
              onChange={(changes) => editSite(index, changes)}
            />
            <TextArea
              label="What the players see"
              value={site().description}
              onChange={(description) => editSite(index, { description })}
            />
            <button class="quiet" onClick={() => editSite(index, null)}>
              Remove this site
            </button>
          </section>
        )}
      </Index>
      {/* Hidden at first, so that nothing half-typed reaches the phones. */}
      <button
        onClick={() =>
          edit((land) => ({
            ...land,
            sites: [
              ...land.sites,
              {
                id: liveLuck.newId(),
                name: `Site ${land.sites.length + 1}`,
                kind: 'ruin',
                hidden: true,
                description: '',
              },
            ],
          }))
        }
      >
        <Plus /> Add a site
      </button>
    </>
  );
}
