import { fillIn } from '../../engine/contract/fields';
import type { NamedModifier } from '../../engine/state/party';
import { ruleSetOf } from '../../rules';
import type { Values } from '../../world/land';
import type { Move } from './play';
import { amended, type TablePart } from '../record/record';
import { Refusal } from '../../engine/refusal';
import type { RelaySettings } from '../record/relay-settings';
import { newSecret } from '../backup/seal';
import { distanceName } from '../../hex/scale';

export function amend(table: Partial<Pick<TablePart, 'name' | 'rollForPhoneless' | 'hideOdds'>>): Move {
  return ({ record }) => amended(record, { table });
}

export function setRelay(settings: RelaySettings | null): Move {
  return ({ record }) =>
    amended(record, { table: { relay: settings && { ...settings, secret: newSecret() } } });
}

export function changeSettings(changes: Partial<Values>): Move {
  return ({ record }) => {
    const ruleSet = ruleSetOf(record.rules);
    const settings = fillIn(ruleSet.settings, { ...record.rules.settings, ...changes });
    const { gridMiles } = record.world.numbering;
    const miles = ruleSet.milesPerHex(settings);
    if (gridMiles && miles !== gridMiles && miles !== ruleSet.milesPerHex(record.rules.settings)) {
      throw new Refusal(
        `This map was measured for steps of ${distanceName(gridMiles, record.rules.scale)}. Remove its images on the World page, change this, and lay them again.`,
      );
    }
    const needed = gridMiles ? ruleSet.gridlessSettings(gridMiles) : {};
    const clash = ruleSet.settings.find(
      ({ id }) => id in changes && id in needed && settings[id] !== needed[id],
    );
    if (clash) throw new Refusal(`“${clash.label}” cannot be changed while the map has no hexes.`);
    const { orders } = record.party;
    const values = record.turn.frozen ? orders.values : fillIn(ruleSet.orders(settings), orders.values);
    return amended(record, { rules: { settings }, party: { orders: { ...orders, values } } });
  };
}

export function setPartyModifiers(modifiers: NamedModifier[]): Move {
  return ({ record }) => amended(record, { party: { modifiers } });
}
