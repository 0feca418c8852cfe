import { distance, type Hex, hexToKey, keyToHex, offsetsWithin, sameHex, shift } from '../../hex/hex';
import type { Numbering } from '../../hex/numbering';
import { CENTRE } from '../../hex/sub-hex';
import { changesBetween, hexCount, indexOf } from '../../world/block-index';
import { onceEach } from '../../world/once-each';
import {
  addSightings,
  type Chart,
  type ChartLayer,
  drawnAt,
  forget,
  knownAt,
  type KnownHex,
  type Sighting,
} from '../../world/chart';
import { archiveChart } from '../../world/chart-archive';
import { readEachBlock } from '../../world/map-blocks';
import { changeLands, eraseLands, MOST_HEXES, painted } from '../../world/editing';
import type { Paint } from '../../world/regions';
import type { Lands } from '../../world/world';
import { turnsPlayed } from '../record/archiving';
import { amended, type GmRecord, withTurn } from '../record/record';
import { Refusal } from '../../engine/refusal';
import { redrawSites } from '../../world/chart-sites';
import { chartWithReveals } from '../step-ins';
import { shownMap } from '../view/shown-map';
import { inkedByHand } from './inking';
import type { Move } from './play';
import { inSequence } from './sequence';
import { keepingPlay, refuseUnderWay } from './under-way';

/** Hexes of the party's map that are not yet in blocks. Every move handles each of them. */
const MOST_LOOSE_HEXES = 500;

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

function hexesWithin(radius: number, hex: Hex): Hex[] {
  return offsetsWithin(radius).map((offset) => shift(hex, offset));
}

const walkedIn = onceEach((layer: ChartLayer): Hex[] =>
  Object.entries(layer).flatMap(([key, { visited, explored, mapped }]) =>
    visited || explored || mapped ? keyToHex(key) : [],
  ),
);

/** No turn has been played on this map. One that was brought back shows its old journeys on the chart. */
export function isUntravelled(record: GmRecord): boolean {
  const { chart } = record.party;
  if (turnsPlayed(record) !== record.history.mapSince) return false;
  return [...readEachBlock<KnownHex>(chart.archived), chart.known, chart.sketched]
    .flatMap(walkedIn)
    .every((hex) => {
      const { visited, explored, mapped } = drawnAt(chart, hex) ?? {};
      return !explored && !mapped && (!visited || sameHex(hex, record.turn.start.position));
    });
}

/** The party sees at once what changes around it; before its first day, it sees every change to what it knows. */
export function withLands(record: GmRecord, lands: Lands): GmRecord {
  if (hexCount(lands) > MOST_HEXES) throw new Refusal(`A map holds at most ${MOST_HEXES} hexes.`);
  const { position, lost } = record.turn.start;
  const chart = redrawSites(record.party.chart, record.world.lands, lands);
  const changed = isUntravelled(record) ? changesBetween(indexOf(record.world.lands), indexOf(lands)) : {};
  const known = Object.keys(changed)
    .map(keyToHex)
    .flatMap((hex): Sighting | [] => (drawnAt(chart, hex) ? { lesson: 'seen', hex } : []));
  return withSightings(
    amended(record, { world: { lands }, party: { chart } }),
    lost ? [] : [...known, ...lookAround(position)],
  );
}

export function editLands(change: (lands: Lands) => Lands): Move {
  return (game) => keepingPlay(game, withLands(game.record, change(game.record.world.lands)));
}

export function paintHexes(hexes: Hex[], paint: Paint): Move {
  return editLands((lands) => changeLands(lands, hexes, (land) => painted(land, paint)));
}

export function eraseHexes(swept: Hex[]): Move {
  return (game) => {
    // A stroke passes over the party's hex. A tap on it alone is refused, which says why it stays.
    const others = swept.filter((hex) => !sameHex(hex, game.run.turn.journey.position));
    const hexes = others.length > 0 ? others : swept;
    const { world, party, history } = game.record;
    const keys = hexes.map(hexToKey).filter((key) => world.lands[key]);
    if (keys.length === 0) return game.record;
    const { previousTurn } = history;
    const record = amended(game.record, {
      party: { chart: forget(party.chart, keys) },
      // Reopening the last turn would put the party back where it began.
      history: {
        previousTurn:
          previousTurn && keys.includes(hexToKey(previousTurn.start.position)) ? null : previousTurn,
      },
    });
    return keepingPlay(game, withLands(record, eraseLands(world.lands, hexes)));
  };
}

/** The party was never at `hex`. Its view from there goes too, unless that is part of more that it knows. */
function unvisited(chart: Chart, hex: Hex): Chart {
  const known = knownAt(chart, hex);
  if (!known) return chart;
  const isIsland = hexesWithin(2, hex).every((each) => distance(each, hex) < 2 || !knownAt(chart, each));
  if (isIsland) return forget(chart, hexesWithin(1, hex).map(hexToKey));
  const { visited: _visited, ...seen } = known;
  return { ...chart, known: { ...chart.known, [hexToKey(hex)]: seen } };
}

export function withPartyAt(record: GmRecord, hex: Hex): GmRecord {
  const { party, turn } = record;
  const start = {
    ...turn.start,
    position: hex,
    believed: hex,
    within: CENTRE,
    believedWithin: CENTRE,
    lost: false,
  };
  const chart = isUntravelled(record) ? unvisited(party.chart, turn.start.position) : party.chart;
  return withSightings(
    amended(withTurn(record, { start }), { party: { chart }, history: { previousTurn: null } }),
    [{ lesson: 'way-found' }, ...lookAround(hex)],
  );
}

/** What Undo calls it, when it is done from the Journey page. */
export const MOVE_THE_PARTY = 'Move the party';

export function placeParty(hex: Hex): Move {
  return ({ record }) => {
    refuseUnderWay(record);
    if (!record.world.lands[hexToKey(hex)]) throw new Refusal('The party must stand on the map.');
    return withPartyAt(record, hex);
  };
}

/** The count is of what the phones are shown, so that the moment of packing tells them nothing secret. */
function withLooseHexesArchived(record: GmRecord): GmRecord {
  const loose = Object.keys(shownMap(chartWithReveals(record)).map).length;
  return loose > MOST_LOOSE_HEXES ? withChart(record, archiveChart(record.party.chart)) : record;
}

/** An unpainted hex has nothing to show yet, and is left out. */
export function reveal(hexes: Hex[]): Move {
  const sightings = hexes.map((hex): Sighting => ({ lesson: 'seen', hex }));
  return ({ record }) => inkedByHand(record, withLooseHexesArchived(withSightings(record, sightings)), hexes);
}

export function revealAs(hexes: Hex[], paint: Paint): Move {
  return inSequence(paintHexes(hexes, paint), reveal(hexes));
}

/** The party cannot forget the hexes around it. */
export function hide(hexes: Hex[]): Move {
  return ({ record }) => {
    const inSight = hexesWithin(1, record.turn.start.believed).map(hexToKey);
    return withChart(
      record,
      forget(
        record.party.chart,
        hexes.map(hexToKey).filter((key) => !inSight.includes(key)),
      ),
    );
  };
}

export function renumber(change: (numbering: Numbering) => Numbering): Move {
  return ({ record }) => amended(record, { world: { numbering: change(record.world.numbering) } });
}
