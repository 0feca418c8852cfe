import type { Check } from '../../engine/events';
import type { Fact } from '../../engine/requests';
import { ask, type Procedure, rollText, throwFormula } from '../../engine/steps';
import { DEEPEST_NESTING, type Entry } from '../../world/tables';
import { playOut } from './effects';
import { playScene, type SceneText } from './scenes';
import { contestSurprise, whoWatches } from './surprise';
import { encounterDistance } from './terrain';
import { type Day, type Spot, weatherOf } from './today';
import { BAD_WEATHER_SIGHT } from './weather';

/** When and where an encounter die came up. */
export interface Moment {
  id: string;
  when: string;
  dark: boolean;
  inCamp: boolean;
  spot: Spot;
  /** The Scout's Stealth, if there is a Scout. */
  hiding: Check | null;
}

/** An entry drawn and its dice rolled, ready for the GM. */
export interface Encounter extends Moment {
  scene: SceneText;
  watcher: Check | null;
  /** What the dice in its text came to. */
  totals: number[];
}

const NO_ENTRY: Entry = {
  name: 'An encounter',
  weight: 1,
  text: 'Something is here.',
  notes: 'No table covers this hex: make something up, or dismiss it.',
};

/** P29, p35: follows sub-tables down to an entry. */
function* drawFrom(first: string | undefined, moment: Moment): Procedure<{ entry: Entry; draws: string[] }> {
  let entry = NO_ENTRY;
  const draws: string[] = [];
  for (let table = first; table !== undefined && draws.length < DEEPEST_NESTING; table = entry.table) {
    const id = `${moment.id}/draw-${draws.length}`;
    const drawn: Entry | null = yield* ask({ kind: 'draw', id, table });
    if (!drawn) break;
    draws.push(id);
    entry = moment.dark ? { ...drawn, ...drawn.night } : drawn;
  }
  return { entry, draws };
}

/** p42, P8 */
function* howFar(day: Day, id: string, spot: Spot): Procedure<Fact> {
  const feet = yield* throwFormula(
    { id: `${id}/distance`, label: 'Distance in feet', rule: 'P29' },
    encounterDistance(spot.place),
  );
  return {
    label: 'How far',
    value: `${weatherOf(day) === 'normal' ? feet : Math.min(feet, BAD_WEATHER_SIGHT)} ft`,
  };
}

export function* playEncounter(day: Day, moment: Moment): Procedure {
  const { entry, draws } = yield* drawFrom(moment.spot.place.table, moment);
  // Another entry brings its own dice.
  const id = `${moment.id}/${entry.name}`;
  const occasion = { label: entry.name, rule: 'P29' };
  const { text, totals } = yield* rollText({ ...occasion, id: `${id}/text` }, entry.text);
  const notes = yield* rollText({ ...occasion, id: `${id}/notes` }, entry.notes ?? '');
  const { watcher, fact } = yield* whoWatches(day, moment);
  const facts = [fact];
  if (entry.foes) {
    const count = entry.foes.count ?? totals[0];
    facts.unshift(
      ...(count ? [{ label: 'How many', value: String(count) }] : []),
      yield* howFar(day, id, moment.spot),
    );
    facts.push(...(yield* contestSurprise(day, { ...moment, id }, entry.foes, watcher)));
  }
  const { memory } = day.journey;
  const stalker = memory.stalker;
  if (stalker) facts.push({ label: 'Joining in', value: String(stalker) });
  const scene = {
    id: moment.id,
    title: entry.name,
    when: moment.when,
    text,
    notes: notes.text,
    facts,
    draws,
  };
  // The stalker is spent now, so that this encounter can set a new one.
  delete memory.stalker;
  const outcome = entry.effect
    ? yield* playOut(day, { ...moment, id, scene, watcher, totals }, entry.effect)
    : yield* playScene(day, scene, { ...moment, dismissible: true });
  if (stalker && outcome === 'dismissed') memory.stalker = stalker;
}
