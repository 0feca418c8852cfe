import * as v from 'valibot';
import type * as Y from 'yjs';
import { fillIn, LONGEST_TEXT, refuseValue } from '../../engine/fields';
import { CHARACTER_KINDS, MOST_CHARACTERS, PRESENCES } from '../../engine/party';
import type { RuleSet } from '../../engine/rule-set';
import { TERRAINS } from '../../world/land';
import { Id, Name, whole } from './party-document';
import type { Member } from '../record/record';
import { Refusal } from '../refusal';
import { equalityDeep } from 'lib0/function';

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

export function sheetEntries({
  id,
  name,
  kind,
  presence,
  role,
  holder,
  notes,
  stats,
  modifiers,
}: Member): [string, unknown][] {
  const fields: [string, unknown][] = [
    ...Object.entries({ name, kind, presence, role, holder, notes }),
    ...Object.entries(stats).map(([stat, value]): [string, unknown] => [`stat.${stat}`, value]),
    ...modifiers.map((modifier): [string, unknown] => [`modifier.${modifier.id}`, modifier]),
  ];
  return fields.map(([field, value]) => [`${id}/${field}`, value]);
}

/** Writes only the fields that changed, so that someone else's edit of another field survives. */
export function writeSheet(sheets: Y.Map<unknown>, before: Member | null, after: Member): void {
  const [old, fresh] = [new Map(before ? sheetEntries(before) : []), new Map(sheetEntries(after))];
  sheets.doc?.transact(() => {
    for (const key of old.keys()) if (!fresh.has(key)) sheets.delete(key);
    for (const [key, value] of fresh) if (!equalityDeep(old.get(key), value)) sheets.set(key, value);
  });
}

export function newMember(
  ruleSet: RuleSet,
  company: number,
  given: Pick<Member, 'id' | 'name' | 'holder'>,
): Member {
  if (company >= MOST_CHARACTERS) throw new Refusal(`A party holds at most ${MOST_CHARACTERS} characters.`);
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

function readSheet(
  id: string,
  fields: Map<string, unknown>,
  ruleSet: RuleSet,
  known: Member | undefined,
): Member | null {
  const read = <T>(field: string, schema: v.GenericSchema<unknown, T>, fallback: T): T => {
    const result = v.safeParse(schema, fields.get(field));
    return result.success ? result.output : fallback;
  };
  const name = read('name', Name, known?.name ?? '');
  if (!name) return null;
  const stats = ruleSet.stats.map((stat) => {
    const value = fields.get(`stat.${stat.id}`);
    return [stat.id, refuseValue(stat, value) ? known?.stats[stat.id] : value] as const;
  });
  const modifiers = [...fields.keys()]
    .filter((field) => field.startsWith('modifier.'))
    .toSorted()
    .flatMap(
      (field) =>
        read(
          field,
          ModifierSchema,
          known?.modifiers.find((each) => `modifier.${each.id}` === field) ?? null,
        ) ?? [],
    );
  return {
    id,
    name,
    kind: read('kind', v.picklist(CHARACTER_KINDS), known?.kind ?? 'pc'),
    presence: read('presence', v.picklist(PRESENCES), known?.presence ?? 'present'),
    role: read('role', v.nullable(v.picklist(ruleSet.roles.map((role) => role.id))), known?.role ?? null),
    holder: read('holder', v.nullable(Id), known?.holder ?? null),
    notes: read('notes', v.pipe(v.string(), v.maxLength(LONGEST_TEXT)), known?.notes ?? ''),
    stats: fillIn(ruleSet.stats, Object.fromEntries(stats)),
    modifiers: modifiers.slice(0, MOST_MODIFIERS),
  };
}

/** The sheets as they stand, in `order` and then by id. A field that is missing or unfit keeps its `known` value. */
export function readSheets(
  sheets: Y.Map<unknown>,
  ruleSet: RuleSet,
  order: string[],
  known: Member[] = [],
): Member[] {
  const byCharacter = new Map<string, Map<string, unknown>>();
  for (const [key, value] of sheets) {
    const [id = '', field = ''] = key.split('/');
    if (v.is(Id, id))
      byCharacter.set(id, (byCharacter.get(id) ?? new Map<string, unknown>()).set(field, value));
  }
  return [...new Set([...order, ...[...byCharacter.keys()].toSorted()])].flatMap((id) => {
    const [fields, member] = [byCharacter.get(id), known.find((each) => each.id === id)];
    return (fields ? readSheet(id, fields, ruleSet, member) : member) ?? [];
  });
}
