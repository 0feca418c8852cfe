import { createMemo, createSignal, type JSX, Show } from 'solid-js';
import { draftedSteps, draftOrders } from '../../campaign/play';
import { phaseOf } from '../../campaign/progress';
import { editLand } from '../../campaign/upkeep';
import { type Field, fillIn, LONGEST_TEXT } from '../../engine/fields';
import type { Fact } from '../../engine/requests';
import { gridOf } from '../../engine/rule-set';
import { subHexOf } from '../../engine/whereabouts';
import { directionName, type Hex, hexToKey, sameHex } from '../../hex/hex';
import { addSightings, learntOf } from '../../world/chart';
import type { Land } from '../../world/land';
import { tableFor } from '../../world/tables';
import { HexCard } from '../map/HexCard';
import { MapCanvas } from '../map/MapCanvas';
import { destinationMarkers, type Marker, type Picture, spotOf, stepsToSpots } from '../map/picture';
import { DialogButton } from '../parts/Dialog';
import { FieldControl, Fields } from '../parts/FieldControl';
import { Glyph } from '../parts/Glyph';
import { Pencil } from '../parts/icons';
import { useGm } from './gm';

const DANGER: Field = {
  id: 'danger',
  label: 'Danger',
  hint: '0 is safe ground: no encounters.',
  type: 'number',
  initial: 1,
  min: 0,
  max: 5,
};

function LandEditor(props: { hex: Hex; land: Land }): JSX.Element {
  const gm = useGm();
  const notes = createMemo(() => props.land.notes);
  return (
    <>
      <FieldControl
        field={DANGER}
        value={props.land.danger}
        onChange={(danger) => gm.play(editLand(props.hex, { danger: Number(danger) }))}
      />
      <Fields
        class="grid"
        fields={gm.ruleSet.hexDetails}
        values={fillIn(gm.ruleSet.hexDetails, props.land.details)}
        onChange={(details) => gm.play(editLand(props.hex, { details }))}
      />
      <label>
        Your notes
        <textarea
          rows={4}
          maxLength={LONGEST_TEXT}
          value={notes()}
          onChange={(event) => gm.play(editLand(props.hex, { notes: event.currentTarget.value }))}
        />
      </label>
    </>
  );
}

export function GmMap(): JSX.Element {
  const gm = useGm();
  const [selected, setSelected] = createSignal<Hex>();
  const chart = createMemo(() =>
    addSightings(gm.record().chart, gm.record().world.lands, gm.turn().sightings),
  );
  const landAt = (hex: Hex): Land | undefined => gm.record().world.lands[hexToKey(hex)];
  const givingOrders = (): boolean => phaseOf(gm.game().run) === 'orders';

  const picture = createMemo((): Picture => {
    const {
      orders: { course, values },
      world,
    } = gm.record();
    const grid = gridOf(gm.ruleSet, values);
    const thought = subHexOf(gm.turn(), 'believed');
    const [position, believed] = [spotOf(subHexOf(gm.turn()), grid), spotOf(thought, grid)];
    const markers: Marker[] = sameHex(position, believed)
      ? [{ hex: position, kind: 'party' }]
      : [
          { hex: believed, kind: 'believed', label: 'They think' },
          { hex: position, kind: 'party', label: 'Really here' },
        ];
    const steps = givingOrders() ? draftedSteps(gm.game()) : [];
    const known = chart();
    return {
      grid,
      subHexes: gm.ruleSet.subHexes,
      focus: position,
      markers: [...destinationMarkers(course, believed), ...markers],
      route: stepsToSpots(thought, 'heading' in course ? steps.slice(0, grid) : steps, grid),
      tileAt(hex) {
        const [land, learnt] = [world.lands[hexToKey(hex)], learntOf(known, hex)];
        const sites =
          land?.sites.map((site) => ({ ...site, hidden: site.hidden && !learnt?.explored })) ?? [];
        return (
          land && {
            ...land,
            sites,
            veiled: !learnt,
            explored: learnt?.explored,
            strange: Object.values(land.details).includes(true),
          }
        );
      },
    };
  });

  function factsOf(hex: Hex): Fact[] {
    const [land, learnt] = [landAt(hex), learntOf(chart(), hex)];
    if (!land) return [];
    const steps = learnt
      ? ['seen', ...(['visited', 'explored', 'mapped'] as const).filter((step) => learnt[step])]
      : ['not seen it'];
    return [
      ...gm.ruleSet.describeLand(land, gm.turn()),
      { label: 'Encounters', value: tableFor(gm.record().world.tables, land)?.name ?? 'No table' },
      ...(land.downstream === undefined
        ? []
        : [{ label: 'River', value: `Flows ${directionName(land.downstream)}` }]),
      {
        label: 'The party has',
        value:
          steps.join(', ') +
          (land.sites.some(({ hidden }) => hidden) && !learnt?.explored ? '; the site is hidden' : ''),
      },
    ];
  }

  function travelTo(destination: Hex): void {
    gm.play(draftOrders({ course: { destination } }));
    setSelected();
  }

  return (
    <MapCanvas picture={picture()} selected={selected()} onSelect={setSelected}>
      <Show when={selected()}>
        {(hex) => (
          <HexCard
            hex={hex()}
            party={gm.turn().journey.position}
            land={landAt(hex())}
            facts={factsOf(hex())}
            onClose={() => setSelected()}
          >
            <Show when={landAt(hex())?.notes}>{(notes) => <p class="gm-notes">{notes()}</p>}</Show>
            <div class="row">
              <Show
                when={
                  givingOrders() &&
                  gm.ruleSet.moves(gm.record().orders.values) &&
                  !sameHex(hex(), spotOf(subHexOf(gm.turn(), 'believed'), picture().grid))
                }
              >
                <button class="primary" onClick={() => travelTo(hex())}>
                  <Glyph name="flying-flag" /> Travel here
                </button>
              </Show>
              <Show when={landAt(hex())}>
                {(land) => (
                  <DialogButton
                    label={
                      <>
                        <Pencil /> Edit hex
                      </>
                    }
                    title="This hex"
                  >
                    {() => <LandEditor hex={hex()} land={land()} />}
                  </DialogButton>
                )}
              </Show>
            </div>
          </HexCard>
        )}
      </Show>
    </MapCanvas>
  );
}
