import { equalityDeep } from 'lib0/function';
import { type Accessor, createMemo } from 'solid-js';
import { draftedSteps, ordersAhead } from '../../campaign/moves/play';
import { phaseOf } from '../../campaign/progress';
import { trailOf } from '../../campaign/record/archive';
import { gridOf, partWayOf } from '../../engine/contract/rule-set';
import { subHexOf } from '../../engine/travel/whereabouts';
import { bearing, type Hex, hexToKey, sameHex, shift } from '../../hex/hex';
import { hexToLabel } from '../../hex/numbering';
import { type Chart, learntOf, unrevealed } from '../../world/chart';
import type { World } from '../../world/world';
import { namedIn } from '../map/named-hexes';
import { ownLooks } from '../map/own-looks';
import {
  destinationMarkers,
  type Landscape,
  type Marker,
  type Picture,
  pinMarkers,
  routeAhead,
  spotOf,
  stepsToSpots,
} from '../map/picture';
import { regionsOn } from '../map/region-marks';
import { rivalMarkers } from '../rivals/rival-markers';
import type { Unit } from '../../hex/scale';
import type { Gm } from './gm';

export function hexLabel(gm: Gm, hex: Hex): string {
  return hexToLabel(gm.record().world.numbering, hex);
}

/** A dialog's title. */
export function hexTitle(gm: Gm, hex: Hex): string {
  const { numbering } = gm.record().world;
  if (!numbering.gridMiles) return `Hex ${hexLabel(gm, hex)}`;
  const { position } = gm.turn().journey;
  return sameHex(hex, position)
    ? 'Where the party stands'
    : `${bearing(position, hex, gm.legend())} of the party`;
}

function landscapeOf(
  gm: Gm,
  world: World,
  chart: Chart,
  veils: boolean,
  trail: Hex[],
  unit?: Unit,
): Landscape {
  const [numbering, image] = [world.numbering, world.images.gm];
  const looks = ownLooks(world.terrains);
  return {
    ...regionsOn(world),
    named: namedIn(world.lands),
    trail,
    image,
    subHexes: gm.ruleSet.subHexes,
    pointy: numbering.pointy,
    gridMiles: numbering.gridMiles,
    unit,
    backdrop: gm.backdrop,
    labelOf: (hex) => hexToLabel(numbering, hex),
    mapHexAt(hex) {
      const land = world.lands[hexToKey(hex)];
      if (!land) return undefined;
      const [{ terrain, paths, patches, danger, name, unpainted, sites, details }, learnt] = [
        land,
        learntOf(chart, hex),
      ];
      const hidden = unrevealed(land, learnt);
      return {
        terrain,
        look: looks.get(land.own),
        paths,
        patches,
        danger,
        name,
        unpainted,
        explored: learnt?.explored,
        sites: sites.map((site) => (hidden.includes(site) ? site : { ...site, tier: 'landmark' })),
        veiled: !learnt && (veils || !!image),
        strange: Object.values(details).includes(true),
      };
    },
  };
}

/** Everything: the whole world, where the party is and has been, and where it thinks it is. */
export function createGmPicture(
  gm: Gm,
  zoomedFor?: Accessor<number>,
  veiling: Accessor<boolean> = () => true,
): Accessor<Picture> {
  // Each is a memo of its own, so that a move which changes none of them paints no land.
  const grid = createMemo(() => gridOf(gm.ruleSet, gm.record().party.orders.values));
  const world = createMemo(() => gm.record().world);
  const archives = createMemo(() => gm.record().history.archives);
  const mapSince = createMemo(() => gm.record().history.mapSince);
  const veils = createMemo(veiling);
  const partWay = createMemo(() => partWayOf(gm.ruleSet, gm.turn().journey, world().numbering));
  const archivedTrail = createMemo(() =>
    archives()
      .flatMap(({ truth }) => trailOf(truth))
      .map((stand) => spotOf(stand, grid())),
  );
  const recentTrail = createMemo(
    () =>
      [
        ...[...gm.record().history.finished, gm.record().turn].map(({ start }) => start),
        gm.turn().journey,
      ].map((journey) =>
        shift(spotOf(subHexOf({ journey }), grid()), partWayOf(gm.ruleSet, journey, world().numbering)),
      ),
    [],
    { equals: equalityDeep },
  );
  const unit = createMemo(() => gm.legend().unit);
  const landscape = createMemo(() =>
    landscapeOf(
      gm,
      world(),
      gm.chart(),
      veils(),
      archivedTrail().concat(recentTrail()).slice(mapSince()),
      unit(),
    ),
  );
  const picture = createMemo((): Picture => {
    const { course } = ordersAhead(gm.game());
    const thought = subHexOf(gm.turn(), 'believed');
    const position = shift(spotOf(subHexOf(gm.turn()), grid()), partWay());
    const believed = shift(spotOf(thought, grid()), partWay());
    const markers: Marker[] = sameHex(position, believed)
      ? [{ hex: position, kind: 'party' }]
      : [
          { hex: believed, kind: 'believed', label: 'They think' },
          { hex: position, kind: 'party', label: 'Really here' },
        ];
    const planned = routeAhead(course, believed);
    const steps = planned.length === 0 && phaseOf(gm.game().run) === 'orders' ? draftedSteps(gm.game()) : [];
    return {
      landscape: landscape(),
      grid: zoomedFor?.() ?? grid(),
      focus: position,
      markers: [
        ...pinMarkers(gm.notebook.notes()),
        ...rivalMarkers(world().rivals, gm.turn().journey),
        ...destinationMarkers(course, believed),
        ...markers,
      ],
      route:
        planned.length > 0
          ? planned
          : stepsToSpots(thought, 'heading' in course ? steps.slice(0, grid()) : steps, grid()).with(
              0,
              believed,
            ),
    };
  });
  return picture;
}
