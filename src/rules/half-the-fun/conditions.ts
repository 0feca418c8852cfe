import { afflict, type Health, healthOf, relieve } from '../../engine/journey';
import type { Character, Modifier } from '../../engine/party';
import type { ConditionKind } from '../../engine/conditions';
import type { Turn } from '../../engine/turn';
import { note, type Procedure } from '../../engine/steps';
import type { Skill } from './fields';

const KINDS = {
  fatigued: {
    name: 'Fatigued',
    days: 1,
    summary: '−2 Str and Dex, so −1 on Stealth and Reflex. A second dose exhausts.',
  },
  exhausted: {
    name: 'Exhausted',
    days: 1,
    summary:
      '−6 Str and Dex, so −3 on Stealth and Reflex. A party on foot goes at half rate. A night eases it to fatigued.',
  },
  nauseated: {
    name: 'Nauseated',
    days: 1,
    summary: 'One move action a turn, and no task that needs attention: no role.',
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
  nourished: { name: 'Nourished', days: 1, summary: 'A good meal’s benefit. Its temporary HP end with it.' },
  heartened: { name: 'Heartened', days: 1, summary: '+1 on saves, from a hearty meal.' },
  diseased: {
    name: 'Diseased',
    days: null,
    summary:
      'One caught on the way calls for a save each day, and each step of it is −1 on checks of its ability.',
  },
} as const;

export type ConditionId = keyof typeof KINDS;

export const CONDITIONS: readonly ConditionKind[] = Object.entries(KINDS).map(([id, kind]) => ({
  id,
  ...kind,
}));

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

export function has(health: Health | undefined, ...kinds: ConditionId[]): boolean {
  return (
    !!health?.conditions.length && health.conditions.some(({ kind }) => kinds.includes(kind as ConditionId))
  );
}

export function give(health: Health, kind: ConditionId, days: number | null, detail?: string): void {
  afflict(health, { id: kind, kind, name: KINDS[kind].name, days, ...(detail ? { note: detail } : {}) });
}

export function lift(health: Health, kind: ConditionId): void {
  relieve(health, kind);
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
  give(health, kind, lasting === null ? null : Math.max(days, lasting ?? 0));
  const fatigue = health.conditions.find((condition) => condition.kind === 'fatigued');
  // Fatigue that the GM set to outlast the exhaustion is still there afterwards.
  if (kind === 'exhausted' && (fatigue?.days ?? Infinity) <= days + 1) lift(health, 'fatigued');
  return kind;
}

export function conditionModifiers(health: Health | undefined, skill: Skill, isSave: boolean): Modifier[] {
  if (!health?.conditions.length) return [];
  const modifiers: Modifier[] = [];
  if (ABILITIES[skill] === 'Dex' && isTired(health)) {
    modifiers.push(
      has(health, 'exhausted') ? { label: 'exhausted', amount: -3 } : { label: 'fatigued', amount: -1 },
    );
  }
  if (has(health, 'sickened')) modifiers.push({ label: 'sickened', amount: -2 });
  if (isSave && has(health, 'heartened')) modifiers.push({ label: 'hearty meal', amount: 1 });
  for (const { name, secret, course } of health.conditions) {
    if (!secret && course?.ability === ABILITIES[skill])
      modifiers.push({ label: name, amount: -Number(course.step) });
  }
  return modifiers;
}

/** Dawn: whatever has run its time ends. */
export function* wearOff(turn: Turn, character: Character): Procedure {
  const health = healthOf(turn.journey, character.id);
  for (const condition of health.conditions) if (condition.days !== null) condition.days--;
  const ended = health.conditions.filter((condition) => condition.days === 0);
  health.conditions = health.conditions.filter((condition) => condition.days !== 0);
  for (const { kind, name } of ended) {
    if (kind === 'nourished') health.tracks.tempHp = 0;
    if (kind === 'exhausted' && !has(health, 'fatigued')) give(health, 'fatigued', 1);
    const still = kind === 'exhausted' ? ', but still fatigued' : '';
    yield* note('health', `By dawn ${character.name} is no longer ${name.toLowerCase()}${still}.`);
  }
}
