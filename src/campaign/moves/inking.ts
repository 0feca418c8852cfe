import { equalityDeep } from 'lib0/function';
import { gridOf } from '../../engine/contract/rule-set';
import { Refusal } from '../../engine/refusal';
import type { Journey } from '../../engine/state/journey';
import { subHexOf } from '../../engine/travel/whereabouts';
import { type Hex, hexToKey, keyToHex, neighboursOf, sameHex } from '../../hex/hex';
import { CENTRE } from '../../hex/sub-hex';
import { ruleSetOf } from '../../rules';
import { onceEach } from '../../world/once-each';
import { type Chart, drawnAt, knownAt } from '../../world/chart';
import { difference, hasHex, type HexSet, hexSetOf, intersection, isEmpty, union } from '../../world/hex-set';
import { hasTown } from '../../world/land';
import { readEachBlock } from '../../world/map-blocks';
import { type Ink, inkedHexes, type Inking, type Sending, sourceOf } from '../record/ink';
import { amended, type GmRecord, type Random, withTurn } from '../record/record';
import type { Move } from './play';

// Phones see ink, so whether a hex is inked must not tell them that the party is lost. It may depend on that only where
// the players learn it anyway: at a place that the party knows, or when the GM taps Ink the map.

function withInk(record: GmRecord, changes: Partial<Ink>): GmRecord {
  return amended(record, { party: { ink: { ...record.party.ink, ...changes } } });
}

const setOf = onceEach((hexes: object) => hexSetOf(Object.keys(hexes).map(keyToHex)));
const archivedSetOf = onceEach((archived: Chart['archived']) => union(readEachBlock(archived).map(setOf)));

function knownHexes({ archived, known }: Chart): HexSet {
  return union([archivedSetOf(archived), setOf(known)]);
}

/** Above 0 if the inking comes after the start of this turn. */
function lateness({ day, part }: Inking, start: Journey): number {
  return day - start.day || part - (start.part ?? 0);
}

function withInking(record: GmRecord, by: Inking['by'], hexes: HexSet): GmRecord {
  const [{ inkings }, { start }] = [record.party.ink, record.turn];
  const last = inkings.at(-1);
  const joins = last?.by === by && lateness(last, start) === 0;
  const inking = {
    day: start.day,
    part: start.part ?? 0,
    by,
    hexes: joins ? union([last.hexes, hexes]) : hexes,
  };
  return withInk(record, { inkings: [...(joins ? inkings.slice(0, -1) : inkings), inking] });
}

/** What made the party's position common knowledge at the start of this turn, if anything did. */
function certaintyOf({ party, turn: { start } }: GmRecord): Inking['by'] | undefined {
  if (start.lost) return undefined;
  return party.ink.inkings.findLast((inking) => inking.by !== 'hand' && lateness(inking, start) === 0)?.by;
}

/** The hexes that the party knows, in their true places, and that have yet to be inked. */
export function awaitingInk({ party }: GmRecord): HexSet {
  return difference(knownHexes(party.chart), inkedHexes(party.ink));
}

/** A landmark counts only in a hex that is inked: one that was first seen on this journey could be a lost party's sketch. */
function isAtKnownPlace(before: GmRecord, { world, party, rules, turn: { start } }: GmRecord): boolean {
  const { hex, within } = subHexOf({ journey: start });
  const isCentred = gridOf(ruleSetOf(rules), party.orders.values) === 1 || sameHex(within, CENTRE);
  if (start.lost || !isCentred) return false;
  const sites = world.lands[hexToKey(hex)]?.sites ?? [];
  const knew = (hasHex(inkedHexes(party.ink), hex) && knownAt(before.party.chart, hex)?.sites) || [];
  return (
    hasTown({ sites, learnt: knownAt(party.chart, hex) }) ||
    sites.some(({ id, tier }) => tier === 'landmark' && knew.some((site) => site.id === id))
  );
}

/** `after` is the record once the turn has ended. */
export function inkedAtCamp(before: GmRecord, after: GmRecord): GmRecord {
  return isAtKnownPlace(before, after) ? withInking(after, 'place', awaitingInk(after)) : after;
}

/** Land revealed on blank paper is inked unless it touches a sketch, where the seam could show the sketch to be wrong. */
export function inkedByHand(before: GmRecord, after: GmRecord, revealed: readonly Hex[]): GmRecord {
  const { chart, ink } = before.party;
  const isSketch = (hex: Hex): boolean => !!drawnAt(chart, hex) && !hasHex(inkedHexes(ink), hex);
  const clear = revealed.filter(
    (hex) => !drawnAt(chart, hex) && knownAt(after.party.chart, hex) && !neighboursOf(hex).some(isSketch),
  );
  return clear.length > 0 ? withInking(after, 'hand', hexSetOf(clear)) : after;
}

export function refuseInking({ turn }: GmRecord): string | null {
  if (turn.frozen) return 'The party is under way. Finish this turn first, and then ink the map.';
  return turn.start.lost
    ? 'The party is lost, so its sketches are in the wrong places. Wait until it finds its way, or use Move the party to tell it where it is.'
    : null;
}

/** The GM's word that the party is where it thinks it is. */
export const inkTheMap: Move = ({ record }) => {
  const refusal = refuseInking(record);
  if (refusal) throw new Refusal(refusal);
  if (certaintyOf(record)) return record;
  return withTurn(withInking(record, 'word', awaitingInk(record)), {
    decisions: [...record.turn.decisions, { label: 'Ink the map', before: [], overrules: false, inks: true }],
  });
};

/** Takes back this turn's `inkTheMap`. */
export function withoutInkTheMap(record: GmRecord): GmRecord {
  const { inkings } = record.party.ink;
  return withInk(record, {
    inkings: inkings.filter((inking) => inking.by !== 'word' || lateness(inking, record.turn.start) !== 0),
  });
}

export function holdBack(hex: Hex, held: boolean): Move {
  return ({ record }) => {
    const [{ heldBack }, one] = [record.party.ink, hexSetOf([hex])];
    return withInk(record, { heldBack: held ? union([heldBack, one]) : difference(heldBack, one) });
  };
}

export function chooseSending(sending: Sending): Move {
  return ({ record }) => {
    if (sending === record.party.ink.sending) return record;
    if (sending === 'gm' && !record.world.images.gm)
      throw new Refusal('Lay an image as your map first. Then it can be sent hex by hex.');
    return withInk(record, { sending, edition: null });
  };
}

function withEdition(record: GmRecord, random: Random): GmRecord {
  const { ink } = record.party;
  const [{ edition }, image, { pointy }] = [ink, sourceOf(ink, record.world), record.world.numbering];
  // The GM chose to send one image, and the next may be keyed with secrets.
  if (ink.sending === 'gm' && (!image || (edition && edition.image.id !== image.id)))
    return withInk(record, { sending: 'nothing', edition: null });
  if (!image) return edition ? withInk(record, { edition: null }) : record;
  return edition?.pointy === pointy && equalityDeep(edition.image, image)
    ? record
    : withInk(record, { edition: { id: random.newId(), image, pointy } });
}

/** Without the ink of turns that were undone, and of hexes that the party no longer knows. */
function rubbedOut(record: GmRecord): GmRecord {
  const { chart, ink } = record.party;
  const stands = (inking: Inking): boolean => lateness(inking, record.turn.start) <= 0;
  const known = knownHexes(chart);
  if (ink.inkings.every(stands) && isEmpty(difference(inkedHexes(ink), known))) return record;
  return withInk(record, {
    inkings: ink.inkings.filter(stands).map((each) => ({ ...each, hexes: intersection(each.hexes, known) })),
  });
}

/** Brings the ink into line with whatever a move has done to the chart, the day and the images. */
export function settleInk(before: GmRecord | null, after: GmRecord, random: Random): GmRecord {
  const edited = withEdition(after, random);
  const { party, turn } = edited;
  if (
    party.chart === before?.party.chart &&
    party.ink === before.party.ink &&
    turn.start === before.turn.start
  )
    return edited;
  const record = rubbedOut(edited);
  const [by, awaiting] = [certaintyOf(record), awaitingInk(record)];
  return by && !isEmpty(awaiting) ? withInking(record, by, awaiting) : record;
}
