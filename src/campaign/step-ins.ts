import type { SceneOpened, TurnEvent } from '../engine/runner/events';
import { sceneKey } from '../engine/runner/procedure';
import type { Scene } from '../engine/runner/requests';
import type { Run } from '../engine/runner/run';
import { narrationOf } from '../engine/text/happenings';
import { tell } from '../engine/text/sentences';
import { distance, type Hex, hexToKey } from '../hex/hex';
import { addSightings, type Chart, drawnLike, type Sighting } from '../world/chart';
import { nextDue, remindersOf } from '../world/reminders';
import { chanceFor, withDiceRolled } from './aside-dice';
import { afterFights, withOutcomes } from './outcomes';
import { turnsPlayed, unarchive } from './record/archiving';
import type { GmRecord } from './record/record';
import type { Aside, Reveal } from './record/step-ins';

// What the GM has added to the open turn, set among what the rules have played.

interface Playing {
  record: GmRecord;
  run: Run;
}

export function sceneOf({ id, title, when, text, notes, meeting }: Aside): Scene {
  return { id: `aside/${id}`, title, when, text, notes, meeting, facts: [], endings: [] };
}

function eventOf(aside: Aside): SceneOpened {
  const { title, when, text } = aside;
  return { kind: 'scene', key: sceneKey(sceneOf(aside)), title, when, text };
}

/** Where a day has several turns, a reminder comes up in only one of them. */
function cameUpEarlier(record: GmRecord, aside: Aside): boolean {
  const [{ key }, { history, turn }] = [eventOf(aside), record];
  // The day may have begun in the latest archive.
  const [unpacked] =
    history.finished[0]?.start.day === turn.start.day
      ? unarchive(record, turnsPlayed(record) - history.finished.length)
      : [record];
  return unpacked.history.finished.some(
    ({ start, events }) =>
      start.day === turn.start.day && events.some((event) => event.kind === 'scene' && event.key === key),
  );
}

/** Those of the GM's making, and today's reminders. A reminder is copied into the turn only as it ends. */
export function asidesOf({ record, run }: Playing): Aside[] {
  const { start, stepIns } = record.turn;
  const due = remindersOf(record.world)
    .filter((reminder) => nextDue(reminder, start.day, record.rules.calendar) === start.day)
    .map((reminder) => {
      const chance = chanceFor(`${record.turn.id}/${reminder.id}`);
      return { id: reminder.id, ...withDiceRolled(reminder, chance), when: 'Due today', after: run.opening };
    })
    .filter((aside) => !stepIns.asides.some(({ id }) => id === aside.id) && !cameUpEarlier(record, aside));
  return [...due.toReversed(), ...stepIns.asides];
}

/** The latest covers the others, and the turn's own step. */
export function openAside(game: Playing): Aside | undefined {
  return asidesOf(game).findLast(({ ended }) => !ended);
}

/** The scene that the GM has before them, if any. */
export function openSceneOf(game: Playing): Scene | undefined {
  const aside = openAside(game);
  return aside ? sceneOf(aside) : game.run.open.find((request) => request.kind === 'scene')?.scene;
}

function spliced<Item>(items: readonly Item[], added: { index: number; item: Item }[]): Item[] {
  return added
    .toSorted((a, b) => a.index - b.index)
    .reduceRight((all, { index, item }) => all.toSpliced(Math.min(index, items.length), 0, item), [...items]);
}

function offersOf(record: GmRecord): TurnEvent[] {
  if (turnsPlayed(record) > 0) return [];
  return remindersOf(record.world).flatMap(({ offer, shared }): TurnEvent[] =>
    offer && shared ? [{ kind: 'note', what: 'offer', topic: 'found', text: offer }] : [],
  );
}

/** The events of the step-ins alone, in order. */
export function stepInEvents(game: Playing): { index: number; item: TurnEvent }[] {
  const { reveals } = game.record.turn.stepIns;
  return [
    ...offersOf(game.record).map((item) => ({ index: 0, item })),
    ...asidesOf(game).map((aside) => ({ index: aside.after, item: eventOf(aside) })),
    ...reveals.map(({ after, name }) => ({ index: after, item: narrationOf(tell('revealed', { name })) })),
  ];
}

/** Scenes, reveals and a job's offer: all that the GM can put before the players in mid-turn. */
export function isStepIn(event: TurnEvent): boolean {
  return (
    event.kind === 'scene' || (event.kind === 'note' && (event.what === 'revealed' || event.what === 'offer'))
  );
}

/** All that has happened in the turn so far. */
export function eventsOf(game: Playing): TurnEvent[] {
  const { turn, history } = game.record;
  const events = withOutcomes(spliced(game.run.events, stepInEvents(game)), turn.stepIns.outcomes);
  return afterFights(events, turn.start.day, history.finished);
}

/**
 * A lost party draws what is shown to it nearby where it believes that to be. A far site is marked where it truly is.
 * `sightings` are those of the turn until then.
 */
export function whereDrawn({ turn }: GmRecord, sightings: readonly Sighting[], hex: Hex): Hex | undefined {
  const { position, believed, lost } = turn.start;
  const last = sightings.findLast(({ lesson }) => lesson === 'visited');
  const stand = last && 'hex' in last ? last : { hex: position, drawnAt: lost ? believed : undefined };
  return distance(stand.hex, hex) <= 1 ? drawnLike(stand, hex) : undefined;
}

function sightingOf({ site, hex }: Reveal, drawnAt: Hex | undefined): Sighting {
  return { lesson: 'seen', hex, found: [site], ...(drawnAt && { drawnAt }) };
}

/** Less those whose site has gone since, as they all have when the map is replaced. */
function revealsOf({ turn, world }: GmRecord): Reveal[] {
  return turn.stepIns.reveals.filter(({ site, hex }) =>
    world.lands[hexToKey(hex)]?.sites.some(({ id }) => id === site),
  );
}

/** The party's map with what was revealed before its first step, which the rules play by. */
export function morningChart(record: GmRecord): Chart {
  const sightings = revealsOf(record)
    .filter(({ sighted }) => sighted === 0)
    .map((reveal) => sightingOf(reveal, whereDrawn(record, [], reveal.hex)));
  return addSightings(record.party.chart, record.world.lands, sightings);
}

/** The party's map as the phones show it until camp. A site stays where it was drawn, even if the turn is wound back. */
export function chartWithReveals(record: GmRecord): Chart {
  const sightings = revealsOf(record)
    .filter(({ sighted }) => sighted > 0)
    .map((reveal) => sightingOf(reveal, reveal.drawnAt));
  return addSightings(morningChart(record), record.world.lands, sightings);
}

/** All that the party has learnt in the turn so far. */
export function sightingsOf({ record, run }: Playing): Sighting[] {
  const { sightings } = run.turn;
  const added = revealsOf(record).map((reveal) => ({
    index: reveal.sighted,
    item: sightingOf(reveal, whereDrawn(record, sightings.slice(0, reveal.sighted), reveal.hex)),
  }));
  return spliced(sightings, added);
}
