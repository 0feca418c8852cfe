import type { Condition, Modifier, Procedure, ValuesOf } from '../../engine';
import {
  chooseTogether,
  healthOf,
  optionsOf,
  people,
  relieve,
  rollText,
  select,
  toggle,
  whole,
  words,
} from '../../engine';
import { aided, failures, isDead, makeCheck, makeChecks, throwAmong } from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import { attemptAt, attemptsAt, type Try } from './checks';
import { diseasesOf, fall, give, type Illness, illnessOf } from './conditions';
import type { Traveller } from './fields';
import { isInTown, thinksItIsInTown } from './offset';
import { tell } from './sentences';
import type { Day, Encounter, Roll } from './today';

const ABILITIES = optionsOf({ Dex: 'Dex', Con: 'Con', Int: 'Int', Wis: 'Wis', Cha: 'Cha' });

export const DISEASE_FIELDS = [
  words('name', 'Disease', 'Fever'),
  whole('dc', 'Fortitude DC', 14, 0, 60),
  words('onset', 'Onset in days', '1'),
  select('ability', 'Ability', ABILITIES, 'Con'),
  select('exposes', 'Who is exposed', optionsOf({ everyone: 'Everyone', one: 'One, at random' }), 'everyone'),
] as const;

/** P36. The players see their totals, but not who caught it. */
export function* expose(
  day: Day,
  { id, spot }: Encounter,
  disease: ValuesOf<typeof DISEASE_FIELDS>,
): Procedure<Roll[]> {
  const { name, dc, ability } = disease;
  const picking = { id: `${id}/exposed`, label: 'Who is exposed', rule: 'Disease' };
  const one = disease.exposes === 'one' && (yield* throwAmong(picking, people(day.party), (who) => who.name));
  const terms = { id: `${id}/save`, target: dc, shows: 'total' } as const;
  const saves = yield* makeChecks(attemptsAt(day, 'fortitude', one ? [one] : people(day.party), spot, terms));
  // A table names its diseases, and the same one can come from two rows.
  const strain = `diseased/${name}`;
  for (const who of failures(saves)) {
    const health = healthOf(day.journey, who.id);
    if (health.conditions.some((condition) => condition.id === strain)) continue;
    const occasion = { id: `${id}/onset/${who.id}`, label: `Onset for ${who.name}`, rule: 'Disease' };
    const onset = Math.max(1, Number.parseInt((yield* rollText(occasion, disease.onset)).text) || 1);
    const state: Illness = { dc, ability, showsOn: day.journey.day + onset, step: 0 };
    const note = `Shows after day ${state.showsOn}`;
    give(health, 'diseased', { id: strain, name, secret: true, note, state });
    yield tell('caught', { who, name, onset });
  }
  return saves;
}

/** A whole day of staying put is bed rest: in town, or in camp for those with no role. */
export function isAbed(day: Day, spot: Spot, { id }: Traveller): boolean {
  return day.restful && (thinksItIsInTown(day, spot) || !day.roles[id]);
}

/** p47 */
function dailySave(day: Day, spot: Spot, who: Traveller, disease: Condition, blessed: boolean): Try {
  const target = illnessOf(disease).dc ?? day.numbers.targets.byHand.amount;
  const terms = { id: `disease/${disease.id}/${who.id}`, target, against: disease };
  const save = attemptAt(day, 'disease', who, spot, terms);
  const { bedRest, blessing } = day.numbers.modifiers;
  const care: Modifier[] = [];
  if (isAbed(day, spot, who)) care.push({ label: 'bed rest', amount: bedRest.amount });
  if (blessed) care.push({ label: 'blessing', amount: blessing.amount });
  return { ...aided(save, care), foreseen: undefined, label: `Fortitude against ${disease.name}` };
}

/** As they are asked for in the morning, when the blessing is still to come (p41). */
export function diseaseSaves(day: Day): Try[] {
  const saves: Try[] = [];
  for (const who of people(day.party))
    for (const disease of diseasesOf(day.journey.health[who.id]))
      if (!disease.secret) saves.push(dailySave(day, day.start, who, disease, false));
  return saves;
}

/** p47, p50: each night a disease incubates, worsens or loosens its hold. */
export function* runDiseases(day: Day, camp: Spot, who: Traveller, blessed: boolean): Procedure {
  const [health, last] = [healthOf(day.journey, who.id), day.numbers.targets.disease.amount];
  for (const disease of diseasesOf(health)) {
    const [{ id, name, secret }, illness] = [disease, illnessOf(disease)];
    if (isDead(day, who) || (secret && day.journey.day < illness.showsOn)) continue;
    const healed =
      !secret &&
      isInTown(day, camp.place) &&
      (yield* chooseTogether(
        toggle(`cure/${id}/${who.id}`, `A healer in town cures ${who.name} of ${name}`, false),
        'at any time',
      ));
    // One that has only now shown goes to its first step with no save.
    const saved =
      !healed && !secret && (yield* makeCheck(dailySave(day, camp, who, disease, blessed))).passed;
    const step = Math.min(last, secret ? 1 : illness.step + (saved ? -1 : 1));
    if (healed || step <= 0) {
      relieve(health, id);
      yield tell('cured', { who, name, healed });
    } else {
      const note = `Step ${step} of ${last}: −${step} on ${illness.ability} checks`;
      Object.assign(disease, { secret: false, note, state: { ...illness, step } });
      const change = secret ? 'shown' : saved ? 'better' : step > illness.step ? 'worse' : 'same';
      yield tell('ailing', { who, name, note, change });
      if (step === last)
        yield* fall(day, who, id, `${name} has reached its last step, and ${who.name} cannot rise.`);
    }
  }
}
