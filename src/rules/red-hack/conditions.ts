import { type Character, type Health, healthOf, type Modifier, type Turn } from '../../engine';
import { defineConditions } from '../../engine/mechanics';
import type { Attribute } from './fields';

export const { kinds, has, give, lift, wearOff } = defineConditions({
  frostbite: {
    name: 'Frostbite',
    days: null,
    summary: 'A Privation: one Burden, and −2 DEX and STR until a day’s rest.',
  },
  heatstroke: {
    name: 'Heatstroke',
    days: null,
    summary: 'A Privation: one Burden, and −2 INT and CON until a day’s rest.',
  },
  fever: {
    name: 'Swamp fever',
    days: null,
    summary:
      'Disadvantage on attack, defence and skills. Each day, a CON save or lose 1d4 CON; two passes begin recovery.',
  },
  recovering: {
    name: 'Recovering',
    days: null,
    summary: 'Disadvantage on STR, DEX and CON until lost CON is restored: 1d6 for each week of rest.',
  },
  poisoned: { name: 'Poisoned', days: null, summary: 'Roll on the downed table, then remove this.' },
  mired: { name: 'Mired', days: 1, summary: 'Stuck fast, and may sink without rescue.' },
});

type Affliction = (typeof kinds)[number]['id'];

/** R13, R14, r18 */
const PRIVATIONS: Partial<Record<string, Attribute[]>> = {
  frostbite: ['dex', 'str'],
  heatstroke: ['int', 'con'],
};

/** One that they already have runs its course. */
export function inflict({ journey }: Turn, { id }: Character, kind: Affliction): void {
  const health = healthOf(journey, id);
  if (!has(health, kind)) give(health, kind, { state: { since: journey.day } });
}

export function afflictionModifiers(health: Health | undefined, attribute: Attribute): Modifier[] {
  const privations = (health?.conditions ?? []).filter(({ kind }) => PRIVATIONS[kind]?.includes(attribute));
  const lost = attribute === 'con' && health?.tracks.conLost; // r19
  return [
    ...(lost ? [{ label: 'CON lost', amount: -lost }] : []),
    ...privations.map(({ name }) => ({ label: name.toLowerCase(), amount: -2 })),
  ];
}

/** R16. The fevered make their saves as usual. */
export function isDisadvantaged(health: Health | undefined, attribute: Attribute, isSave: boolean): boolean {
  return (
    (has(health, 'fever') && !isSave) ||
    (has(health, 'recovering') && ['str', 'dex', 'con'].includes(attribute))
  );
}

export function burdensOf({ conditions, tracks }: Health): number {
  return (
    conditions.filter(({ kind }) => PRIVATIONS[kind]).length + (tracks.exhaustion ?? 0) + (tracks.hunger ?? 0)
  );
}

export function isWornOut(health: Health): boolean {
  return burdensOf(health) > 0 || has(health, 'fever', 'recovering');
}
