import * as v from 'valibot';
import { type Field, fillIn, refuseValue } from '../engine/contract/fields';
import { type Character, MOST_CHARACTERS } from '../engine/state/party';
import { canEnter } from '../engine/travel/passage';
import { Refusal } from '../engine/refusal';
import type { RuleSet } from '../engine/contract/rule-set';
import type { Trial } from '../forecast/simulate';
import { LARGEST_SIZE, scaleToMiles, UNITS } from '../hex/scale';
import { RULE_SETS, type RulesFile, ruleSetNamed } from '../rules';
import { presetNamed, PRESETS } from '../rules/presets';
import { SEASONS } from '../world/calendar';
import { type Land, PATH_KINDS, TERRAINS, type Values } from '../world/land';
import { MOST_DANGER } from '../world/tables';
import { isRulesFile } from './foreign';

const plain = (name: string): string =>
  name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, '-');
const oneOf = <const T extends readonly string[]>(options: T): v.GenericSchema<string, T[number]> =>
  v.pipe(v.string(), v.transform(plain), v.picklist(options));
const Given = v.optional(v.record(v.string(), v.unknown()), {});

const SetupSchema = v.strictObject({
  rules: v.string(),
  settings: Given,
  season: v.optional(oneOf(SEASONS)),
  scale: v.optional(
    v.strictObject({
      size: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(LARGEST_SIZE)),
      unit: v.optional(oneOf(UNITS), 'miles'),
    }),
  ),
  land: v.optional(
    v.strictObject({
      terrain: v.optional(oneOf(TERRAINS), 'plains'),
      danger: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MOST_DANGER)), 1),
      path: v.nullish(oneOf(PATH_KINDS)),
      upstream: v.optional(v.boolean()),
      details: Given,
    }),
    {},
  ),
  orders: Given,
  party: v.pipe(
    v.array(
      v.strictObject({
        name: v.optional(v.string()),
        role: v.nullish(v.string()),
        level: v.optional(v.number()),
        stats: Given,
      }),
    ),
    v.minLength(1),
    v.maxLength(MOST_CHARACTERS),
  ),
});

/** A setup has no calendar to take the season from. */
const SEASON: Field = {
  id: 'season',
  label: 'Season',
  type: 'select',
  initial: SEASONS[0],
  options: SEASONS.map((value) => ({ value, label: value })),
};

/** A misspelt name would silently take its default, so it is refused. */
function readFields(where: string, fields: readonly Field[], given: Record<string, unknown>): Values {
  const read = Object.entries(given).map(([name, typed]) => {
    const field = fields.find(({ id }) => id.toLowerCase() === name.trim().toLowerCase());
    if (!field)
      throw new Refusal(
        `${where}: there is no “${name}”. There are ${fields.map(({ id }) => id).join(', ') || 'none'}.`,
      );
    const value = field.type === 'select' && typeof typed === 'string' ? plain(typed) : typed;
    const refusal = refuseValue(field, value);
    const choices =
      field.type === 'select' ? ` Use ${field.options.map((option) => option.value).join(', ')}.` : '';
    if (refusal) throw new Refusal(`${where}.${name}: ${refusal}${choices}`);
    return [field.id, value] as const;
  });
  return fillIn(fields, Object.fromEntries(read));
}

function readRole({ roles }: RuleSet, where: string, name: string): string {
  const role = roles.find(({ id, name: title, aliases = [] }) =>
    [id, plain(title), ...aliases].includes(plain(name)),
  );
  if (!role)
    throw new Refusal(
      `${where}: there is no role “${name}”. There are ${roles.map(({ id }) => id).join(', ') || 'none'}.`,
    );
  return role.id;
}

/** Gives the rules file at a path, or nothing if there is no such file. */
type RulesAt = (path: string) => RulesFile | undefined;

/** A built-in rule set has no file. */
function fileOfRules(name: string, rulesAt?: RulesAt): RulesFile | undefined {
  if (RULE_SETS.some(({ id }) => id === plain(name))) return undefined;
  const file = presetNamed(plain(name)) ?? rulesAt?.(name);
  if (file) return file;
  const ids = [...RULE_SETS, ...PRESETS].map(({ id }) => id).join(', ');
  throw new Refusal(
    `rules: there is no “${name}”. Use ${ids}, or a rules file’s path from the setup’s folder.`,
  );
}

/** Reads the file that `hexfare simulate` takes. */
export function parseSetup(text: string, rulesAt?: RulesAt): Trial {
  if (isRulesFile(text))
    throw new Refusal('This is a rules file, not a setup. Give its path as the “rules” of a setup.');
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), SetupSchema), text);
  if (!result.success)
    throw new Refusal(`${v.getDotPath(result.issues[0]) ?? 'The setup'}: ${result.issues[0].message}`);
  const setup = result.output;
  const file = fileOfRules(setup.rules, rulesAt);
  const ruleSet = ruleSetNamed(file?.id ?? plain(setup.rules), file);
  // Every setup may give levels; a rule set that has no use for them is not given them.
  const ifDeclared = (fields: readonly Field[], id: string, value: unknown): object =>
    value !== undefined && fields.some((field) => field.id === id) ? { [id]: value } : {};
  const { season: given, ...settings } = readFields('settings', [...ruleSet.settings, SEASON], {
    ...(setup.season && { season: setup.season }),
    ...setup.settings,
  });
  const season = v.parse(v.picklist(SEASONS), given);
  const orders = readFields('orders', ruleSet.orders(settings), setup.orders);
  const { terrain, danger, path, upstream, details } = setup.land;
  const land: Land = {
    terrain,
    danger,
    sites: [],
    paths: path ? { [path]: [0, 3] } : {},
    downstream: upstream ? 3 : 0,
    details: readFields('land.details', ruleSet.hexDetails, details),
  };
  const refusal = ruleSet.refuseOrders(orders, {});
  if (refusal) throw new Refusal(`orders: ${refusal}`);
  if (ruleSet.moves(orders) && !canEnter(land, land, 0, orders))
    throw new Refusal(`orders.travel: a party cannot cross this land by ${orders.travel}.`);
  const characters = setup.party.map(({ name, level, stats }, index): Character => ({
    id: `c${index}`,
    name: name ?? `Traveller ${index + 1}`,
    kind: 'pc',
    presence: 'present',
    modifiers: [],
    stats: readFields(`party.${index}.stats`, ruleSet.stats, {
      ...ifDeclared(ruleSet.stats, 'level', level),
      ...stats,
    }),
  }));
  const roles = Object.fromEntries(
    setup.party.flatMap(({ role }, index) =>
      role ? [[`c${index}`, readRole(ruleSet, `party.${index}.role`, role)]] : [],
    ),
  );
  return {
    ruleSet,
    settings,
    season,
    ...(setup.scale && { hexMiles: scaleToMiles(setup.scale) }),
    numbers: file?.kind === 'house-rules' ? file.numbers : {},
    orders,
    land,
    roles,
    party: { characters, modifiers: [] },
  };
}
