import type { JSX } from 'solid-js';
import type { Legend } from '../../hex/hex';
import { DialogButton } from '../controls/Dialog';
import './gazetteer.css';

/** The button on a map that opens a list of its places. */
export function ListButton(props: {
  label: string;
  title: string;
  map: Legend;
  children: (close: () => void) => JSX.Element;
}): JSX.Element {
  // What lies over the map is read out as it changes, which is too much for a list that is being searched.
  return (
    <div class="list-button" classList={{ 'under-scale': !!props.map.gridMiles }} aria-live="off">
      <DialogButton label={props.label} title={props.title}>
        {props.children}
      </DialogButton>
    </div>
  );
}
