import { afflict, type Condition, healthOf, relieve } from '../../engine/journey';
import { type Character, people } from '../../engine/party';
import type { DiceRequest, Fact } from '../../engine/requests';
import { note, type Procedure, rollText, secretNote } from '../../engine/steps';
import { counted } from '../../engine/words';
import type { Values } from '../../world/land';
import { type Attempt, dieFor, makeCheck, makeChecks } from './checks';
import type { Encounter } from './encounter';
import { checkFact } from './scenes';
import type { Day } from './today';

const PASSES_TO_CURE = 2;
const LAST_STEP = 5;

type Course = { dc: number; ability: string; showsOn: number; step: number; passes: number };

/** P36. The players see their totals, but not who caught it. */
export function* expose(day: Day, { id, spot }: Encounter, disease: Values): Procedure<Fact[]> {
  const [name, dc] = [String(disease.name), Number(disease.dc)];
  // A table names its diseases, and the same one can come from two rows.
  const strain = `diseased/${name}`;
  const attempts = people(day.party).map((character): Attempt => ({
    id: `${id}/save/${character.id}`,
    check: 'fortitude',
    character,
    spot,
    dc,
    shows: 'total',
  }));
  const saves = yield* makeChecks(day, attempts);
  for (const [character, save] of saves) {
    const health = healthOf(day.journey, character.id);
    if (save.passed || health.conditions.some((condition) => condition.id === strain)) continue;
    const occasion = {
      id: `${id}/onset/${character.id}`,
      label: `Onset for ${character.name}`,
      rule: 'Disease',
    };
    const onset = Math.max(1, Number.parseInt((yield* rollText(occasion, String(disease.onset))).text) || 1);
    const course: Course = {
      dc,
      ability: String(disease.ability),
      showsOn: day.journey.day + onset,
      step: 0,
      passes: 0,
    };
    afflict(health, {
      id: strain,
      kind: 'diseased',
      name,
      days: null,
      secret: true,
      note: `Shows after day ${course.showsOn}`,
      course,
    });
    yield* secretNote(
      'health',
      `${character.name} has caught ${name}; it shows in ${counted(onset, 'day')}.`,
    );
  }
  return saves.map(([, save]) => checkFact(save));
}

function diseasesOf(day: Day, character: Character): Condition[] {
  return (day.journey.health[character.id]?.conditions ?? []).filter(
    ({ kind, course }) => kind === 'diseased' && course,
  );
}

function dailySave(day: Day, character: Character, { id, name, course }: Condition): Attempt {
  return {
    id: `disease/${id}/${character.id}`,
    check: 'fortitude',
    label: `Fortitude against ${name}`,
    rule: 'Disease',
    character,
    spot: day.start,
    dc: (course as Course).dc,
    shows: 'outcome',
  };
}

export function diseaseDice(day: Day): DiceRequest[] {
  return people(day.party).flatMap((character) =>
    diseasesOf(day, character)
      .filter((disease) => !disease.secret)
      .map((disease) => dieFor(day, dailySave(day, character, disease))),
  );
}

function* worsen(character: Character, disease: Condition): Procedure {
  const course = disease.course as Course;
  const verb = disease.secret ? 'has come down with' : 'is worse with';
  disease.secret = false;
  course.passes = 0;
  course.step = Math.min(LAST_STEP, course.step + 1);
  disease.note = `Step ${course.step} of ${LAST_STEP}: −${course.step} on ${course.ability} checks`;
  const grave = course.step === LAST_STEP ? ' Their life is in the GM’s hands.' : '';
  yield* note('health', `${character.name} ${verb} ${disease.name}. ${disease.note}.${grave}`, {
    matters: true,
  });
}

/** Each night a disease incubates, worsens or loosens its hold. */
export function* runDiseases(day: Day, character: Character): Procedure {
  for (const disease of diseasesOf(day, character)) {
    const course = disease.course as Course;
    if (disease.secret && day.journey.day < course.showsOn) continue;
    if (disease.secret || !(yield* makeCheck(day, dailySave(day, character, disease))).passed) {
      yield* worsen(character, disease);
    } else if (++course.passes >= PASSES_TO_CURE) {
      relieve(healthOf(day.journey, character.id), disease.id);
      yield* note('health', `${character.name} has thrown off ${disease.name}.`);
    }
  }
}
