import { createSignal, Index, type JSX, Show } from 'solid-js';
import { paintHexes } from '../../campaign/moves/mapmaking';
import { toggle } from '../../engine/contract/fields';
import { bearing, type Hex, sameHex } from '../../hex/hex';
import type { Paint } from '../../world/regions';
import { FieldControl } from '../controls/FieldControl';
import { TERRAIN_LOOKS } from '../map/palette';
import { TerrainGlyph } from '../map/TerrainGlyph';
import { paintChosen, paintOptions } from '../world/paints';
import { useGm } from './gm';
import { hexLabel } from './gm-picture';

function glyphOf(paint: Paint): string {
  return typeof paint === 'string' ? TERRAIN_LOOKS[paint][0] : paint.glyph;
}

/** Asks for the terrain of the first of these hexes, or of them all. */
export function TerrainChoice(props: {
  hexes: Hex[];
  onChoose: (hexes: Hex[], paint: Paint) => void;
}): JSX.Element {
  const gm = useGm();
  const [all, setAll] = createSignal(false);
  const hex = (): Hex => props.hexes[0] ?? gm.turn().journey.position;
  const where = (): string =>
    sameHex(hex(), gm.turn().journey.position)
      ? 'Where the party stands'
      : bearing(gm.turn().journey.position, hex(), gm.legend());
  function answer(paint: Paint): void {
    props.onChoose(all() ? props.hexes : [hex()], paint);
    setAll(false);
  }
  return (
    <>
      <header>
        <span class="eyebrow">{where()}</span>
        <h2>
          What is{' '}
          {gm.record().world.numbering.gridMiles ? 'the land in the ring' : `hex ${hexLabel(gm, hex())}`}?
        </h2>
      </header>
      <Show when={props.hexes.length > 1}>
        <FieldControl
          field={toggle('all', `The same for all ${props.hexes.length} in sight`, false)}
          value={all()}
          onChange={(on) => setAll(on === true)}
        />
      </Show>
      <div class="grid">
        <Index each={paintOptions(gm.record().world)}>
          {(option) => {
            const paint = (): Paint => paintChosen(gm.record().world, option().value);
            return (
              <button onClick={() => answer(paint())}>
                <TerrainGlyph name={glyphOf(paint())} /> {option().label}
              </button>
            );
          }}
        </Index>
      </div>
    </>
  );
}

/** The party has come within sight of a hex that nobody has painted. */
export function TerrainPrompt(props: { hexes: Hex[] }): JSX.Element {
  const gm = useGm();
  return (
    <div class="panel-body">
      <TerrainChoice
        hexes={props.hexes}
        onChoose={(hexes, paint) => gm.editWorld('Terrain', paintHexes(hexes, paint))}
      />
    </div>
  );
}
