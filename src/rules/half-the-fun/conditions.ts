import type { Condition, Health, Modifier, Procedure, Turn } from '../../engine';
import { healthOf, relieve } from '../../engine';
import { askAboutFall, defineConditions, isDown } from '../../engine/mechanics';
import type { Skill, T, Traveller } from './fields';
import { tell } from './sentences';

export const { kinds, has, give, lift, wearOff } = defineConditions({
  fatigued: {
    name: 'Fatigued',
    days: 1,
    summary: '−2 Str and Dex, so −1 on Stealth and Reflex. A second dose exhausts.',
  },
  exhausted: {
    name: 'Exhausted',
    days: 1,
    becomes: 'fatigued',
    summary:
      '−6 Str and Dex, so −3 on Stealth and Reflex. A party on foot goes at half rate. A night eases it to fatigued.',
  },
  nauseated: {
    name: 'Nauseated',
    days: 1,
    summary: 'One move action a turn. Holds no role, and notices nothing on watch.',
  },
  sickened: { name: 'Sickened', days: 1, summary: '−2 on every check and save.' },
  starving: {
    name: 'Starving',
    days: null,
    summary: 'Fatigued, and nonlethal damage stays, until they eat.',
  },
  parched: {
    name: 'Parched',
    days: null,
    summary: 'Fatigued, and nonlethal damage stays, until they drink.',
  },
  nourished: {
    name: 'Nourished',
    boon: true,
    days: 1,
    clears: 'tempHp',
    summary: 'A good meal’s benefit. Its temporary HP end with it.',
  },
  heartened: { name: 'Heartened', boon: true, days: 1, summary: '+1 on saves, from a hearty meal.' },
  diseased: {
    name: 'Disease',
    days: null,
    summary:
      'A Fortitude save each night makes it a step better or worse. It begins at step 1, and each step is −1 on other Con checks.',
  },
});

const ABILITIES: Record<Skill, string> = {
  survival: 'Wis',
  perception: 'Wis',
  cartography: 'Wis',
  cooking: 'Wis',
  will: 'Wis',
  stealth: 'Dex',
  reflex: 'Dex',
  diplomacy: 'Cha',
  perform: 'Cha',
  religion: 'Int',
  linguistics: 'Int',
  fortitude: 'Con',
  constitution: 'Con',
};

/** How far a disease has got. At step 0 it has yet to show. */
export type Illness = { dc?: number; ability: string; showsOn: number; step: number };

/** One that was given by hand begins with no state, and never has a DC of its own. */
export function illnessOf({ state }: Condition): Illness {
  return { ability: 'Con', showsOn: 0, step: 1, ...state };
}

export function diseasesOf(health: Health | undefined): Condition[] {
  return health?.conditions.filter(({ kind }) => kind === 'diseased') ?? [];
}

function isTired(health: Health): boolean {
  return has(health, 'fatigued', 'exhausted', 'starving', 'parched');
}

export function isWornOut(health: Health): boolean {
  return isTired(health) || has(health, 'sickened', 'diseased');
}

/** A dose of fatigue; on top of another it exhausts (p15). It never shortens what is already there. */
export function tire(health: Health, days: number, severe = false): 'fatigued' | 'exhausted' {
  const kind = severe || isTired(health) ? 'exhausted' : 'fatigued';
  const lasting = health.conditions.find((condition) => condition.kind === kind)?.days;
  give(health, kind, { days: lasting === null ? null : Math.max(days, lasting ?? 0) });
  const fatigue = health.conditions.find((condition) => condition.kind === 'fatigued');
  // Fatigue that the GM set to outlast the exhaustion is still there afterwards.
  if (kind === 'exhausted' && (fatigue?.days ?? Infinity) <= days + 1) lift(health, 'fatigued');
  return kind;
}

/** `against` is the disease that is being saved against, whose own steps do not count (p47). */
export function conditionModifiers(
  health: Health,
  skill: Skill,
  isSave: boolean,
  against?: Condition,
): Modifier[] {
  const modifiers: Modifier[] = [];
  if (ABILITIES[skill] === 'Dex' && isTired(health))
    modifiers.push(
      has(health, 'exhausted') ? { label: 'exhausted', amount: -3 } : { label: 'fatigued', amount: -1 },
    );
  if (has(health, 'sickened')) modifiers.push({ label: 'sickened', amount: -2 });
  if (isSave && has(health, 'heartened')) modifiers.push({ label: 'hearty meal', amount: 1 });
  for (const disease of diseasesOf(health)) {
    const { step, ability } = illnessOf(disease);
    if (disease !== against && step > 0 && ability === ABILITIES[skill])
      modifiers.push({ label: disease.name, amount: -step });
  }
  return modifiers;
}

/** p50 */
export function isPastHitPoints({ tracks }: Health, { stats }: Traveller): boolean {
  return stats.hitPoints !== null && (tracks.nonlethal ?? 0) > stats.hitPoints;
}

/** p50. A fall that the rules brought about is marked, so that they can end it too. */
export function* fall(turn: Turn<T>, who: Traveller, id: string, text: string): Procedure {
  const { conditions } = healthOf(turn.journey, who.id);
  const byHand = conditions.some(({ kind, state }) => kind === 'down' && !state);
  yield* askAboutFall(turn, who, { id, when: 'In camp', text });
  for (const condition of healthOf(turn.journey, who.id).conditions)
    if (condition.kind === 'down' && !byHand) condition.state = { ailing: true };
}

/** Whoever the rules put down gets up once nothing holds them there. */
export function* getUp(turn: Turn<T>, who: Traveller): Procedure {
  const health = healthOf(turn.journey, who.id);
  if (!isDown(turn, who) || isPastHitPoints(health, who)) return;
  const down = health.conditions.find(({ state }) => state?.ailing);
  const lastStep = turn.numbers.targets.disease.amount;
  if (!down || diseasesOf(health).some((each) => illnessOf(each).step >= lastStep)) return;
  relieve(health, down.id);
  yield tell('gotUp', who);
}
