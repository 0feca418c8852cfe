import { D20 } from '../../dice/dice';
import { bonusOf, type Character, people, travellers } from '../../engine/party';
import type { Fact } from '../../engine/requests';
import { choose, note, type Procedure, throwDie, throwFormula } from '../../engine/steps';
import { namesOf } from '../../engine/words';
import { type Affliction, inflict } from './afflictions';
import { type Attribute, ATTRIBUTES } from './fields';
import { failures, passes, scoreOf, testAll } from './tests';
import type { Day, Here } from './today';
import { type Row, ROW_OF } from './travel-table';

/** One failed column's part in a scene. */
export interface Mishap {
  /** Tells it from whatever else could have gone wrong. */
  about: string;
  title: string;
  text: string;
  notes?: string;
  facts: Fact[];
  draws?: string[];
  when?: string;
  /** Whether what follows asks the phones for dice. */
  callsForTests?: boolean;
  /** Unless the scene is dismissed. */
  follow?: () => Procedure;
}

type Peril = (day: Day, id: string, here: Here) => Procedure<Omit<Mishap, 'about'>>;

/** r16: one die for the party. A 1 catches all; otherwise the lowest score that fails, ties at random. */
function* partyRoll(
  day: Day,
  id: string,
  here: Here,
  attribute: Attribute,
  rule: string,
): Procedure<Character[]> {
  const label = `Against the party’s ${ATTRIBUTES[attribute]}`;
  const face = yield* throwDie({ id: `${id}/party`, label, rule }, D20.sides);
  const score = (character: Character): number =>
    bonusOf(scoreOf(day, { character, attribute, footing: here }));
  const failed = people(day.party).filter((character) => !passes(face, score(character), 0));
  return face === 1 ? failed : yield* lowestOf(id, rule, failed, score);
}

function* lowestOf(
  id: string,
  rule: string,
  characters: Character[],
  value: (character: Character) => number,
): Procedure<Character[]> {
  const tied = characters.filter((each) => value(each) === Math.min(...characters.map(value)));
  if (tied.length <= 1) return tied;
  const face = yield* throwDie(
    { id: `${id}/tie`, label: 'Which of them', rule },
    tied.length,
    (thrown) => tied[thrown - 1]?.name ?? '',
  );
  return tied.slice(face - 1, face);
}

/** S5: each rolls, and the lowest failed roll suffers. */
function* ownRolls(
  day: Day,
  id: string,
  here: Here,
  attribute: Attribute,
  rule: string,
): Procedure<Character[]> {
  const results = yield* testAll(day, people(day.party), {
    id: `${id}/own`,
    label: `${ATTRIBUTES[attribute]} test`,
    rule,
    attribute,
    footing: here,
  });
  return yield* lowestOf(
    id,
    rule,
    failures(results),
    (character) => results.find(([each]) => each === character)?.[1].total ?? 0,
  );
}

/** A peril that singles someone out. */
function* strike(
  day: Day,
  id: string,
  here: Here,
  attribute: Attribute,
  rule: string,
  harm: (victims: Character[]) => Procedure,
): Procedure<Pick<Mishap, 'facts' | 'follow' | 'callsForTests'>> {
  const befall = (victims: Character[]): Procedure =>
    victims.length > 0 ? harm(victims) : note('health', 'Nobody comes to harm.');
  if (day.settings.ownHazardDice) {
    const facts = [{ label: 'Who', value: `Each tests ${ATTRIBUTES[attribute]}; the lowest failed roll` }];
    return {
      facts,
      callsForTests: true,
      *follow() {
        yield* befall(yield* ownRolls(day, id, here, attribute, rule));
      },
    };
  }
  const victims = yield* partyRoll(day, id, here, attribute, rule);
  return {
    facts: [{ label: 'Who', value: victims.length > 0 ? namesOf(victims) : 'Nobody: a near thing' }],
    follow: () => befall(victims),
  };
}

/** R8, r17 */
function fall(title: string, text: string, told: (feet: number) => string): Peril {
  return function* (day, id, here) {
    const feet = yield* throwFormula(
      { id: `${id}/feet`, label: `${title}, in feet`, rule: 'R8' },
      { count: 1, sides: 3, times: 10, plus: 0 },
    );
    const struck = yield* strike(day, id, here, 'wis', 'R8', (victims) =>
      note('health', `${namesOf(victims)}: ${told(feet)}.`, { matters: true }),
    );
    return { title, text, ...struck, facts: [{ label: title, value: `${feet} ft` }, ...struck.facts] };
  };
}

function* afflictAll(day: Day, victims: Character[], kind: Affliction, told: string): Procedure {
  for (const victim of victims) inflict(day, victim, kind);
  yield* note('health', victims.length > 0 ? `${told}: ${namesOf(victims)}.` : 'Everyone comes through it.', {
    matters: victims.length > 0,
  });
}

/** R11, R13, R14: everyone tests. */
function ordeal(title: string, text: string, attribute: Attribute, kind: Affliction, rule: string): Peril {
  // oxlint-disable-next-line require-yield -- it has no dice of its own until the tests are called for
  return function* (day, id, here) {
    const animals = kind === 'mired' ? travellers(day.party).filter((each) => each.kind === 'mount') : [];
    const test = {
      id: `${id}/ordeal`,
      label: `${ATTRIBUTES[attribute]} test`,
      rule,
      attribute,
      footing: here,
    };
    return {
      title,
      text,
      callsForTests: true,
      facts: [{ label: title, value: `Everyone tests ${ATTRIBUTES[attribute]}` }],
      *follow() {
        yield* afflictAll(
          day,
          [...failures(yield* testAll(day, people(day.party), test)), ...animals],
          kind,
          kind === 'mired' ? 'Stuck in the mire' : title,
        );
      },
    };
  };
}

/** R9 */
const precipice: Peril = function* (day, id) {
  const feet = yield* throwFormula(
    { id: `${id}/feet`, label: 'Precipice, in feet', rule: 'R9' },
    { count: 2, sides: 6, times: 10, plus: 0 },
  );
  const hint = day.grid === 1 ? 'Costs 1d4 speed.' : 'Costs the rest of the watch.';
  const around = yield* choose({
    id: `${id}/detour`,
    label: 'Go around the precipice',
    hint,
    type: 'switch',
    initial: false,
  });
  return {
    title: 'Precipice',
    text: `The way ends at a sheer face of ${feet} feet.`,
    facts: [{ label: 'Precipice', value: around ? 'They go around' : `A climb of ${feet} ft` }],
    *follow() {
      if (around)
        day.detour += yield* throwDie(
          { id: `${id}/around`, label: 'Speed lost going around', rule: 'R9', open: true },
          4,
        );
    },
  };
};

/** R10, r18 */
const poison: Peril = function* (day, id, here) {
  const struck = yield* strike(day, id, here, 'dex', 'R10', function* (victims) {
    const saves = yield* testAll(day, victims, {
      id: `${id}/save`,
      label: 'CON save against poison',
      rule: 'R10',
      attribute: 'con',
      footing: here,
    });
    yield* afflictAll(day, failures(saves), 'poisoned', 'Poisoned, and on the downed table');
  });
  return {
    title: 'Poison',
    text: 'Something small and bright strikes from under a stone.',
    ...struck,
    callsForTests: true,
  };
};

/** R15 */
const fever: Peril = function* (day, id, here) {
  const struck = yield* strike(day, id, here, 'con', 'R15', (victims) =>
    afflictAll(day, victims, 'fever', 'Down with swamp fever'),
  );
  return { title: 'Fever', text: 'The air is thick with rot and biting flies.', ...struck };
};

const frostbite = ordeal('Frostbite', 'The cold works in through every seam.', 'con', 'frostbite', 'R13');

const PERILS: Record<'hazard' | 'travail', Partial<Record<Row, Peril>>> = {
  hazard: {
    hills: fall('Sinkhole', 'The turf sags, and opens.', (feet) => `a fall of ${feet} ft into a sinkhole`),
    forest: fall(
      'Falling tree',
      'A dead giant cracks at the root and comes down.',
      (feet) => `struck as hard as by a fall of ${feet} ft`,
    ),
    snow: fall('Crevasse', 'A bridge of snow gives way.', (feet) => `a fall of ${feet} ft into a crevasse`),
    mountain: precipice,
    jungle: poison,
    desert: poison,
    swamp: ordeal('Mire', 'What looked like grass has no bottom.', 'str', 'mired', 'R11'),
  },
  travail: {
    mountain: frostbite,
    snow: frostbite,
    desert: ordeal('Heatstroke', 'There is no shade, and the sun does not move.', 'con', 'heatstroke', 'R14'),
    swamp: fever,
    jungle: fever,
  },
};

/** R7, R12. Where the lists have nothing, the GM improvises (r17). */
export function* peril(day: Day, column: 'hazard' | 'travail', id: string, here: Here): Procedure<Mishap> {
  const listed = PERILS[column][ROW_OF[here.terrain]];
  const about = `${column}:${ROW_OF[here.terrain]}`;
  if (listed) return { about, ...(yield* listed(day, `${id}/${column}`, here)) };
  return {
    about,
    title: `A ${column}`,
    text: 'The land turns against the party.',
    notes: `This land has no listed ${column}: make one up.`,
    facts: [],
  };
}
