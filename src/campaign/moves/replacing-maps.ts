import { equalityDeep } from 'lib0/function';
import { type Hex, hexToKey } from '../../hex/hex';
import { pointToHex } from '../../hex/layout';
import { type Numbering, showingHexes } from '../../hex/numbering';
import { CENTRE } from '../../hex/sub-hex';
import { ruleSetOf } from '../../rules';
import { BLANK_CHART } from '../../world/chart';
import { redrawTerrains } from '../../world/chart-archive';
import { extend, MOST_HEXES, regionOf, unpaintedLand, withoutLostTables } from '../../world/editing';
import { hexesCovered, hexesUnder, type MapImage, pixelToPoint } from '../../world/map-image';
import { following } from '../../world/measuring';
import { repainted } from '../../world/regions';
import { type Atlas, type Lands, type Whose, withNewSiteIds, type World } from '../../world/world';
import { turnsPlayed } from '../record/archiving';
import { freshInk } from '../record/ink';
import { amended, type GmRecord } from '../record/record';
import {
  keptMaps,
  type MapState,
  packMap,
  type ReplacedMap,
  unpackMap,
  withWhereabouts,
} from '../record/replaced-maps';
import { Refusal } from '../../engine/refusal';
import { isUntravelled, withLands, withPartyAt } from './mapmaking';
import type { Move } from './play';
import { changeSettings } from './settings';
import { keepingPlay, refuseUnderWay } from './under-way';

// Each of these first puts the map away as it is. `now` is the time, in milliseconds.

function putAway(record: GmRecord, id: string, cause: ReplacedMap['cause'], now: number): GmRecord {
  const others = keptMaps(record, now).filter((map) => map.id !== id);
  return amended(record, {
    history: { replacedMaps: [packMap(record, { id, cause, replacedAt: now }), ...others] },
  });
}

/** A map with no hexes brings the settings under which the rules travel it at its true scale. */
function suitingTheMap(move: Move): Move {
  return (game, random) => {
    const record = move(game, random);
    const { gridMiles } = record.world.numbering;
    if (!gridMiles) return record;
    const settings = ruleSetOf(record.rules).gridlessSettings(gridMiles);
    return changeSettings(settings)({ ...game, record }, random);
  };
}

function withMap(
  record: GmRecord,
  { lands, numbering, chart, ink, whereabouts, course, pins, rivals }: MapState,
  { images, mapSince }: Pick<ReplacedMap, 'images' | 'mapSince'>,
): GmRecord {
  const { world, party, history, turn } = record;
  // The GM's own terrains may have changed while it was put away.
  const current = { ...lands, ...repainted(lands, world.terrains) };
  return amended(record, {
    world: { lands: withoutLostTables(current, world.tables), numbering, images, rivals },
    party: { chart: redrawTerrains(chart, world.terrains), ink, orders: { ...party.orders, course } },
    history: {
      notes: [...history.notes.filter(({ hex }) => !hex), ...pins],
      mapSince,
      mapsLaid: history.mapsLaid + 1,
      previousTurn: null,
    },
    turn: {
      start: withWhereabouts(turn.start, whereabouts),
      // The morning's look at the party's hex, and the routes that phones proposed, were on the other map.
      lookups: {},
      suggestions: {},
      // So were the ways that a question offered.
      question: null,
      decisions: turn.decisions.filter(({ asking }) => !asking),
      following: turn.following && { ...turn.following, suggestions: {} },
    },
  });
}

export function replaceMap({ lands, numbering }: Atlas, now: number): Move {
  return ({ record }, random) => {
    refuseUnderWay(record);
    const fresh: MapState = {
      lands: withNewSiteIds(lands, () => random.newId()),
      numbering,
      chart: BLANK_CHART,
      ink: freshInk(record.turn.start, record.party.ink.sending),
      whereabouts: { position: CENTRE, believed: CENTRE, lost: false, memory: {} },
      course: { heading: 0 },
      pins: [],
      rivals: [],
    };
    const cleared = putAway(record, random.newId(), 'new-map', now);
    return withPartyAt(withMap(cleared, fresh, { images: {}, mapSince: turnsPlayed(record) }), CENTRE);
  };
}

/** The map in play is put away under the same id, so doing this twice gives it back. */
export function bringBackMap(id: string, now: number): Move {
  return suitingTheMap(({ record }) => {
    refuseUnderWay(record);
    const map = keptMaps(record, now).find((each) => each.id === id);
    if (!map) throw new Refusal('That map is no longer kept.');
    // If no turn has been played meanwhile, its journey goes on unbroken.
    const mapSince = map.turn === record.turn.id ? map.mapSince : turnsPlayed(record);
    return withMap(putAway(record, id, 'brought-back', now), unpackMap(map), { ...map, mapSince });
  });
}

export function deleteMap(id: string): Move {
  return ({ record }) =>
    amended(record, {
      history: { replacedMaps: record.history.replacedMaps.filter((map) => map.id !== id) },
    });
}

export function deleteExpiredMaps(now: number): Move {
  return ({ record }) => {
    const replacedMaps = keptMaps(record, now);
    return replacedMaps.length < record.history.replacedMaps.length
      ? amended(record, { history: { replacedMaps } })
      : record;
  };
}

function withoutBlanks(lands: Lands): Lands {
  const blank = unpaintedLand();
  return Object.fromEntries(Object.entries(lands).filter(([, land]) => !equalityDeep(land, blank)));
}

/** A blank map's hexes would stick out around the image, so they go. A party that this cuts off moves onto it. */
function trimmedTo(record: GmRecord, image: MapImage, under: Hex[]): GmRecord {
  const { world, turn } = record;
  const lands = extend(withoutBlanks(world.lands), under);
  const middle = pointToHex(
    pixelToPoint(image, { x: image.width / 2, y: image.height / 2 }),
    world.numbering.pointy,
  );
  const landing = lands[hexToKey(middle)] ? middle : (under[0] as Hex);
  const inReach = new Set(regionOf(lands, landing, () => true).map(hexToKey));
  const trimmed = withLands(record, lands);
  return inReach.has(hexToKey(turn.start.position)) ? trimmed : withPartyAt(trimmed, landing);
}

function withHexesUnder(record: GmRecord, image: MapImage): GmRecord {
  const under = hexesCovered(image) > MOST_HEXES ? null : hexesUnder(image, record.world.numbering.pointy);
  if (!under?.length) {
    const amount = under ? 'no' : `more than ${MOST_HEXES}`;
    throw new Refusal(`With those marks the image would hold ${amount} hexes. Check their numbers.`);
  }
  return !record.turn.frozen && isUntravelled(record)
    ? trimmedTo(record, image, under)
    : withLands(record, extend(record.world.lands, under));
}

/** When the GM's image is laid again, the players' moves with it. */
function imagesWith(before: World['images'], whose: Whose, image: MapImage | undefined): World['images'] {
  const { [whose]: replaced, ...others } = before;
  if (!image) return others;
  return whose === 'gm' && replaced?.id === image.id && before.players
    ? { gm: image, players: following(before.players, replaced, image) }
    : { ...others, [whose]: image };
}

/** The GM's image brings its numbering, and unpainted hexes wherever it reaches past the map. */
export function layImage(whose: Whose, image: MapImage | undefined, numbering: Numbering, now: number): Move {
  return suitingTheMap((game, random) => {
    const { world } = game.record;
    const [replaced, images] = [world.images[whose], imagesWith(world.images, whose, image)];
    const imaged = amended(game.record, {
      world: { numbering: images.gm || images.players ? numbering : showingHexes(numbering), images },
    });
    const laid = keepingPlay(game, image && whose === 'gm' ? withHexesUnder(imaged, image) : imaged);
    const isTrimmed = Object.keys(world.lands).some((key) => !laid.world.lands[key]);
    if (!replaced && !isTrimmed) return laid;
    const { replacedMaps } = putAway(game.record, random.newId(), 'image', now).history;
    return amended(laid, { history: { replacedMaps } });
  });
}
