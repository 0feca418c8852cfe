import { refuseValue, whole } from '../../../engine/contract/fields';
import { canSwitchOff } from '../../../engine/contract/additions';
import { MOST_CHARACTERS } from '../../../engine/state/party';
import { LARGEST_SIZE } from '../../../hex/scale';
import { RULE_SETS } from '../../built-in';
import type { HouseRules, RulesFile, WholeRules } from '../file';
import { checkAmount, fixedValue } from './amounts';
import { checkCounters, checkModifiers, checkSheets, checkTables } from './blocks';
import { LIMITS } from './limits';
import { quoted } from './place';
import { EDITOR_ID, type Mistake, Proofreader } from './proofreader';
import { checkSteps } from './steps';

export { EDITOR_ID, LIMITS, type Mistake };

function checkWholeRules(reader: Proofreader, file: WholeRules): void {
  if (RULE_SETS.some(({ id }) => id === file.id))
    reader.mark(['id'], `A built-in rule set has the id ${quoted(file.id)}. Choose another.`);
  reader.whole(['hexMiles'], file.hexMiles, 1, LARGEST_SIZE);
  reader.eachNamed(['day'], file.day, [1, LIMITS.turns]);
  reader.text(['movement', 'unit'], file.movement.unit, LIMITS.name, 'Say what movement is counted in.');
  for (const key of ['budget', 'cost'] as const) {
    checkAmount(reader, ['movement', key], file.movement[key]);
    if ((fixedValue(file.movement[key]) ?? 1) <= 0)
      reader.mark(['movement', key, 'base'], 'Give more than 0.');
  }
  reader.each(['party'], file.party, [0, MOST_CHARACTERS], ({ name, role, stats }, at) => {
    reader.text([...at, 'name'], name, LIMITS.name, 'Give them a name.');
    if (role !== undefined) reader.find([...at, 'role'], 'role', file.roles, role);
    for (const [id, value] of Object.entries(stats).slice(0, LIMITS.blocks + 1)) {
      const stat = reader.find([...at, 'stats', id], 'stat', file.stats, id);
      const refusal = stat && refuseValue(whole(id, stat.name, stat.initial, stat.min, stat.max), value);
      if (refusal) reader.mark([...at, 'stats', id], refusal);
    }
  });
}

function checkHouseRules(reader: Proofreader, file: HouseRules): void {
  const { base } = reader;
  if (!base) return;
  reader.each(['rolesOff'], file.rolesOff, [0, LIMITS.blocks], (id, at) => {
    const role = reader.find(at, 'role', base.roles, id);
    if (role && !canSwitchOff(role))
      reader.mark(
        at,
        role.formOf
          ? `This goes with ${quoted(role.formOf)}. Switch that off.`
          : `${base.name} cannot do without its ${role.name}.`,
      );
  });
  for (const [id, rows] of Object.entries(file.numbers)) {
    const table = Object.hasOwn(base.numbers, id) ? base.numbers[id] : undefined;
    if (!table) {
      reader.mark(['numbers', id], `${base.name} has no table ${quoted(id)}.`);
      continue;
    }
    for (const [row, cells] of Object.entries(rows)) {
      const [at, found] = [['numbers', id, row], reader.mistakes.length];
      const own = Object.hasOwn(table.rows, row) ? table.rows[row] : undefined;
      // The terrain table also has a row for each of a campaign's own terrains.
      if (own || table.addable || id === 'terrain') reader.id(at, row);
      else reader.mark(at, `${quoted(table.label)} has no row ${quoted(row)}.`);
      for (const [column, value] of Object.entries(cells)) {
        const field = table.columns.find((each) => each.id === column);
        const refusal = field
          ? refuseValue(field, value)
          : `${quoted(table.label)} has no column ${quoted(column)}.`;
        if (refusal) reader.mark([...at, column], refusal);
      }
      const blank = Object.fromEntries(table.columns.map((field) => [field.id, field.initial]));
      const refusal =
        reader.mistakes.length === found && table.refuseRow?.({ ...blank, ...own?.cells, ...cells });
      if (refusal) reader.mark(at, refusal);
    }
  }
}

/** All that keeps a file of the right shape from being played. A file with none compiles, and every turn of it ends. */
export function mistakesIn(file: RulesFile): Mistake[] {
  const base = file.kind === 'house-rules' ? RULE_SETS.find(({ id }) => id === file.id) : undefined;
  const reader = new Proofreader(file, base);
  const size = JSON.stringify(file).length;
  if (size > LIMITS.characters)
    reader.mark([], `These rules come to ${size} characters, and the most is ${LIMITS.characters}.`);
  if (file.kind === 'house-rules' && !base)
    reader.mark(
      ['id'],
      `House rules change one of ${RULE_SETS.map(({ id }) => id).join(', ')}, and not ${quoted(file.id)}.`,
    );
  if (reader.mistakes.length > 0) return reader.mistakes;

  reader.id(['id'], file.id);
  reader.text(['name'], file.name, LIMITS.name, 'Give the rules a name.');
  reader.text(['blurb'], file.blurb, LIMITS.line);
  reader.text(['credit'], file.credit, LIMITS.text);
  if (file.kind === 'rules') checkWholeRules(reader, file);
  else checkHouseRules(reader, file);
  for (const check of [checkSheets, checkTables, checkCounters, checkSteps, checkModifiers]) check(reader);
  return reader.mistakes;
}
