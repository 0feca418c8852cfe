import type { Condition, DiceRequest, Procedure } from '../../engine';
import { adjust, askAll, counted, healthOf, mark, people, throwDie } from '../../engine';
import { askAboutFall, type Attempt, dieFor, failures, isDown, makeCheck } from '../../engine/mechanics';
import { attemptAt, type Footing, type Test, testAll } from './checks';
import { has, inflict, lift } from './conditions';
import type { Stats, Traveller } from './fields';
import { tell } from './sentences';
import type { Day } from './today';

const DAYS_IN_A_WEEK = 7;
const daysRested = mark<number>('secret', 'rested', 0);

function conSave(id: string, against: string, footing: Footing): Test {
  return { id, label: `CON save against ${against}`, rule: 'R16', attribute: 'con', footing };
}

/** The first save comes the day after catching it. */
function dailySaves(day: Day, footing: Footing): { fever: Condition; save: Attempt<Stats> }[] {
  return people(day.party).flatMap((who) => {
    const fever = day.journey.health[who.id]?.conditions.find(({ kind }) => kind === 'fever');
    if (!fever || [fever.state?.since, fever.state?.savedOn].includes(day.journey.day)) return [];
    return { fever, save: attemptAt(day, who, conSave(`fever/${who.id}`, 'fever', footing)) };
  });
}

/** Asked for with the day's first dice where the day is one turn, so that a patient taps once. */
export function feverDice(day: Day, footing: Footing): DiceRequest[] {
  return dailySaves(day, footing).map(({ save }) => dieFor(save));
}

function* spread(day: Day, patient: Traveller, footing: Footing): Procedure {
  const contacts = people(day.party).filter(({ id }) => !has(day.journey.health[id], 'fever'));
  const who = failures(
    yield* testAll(day, contacts, conSave(`contagion/${patient.id}`, 'contagion', footing)),
  );
  for (const each of who) inflict(day, each, 'fever');
  if (who.length > 0) yield tell('feverSpread', { who });
}

/** The second pass in all breaks the fever. */
function* rally(day: Day, who: Traveller, fever: Condition): Procedure {
  if (!fever.state?.passes) return void (fever.state = { ...fever.state, passes: 1 });
  const health = healthOf(day.journey, who.id);
  lift(health, 'fever');
  if (health.tracks.conLost) inflict(day, who, 'recovering');
  yield tell('feverBroke', { who });
}

/** R16, r19, p50 */
export function* runFevers(day: Day, footing: Footing): Procedure {
  const saves = dailySaves(day, footing);
  if (saves.length > 1) yield* askAll(feverDice(day, footing));
  for (const { fever, save } of saves) {
    const { character: who, passed, total } = yield* makeCheck(save);
    fever.state = { ...fever.state, savedOn: day.journey.day };
    if (passed) {
      yield* rally(day, who, fever);
      continue;
    }
    const { tracks } = healthOf(day.journey, who.id);
    const loss = { id: `fever/loss/${who.id}`, label: `${who.name}’s CON lost`, rule: 'R16', open: true };
    const lost = yield* throwDie(loss, 4);
    tracks.conLost = Math.min(who.stats.con, (tracks.conLost ?? 0) + lost);
    const con = who.stats.con - tracks.conLost;
    yield tell('feverWorse', { who, con });
    if (total === 1) yield* spread(day, who, footing);
    if (con > 0) continue;
    const days = counted(day.journey.day - Number(fever.state.since ?? day.journey.day - 1), 'day');
    const text = isDown(day, who)
      ? `After ${days} of fever, ${who.name} still cannot stand.`
      : `The fever has burned away the last of ${who.name}’s CON.`;
    yield* askAboutFall(day, who, { id: 'fever/fall', when: 'At night', text });
  }
}

/** Each week of rest restores 1d6 CON. */
export function* convalesce(day: Day, who: Traveller, rested: boolean): Procedure {
  const health = healthOf(day.journey, who.id);
  if (rested && health.tracks.conLost && !has(health, 'fever')) {
    const days = (daysRested.of(day, who.id) + 1) % DAYS_IN_A_WEEK;
    daysRested.set(day, who.id, days);
    const mending = { id: `mend/${who.id}`, label: `${who.name}’s CON restored`, rule: 'R16', open: true };
    if (days === 0) adjust(health.tracks, 'conLost', -(yield* throwDie(mending, 6)));
  }
  if (health.tracks.conLost || !has(health, 'recovering')) return;
  lift(health, 'recovering');
  yield tell('recovered', { who });
}
