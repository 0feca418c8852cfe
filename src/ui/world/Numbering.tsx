import type { JSX } from 'solid-js';
import { renumber } from '../../campaign/moves/mapmaking';
import { type Field, optionsOf } from '../../engine/contract/fields';
import type { Hex } from '../../hex/hex';
import { hexToCell, hexToLabel, labelToCell, type Numbering } from '../../hex/numbering';
import type { Values } from '../../world/land';
import { useGm } from '../gm/gm';
import { FieldControl, Fields } from '../controls/FieldControl';

export const NOT_A_LABEL = 'A hex number is its column and then its row, such as 0304 or 3.4.';
export const labelField = (label: string): Field => ({
  id: 'label',
  label,
  type: 'text',
  initial: '',
  refuse: (text) => (labelToCell(text) ? null : NOT_A_LABEL),
});

export function GridForm(props: {
  numbering: Numbering;
  onChange: (change: (numbering: Numbering) => Numbering) => void;
}): JSX.Element {
  const fields = (): Field[] => [
    {
      id: 'shape',
      label: 'Hexes',
      type: 'select',
      initial: 'flat',
      options: optionsOf({ flat: 'Flat-top', pointy: 'Pointy-top' }),
    },
    {
      id: 'shoved',
      label: props.numbering.pointy ? 'Rows that sit to the right' : 'Columns that sit lower',
      type: 'select',
      initial: 'even',
      options: optionsOf({ even: 'Even', odd: 'Odd' }),
    },
  ];
  const change = ({ shape, shoved }: Values): void =>
    props.onChange((numbering) => ({
      ...numbering,
      ...(shape ? { pointy: shape === 'pointy' } : { shoved: shoved as Numbering['shoved'] }),
    }));
  return (
    <Fields
      class="grid wide"
      fields={fields()}
      values={{ shape: props.numbering.pointy ? 'pointy' : 'flat', shoved: props.numbering.shoved }}
      onChange={change}
    />
  );
}

/** Makes the hex labels follow a book's. */
export function NumberingForm(): JSX.Element {
  const gm = useGm();
  const numbering = (): Numbering => gm.record().world.numbering;
  const party = (): Hex => gm.record().turn.start.position;
  const change = (changed: (before: Numbering) => Numbering): void =>
    gm.editWorld('Numbering', renumber(changed));
  function relabel(label: string): void {
    const [cell, { q, r }] = [labelToCell(label), party()];
    if (cell)
      change((before) => ({ ...before, origin: hexToCell({ ...before, origin: cell }, { q: -q, r: -r }) }));
  }
  return (
    <>
      <GridForm numbering={numbering()} onChange={change} />
      <FieldControl
        field={labelField('The party’s hex is number')}
        value={hexToLabel(numbering(), party())}
        onChange={(label) => relabel(String(label))}
      />
    </>
  );
}
