import { type Field, fillIn, refuseValue } from '../engine/fields';
import type { NamedModifier } from '../engine/party';
import { ruleSetNamed } from '../rules';
import type { Calendar } from '../world/calendar';
import type { Value, Values } from '../world/land';
import { inSeason, type Move } from './play';
import type { GmRecord } from './record';
import { Refusal } from './refusal';
import type { RelaySettings } from './relay-settings';
import { newSecret } from './seal';

export function amend(changes: Partial<Pick<GmRecord, 'name' | 'rollForPhoneless' | 'hideOdds'>>): Move {
  return ({ record }) => ({ ...record, ...changes });
}

export function setRelay(settings: RelaySettings | null): Move {
  return ({ record }) => ({ ...record, relay: settings && { ...settings, secret: newSecret() } });
}

export function changeSettings(changes: Values): Move {
  return ({ record }) => {
    const ruleSet = ruleSetNamed(record.rules);
    const settings = fillIn(ruleSet.settings, { ...record.settings, ...changes });
    if (record.turn.frozen) return { ...record, settings };
    return {
      ...record,
      settings,
      orders: { ...record.orders, values: fillIn(ruleSet.orders(settings), record.orders.values) },
    };
  };
}

export function setCalendar(calendar: Calendar): Move {
  return ({ record }) => ({
    ...record,
    calendar,
    settings: inSeason({ ...record, calendar }, record.turn.start.day),
  });
}

export function setPartyModifiers(partyModifiers: NamedModifier[]): Move {
  return ({ record }) => ({ ...record, partyModifiers });
}

export function editTerrain(row: string, column: Field, value: Value): Move {
  return ({ record }) => {
    const refusal = refuseValue(column, value);
    if (refusal) throw new Refusal(refusal);
    return {
      ...record,
      terrain: { ...record.terrain, [row]: { ...record.terrain?.[row], [column.id]: value } },
    };
  };
}

export const resetTerrain: Move = ({ record }) => ({ ...record, terrain: {} });
