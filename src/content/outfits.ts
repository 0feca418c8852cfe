import type { ChosenRules } from '../rules';
import { presetNamed } from '../rules/presets';
import { PARTIES, type ReadyCharacter } from './parties';
import type { SampleRules } from './rule-set-names';
import { startingSupplies } from './starting-supplies';

/** Red Hack's hexes are wider and HitDice's parties slower, so there the towns are more days apart. */
const SUPPLIES: Record<SampleRules, Record<string, number>> = {
  'half-the-fun': { rations: 30, water: 20 },
  'red-hack': { rations: 80 },
  'hit-dice': { rations: 50 },
};

/** A preset comes with its file, which the campaign copies. */
export function rulesNamed(id: string): ChosenRules {
  const file = presetNamed(id);
  return { id, ...(file && { file }) };
}

/** The ready party of these rules, and what it sets out with. */
export function outfitOf({ id, file }: ChosenRules): {
  characters: ReadyCharacter[];
  supplies: Record<string, number>;
} {
  const supplies = startingSupplies(file);
  if (file?.kind !== 'rules')
    return {
      characters: PARTIES[id as SampleRules],
      supplies: { ...SUPPLIES[id as SampleRules], ...supplies },
    };
  const characters = file.party.map(({ name, role = null, stats }, index): ReadyCharacter => {
    // The five companions keep their ids in every rule set, so that a change of rules finds their numbers.
    const companion = PARTIES['half-the-fun'][index];
    return {
      id: companion?.id ?? `ready-${index}`,
      name,
      role,
      kind: 'pc',
      presence: 'present',
      stats,
      modifiers: [],
    };
  });
  return { characters, supplies };
}
