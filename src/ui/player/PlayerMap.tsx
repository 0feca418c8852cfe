import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import type { Fact } from '../../engine/requests';
import { gridOf } from '../../engine/rule-set';
import { type Hex, hexToKey, sameHex } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import { HexCard } from '../map/HexCard';
import { MapCanvas } from '../map/MapCanvas';
import { destinationMarkers, type Picture, spotOf, type Tile } from '../map/picture';
import { Glyph } from '../parts/Glyph';
import { useSeat } from './seat';

function factsOf(known: KnownHex | undefined): Fact[] {
  if (!known) return [];
  const steps = (['visited', 'explored', 'mapped'] as const).filter((step) => known[step]);
  return [
    { label: 'We have', value: ['seen', ...steps].join(', ') },
    ...(known.features ? [{ label: 'Features', value: known.features.join(', ') || 'None' }] : []),
    ...(known.danger === undefined ? [] : [{ label: 'Danger', value: String(known.danger) }]),
  ];
}

export function PlayerMap(): JSX.Element {
  const { view, player, ruleSet } = useSeat();
  const [selected, setSelected] = createSignal<Hex>();
  const picture = createMemo((): Picture => {
    const {
      map,
      standing: { position: hex, within },
      today: { orders },
    } = view();
    const grid = gridOf(ruleSet, orders.values);
    const focus = spotOf({ hex, within }, grid);
    const tileAt = (at: Hex): Tile | undefined => {
      const known = map[hexToKey(at)];
      return known && { ...known, strange: !!known.features?.length };
    };
    return {
      grid,
      subHexes: ruleSet.subHexes,
      focus,
      tileAt,
      route: [],
      markers: [...destinationMarkers(orders.course, focus), { hex: focus, kind: 'party' }],
    };
  });

  function suggest(destination: Hex): void {
    player.suggest(view().today.turn, { ...view().today.orders, course: { destination } });
    setSelected();
  }

  return (
    <MapCanvas picture={picture()} selected={selected()} onSelect={setSelected}>
      <Show when={selected()}>
        {(hex) => (
          <HexCard
            hex={hex()}
            party={view().standing.position}
            land={view().map[hexToKey(hex())]}
            facts={factsOf(view().map[hexToKey(hex())])}
            onClose={() => setSelected()}
          >
            <Show when={view().today.phase === 'orders' && !sameHex(hex(), view().standing.position)}>
              <button onClick={() => suggest(hex())}>
                <Glyph name="flying-flag" /> Suggest going here
              </button>
            </Show>
          </HexCard>
        )}
      </Show>
    </MapCanvas>
  );
}
