import { parseFormula } from '../../dice/notation';
import type { Fact, Procedure } from '../../engine';
import { capitalised, choose, count, select, toggle, throwDie, throwFaces, throwFormula } from '../../engine';
import { drawFrom, entryScene, howMany } from '../../engine/mechanics';
import { nearMiss } from '../../engine/text/deeds';
import { locate, type Spot } from '../../engine/travel';
import { groundName } from '../../world/land';
import type { Foes } from '../../world/tables';
import { playOut } from './effects';
import { isInTown, standsStill } from './offset';
import { playScene } from './scenes';
import { tell } from './sentences';
import { contestSurprise, type Watch, whoWatches } from './surprise';
import { bringsEncounter, landRow } from './terrain';
import { type Day, type Moment, type Roll, weatherOf, weatherRow } from './today';

type Time = 'morning' | 'afternoon' | 'evening' | 'dusk' | 'midnight' | 'predawn' | 'next morning';

const DARK_TIMES = new Set<Time>(['dusk', 'midnight', 'predawn']);

interface Period {
  name: string;
  inCamp: boolean;
  /** The times at which the GM may place it (p5), the usual one first. */
  times: [Time, ...Time[]];
}

/** P27, p4, p6 */
const SIX_PERIODS = (['morning', 'afternoon', 'evening', 'dusk', 'midnight', 'predawn'] as const).map(
  (name, index): Period => ({ name, inCamp: index >= 3, times: [name] }),
);

/** P28, p6 */
const THREE_PERIODS: Period[] = [
  { name: 'travel day', inCamp: false, times: ['afternoon', 'morning'] },
  { name: 'evening or midnight', inCamp: true, times: ['midnight', 'evening'] },
  { name: 'predawn or morning', inCamp: true, times: ['predawn', 'next morning'] },
];

type EncounterDie = { period: Period; face: number };

export function* throwEncounterDice(day: Day): Procedure<EncounterDie[]> {
  const six = day.settings.encounterDice === 6;
  const periods = six ? SIX_PERIODS : THREE_PERIODS;
  const read = (faces: number[]): string =>
    periods.map(({ name }, index) => `${name} ${faces[index]}`).join(', ');
  const occasion = { id: 'encounter-dice', label: 'Encounter dice', rule: six ? 'P27' : 'P28' };
  const faces = yield* throwFaces(occasion, periods.length, 6, read);
  return periods.map((period, index) => ({ period, face: faces[index] ?? 6 }));
}

/** p42, P8 */
function* howFar(day: Day, id: string, { place }: Spot): Procedure<Fact[]> {
  const formula = parseFormula(landRow(place, day).sight);
  if (!formula) return [];
  const feet = yield* throwFormula({ id: `${id}/distance`, label: 'Distance in feet', rule: 'P29' }, formula);
  const sight = weatherOf(day) === 'normal' ? Infinity : weatherRow(day).sight;
  return [{ label: 'How far', value: `${Math.min(feet, sight)} ft` }];
}

export function* meetFoes(day: Day, moment: Moment, foes: Foes, watch: Watch): Procedure<Fact[]> {
  const distance = yield* howFar(day, moment.id, moment.spot);
  return [...distance, watch.fact, ...(yield* contestSurprise(day, moment, foes, watch))];
}

function* playEncounter(day: Day, period: Period, spot: Spot, hiding: Roll | null): Procedure {
  count(day, 'encounters');
  const { name, inCamp, times } = period;
  const slot = `encounter/${name}`;
  const options = times.map((value) => ({ value, label: capitalised(value) }));
  const time =
    times.length === 1 ? times[0] : yield* choose(select(slot, 'When it happens', options, times[0]));
  const [when, dark] = [capitalised(time), inCamp ? DARK_TIMES.has(time) : day.orders.light === 'dark'];
  const drawn = yield* drawFrom(spot.place.table, { id: slot, dark, rule: 'P29' });
  const { id, entry } = drawn;
  const moment: Moment = { id, when, dark, inCamp, spot, hiding };
  // Whoever is awake stays so if the GM draws again.
  const watch = yield* whoWatches(day, { ...moment, id: slot });
  const facts = entry.foes
    ? [...howMany(drawn), ...(yield* meetFoes(day, moment, entry.foes, watch))]
    : [watch.fact];
  if (!inCamp && spot.place !== day.start.place)
    facts.push({ label: 'Where', value: `On the way, in the ${groundName(spot.place)}` });
  const memory = day.journey.memory.secret;
  const { stalker } = memory;
  if (stalker) facts.push({ label: 'Joining in', value: stalker });
  const lingering = toggle(`${slot}/stalker`, 'The stalker gets away, and still follows', false);
  const lingers = stalker && (yield* choose(lingering));
  // The stalker is spent now, so that this encounter can set a new one.
  memory.stalker = '';
  const scene = { ...entryScene(drawn), id: slot, when, facts };
  const outcome = entry.effect
    ? yield* playOut(day, { ...moment, scene, watcher: watch.watcher, drawn }, entry.effect)
    : yield* playScene(day, scene, { spot, inCamp, dismissible: true });
  if (lingers || outcome === 'dismissed') memory.stalker ||= stalker;
}

/** p28, p40, p44. Each die goes by the orders as they then stand. */
export function* daytimeEncounters(day: Day, dice: EncounterDie[]): Procedure {
  for (const { period, face } of dice) {
    const place = day.stretch.perilous;
    if (period.inCamp || (day.orders.activity === 'stay' && isInTown(day, place))) return;
    if (bringsEncounter(face, place, day))
      yield* playEncounter(day, period, { place, drawn: day.start.drawn }, day.sneak);
  }
}

export function* campEncounters(day: Day, camp: Spot, dice: EncounterDie[], hiding: Roll | null): Procedure {
  if (isInTown(day, camp.place)) {
    yield tell(isInTown(day, camp.drawn) ? 'safeNight' : 'safeUnawares');
    return;
  }
  const triggered = dice.filter(
    ({ period, face }) => period.inCamp && bringsEncounter(face, camp.place, day),
  );
  // P20, p21: the Scout's pass rerolls the earliest die that triggered, and the new face stands.
  const earliest = hiding?.passed && triggered[0]?.period.name;
  if (earliest) {
    const occasion = { id: 'hidden-camp', label: `Hidden camp: ${earliest} die`, rule: 'P20' };
    if (!bringsEncounter(yield* throwDie(occasion, 6), camp.place, day)) {
      triggered.shift();
      yield tell('passedBy', earliest);
      if (hiding) yield* nearMiss('passedBy', hiding.character, 'camp');
    }
  }
  const isWherePitched = standsStill(day);
  for (const { period } of triggered) {
    const fled = !isWherePitched();
    yield* playEncounter(day, period, fled ? yield* locate(day) : camp, fled ? null : hiding);
  }
}
