import { signed } from '../../dice/notation';
import { adjust, askAll, bonusOf, healthOf, type Procedure, throwFormula } from '../../engine';
import { dieFor, failures, isDead, makeChecks, recordThrow } from '../../engine/mechanics';
import type { Spot } from '../../engine/travel';
import { attemptAt, CHECKS } from './checks';
import { fall, give, isPastHitPoints } from './conditions';
import type { Traveller } from './fields';
import { tell } from './sentences';
import type { Day } from './today';

function countDay(day: Day, { id }: Traveller, track: string): number {
  const { tracks } = healthOf(day.journey, id);
  adjust(tracks, track, 1);
  return tracks[track] ?? 0;
}

/** Each missed check deals 1d6 nonlethal damage, and the fatigue stays until the need is met. */
function* suffer(day: Day, who: Traveller, need: 'hunger' | 'thirst', misses: number): Procedure {
  const [id, label] = [`${need}/harm/${who.id}`, `${who.name}’s ${need}`];
  const occasion = { id, label, rule: CHECKS[need].rule, open: true };
  const damage = yield* throwFormula(occasion, { count: misses, sides: 6, times: 1, plus: 0 });
  const health = healthOf(day.journey, who.id);
  adjust(health.tracks, 'nonlethal', damage);
  give(health, need === 'hunger' ? 'starving' : 'parched');
  yield tell('suffered', { who, damage, need });
  const text = `${who.name} collapses from ${need}, with ${health.tracks.nonlethal} nonlethal damage and ${who.stats.hitPoints} hit points.`;
  if (isPastHitPoints(health, who)) yield* fall(day, who, need, text);
}

/** Some days of grace, then a Constitution check each day, one harder each time. */
export function* goHungry(day: Day, spot: Spot, unfed: Traveller[]): Procedure {
  const { hunger, privation } = day.numbers.targets;
  const attempts = unfed.flatMap((who) => {
    const overdue = countDay(day, who, 'daysUnfed') - hunger.amount;
    const terms = { id: `hunger/${who.id}`, target: privation.amount + overdue - 1 };
    return overdue > 0 ? attemptAt(day, 'hunger', who, spot, terms) : [];
  });
  for (const who of failures(yield* makeChecks(attempts))) yield* suffer(day, who, 'hunger', 1);
}

/** 24 hours plus the Constitution score of grace, then the same check every hour. */
export function* goThirsty(day: Day, spot: Spot, dry: Traveller[]): Procedure {
  const ordeals = dry.flatMap((who) => {
    const overdue = 24 * countDay(day, who, 'daysDry') - (24 + 10 + 2 * who.stats.constitution);
    if (overdue <= 0 || isDead(day, who)) return [];
    const count = Math.min(24, overdue);
    const attempt = attemptAt(day, 'thirst', who, spot, { id: `thirst/${who.id}` });
    const firstDc = day.numbers.targets.privation.amount + overdue - count;
    const request = { ...dieFor(attempt), dice: { count, sides: 20 } };
    return { who, request, bonus: bonusOf(attempt.modifiers), firstDc };
  });
  const thrown = yield* askAll(ordeals.map(({ request }) => request));
  for (const [index, { who, request, bonus, firstDc }] of ordeals.entries()) {
    const [faces, label] = [thrown[index] ?? [], `${who.name}: ${request.label}`];
    const misses = faces.filter((face, hour) => face + bonus < firstDc + hour).length;
    const read = (): string =>
      `${misses} of ${faces.length} missed, at ${signed(bonus)} against DC ${firstDc} to ${firstDc + faces.length - 1}`;
    yield* recordThrow({ ...request, label }, faces, 'secret', read);
    if (misses > 0) yield* suffer(day, who, 'thirst', misses);
  }
}
