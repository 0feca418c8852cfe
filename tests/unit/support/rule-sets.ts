import { outfitOf } from '../../../src/content/outfits';
import { sampleJourney } from '../../../src/content/sample';
import { RULE_SETS, ruleSetNamed } from '../../../src/rules';
import { PRESETS } from '../../../src/rules/presets';
import { randomHouseRules, randomRules } from './random-rules';

const RANDOM_FILES = Array.from({ length: Number(process.env.RULES_FILES ?? 4) }, (_, index) =>
  randomRules(Number(process.env.SEED ?? 0) * 1000 + index + 1),
);
const HOUSE_FILES = RULE_SETS.map((base, index) =>
  randomHouseRules(Number(process.env.SEED ?? 0) * 1000 + index + 11, base),
);
// Under the file's name, so that a test's title tells house rules from the rule set that they change.
const HOUSED = new Map(
  HOUSE_FILES.map((file) => [{ ...ruleSetNamed(file.id, file), name: file.name }, file]),
);
const compiled = (files) => files.map((file) => ruleSetNamed(file.id, file));

export const WITH_PRESETS = [...RULE_SETS, ...compiled(PRESETS)];
export const WITH_RANDOM_RULES = [...WITH_PRESETS, ...compiled(RANDOM_FILES), ...HOUSED.keys()];

export const fileOf = (ruleSet) =>
  HOUSED.get(ruleSet) ?? [...PRESETS, ...RANDOM_FILES].find(({ id }) => id === ruleSet.id);

/** The sample journey under any of these. */
export function sampleUnder(ruleSet) {
  const file = fileOf(ruleSet);
  if (HOUSED.has(ruleSet)) {
    const sample = sampleJourney(file.id);
    const characters = sample.characters.map((each) =>
      file.rolesOff.includes(each.role) ? { ...each, role: file.roles[0].id } : each,
    );
    return { ...sample, file, characters };
  }
  if (!RANDOM_FILES.includes(file)) return sampleJourney(ruleSet.id);
  return { ...sampleJourney(PRESETS[0].id), rules: file.id, file, ...outfitOf({ id: file.id, file }) };
}

/** Rules files share one compiler, so each gets a part of the runs that a built-in rule set has. */
export function runsFor(ruleSet, runs: number): number {
  const file = fileOf(ruleSet);
  return Math.ceil(runs / (!file ? 1 : PRESETS.includes(file) ? 12 : 15));
}
