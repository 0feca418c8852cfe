import { createEffect, createSignal, type JSX, on, Show } from 'solid-js';
import type { Fact } from '../../engine/runner/requests';
import type { RuleSet } from '../../engine/contract/rule-set';
import { cellName, type Hex, sameHex } from '../../hex/hex';
import type { KnownHex } from '../../world/chart';
import { HexCard } from '../map/HexCard';
import { MapCanvas } from '../map/MapCanvas';
import { Glyph } from '../controls/Glyph';
import { Route } from '../controls/icons';
import { KnownPlaces } from '../key/KnownPlaces';
import { Notes } from '../journal/Notes';
import { Hint } from '../controls/Hint';
import { PlannerPanel } from '../planner/PlannerPanel';
import { ordersToTravel } from '../planner/travelling';
import { useSeat } from './seat';
import type { SeatSession } from './session';
import { useProposing } from './Suggesting';
import { createPartyPicture } from './party-picture';

function factsOf({ hexDetails }: RuleSet, known: KnownHex | undefined): Fact[] {
  if (!known) return [];
  const lessons = (['visited', 'explored', 'mapped'] as const).filter((lesson) => known[lesson]);
  const features = hexDetails.filter(({ id }) => known.features?.includes(id)).map(({ label }) => label);
  return [
    { label: 'We have', value: ['seen', ...lessons].join(', ') },
    ...(known.features ? [{ label: 'Features', value: features.join(', ') || 'None' }] : []),
    ...(known.danger === undefined ? [] : [{ label: 'Danger', value: String(known.danger) }]),
  ];
}

export function PlayerMap(props: { session: SeatSession }): JSX.Element {
  const { view, ruleSet, notebook, planner, drawnAt, removed } = useSeat();
  const propose = useProposing();
  const [selected, setSelected] = createSignal<Hex>();
  // oxlint-disable-next-line solid/reactivity -- this is made anew for each session
  const picture = createPartyPicture(props.session, view, ruleSet);

  createEffect(on(planner.isOpen, () => setSelected()));

  function suggest(destination: Hex): void {
    propose({ orders: ordersToTravel(planner.adviser, { destination }) });
    setSelected();
  }

  return (
    <div class="journey" classList={{ alone: !planner.isOpen() }}>
      <MapCanvas {...planner.mapProps(picture())} selected={selected()} onSelect={setSelected}>
        <Show when={!planner.isOpen() && !selected()}>
          <KnownPlaces onPick={setSelected} />
          <Hint id="map">
            This is what the party knows. Tap a {cellName(view().table)}, even a blank one, to plan a route or
            pin a note.
          </Hint>
        </Show>
        <Show when={!planner.isOpen() && selected()}>
          {(hex) => (
            <HexCard
              hex={hex()}
              map={view().table}
              party={view().table.gridMiles ? picture().focus : view().standing.position}
              land={drawnAt(hex())}
              facts={factsOf(ruleSet, drawnAt(hex()))}
              onClose={() => setSelected()}
              actions={
                <Show
                  when={
                    view().today.phase === 'orders' && !removed() && !sameHex(hex(), view().standing.position)
                  }
                >
                  <button class="primary" onClick={() => planner.open({ destination: hex() })}>
                    <Route /> Plan a route
                  </button>
                  <button onClick={() => suggest(hex())}>
                    <Glyph name="flying-flag" /> Suggest going here
                  </button>
                </Show>
              }
            >
              <Notes notebook={notebook} on={{ hex: hex() }} label="Pin a note" />
            </HexCard>
          )}
        </Show>
      </MapCanvas>
      <Show when={planner.isOpen()}>
        <PlannerPanel
          pins={view().table.notes}
          planner={planner}
          action="Propose to the GM"
          onTake={propose}
        />
      </Show>
    </div>
  );
}
