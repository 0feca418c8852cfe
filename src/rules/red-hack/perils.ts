import { D20 } from '../../dice/dice';
import type { Procedure, Scene } from '../../engine';
import {
  askForEnding,
  bonusOf,
  chooseTogether,
  healthOf,
  namesOf,
  people,
  throwDie,
  throwFormula,
  toggle,
  travellers,
} from '../../engine';
import { failures, type Outcome, passesOn, throwAmong } from '../../engine/mechanics';
import { attemptAt, OVER_AND_UNDER, type Test, testAll } from './checks';
import type { Roll } from './columns';
import { inflict, lift } from './conditions';
import { type Attribute, ATTRIBUTES, type Traveller } from './fields';
import { type Row, ROW_OF } from './numbers';
import { playScene } from './scenes';
import { type Fall, type Harm, tell } from './sentences';
import { type Day, isUnderWay } from './today';
import { skyOf } from './weather';

/** One failed column's part in a scene. */
export interface Mishap extends Pick<
  Scene,
  'title' | 'name' | 'text' | 'notes' | 'facts' | 'draws' | 'once' | 'rests' | 'meeting'
> {
  /** Tells it from whatever else could have gone wrong. */
  about: string;
  when?: string;
  /** Whether what follows asks the phones for dice. */
  callsForTests?: boolean;
  /** Unless the scene is dismissed. */
  follow?: (outcome: Outcome) => Procedure;
}

/** Each with the attribute that the party tests. */
const PERILS: Record<Fall | Harm, [title: string, rule: string, attribute: Attribute, text: string]> = {
  sinkhole: ['Sinkhole', 'R8', 'wis', 'The turf sags, and opens.'],
  tree: ['Falling tree', 'R8', 'wis', 'A dead giant cracks at the root and comes down.'],
  crevasse: ['Crevasse', 'R8', 'wis', 'A bridge of snow gives way.'],
  poisoned: ['Poison', 'R10', 'dex', 'Something small and bright strikes from under a stone.'],
  mired: ['Mire', 'R11', 'str', 'What looked like grass has no bottom.'],
  frostbite: ['Frostbite', 'R13', 'con', 'The cold works in through every seam.'],
  heatstroke: ['Heatstroke', 'R14', 'con', 'There is no shade, and the sun does not move.'],
  fever: ['Fever', 'R15', 'con', 'The air is thick with rot and biting flies.'],
};

/** R8–R11, r17 */
const HAZARDS: Partial<Record<Row, Fall | Harm | 'precipice'>> = {
  hills: 'sinkhole',
  forest: 'tree',
  snow: 'crevasse',
  mountain: 'precipice',
  jungle: 'poisoned',
  desert: 'poisoned',
  swamp: 'mired',
};

/** R13–R15, r33: the weather's, or else the land's. */
function travailOn(day: Day, row: Row): Harm | undefined {
  const brings = skyOf(day).kind?.brings;
  if (brings === 'heat') return 'heatstroke';
  if (brings === 'snow' || row === 'snow' || (row === 'mountain' && day.season !== 'summer'))
    return 'frostbite';
  if (row === 'desert') return 'heatstroke';
  return row === 'swamp' || row === 'jungle' ? 'fever' : undefined;
}

/** Those who failed a party roll, each with the number by which the lowest is found. */
type Failed = { character: Traveller; rank: number; face: number }[];

/** r16: one die for the party, ranked by score. */
function* rollForParty(day: Day, test: Test): Procedure<Failed> {
  const label = `Against the party’s ${ATTRIBUTES[test.attribute]}`;
  const face = yield* throwDie({ id: `${test.id}/party`, label, rule: test.rule }, D20.sides);
  return people(day.party)
    .map((character) => ({ character, face, rank: bonusOf(attemptAt(day, character, test).modifiers) }))
    .filter(({ rank }) => !passesOn(OVER_AND_UNDER, face, rank, 0));
}

/** r16: one die each, ranked by the roll. */
function* rollEach(day: Day, test: Test): Procedure<Failed> {
  const results = yield* testAll(day, people(day.party), { ...test, id: `${test.id}/own` });
  return results.flatMap(({ character, passed, total, second, attempt }) => {
    // With disadvantage, the roll that counts is the one that failed.
    const firstPassed = passesOn(OVER_AND_UNDER, total, bonusOf(attempt.modifiers), 0);
    const face = firstPassed ? (second ?? total) : total;
    return passed ? [] : { character, face, rank: face };
  });
}

/** The lowest, with ties at random; but on a 1 the ground opens under everyone (R8). */
function* victimsAmong(day: Day, { id, rule }: Test, failed: Failed): Procedure<Traveller[]> {
  if (rule === 'R8' && failed.some(({ face }) => face === 1)) return people(day.party);
  const lowest = Math.min(...failed.map(({ rank }) => rank));
  const tied = failed.flatMap(({ character, rank }) => (rank === lowest ? character : []));
  if (tied.length <= 1) return tied;
  const occasion = { id: `${id}/tie`, label: 'Which of them', rule };
  const picked = yield* throwAmong(occasion, tied, ({ name }) => name);
  return tied.filter((each) => each === picked);
}

type Effect = Pick<Mishap, 'facts' | 'follow' | 'callsForTests'>;

/** R8, R10, R15: a peril that singles someone out. */
function* strike(day: Day, test: Test, befall: (victims: Traveller[]) => Procedure): Procedure<Effect> {
  if (day.settings.ownHazardDice)
    return {
      facts: [{ label: 'Who', value: `Each tests ${ATTRIBUTES[test.attribute]}; the lowest failed roll` }],
      callsForTests: true,
      *follow() {
        yield* befall(yield* victimsAmong(day, test, yield* rollEach(day, test)));
      },
    };
  const victims = yield* victimsAmong(day, test, yield* rollForParty(day, test));
  const value = victims.length > 0 ? namesOf(victims) : 'Nobody: a near thing';
  return { facts: [{ label: 'Who', value }], follow: () => befall(victims) };
}

function* harmAll(day: Day, who: Traveller[], harm: Harm): Procedure {
  for (const victim of who) inflict(day, victim, harm);
  yield who.length > 0 ? tell('harmed', { who, harm }) : tell('unharmed', PERILS[harm][0]);
}

/** r18: the harm is the GM's to deal, and may stop the march. */
function* tendTo(day: Day, { id }: Test, kind: Fall | Harm, who: Traveller[], harm: string): Procedure {
  if (who.length === 0) return;
  yield* playScene(day, {
    id: `${id}/outcome`,
    about: `${kind}:${who.map((each) => each.id).join()}`,
    title: `${PERILS[kind][0]}: the outcome`,
    when: 'On the way',
    text: `It goes badly for ${namesOf(who)}.`,
    notes: `${harm} Mark anyone who is down or dead under Supplies and conditions.`,
    facts: [],
  });
}

/** R8 */
function* drop(day: Day, test: Test, kind: Fall): Procedure<Effect> {
  const [title] = PERILS[kind];
  const occasion = { id: `${test.id}/feet`, label: `${title}, in feet`, rule: test.rule };
  const feet = yield* throwFormula(occasion, { count: 1, sides: 3, times: 10, plus: 0 });
  const struck = yield* strike(day, test, function* (who) {
    yield who.length > 0 ? tell('fall', { who, kind, feet }) : tell('unharmed', title);
    // With one die for the party, the first scene has named them.
    if (day.settings.ownHazardDice)
      yield* tendTo(day, test, kind, who, `Deal the damage of a ${feet} ft fall.`);
  });
  return { ...struck, facts: [{ label: 'Fall', value: `${feet} ft` }, ...struck.facts] };
}

/** R10, r18 */
function* poison(day: Day, test: Test): Procedure<Effect> {
  const save: Test = { ...test, id: `${test.id}/save`, label: 'CON save against poison', attribute: 'con' };
  const struck = yield* strike(day, test, function* (victims) {
    const who = failures(yield* testAll(day, victims, save));
    yield* harmAll(day, who, 'poisoned');
    yield* tendTo(day, test, 'poisoned', who, 'Roll on the downed table.');
  });
  return { ...struck, callsForTests: true };
}

/** R11, r18: the mired cannot walk on. */
function* rescue(day: Day, id: string, who: Traveller[]): Procedure {
  const ending = yield* askForEnding({
    id: `${id}/rescue`,
    title: 'Stuck in the mire',
    when: 'On the way',
    text: `The mire has hold of ${namesOf(who)}.`,
    notes: 'They may sink without rescue.',
    facts: [],
    endings: [
      { value: 'free', label: 'They are pulled free' },
      { value: 'stuck', label: 'No farther today' },
    ],
  });
  if (ending === 'stuck') {
    day.halted = true;
    yield tell('heldFast');
    return;
  }
  for (const each of who) lift(healthOf(day.journey, each.id), 'mired');
  yield tell('pulledFree', { who });
}

/** R11, R13, R14: everyone tests. */
function ordeal(day: Day, test: Test, harm: Harm): Effect {
  return {
    facts: [{ label: 'Who', value: `Everyone tests ${ATTRIBUTES[test.attribute]}` }],
    callsForTests: true,
    *follow(outcome) {
      // A party that has fled has left the mire behind.
      if (harm === 'mired' && outcome === 'fled') return;
      const failed = failures(yield* testAll(day, people(day.party), { ...test, id: `${test.id}/ordeal` }));
      if (harm !== 'mired') return yield* harmAll(day, failed, harm);
      const stuck = [...failed, ...travellers(day.party).filter(({ kind }) => kind === 'mount')];
      yield* harmAll(day, stuck, harm);
      if (stuck.length > 0) yield* rescue(day, test.id, stuck);
    },
  };
}

/** R9 */
function* precipice(day: Day, id: string): Procedure<Omit<Mishap, 'about'>> {
  const occasion = { id: `${id}/feet`, label: 'Precipice, in feet', rule: 'R9' };
  const feet = yield* throwFormula(occasion, { count: 2, sides: 6, times: 10, plus: 0 });
  const hint = day.grid === 1 ? 'Costs 1d4 speed.' : 'Costs the rest of the watch.';
  const around = yield* chooseTogether(
    toggle(`${id}/detour`, 'Go around the precipice', false, hint),
    'in the scene',
  );
  const detour = { id: `${id}/around`, label: 'Speed lost going around', rule: 'R9', open: true };
  return {
    title: 'Precipice',
    text: `The way ends at a sheer face of ${feet} feet.`,
    facts: [{ label: 'Way on', value: around ? 'They go around' : `A climb of ${feet} ft` }],
    *follow() {
      if (!isUnderWay(day)) return;
      yield tell('precipice', { around, feet });
      if (around) day.detour += day.grid === 1 ? yield* throwDie(detour, 4) : 1;
    },
  };
}

function* effectOf(day: Day, test: Test, kind: Fall | Harm): Procedure<Effect> {
  if (kind === 'sinkhole' || kind === 'tree' || kind === 'crevasse') return yield* drop(day, test, kind);
  if (kind === 'poisoned') return yield* poison(day, test);
  if (kind === 'fever') return yield* strike(day, test, (victims) => harmAll(day, victims, kind));
  return ordeal(day, test, kind);
}

/** R7, R12. Where the lists have nothing, the GM improvises (r17). */
export function* peril(
  day: Day,
  column: 'hazard' | 'travail',
  { id: rollId, here }: Roll,
): Procedure<Mishap> {
  const row = ROW_OF[here.terrain];
  const kind = column === 'hazard' ? HAZARDS[row] : travailOn(day, row);
  const [id, about] = [`${rollId}/${column}`, `${column}:${kind ?? row}`];
  if (kind === 'precipice') return { about, ...(yield* precipice(day, id)) };
  if (!kind) {
    const notes = `No listed ${column} fits this land today: make one up.`;
    return { about, title: `A ${column}`, text: 'The land turns against the party.', notes, facts: [] };
  }
  const [title, rule, attribute, text] = PERILS[kind];
  const label = `${ATTRIBUTES[attribute]} test: ${title.toLowerCase()}`;
  const effect = yield* effectOf(day, { id, label, rule, attribute, footing: here }, kind);
  return { about, title, text, ...effect };
}
