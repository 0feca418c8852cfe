import type { Character, NamedModifier } from '../engine/state/party';
import type { Values } from '../world/land';
import type { SampleRules } from './rule-set-names';

export type ReadyCharacter = Character & { role: string | null };

function hero(
  name: string,
  role: string | null,
  stats: Values,
  ...modifiers: NamedModifier[]
): ReadyCharacter {
  return { id: name.toLowerCase(), name, role, kind: 'pc', presence: 'present', stats, modifiers };
}

const FAVOURED_TERRAIN: NamedModifier = {
  id: 'woods',
  label: 'favoured terrain',
  amount: 2,
  checks: ['navigate', 'watch', 'explore', 'forage', 'scout'],
  terrain: 'forest',
  lastDay: null,
};

/** The same five companions, in each rule set's own numbers. */
export const PARTIES: Record<SampleRules, ReadyCharacter[]> = {
  'half-the-fun': [
    hero(
      'Tamsin',
      'navigator',
      {
        level: 4,
        survival: 8,
        perception: 8,
        stealth: 8,
        cartography: 6,
        fortitude: 5,
        reflex: 7,
        will: 2,
        constitution: 1,
      },
      FAVOURED_TERRAIN,
    ),
    hero('Borrec', 'watch', {
      level: 4,
      survival: 7,
      perception: 10,
      stealth: -1,
      fortitude: 7,
      reflex: 2,
      will: 3,
      constitution: 3,
      seesInDark: true,
    }),
    hero('Wren', 'forager', {
      level: 4,
      survival: 10,
      perception: 6,
      stealth: 5,
      religion: 4,
      cooking: 8,
      fortitude: 5,
      reflex: 3,
      will: 7,
      constitution: 1,
      divineCaster: true,
      trainedCook: true,
    }),
    hero('Isaude', 'inspiration', {
      level: 4,
      survival: 1,
      perception: 5,
      stealth: 6,
      diplomacy: 10,
      perform: 11,
      religion: 5,
      linguistics: 8,
      fortitude: 2,
      reflex: 6,
      will: 4,
      constitution: 1,
      bard: true,
    }),
    hero('Pike', 'scout', {
      level: 4,
      survival: 4,
      perception: 8,
      stealth: 12,
      diplomacy: 3,
      linguistics: 5,
      fortitude: 1,
      reflex: 8,
      will: 1,
      constitution: 0,
    }),
  ],
  'red-hack': [
    hero('Tamsin', 'leader', { str: 13, dex: 13, con: 14, int: 12, wis: 14, cha: 11 }),
    hero('Borrec', null, { str: 16, dex: 9, con: 15, int: 9, wis: 11, cha: 8 }),
    hero('Wren', 'foraging', { str: 9, dex: 11, con: 13, int: 12, wis: 16, cha: 12 }),
    hero('Isaude', null, { str: 8, dex: 12, con: 13, int: 14, wis: 9, cha: 16 }),
    hero('Pike', 'pathfinding', { str: 11, dex: 16, con: 14, int: 12, wis: 13, cha: 10, fast: true }),
  ],
  'hit-dice': [
    hero('Tamsin', 'guide', { travel: 5, perception: 5, knowledge: 5, hunting: 5, awe: 3, healing: 2 }),
    hero('Borrec', 'leader', {
      travel: 4,
      battle: 6,
      vitality: 6,
      athletics: 5,
      awe: 5,
      knowledge: 2,
      sense: 2,
    }),
    hero('Wren', 'gatherer', { gathering: 6, healing: 6, sense: 5, battle: 2, campRole: 'healer' }),
    hero('Isaude', 'lookout', { awe: 6, knowledge: 6, crafting: 5, battle: 3, vitality: 3 }),
    hero('Pike', 'scout', { speed: 5, perception: 6, hunting: 5, boating: 5, vitality: 3, awe: 2 }),
  ],
};
