import { equalityDeep } from 'lib0/function';
import * as v from 'valibot';
import { fillIn, refuseValue } from '../../engine/contract/fields';
import { CHARACTER_KINDS, MOST_CHARACTERS, PRESENCES } from '../../engine/state/party';
import type { RuleSet } from '../../engine/contract/rule-set';
import { TERRAINS } from '../../world/land';
import { Refusal } from '../../engine/refusal';
import type { Member } from './record';
import { Id, Name, Text, ValuesSchema, whole } from './values';
import { isolated } from '../../engine/text/words';

export const MOST_MODIFIERS = 40;
export const LARGEST_MODIFIER = 50;

const ModifierSchema = v.object({
  id: Id,
  label: Name,
  amount: whole(-LARGEST_MODIFIER, LARGEST_MODIFIER),
  checks: v.pipe(v.array(Id), v.maxLength(50)),
  terrain: v.nullable(v.picklist(TERRAINS)),
  lastDay: v.nullable(whole(0, 1_000_000)),
});

const SHEET = {
  name: Name,
  kind: v.picklist(CHARACTER_KINDS),
  presence: v.picklist(PRESENCES),
  role: v.nullable(Id),
  holder: v.nullable(Id),
  notes: Text,
  stats: ValuesSchema,
  modifiers: v.array(ModifierSchema),
};

/** Only what changed on a sheet, so that someone else's edit of another field, stat or modifier survives. */
export const PatchSchema = v.partial(v.object({ ...SHEET, removedModifiers: v.array(Id) }));
export type Patch = v.InferOutput<typeof PatchSchema>;

export function patchFor(before: Member, { id: _id, stats, modifiers, ...fields }: Partial<Member>): Patch {
  const patch: Patch = fields;
  if (stats)
    patch.stats = Object.fromEntries(
      Object.entries(stats).filter(([id, value]) => before.stats[id] !== value),
    );
  if (modifiers) {
    patch.modifiers = modifiers.filter((each) => !before.modifiers.some((old) => equalityDeep(old, each)));
    patch.removedModifiers = before.modifiers.flatMap(({ id }) =>
      modifiers.some((each) => each.id === id) ? [] : id,
    );
  }
  return patch;
}

/** What the rule set has no place for is left as it was. */
export function patched(ruleSet: RuleSet, member: Member, patch: Patch): Member {
  const {
    stats = {},
    modifiers = [],
    removedModifiers = [],
    role = member.role,
    name = member.name,
    ...fields
  } = patch;
  const fitting = ruleSet.stats.flatMap((stat) =>
    refuseValue(stat, stats[stat.id]) ? [] : [[stat.id, stats[stat.id]]],
  );
  const byId = new Map([...member.modifiers, ...modifiers].map((each) => [each.id, each]));
  for (const id of removedModifiers) byId.delete(id);
  return {
    ...member,
    ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)),
    name: isolated(name),
    role: role === null || ruleSet.roles.some(({ id }) => id === role) ? role : member.role,
    stats: { ...member.stats, ...(Object.fromEntries(fitting) as Member['stats']) },
    modifiers: [...byId.values()],
  };
}

export function newMember(
  ruleSet: RuleSet,
  company: number,
  given: Pick<Member, 'id' | 'name' | 'holder'>,
): Member {
  if (company >= MOST_CHARACTERS)
    throw new Refusal(`${given.name} cannot join: a party holds at most ${MOST_CHARACTERS} characters.`);
  return {
    ...given,
    kind: 'pc',
    presence: 'present',
    role: null,
    notes: '',
    stats: fillIn(ruleSet.stats),
    modifiers: [],
  };
}
