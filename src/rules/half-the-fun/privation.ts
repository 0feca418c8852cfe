import { signed } from '../../dice/notation';
import { adjust, healthOf } from '../../engine/journey';
import { bonusOf, type Character } from '../../engine/party';
import { askAll, note, type Procedure, throwFormula } from '../../engine/steps';
import type { Spot } from '../../engine/whereabouts';
import { type Attempt, dieFor, makeChecks } from './checks';
import { give } from './conditions';
import { CHECKS, modifiersFor } from './modifiers';
import { type Day, trueFooting } from './today';

const FIRST_DC = 10;
const DAYS_OF_GRACE = 3;

function countDay(day: Day, character: Character, track: string): number {
  const { tracks } = healthOf(day.journey, character.id);
  adjust(tracks, track, 1);
  return tracks[track] ?? 0;
}

/** Each missed check deals 1d6 nonlethal damage, and the fatigue stays until the need is met. */
function* suffer(day: Day, character: Character, need: 'hunger' | 'thirst', misses: number): Procedure {
  if (misses === 0) return;
  const occasion = {
    id: `${need}/harm/${character.id}`,
    label: `${character.name}’s ${need}`,
    rule: CHECKS[need].rule,
    open: true,
  };
  const damage = yield* throwFormula(occasion, { count: misses, sides: 6, times: 1, plus: 0 });
  const health = healthOf(day.journey, character.id);
  adjust(health.tracks, 'nonlethal', damage);
  give(health, need === 'hunger' ? 'starving' : 'parched', null);
  yield* note('health', `${character.name} takes ${damage} nonlethal damage from ${need}, and is fatigued.`, {
    matters: true,
  });
}

/** Three days of grace, then a Constitution check each day, one harder each time. */
export function* goHungry(day: Day, spot: Spot, unfed: Character[]): Procedure {
  const attempts = unfed.flatMap((character): Attempt[] => {
    const overdue = countDay(day, character, 'daysUnfed') - DAYS_OF_GRACE;
    if (overdue <= 0) return [];
    return [
      {
        id: `hunger/${character.id}`,
        check: 'hunger',
        character,
        spot,
        dc: FIRST_DC + overdue - 1,
        shows: 'outcome',
      },
    ];
  });
  for (const [character, check] of yield* makeChecks(day, attempts)) {
    yield* suffer(day, character, 'hunger', check.passed ? 0 : 1);
  }
}

/** 24 hours plus the Constitution score of grace, then the same check every hour. */
export function* goThirsty(day: Day, spot: Spot, dry: Character[]): Procedure {
  const ordeals = dry.flatMap((character) => {
    const grace = 24 + 10 + 2 * Number(character.stats.constitution);
    const overdue = 24 * countDay(day, character, 'daysDry') - grace;
    if (overdue <= 0) return [];
    const count = Math.min(24, overdue);
    const die = dieFor(day, {
      id: `thirst/${character.id}`,
      check: 'thirst',
      character,
      spot,
      shows: 'outcome',
    });
    return [
      { character, firstDc: FIRST_DC + overdue - count, request: { ...die, dice: { count, sides: 20 } } },
    ];
  });
  const thrown = yield* askAll(ordeals.map(({ request }) => request));
  for (const [index, { character, firstDc, request }] of ordeals.entries()) {
    const faces = thrown[index] ?? [];
    const bonus = bonusOf(modifiersFor('thirst', character, day, trueFooting(spot)));
    const misses = faces.filter((face, hour) => face + bonus < firstDc + hour).length;
    const result = `${misses} of ${faces.length} missed, at ${signed(bonus)} against DC ${firstDc} to ${firstDc + faces.length - 1}`;
    const label = `${character.name}: ${request.label}`;
    yield {
      kind: 'throw',
      id: request.id,
      label,
      sides: 20,
      faces,
      read: () => result,
      secret: true,
      rule: 'Thirst',
    };
    yield* suffer(day, character, 'thirst', misses);
  }
}
