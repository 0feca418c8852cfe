import { type Accessor, createMemo } from 'solid-js';
import { draftedSteps, ordersAhead } from '../../campaign/play';
import { phaseOf } from '../../campaign/progress';
import { gridOf } from '../../engine/rule-set';
import { subHexOf } from '../../engine/whereabouts';
import { type Hex, hexToKey, sameHex } from '../../hex/hex';
import { hexToLabel } from '../../hex/numbering';
import { CENTRE } from '../../hex/sub-hex';
import { learntOf } from '../../world/chart';
import { numberingOf } from '../../world/world';
import {
  destinationMarkers,
  type Marker,
  type Picture,
  pinMarkers,
  routeAhead,
  spotOf,
  stepsToSpots,
} from '../map/picture';
import type { Gm } from './gm';

export function hexLabel(gm: Gm, hex: Hex): string {
  return hexToLabel(numberingOf(gm.record().world), hex);
}

/** Everything: the whole world, where the party is and has been, and where it thinks it is. */
export function createGmPicture(
  gm: Gm,
  zoomedFor?: Accessor<number>,
  veiling: Accessor<boolean> = () => true,
): Accessor<Picture> {
  const picture = createMemo((): Picture => {
    const {
      orders: { course, values },
      world,
      finished,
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
    const planned = routeAhead(ordersAhead(gm.game()).course, believed);
    const steps = planned.length === 0 && phaseOf(gm.game().run) === 'orders' ? draftedSteps(gm.game()) : [];
    const [chart, veil] = [gm.chart(), veiling()];
    return {
      grid: zoomedFor?.() ?? grid,
      subHexes: gm.ruleSet.subHexes,
      pointy: numberingOf(world).pointy,
      focus: position,
      image: world.images?.gm,
      backdrop: gm.backdrop,
      markers: [...pinMarkers(gm.notebook.notes()), ...destinationMarkers(course, believed), ...markers],
      route:
        planned.length > 0
          ? planned
          : stepsToSpots(thought, 'heading' in course ? steps.slice(0, grid) : steps, grid),
      trail: [
        ...[...finished, gm.record().turn].map(({ start }) =>
          spotOf({ hex: start.position, within: start.within ?? CENTRE }, grid),
        ),
        position,
      ],
      labelOf: (hex) => hexToLabel(numberingOf(world), hex),
      tileAt(hex) {
        const [land, learnt] = [world.lands[hexToKey(hex)], learntOf(chart, hex)];
        const sites =
          land?.sites.map((site) => ({ ...site, hidden: site.hidden && !learnt?.explored })) ?? [];
        return (
          land && {
            ...land,
            sites,
            veiled: !learnt && (veil || !!world.images?.gm),
            explored: learnt?.explored,
            strange: Object.values(land.details).includes(true),
          }
        );
      },
    };
  });
  return picture;
}
