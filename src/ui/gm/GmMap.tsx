import { createEffect, type JSX, on, onCleanup, Show } from 'solid-js';
import { MOVE_THE_PARTY, placeParty } from '../../campaign/moves/mapmaking';
import { draftOrders } from '../../campaign/moves/play';
import { phaseOf } from '../../campaign/progress';
import type { Fact } from '../../engine/runner/requests';
import { subHexOf } from '../../engine/travel/whereabouts';
import { cellName, directionName, type Hex, hexToKey, sameHex } from '../../hex/hex';
import { learntOf, unrevealed } from '../../world/chart';
import type { Land } from '../../world/land';
import { tableFor } from '../../world/tables';
import { HoldBack } from '../art/InkControls';
import { DialogButton } from '../controls/Dialog';
import { Glyph } from '../controls/Glyph';
import { Pencil, Route } from '../controls/icons';
import { Notes } from '../journal/Notes';
import { HexKey } from '../key/HexKey';
import { ListButton } from '../key/ListButton';
import { HexCard } from '../map/HexCard';
import { MapCanvas } from '../map/MapCanvas';
import { spotOf } from '../map/picture';
import { later } from '../shell/lazy-component';
import { undoableNotebook } from '../world/rumours';
import { useGm } from './gm';
import { createGmPicture, hexLabel, hexTitle } from './gm-picture';
import { RevealButton } from './scene/Leads';

const Gazetteer = later(() => import('../key/Gazetteer'), 'Gazetteer');
const LandEditor = later(() => import('../world/LandEditor'), 'LandEditor');

export function GmMap(): JSX.Element {
  const gm = useGm();
  const [selected, setSelected] = [gm.chosen, (hex?: Hex): void => gm.choose(hex)];
  const picture = createGmPicture(gm);
  const landAt = (hex: Hex): Land | undefined => gm.record().world.lands[hexToKey(hex)];
  const givingOrders = (): boolean => phaseOf(gm.game().run) === 'orders';

  function factsOf(hex: Hex): Fact[] {
    const [land, learnt] = [landAt(hex), learntOf(gm.chart(), hex)];
    if (!land || land.unpainted) return [];
    const lessons = learnt
      ? ['seen', ...(['visited', 'explored', 'mapped'] as const).filter((lesson) => learnt[lesson])]
      : ['not seen it'];
    return [
      ...gm.ruleSet.describeLand(land, gm.turn()),
      { label: 'Encounters', value: tableFor(gm.record().world.tables, land)?.name ?? 'No table' },
      ...(land.downstream === undefined
        ? []
        : [{ label: 'River', value: `Flows ${directionName(land.downstream, gm.turn())}` }]),
      { label: 'The party has', value: lessons.join(', ') },
    ];
  }

  createEffect(on(gm.planner.isOpen, (isOpen) => isOpen && setSelected()));
  onCleanup(() => setSelected());

  function travelTo(destination: Hex): void {
    gm.play(draftOrders({ course: { destination } }));
    setSelected();
  }

  return (
    <MapCanvas
      {...gm.planner.mapProps(picture())}
      selected={gm.game().unpainted[0] ?? selected()}
      onSelect={setSelected}
    >
      <Show when={!gm.planner.isOpen()}>
        <ListButton label="Gazetteer" title="Gazetteer" map={gm.legend()}>
          {(close) => (
            <Gazetteer
              onPick={(hex) => {
                close();
                setSelected({ ...hex });
              }}
              empty={
                <p>
                  Nothing is keyed yet. Tap the map and edit what is there, or open Key on the World page.
                </p>
              }
            />
          )}
        </ListButton>
      </Show>
      <Show when={!gm.planner.isOpen() && selected()}>
        {(hex) => (
          <HexCard
            hex={hex()}
            party={gm.record().world.numbering.gridMiles ? picture().focus : gm.turn().journey.position}
            land={landAt(hex())?.unpainted ? undefined : landAt(hex())}
            name={landAt(hex())?.name}
            label={hexLabel(gm, hex())}
            map={gm.legend()}
            written={
              <HexKey
                sites={landAt(hex())?.sites ?? []}
                unrevealed={unrevealed(landAt(hex()) ?? { sites: [] }, learntOf(gm.chart(), hex()))}
                actions={(site) => <RevealButton hex={hex()} site={site} />}
              />
            }
            facts={factsOf(hex())}
            onClose={() => setSelected()}
            actions={
              <Show
                when={
                  givingOrders() &&
                  gm.ruleSet.moves(gm.record().party.orders.values) &&
                  !sameHex(hex(), spotOf(subHexOf(gm.turn(), 'believed'), picture().grid))
                }
              >
                <button class="primary" onClick={() => gm.planner.open({ destination: hex() })}>
                  <Route /> Plan a route
                </button>
                <button onClick={() => travelTo(hex())}>
                  <Glyph name="flying-flag" /> Travel here
                </button>
              </Show>
            }
          >
            <div class="row">
              <Show
                when={
                  !gm.record().turn.frozen && landAt(hex()) && !sameHex(hex(), gm.turn().journey.position)
                }
              >
                <button onClick={() => gm.editWorld(MOVE_THE_PARTY, placeParty(hex()))}>
                  <Glyph name="camping-tent" /> Move the party here
                </button>
              </Show>
              <Show when={landAt(hex())}>
                {(land) => (
                  <DialogButton
                    label={
                      <>
                        <Pencil /> Edit {cellName(gm.record().world.numbering)}
                      </>
                    }
                    title={hexTitle(gm, hex())}
                  >
                    {() => <LandEditor hex={hex()} land={land()} />}
                  </DialogButton>
                )}
              </Show>
            </div>
            <Show when={landAt(hex())}>
              <HoldBack hex={hex()} />
            </Show>
            <Notes notebook={undoableNotebook(gm)} on={{ hex: hex() }} label="Pin a rumour" />
          </HexCard>
        )}
      </Show>
    </MapCanvas>
  );
}
