import { optionsOf, refuseValue, select, whole } from '../../engine/contract/fields';
import { Refusal } from '../../engine/refusal';
import { LARGEST_SIZE, type Scale } from '../../hex/scale';
import { amended } from '../record/record';
import type { Move } from './play';

export const HEX_SIZE = whole('size', 'Hex size', null, 1, LARGEST_SIZE);
export const UNIT = select('unit', 'Unit', optionsOf({ miles: 'Miles', km: 'Kilometres' }), 'miles');

/** Like a setting, it counts from the next time that the party sets out. */
export function changeScale(changes: Partial<Scale>): Move {
  return ({ record }) => {
    const scale = { ...record.rules.scale, ...changes };
    const refusal = refuseValue(HEX_SIZE, scale.size) ?? refuseValue(UNIT, scale.unit);
    if (refusal) throw new Refusal(refusal);
    if (record.world.numbering.gridMiles && scale.size !== record.rules.scale.size)
      throw new Refusal(
        'This map has no hexes. Its distances come from measuring its image on the World page.',
      );
    return amended(record, { rules: { scale } });
  };
}
