import type { Check } from '../../engine/events';
import type { Fact } from '../../engine/requests';
import { count } from '../../engine/turn';
import { drawFrom, type Drawn, howMany, type SceneText } from '../../engine/scenes';
import { type Procedure, throwFormula } from '../../engine/steps';
import type { Spot } from '../../engine/whereabouts';
import { playOut } from './effects';
import { playScene } from './scenes';
import { contestSurprise, whoWatches } from './surprise';
import { encounterDistance } from './terrain';
import { type Day, weatherOf } from './today';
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
  drawn: Drawn;
}

/** p42, P8 */
function* howFar(day: Day, id: string, spot: Spot): Procedure<Fact> {
  const feet = yield* throwFormula(
    { id: `${id}/distance`, label: 'Distance in feet', rule: 'P29' },
    encounterDistance(spot.place, day),
  );
  return {
    label: 'How far',
    value: `${weatherOf(day) === 'normal' ? feet : Math.min(feet, BAD_WEATHER_SIGHT)} ft`,
  };
}

export function* playEncounter(day: Day, moment: Moment): Procedure {
  count(day, 'encounters');
  const drawn = yield* drawFrom(moment.spot.place.table, { ...moment, rule: 'P29' });
  const { id, entry, draws, text, notes } = drawn;
  const { watcher, fact } = yield* whoWatches(day, moment);
  const facts = [fact];
  if (entry.foes && !day.imagined) {
    facts.unshift(...howMany(drawn), yield* howFar(day, id, moment.spot));
    facts.push(...(yield* contestSurprise(day, { ...moment, id }, entry.foes, watcher)));
  }
  const memory = day.journey.memory.secret;
  const stalker = memory.stalker;
  if (stalker) facts.push({ label: 'Joining in', value: String(stalker) });
  const scene = {
    id: moment.id,
    about: drawn.about,
    title: entry.name,
    when: moment.when,
    text,
    notes,
    facts,
    draws,
  };
  // The stalker is spent now, so that this encounter can set a new one.
  delete memory.stalker;
  const outcome = entry.effect
    ? yield* playOut(day, { ...moment, id, scene, watcher, drawn }, entry.effect)
    : yield* playScene(day, scene, { ...moment, dismissible: true });
  if (stalker && outcome === 'dismissed') memory.stalker = stalker;
}
