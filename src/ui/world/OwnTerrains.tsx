import { createSignal, createUniqueId, For, type JSX, Show } from 'solid-js';
import { addTerrain, editTerrain, removeTerrain } from '../../campaign/moves/regions';
import { select } from '../../engine/contract/fields';
import { terrainName, type Value } from '../../world/land';
import type { OwnTerrain } from '../../world/regions';
import { ConfirmButton, DialogButton } from '../controls/Dialog';
import { Fields } from '../controls/FieldControl';
import { TERRAIN_OPTIONS } from '../controls/options';
import { useGm } from '../gm/gm';
import { ColumnHints, OwnTerrainRow } from '../gm/settings/NumbersEditor';
import { ownLook } from '../map/own-looks';
import { TerrainGlyph } from '../map/TerrainGlyph';
import { AddingButton, NAME } from './AddingButton';
import './own-terrains.css';

type Details = Omit<OwnTerrain, 'id' | 'numbers'>;

const FIELDS = [
  NAME,
  select(
    'base',
    'Based on',
    TERRAIN_OPTIONS,
    'barrens',
    'It starts with this terrain’s numbers, which you can then change.',
  ),
];

const COLOURS = {
  '#8a8a8e': 'Ash',
  '#c8402e': 'Red',
  '#e08a2c': 'Orange',
  '#e3cf3f': 'Yellow',
  '#5aa845': 'Green',
  '#2fa79b': 'Teal',
  '#4f7fd9': 'Blue',
  '#9258c4': 'Violet',
};

export const TERRAIN_GLYPHS = {
  volcano: 'Volcano',
  fire: 'Fire',
  'earth-crack': 'Cracks',
  'stone-pile': 'Stones',
  peaks: 'Peaks',
  hills: 'Hills',
  'crystal-growth': 'Crystals',
  iceberg: 'Ice',
  'snowflake-1': 'Snow',
  fog: 'Fog',
  tornado: 'Storm',
  waves: 'Waves',
  oasis: 'Oasis',
  reed: 'Reeds',
  grass: 'Grass',
  'pine-tree': 'Pine',
  'willow-tree': 'Willow',
  'dead-wood': 'Dead tree',
  bamboo: 'Bamboo',
  'thorny-vine': 'Thorns',
  mushrooms: 'Fungus',
  'crossed-bones': 'Bones',
  tombstone: 'Graves',
  moon: 'Moon',
};

/** Each choice is shown as the map would show it. */
function Swatches(props: {
  label: string;
  part: 'colour' | 'glyph';
  choices: Record<string, string>;
  terrain: Details;
  onChange: (changes: Partial<Details>) => void;
}): JSX.Element {
  const name = createUniqueId();
  return (
    <fieldset class="swatches">
      <legend>{props.label}</legend>
      <For each={Object.keys(props.choices)}>
        {(value) => {
          const look = (): ReturnType<typeof ownLook> => ownLook({ ...props.terrain, [props.part]: value });
          return (
            <label style={{ '--by-day': look()[1], '--by-night': look()[2] }}>
              <input
                type="radio"
                name={name}
                checked={props.terrain[props.part] === value}
                onChange={() => props.onChange({ [props.part]: value })}
              />
              <TerrainGlyph name={look()[0]} />
              {props.choices[value]}
            </label>
          );
        }}
      </For>
    </fieldset>
  );
}

function TerrainFields(props: {
  terrain: Details;
  onChange: (changes: Partial<Details>) => void;
}): JSX.Element {
  return (
    <>
      <Fields fields={FIELDS} values={{ ...props.terrain }} onChange={props.onChange} />
      <Swatches
        label="Colour"
        part="colour"
        choices={COLOURS}
        terrain={props.terrain}
        onChange={props.onChange}
      />
      <label class="any-colour">
        Any other colour
        <input
          type="color"
          value={props.terrain.colour}
          onChange={({ currentTarget }) => props.onChange({ colour: currentTarget.value })}
        />
      </label>
      <Swatches
        label="Glyph"
        part="glyph"
        choices={TERRAIN_GLYPHS}
        terrain={props.terrain}
        onChange={props.onChange}
      />
    </>
  );
}

function NewTerrain(): JSX.Element {
  const gm = useGm();
  const [draft, setDraft] = createSignal<Details>({
    name: '',
    base: 'barrens',
    colour: '#8a8a8e',
    glyph: 'volcano',
  });
  return (
    <>
      <TerrainFields terrain={draft()} onChange={(changes) => setDraft({ ...draft(), ...changes })} />
      <button class="primary" onClick={() => gm.editWorld('New terrain', addTerrain(draft()))}>
        Add the terrain
      </button>
    </>
  );
}

export function TerrainButtons(props: {
  chosen: Value | undefined;
  onChoose: (id: string) => void;
}): JSX.Element {
  const gm = useGm();
  return (
    <div class="row">
      <AddingButton label="New terrain" list={gm.record().world.terrains} onAdded={props.onChoose}>
        {() => <NewTerrain />}
      </AddingButton>
      <Show when={gm.record().world.terrains.find(({ id }) => id === props.chosen)}>
        {(terrain) => (
          <DialogButton label="Edit the terrain" title={terrain().name}>
            {() => (
              <>
                <TerrainFields
                  terrain={terrain()}
                  onChange={(changes) => gm.editWorld('Edit terrain', editTerrain(terrain().id, changes))}
                />
                <OwnTerrainRow terrain={terrain()} label="Its numbers" />
                <ColumnHints table={gm.ruleSet.numbers.terrain} />
                <ConfirmButton
                  label="Remove the terrain"
                  title={`Remove ${terrain().name}?`}
                  text={`Its hexes become ${terrainName(terrain().base)}, on the phones too.`}
                  action="Remove it"
                  onConfirm={() => gm.editWorld('Remove terrain', removeTerrain(terrain().id))}
                />
              </>
            )}
          </DialogButton>
        )}
      </Show>
    </div>
  );
}
