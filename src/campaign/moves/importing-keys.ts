import { equalityDeep } from 'lib0/function';
import { Refusal } from '../../engine/refusal';
import { type KeyChoices, type Merged, mergeKey } from '../../formats/keys/merge';
import { type MapDraft, startIn } from '../../formats/maps/map-draft';
import { hexToKey } from '../../hex/hex';
import { type Cell, cellToHex, type Numbering } from '../../hex/numbering';
import { forget } from '../../world/chart';
import { MOST_HEXES, unpaintedLand } from '../../world/editing';
import { LONGEST_KEY } from '../../world/key';
import { centredOn, type Lands } from '../../world/world';
import { amended, type GmRecord } from '../record/record';
import { isUntravelled, withLands } from './mapmaking';
import type { Move } from './play';
import { keepingPlay } from './under-way';

/** Nothing has been painted, laid, pinned or played on it. */
export function hasBlankMap(record: GmRecord): boolean {
  const { world, history, turn } = record;
  const blank = unpaintedLand();
  return (
    !turn.frozen &&
    !world.images.gm &&
    !world.images.players &&
    world.rivals.length === 0 &&
    !history.notes.some(({ hex }) => hex) &&
    Object.values(world.lands).every((land) => equalityDeep(land, blank)) &&
    isUntravelled(record)
  );
}

/** Unpainted hexes from the key's first column and row to its last, since a key skips the empty ones. */
function paperFor({ hexes }: MapDraft, numbering: Numbering): Lands {
  const span = (axis: 0 | 1): number[] => {
    const lines = hexes.map(({ cell }) => cell[axis]).sort((a, b) => a - b);
    const [first = 0, last = 0] = [lines[0], lines.at(-1)];
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
  };
  const [columns, rows] = [span(0), span(1)];
  const cells =
    columns.length * rows.length > MOST_HEXES
      ? hexes.map(({ cell }) => cell)
      : columns.flatMap((column) => rows.map((row): Cell => [column, row]));
  return Object.fromEntries(cells.map((cell) => [hexToKey(cellToHex(numbering, cell)), unpaintedLand()]));
}

/** What importing the key would do. In place of a blank map it makes one, laid so that the party need not move. */
export function planKey(record: GmRecord, key: MapDraft, choices: KeyChoices, newId: () => string): Merged {
  const { world, turn } = record;
  if (!hasBlankMap(record)) return mergeKey(world, key, choices, newId);
  const merged = mergeKey({ ...world, lands: paperFor(key, world.numbering) }, key, choices, newId);
  if (merged.changed.length === 0) return merged;
  const start = startIn(merged.world.lands, ({ sites }) => sites.some(({ kind }) => kind === 'town'));
  const { q, r } = turn.start.position;
  return {
    ...merged,
    world: { ...merged.world, ...centredOn(merged.world, { q: start.q - q, r: start.r - r }) },
  };
}

export function refuseMerged({ tooLong: [label] }: Merged): string | undefined {
  return (
    label &&
    `Hex ${label} would hold more than ${LONGEST_KEY.toLocaleString('en')} characters. Shorten its text, in the file or in your key.`
  );
}

export function importKey(key: MapDraft, choices: KeyChoices = {}): Move {
  return (game, random) => {
    const { record } = game;
    const merged = planKey(record, key, choices, () => random.newId());
    const refusal = refuseMerged(merged);
    if (refusal) throw new Refusal(refusal);
    if (merged.changed.length === 0) return record;
    const { lands, numbering, regions, terrains } = merged.world;
    const gone = Object.keys(record.world.lands).filter((place) => !lands[place]);
    const chart = gone.length > 0 ? forget(record.party.chart, gone) : record.party.chart;
    return keepingPlay(
      game,
      withLands(amended(record, { world: { numbering, regions, terrains }, party: { chart } }), lands),
    );
  };
}
