import { createSignal, type JSX } from 'solid-js';
import { type Field, fillIn } from '../../../engine/contract/fields';
import type { SaveCall, Scene } from '../../../engine/runner/requests';
import { people } from '../../../engine/state/party';
import { Fields } from '../../controls/FieldControl';
import { useGm } from '../gm';

export function SavesForm(props: {
  saves: NonNullable<Scene['saves']>;
  onCall: (call: SaveCall) => void;
}): JSX.Element {
  const gm = useGm();
  const [given, setGiven] = createSignal({});
  const [spared, setSpared] = createSignal({});
  const fields = (): Field[] => [
    {
      id: 'save',
      label: 'Save',
      type: 'select',
      initial: props.saves.kinds[0]?.value ?? '',
      options: props.saves.kinds,
    },
    { ...props.saves.against, id: 'dc' },
  ];
  const boxes = (): Field[] =>
    people(gm.turn().party).map(({ id, name }) => ({ id, label: name, type: 'switch', initial: true }));
  const characters = (): string[] =>
    Object.entries(fillIn(boxes(), spared())).flatMap(([id, on]) => (on ? id : []));
  const call = (): void => {
    const { save, dc } = fillIn(fields(), given());
    props.onCall({ save: String(save), dc: Number(dc), characters: characters() });
  };
  return (
    <>
      <Fields
        fields={fields()}
        values={fillIn(fields(), given())}
        onChange={(changes) => setGiven({ ...given(), ...changes })}
      />
      <Fields
        class="grid"
        fields={boxes()}
        values={fillIn(boxes(), spared())}
        onChange={(changes) => setSpared({ ...spared(), ...changes })}
      />
      <button class="primary" disabled={characters().length === 0} onClick={call}>
        Ask for the saves
      </button>
    </>
  );
}
