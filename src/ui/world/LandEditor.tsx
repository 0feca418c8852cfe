import { For, type JSX, Show } from 'solid-js';
import { editLands } from '../../campaign/moves/mapmaking';
import { type Field, fillIn, toggle, whole } from '../../engine/contract/fields';
import { capitalised } from '../../engine/text/words';
import { type Hex, hexToKey, keyToHex } from '../../hex/hex';
import { changeLands, painted } from '../../world/editing';
import {
  type Land,
  PATH_KINDS,
  type Site,
  SITE_KINDS,
  type Terrain,
  terrainName,
  TERRAINS,
} from '../../world/land';
import { MOST_DANGER, tableFor } from '../../world/tables';
import { useGm } from '../gm/gm';
import { Fields } from '../controls/FieldControl';
import { Plus } from '../controls/icons';
import { TextArea } from '../controls/Inputs';
import { NameInput } from '../controls/NameInput';
import { liveRandom } from '../../campaign/random';

export const TERRAIN_OPTIONS = TERRAINS.map((value) => ({ value, label: capitalised(terrainName(value)) }));
export const DANGER = whole('danger', 'Danger', 1, 0, MOST_DANGER, '0 is safe ground');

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

function SiteForm(props: { site: Site; onChange: (changes: Partial<Site> | null) => void }): JSX.Element {
  return (
    <section class="card stack">
      <NameInput label="Site’s name" value={props.site.name} onChange={(name) => props.onChange({ name })} />
      <Fields
        class="grid"
        fields={SITE_FIELDS}
        values={{ kind: props.site.kind, hidden: props.site.hidden }}
        onChange={(changes) => props.onChange(changes)}
      />
      <TextArea
        label="What the players see"
        value={props.site.description}
        onChange={(description) => props.onChange({ description })}
      />
      <button class="quiet" onClick={() => props.onChange(null)}>
        Remove this site
      </button>
    </section>
  );
}

function LandForm(props: { hex: Hex; land: Land }): JSX.Element {
  const gm = useGm();
  function edit(change: (land: Land) => Land): void {
    const hexes = [props.hex];
    gm.editWorld(
      'Edit hex',
      editLands((lands) => changeLands(lands, hexes, change)),
    );
  }
  const editSite = (id: string, changes: Partial<Site> | null): void =>
    edit((land) => ({
      ...land,
      sites: land.sites.flatMap((site) => (site.id !== id ? site : changes ? { ...site, ...changes } : [])),
    }));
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
        { value: '', label: 'By terrain and Danger' },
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
      <Show when={!props.land.unpainted}>
        <p class="muted">{tablesUsed()}</p>
      </Show>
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
      <For each={props.land.sites.map(({ id }) => id)}>
        {(id) => (
          <Show when={props.land.sites.find((site) => site.id === id)}>
            {(site) => <SiteForm site={site()} onChange={(changes) => editSite(id, changes)} />}
          </Show>
        )}
      </For>
      {/* Hidden at first, so that nothing half-typed reaches the phones. */}
      <button
        onClick={() =>
          edit((land) => ({
            ...land,
            sites: [
              ...land.sites,
              {
                id: liveRandom.newId(),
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

/** Each hex gets a form of its own, so that what is typed for one cannot land on another. */
export function LandEditor(props: { hex: Hex; land: Land }): JSX.Element {
  return (
    <Show when={hexToKey(props.hex)} keyed>
      {(key) => <LandForm hex={keyToHex(key)} land={props.land} />}
    </Show>
  );
}
