import { equalityDeep } from 'lib0/function';
import { type Hex, hexToKey, keyToHex, offsetsWithin, shift } from '../../hex/hex';
import type { Numbering } from '../../hex/numbering';
import { CENTRE } from '../../hex/sub-hex';
import { addSightings, BLANK_CHART, type Chart, forget, partyMap, type Sighting } from '../../world/chart';
import { extend, MOST_HEXES, unpaintedLand } from '../../world/editing';
import type { Land } from '../../world/land';
import { hexesUnder, type MapImage } from '../../world/map-image';
import { type Atlas, type Lands, withNewSiteIds, type World } from '../../world/world';
import { turnsPlayed } from '../record/binding';
import type { Move } from './play';
import { amended, type GmRecord, withTurn } from '../record/record';
import { Refusal } from '../refusal';

function withWorld(record: GmRecord, changes: Partial<World>): GmRecord {
  return amended(record, { world: changes });
}

function withChart(record: GmRecord, chart: Chart): GmRecord {
  return amended(record, { party: { chart } });
}

function withSightings(record: GmRecord, sightings: Sighting[]): GmRecord {
  return withChart(record, addSightings(record.party.chart, record.world.lands, sightings));
}

function lookAround(hex: Hex): Sighting[] {
  return [
    { lesson: 'visited', hex },
    { lesson: 'seen', hex, radius: 1 },
  ];
}

function refuseUnderWay({ turn }: GmRecord): void {
  if (turn.frozen) throw new Refusal('The party is under way. Finish this turn, or undo it, first.');
}

/** The party sees at once what changes around it; before its first day, it sees every change to what it knows. */
export function editLands(change: (lands: Lands) => Lands): Move {
  return ({ record }) => {
    const lands = change(record.world.lands);
    if (Object.keys(lands).length > MOST_HEXES) throw new Refusal(`A map holds at most ${MOST_HEXES} hexes.`);
    const { position, lost } = record.turn.start;
    const known =
      turnsPlayed(record) === 0
        ? Object.keys(partyMap(record.party.chart)).map((key): Sighting => ({
            lesson: 'seen',
            hex: keyToHex(key),
          }))
        : [];
    return withSightings(withWorld(record, { lands }), lost ? [] : [...known, ...lookAround(position)]);
  };
}

export function placeParty(hex: Hex): Move {
  return ({ record }) => {
    refuseUnderWay(record);
    if (!record.world.lands[hexToKey(hex)]) throw new Refusal('The party must stand on the map.');
    const start = {
      ...record.turn.start,
      position: hex,
      believed: hex,
      within: CENTRE,
      believedWithin: CENTRE,
      lost: false,
    };
    // Before its first day, the party was never where it had been put.
    const placed = withTurn(turnsPlayed(record) === 0 ? withChart(record, BLANK_CHART) : record, {
      start,
    });
    return withSightings(amended(placed, { history: { previousTurn: null } }), [
      { lesson: 'way-found' },
      ...lookAround(hex),
    ]);
  };
}

export function reveal(hexes: Hex[]): Move {
  return ({ record }) =>
    withSightings(
      record,
      hexes.map((hex) => ({ lesson: 'seen', hex })),
    );
}

/** The party cannot forget the hexes around it. */
export function hide(hexes: Hex[]): Move {
  return ({ record }) => {
    const inSight = offsetsWithin(1).map((offset) => hexToKey(shift(record.turn.start.believed, offset)));
    return withChart(
      record,
      forget(
        record.party.chart,
        hexes.map(hexToKey).filter((key) => !inSight.includes(key)),
      ),
    );
  };
}

export function replaceMap(atlas: Atlas): Move {
  return (game, luck) => {
    refuseUnderWay(game.record);
    const record = withChart(
      withWorld(game.record, {
        ...atlas,
        lands: withNewSiteIds(atlas.lands, () => luck.newId()),
        images: {},
      }),
      BLANK_CHART,
    );
    return placeParty(CENTRE)({ ...game, record }, luck);
  };
}

/** The GM's image brings its numbering, and unpainted hexes wherever it reaches past the map. */
export function layImage(whose: 'gm' | 'players', image: MapImage | undefined, numbering: Numbering): Move {
  return (game, luck) => {
    const record = withWorld(game.record, {
      numbering,
      images: { ...game.record.world.images, [whose]: image },
    });
    if (!image || whose === 'players') return record;
    if (((image.width / image.scale.x) * (image.height / image.scale.y)) / 2.6 > MOST_HEXES) {
      throw new Refusal(
        `With those marks the image would hold more than ${MOST_HEXES} hexes. Check their numbers.`,
      );
    }
    // A blank sheet's hexes would stick out around the image.
    const isKept = ([key, land]: [string, Land]): boolean =>
      turnsPlayed(record) > 0 ||
      record.turn.frozen !== null ||
      key === hexToKey(record.turn.start.position) ||
      !equalityDeep(land, unpaintedLand());
    return editLands((lands) =>
      extend(Object.fromEntries(Object.entries(lands).filter(isKept)), hexesUnder(image, numbering.pointy)),
    )({ ...game, record }, luck);
  };
}

export function renumber(numbering: Numbering): Move {
  return ({ record }) => withWorld(record, { numbering });
}
