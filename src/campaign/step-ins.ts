import type { SceneOpened, TurnEvent } from '../engine/runner/events';
import { sceneKey } from '../engine/runner/procedure';
import type { Scene } from '../engine/runner/requests';
import { narrationOf } from '../engine/text/happenings';
import { tell } from '../engine/text/sentences';
import { distance } from '../hex/hex';
import { drawnLike, type Sighting } from '../world/chart';
import { nextDue } from '../world/reminders';
import type { GmRecord } from './record/record';
import type { Aside, Reveal } from './record/step-ins';
import type { Game } from './replay';

// What the GM has added to the open turn, set among what the rules have played.

type Playing = Pick<Game, 'record' | 'run'>;

export function sceneOf({ id, title, when, text, notes }: Aside): Scene {
  return { id: `aside/${id}`, title, when, text, notes, facts: [], endings: [] };
}

function eventOf(aside: Aside): SceneOpened {
  const { title, when, text } = aside;
  return { kind: 'scene', key: sceneKey(sceneOf(aside)), title, when, text };
}

/** Where a day has several turns, a reminder comes up in only one of them. */
function cameUpEarlier({ history, turn }: GmRecord, aside: Aside): boolean {
  const { key } = eventOf(aside);
  return history.finished.some(
    ({ start, events }) =>
      start.day === turn.start.day && events.some((event) => event.kind === 'scene' && event.key === key),
  );
}

/** Those of the GM's making, and today's reminders. A reminder is copied into the turn only as it ends. */
export function asidesOf({ record, run }: Playing): Aside[] {
  const { start, stepIns } = record.turn;
  const due = record.world.reminders
    .filter((reminder) => nextDue(reminder, start.day, record.rules.calendar) === start.day)
    .map(({ id, title, text, notes }) => ({ id, title, when: 'Due today', text, notes, after: run.opening }))
    .filter((aside) => !stepIns.asides.some(({ id }) => id === aside.id) && !cameUpEarlier(record, aside));
  return [...due.toReversed(), ...stepIns.asides];
}

/** The latest covers the others, and the turn's own step. */
export function openAside(game: Playing): Aside | undefined {
  return asidesOf(game).findLast(({ ended }) => !ended);
}

function spliced<Item>(items: readonly Item[], added: { index: number; item: Item }[]): Item[] {
  return added
    .toSorted((a, b) => a.index - b.index)
    .reduceRight((all, { index, item }) => all.toSpliced(Math.min(index, items.length), 0, item), [...items]);
}

/** The events of the step-ins alone, in order. */
export function stepInEvents(game: Playing): { index: number; item: TurnEvent }[] {
  const { reveals } = game.record.turn.stepIns;
  return [
    ...asidesOf(game).map((aside) => ({ index: aside.after, item: eventOf(aside) })),
    ...reveals.map(({ after, name }) => ({ index: after, item: narrationOf(tell('revealed', { name })) })),
  ];
}

/** Scenes and reveals: all that the GM can put before the players in mid-turn. */
export function isStepIn(event: TurnEvent): boolean {
  return event.kind === 'scene' || (event.kind === 'note' && event.what === 'revealed');
}

/** All that has happened in the turn so far. */
export function eventsOf(game: Playing): TurnEvent[] {
  return spliced(game.run.events, stepInEvents(game));
}

/** A lost party draws what is shown to it nearby where it believes that to be. A far site is marked where it truly is. */
function sightingOf({ record, run }: Playing, { site, hex, sighted }: Reveal): Sighting {
  const { position, believed, lost } = record.turn.start;
  const last = run.turn.sightings.slice(0, sighted).findLast(({ lesson }) => lesson === 'visited');
  const stand = last && 'hex' in last ? last : { hex: position, drawnAt: lost ? believed : undefined };
  const drawnAt = distance(stand.hex, hex) <= 1 ? drawnLike(stand, hex) : undefined;
  return { lesson: 'seen', hex, found: [site], ...(drawnAt && { drawnAt }) };
}

/** The phones' map shows these at once. */
export function revealSightings(game: Playing): Sighting[] {
  return game.record.turn.stepIns.reveals.map((reveal) => sightingOf(game, reveal));
}

/** All that the party has learnt in the turn so far. */
export function sightingsOf(game: Playing): Sighting[] {
  const { reveals } = game.record.turn.stepIns;
  const added = reveals.map((reveal) => ({ index: reveal.sighted, item: sightingOf(game, reveal) }));
  return spliced(game.run.turn.sightings, added);
}
