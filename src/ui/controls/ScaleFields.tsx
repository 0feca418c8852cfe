import { createSignal, type JSX, Show } from 'solid-js';
import { HEX_SIZE, UNIT } from '../../campaign/moves/scale';
import {
  distanceName,
  LARGEST_SIZE,
  milesToUnit,
  type Scale,
  scaleToMiles,
  type Unit,
} from '../../hex/scale';
import { FieldControl } from './FieldControl';

const COMMONEST: Scale = { size: 6, unit: 'miles' };

export function ScaleFields(props: {
  scale: Scale;
  /** The rule set's own hex. Null on a map with no hexes, where there is only the unit to choose. */
  usualMiles: number | null;
  onChange: (changes: Partial<Scale>) => void;
}): JSX.Element {
  // Changing it makes the field anew, which clears any text that was refused.
  const [resetKey, setResetKey] = createSignal({});
  function chooseCommonest(): void {
    setResetKey({});
    props.onChange(COMMONEST);
  }
  /** The hexes keep their size, as nearly as a whole number can. */
  function chooseUnit(unit: Unit): void {
    const miles = scaleToMiles(props.scale);
    const size = miles && Math.min(LARGEST_SIZE, Math.max(1, Math.round(milesToUnit(miles, unit))));
    props.onChange(props.usualMiles ? { unit, size } : { unit });
  }
  return (
    <>
      <FieldControl field={UNIT} value={props.scale.unit} onChange={(unit) => chooseUnit(unit as Unit)} />
      <Show when={props.usualMiles}>
        {(usual) => (
          <Show when={resetKey()} keyed>
            {(_resetKey) => (
              <FieldControl
                field={{ ...HEX_SIZE, hint: `Blank: the rules’ own ${distanceName(usual(), props.scale)}` }}
                value={props.scale.size}
                onChange={(size) => props.onChange({ size: size as number | null })}
              />
            )}
          </Show>
        )}
      </Show>
      <Show when={props.usualMiles && (scaleToMiles(props.scale) ?? props.usualMiles) !== COMMONEST.size}>
        <button onClick={chooseCommonest}>Use 6-mile hexes</button>
      </Show>
    </>
  );
}
