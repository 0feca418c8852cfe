import { createMemo, createSignal, For, type JSX, Show } from 'solid-js';
import { editLands, revealAs } from '../../campaign/moves/mapmaking';
import { type Field, fillIn } from '../../engine/contract/fields';
import { type Hex, hexToKey } from '../../hex/hex';
import { grow } from '../../world/editing';
import type { Values } from '../../world/land';
import type { Paint } from '../../world/regions';
import { Dialog, DialogButton } from '../controls/Dialog';
import { Fields } from '../controls/FieldControl';
import { useGm } from '../gm/gm';
import { createGmPicture, hexTitle } from '../gm/gm-picture';
import { TerrainChoice } from '../gm/TerrainPrompt';
import { Notes } from '../journal/Notes';
import { MapCanvas } from '../map/MapCanvas';
import { EarlierMaps } from './EarlierMaps';
import { Images } from './images/Images';
import { LandEditor } from './LandEditor';
import { MapExports } from './MapExports';
import { NumberingForm } from './Numbering';
import { TerrainButtons } from './OwnTerrains';
import { RegionButtons } from './Regions';
import { undoableNotebook } from './rumours';
import { type Tool, TOOLS } from './tools';

export function MapEditor(props: { header: JSX.Element }): JSX.Element {
  const gm = useGm();
  const [tool, setTool] = createSignal(TOOLS.details as Tool);
  const [given, setGiven] = createSignal<Values>({});
  const [selected, setSelected] = createSignal<Hex>();
  const [opened, setOpened] = createSignal<Hex>();
  const grid = (): number => (tool().fine ? gm.ruleSet.subHexes : 1);
  const picture = createGmPicture(gm, grid, () => !!tool().veils);
  // A brush works on whole hexes, so it shows them even on a map that has none.
  const landscape = createMemo(() => picture().landscape);
  const withHexes = createMemo(() => ({ ...landscape(), gridMiles: null }));
  const fields = (): Field[] => [...(tool().palette?.(gm.record().world) ?? []), ...tool().fields];
  const values = (): Values => fillIn(fields(), given());
  const give = (changes: Values): void => void setGiven((before) => ({ ...before, ...changes }));

  const [asked, setAsked] = createSignal<Hex[]>([]);
  const isUnpainted = (hex: Hex): boolean => !!gm.record().world.lands[hexToKey(hex)]?.unpainted;
  const revealing = (): Hex[] => asked().filter(isUnpainted);

  function use(cells: Hex[]): void {
    const { label, move, shows } = tool();
    if (!move) return void setOpened(cells[0]);
    const shown = shows?.(cells, values()) ?? [];
    if (shown.length === 0 || !shown.every(isUnpainted)) gm.editWorld(label, move(cells, values(), grid()));
    setAsked(shown.filter(isUnpainted));
  }

  function paintAndReveal(hexes: Hex[], paint: Paint): void {
    setAsked(revealing().slice(hexes.length));
    gm.editWorld('Reveal', revealAs(hexes, paint));
  }

  return (
    <div class="journey">
      <MapCanvas
        picture={tool().move && landscape().gridMiles ? { ...picture(), landscape: withHexes() } : picture()}
        selected={revealing()[0] ?? selected()}
        onSelect={setSelected}
        drawing={!!tool().move}
        onUse={use}
      />
      <section class="day" aria-label="Map tools">
        <header>{props.header}</header>
        {/* No dialog: the GM must see the hex, and the tap that chose it would land on a terrain. */}
        <Show when={revealing().length > 0}>
          <div class="panel-body">
            <TerrainChoice hexes={revealing()} onChoose={paintAndReveal} />
            <button class="quiet" onClick={() => setAsked([])}>
              Leave {revealing().length > 1 ? 'them' : 'it'} unknown
            </button>
          </div>
        </Show>
        <Show when={revealing().length === 0}>
          <div class="panel-body">
            <div class="row" role="group" aria-label="Tool">
              <For each={Object.values(TOOLS).filter(({ fine }) => !fine || gm.ruleSet.subHexes > 1)}>
                {(each) => (
                  <button class="tool" aria-pressed={tool() === each} onClick={() => setTool(each)}>
                    {each.label}
                  </button>
                )}
              </For>
            </div>
            <Show when={tool() === TOOLS.region && !values().region}>
              <p>No regions yet. Tap New region, and then paint it on the map.</p>
            </Show>
            <Show when={(tool() !== TOOLS.region || values().region) && tool()} keyed>
              {(_tool) => <Fields fields={fields()} values={values()} onChange={give} />}
            </Show>
            <Show when={tool() === TOOLS.terrain}>
              <TerrainButtons chosen={values().terrain} onChoose={(terrain) => give({ terrain })} />
            </Show>
            <Show when={tool() === TOOLS.region}>
              <RegionButtons
                chosen={values().region}
                onChoose={(region) => give({ region, rubbing: 'paints' })}
              />
            </Show>
            <p class="muted">
              <Show when={tool() !== TOOLS.region || values().region}>{tool().hint} </Show>
              <Show when={tool().move}>Two fingers, or the right mouse button, move the map.</Show>
            </p>
            <div class="row whole-map">
              <button onClick={() => gm.editWorld('Grow', editLands(grow))}>Grow the map</button>
              <DialogButton label="Map image" title="Map images" wide>
                {(close) => <Images onDone={close} />}
              </DialogButton>
              <DialogButton label="Numbering" title="Hex numbers">
                {() => <NumberingForm />}
              </DialogButton>
              <DialogButton label="Export" title="Export the map">
                {() => <MapExports picture={picture()} />}
              </DialogButton>
              <EarlierMaps />
            </div>
          </div>
        </Show>
      </section>
      <Show when={opened()}>
        {(hex) => (
          <Dialog title={hexTitle(gm, hex())} onClose={() => setOpened()}>
            <Show
              when={gm.record().world.lands[hexToKey(hex())]}
              fallback={<p class="muted">Blank paper. Paint it to make it a hex.</p>}
            >
              {(land) => <LandEditor hex={hex()} land={land()} />}
            </Show>
            <Notes notebook={undoableNotebook(gm)} on={{ hex: hex() }} label="Pin a rumour for the players" />
          </Dialog>
        )}
      </Show>
    </div>
  );
}
