import { createEffect, type JSX, on } from 'solid-js';
import { refuseName } from '../../campaign/moves/regions';
import { words } from '../../engine/contract/fields';
import { DialogButton } from '../controls/Dialog';
import { Plus } from '../controls/icons';

export const NAME = words('name', 'Name', '', refuseName);

/** A dialog that adds to a list. It stays open until the list has grown, so that a refusal loses nothing. */
export function AddingButton(props: {
  label: string;
  list: readonly { id: string }[];
  onAdded: (id: string) => void;
  children: () => JSX.Element;
}): JSX.Element {
  function content(close: () => void): JSX.Element {
    createEffect(
      on(
        () => props.list,
        (list, before) => {
          const added = before && list.length > before.length && list.at(-1);
          if (!added) return;
          props.onAdded(added.id);
          close();
        },
      ),
    );
    return props.children();
  }
  return (
    <DialogButton
      label={
        <>
          <Plus /> {props.label}
        </>
      }
      title={props.label}
    >
      {(close) => content(close)}
    </DialogButton>
  );
}
