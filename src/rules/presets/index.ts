import type { WholeRules } from '../own/file';
import fifthEdition from './fifth-edition.json' with { type: 'json' };
import oldSchool from './old-school.json' with { type: 'json' };
import watches from './watches.json' with { type: 'json' };

/** Rules files that come with the app. The tests hold each to the schema, which the compiler cannot do for JSON. */
export const PRESETS = [fifthEdition, oldSchool, watches] as unknown as readonly WholeRules[];

export function presetNamed(id: string): WholeRules | undefined {
  return PRESETS.find((preset) => preset.id === id);
}
