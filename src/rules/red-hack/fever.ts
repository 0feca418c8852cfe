import { adjust, type Condition, healthOf } from '../../engine/journey';
import { type Character, people } from '../../engine/party';
import type { DiceRequest } from '../../engine/requests';
import { note, type Procedure, throwDie } from '../../engine/steps';
import { namesOf } from '../../engine/words';
import { cure, inflict, suffers } from './afflictions';
import { dieFor, failures, type Footing, makeTest, type Test, testAll } from './tests';
import type { Day } from './today';

const PASSES_TO_RECOVER = 2;
const DAYS_IN_A_WEEK = 7;

function conditionOf(day: Day, { id }: Character, kind: string): Condition | undefined {
  return day.journey.health[id]?.conditions.find((condition) => condition.kind === kind);
}

/** The first save comes the day after catching it. */
function patients(day: Day): Character[] {
  return people(day.party).filter(
    (each) =>
      conditionOf(day, each, 'fever') && conditionOf(day, each, 'fever')?.course?.since !== day.journey.day,
  );
}

function dailySave(character: Character, footing: Footing): Test {
  return {
    id: `fever/${character.id}`,
    label: 'CON save against fever',
    rule: 'R16',
    character,
    attribute: 'con',
    footing,
  };
}

/** Asked for with the last of the day's first dice, where the day ends in this turn. */
export function feverDice(day: Day, footing: Footing): DiceRequest[] {
  return day.grid > 1 ? [] : patients(day).map((character) => dieFor(day, dailySave(character, footing)));
}

function* spread(day: Day, patient: Character, footing: Footing): Procedure {
  const contacts = people(day.party).filter(
    ({ id }) => !suffers(day.journey.health[id], 'fever') && id !== patient.id,
  );
  const test = {
    id: `contagion/${patient.id}`,
    label: 'CON save against contagion',
    rule: 'R16',
    attribute: 'con',
    footing,
  } as const;
  const caught = failures(yield* testAll(day, contacts, test));
  for (const character of caught) inflict(day, character, 'fever');
  if (caught.length > 0) yield* note('health', `The fever spreads to ${namesOf(caught)}.`, { matters: true });
}

/** R16, r19 */
export function* runFevers(day: Day, footing: Footing): Procedure {
  for (const character of patients(day)) {
    const health = healthOf(day.journey, character.id);
    const course = ((conditionOf(day, character, 'fever') as Condition).course ??= {});
    const save = yield* makeTest(day, dailySave(character, footing));
    if (save.passed) {
      course.passes = Number(course.passes ?? 0) + 1;
      if (course.passes < PASSES_TO_RECOVER) continue;
      cure(health, 'fever');
      if (health.tracks.conLost) inflict(day, character, 'recovering');
      yield* note('health', `${character.name}’s fever breaks.`);
      continue;
    }
    const con = Number(character.stats.con);
    const lost = yield* throwDie(
      { id: `fever/loss/${character.id}`, label: `${character.name}’s CON lost`, rule: 'R16', open: true },
      4,
    );
    health.tracks.conLost = Math.min(con, (health.tracks.conLost ?? 0) + lost);
    const left = con - health.tracks.conLost;
    yield* note(
      'health',
      `Fever takes ${character.name} down to CON ${left}.${left === 0 ? ' Their life is in the GM’s hands.' : ''}`,
      { matters: true },
    );
    if (save.total === 1) yield* spread(day, character, footing);
  }
}

/** Each week of rest restores 1d6 CON. */
export function* convalesce(day: Day, character: Character, rested: boolean): Procedure {
  const health = healthOf(day.journey, character.id);
  const memory = day.journey.memory.secret;
  const key = `rested ${character.id}`;
  if (rested && health.tracks.conLost && !suffers(health, 'fever'))
    memory[key] = Number(memory[key] ?? 0) + 1;
  if (memory[key] === DAYS_IN_A_WEEK) {
    delete memory[key];
    adjust(
      health.tracks,
      'conLost',
      -(yield* throwDie(
        { id: `mend/${character.id}`, label: `${character.name}’s CON restored`, rule: 'R16', open: true },
        6,
      )),
    );
  }
  if (health.tracks.conLost || !suffers(health, 'recovering')) return;
  cure(health, 'recovering');
  yield* note('health', `${character.name} has recovered.`);
}
