import { choose, note, type Procedure, secretNote, throwDie, throwFaces } from '../../engine/steps';
import { capitalised } from '../../engine/words';
import { locate, type Spot } from '../../engine/whereabouts';
import { sameHex } from '../../hex/hex';
import { hasTown } from '../../world/land';
import { type Moment, playEncounter } from './encounter';
import { roleCheck } from './duties';
import { type Day } from './today';

interface Period {
  name: string;
  inCamp: boolean;
  /** The times at which the GM may place it (p5), the usual one first. */
  times: [string, ...string[]];
}

function period(name: string, inCamp: boolean, ...times: string[]): Period {
  const [usual = name, ...others] = times;
  return { name, inCamp, times: [usual, ...others] };
}

/** P27, p4, p6 */
const SIX_PERIODS = [
  period('morning', false),
  period('afternoon', false),
  period('evening', false),
  period('dusk', true),
  period('midnight', true),
  period('predawn', true),
];

/** P28, p6 */
const THREE_PERIODS = [
  period('travel day', false, 'afternoon', 'morning'),
  period('evening or midnight', true, 'midnight', 'evening'),
  period('predawn or morning', true, 'predawn', 'next morning'),
];

const DARK_TIMES = ['dusk', 'midnight', 'predawn'];

export type EncounterDie = Period & { face: number };

export function* throwEncounterDice(day: Day): Procedure<EncounterDie[]> {
  const six = day.settings.encounterDice === 6;
  const periods = six ? SIX_PERIODS : THREE_PERIODS;
  const read = (faces: number[]): string =>
    day.imagined ? '' : periods.map(({ name }, index) => `${name} ${faces[index]}`).join(', ');
  const occasion = { id: 'encounter-dice', label: 'Encounter dice', rule: six ? 'P27' : 'P28' };
  const faces = yield* throwFaces(occasion, periods.length, 6, read);
  return periods.map(({ name, inCamp, times }, index) => ({ name, inCamp, times, face: faces[index] ?? 6 }));
}

function* placeInTime(die: EncounterDie): Procedure<Pick<Moment, 'id' | 'when' | 'dark'>> {
  const id = `encounter/${die.name}`;
  const options = die.times.map((value) => ({ value, label: capitalised(value) }));
  const label = 'When it happens';
  const time =
    options.length === 1
      ? die.name
      : yield* choose({ id, label, type: 'select', initial: die.times[0], options });
  return { id, when: capitalised(String(time)), dark: DARK_TIMES.includes(String(time)) };
}

/** p28, p40, p44 */
export function* daytimeEncounters(day: Day, dice: EncounterDie[]): Procedure {
  const { place } = day.start;
  if (day.orders.activity === 'stay' && hasTown(place)) return;
  for (const die of dice.filter(({ inCamp, face }) => !inCamp && face <= place.danger)) {
    const { id, when } = yield* placeInTime(die);
    const dark = day.orders.light === 'dark';
    yield* playEncounter(day, { id, when, inCamp: false, dark, spot: day.start, hiding: day.sneak });
  }
}

/** P20, p21: the Scout's pass rerolls the earliest camp die that triggered, and the new face stands. */
function* rerollEarliest(triggered: EncounterDie[], danger: number): Procedure<EncounterDie[]> {
  const [earliest, ...later] = triggered;
  if (!earliest) return [];
  const face = yield* throwDie(
    { id: 'hidden-camp', label: `Hidden camp: ${earliest.name} die`, rule: 'P20' },
    6,
  );
  if (face <= danger) return triggered;
  yield* secretNote('scene', `Something passed by the hidden camp (${earliest.name}).`);
  return later;
}

export function* campEncounters(day: Day, camp: Spot, dice: EncounterDie[]): Procedure {
  if (hasTown(camp.place))
    return yield* note('travel', 'A safe night in town.', { secret: !hasTown(camp.drawn) });
  const { danger } = camp.place;
  const hiding = day.forcedMarch ? null : yield* roleCheck(day, 'camouflage', camp); // p15
  let triggered = dice.filter(({ inCamp, face }) => inCamp && face <= danger);
  if (hiding?.passed) triggered = yield* rerollEarliest(triggered, danger);
  const pitched = day.journey.position;
  for (const die of triggered) {
    const fled = !sameHex(pitched, day.journey.position);
    const spot = fled ? yield* locate(day) : camp;
    const { id, when, dark } = yield* placeInTime(die);
    yield* playEncounter(day, { id, when, inCamp: true, dark, spot, hiding: fled ? null : hiding });
  }
}
