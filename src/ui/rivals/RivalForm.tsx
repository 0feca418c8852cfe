import type { JSX } from 'solid-js';
import { editRival } from '../../campaign/moves/rivals';
import { type Field, optionsOf, select, toggle, whole } from '../../engine/contract/fields';
import { distanceName } from '../../hex/scale';
import type { Rival } from '../../world/rivals';
import { Fields } from '../controls/FieldControl';
import { NameInput } from '../controls/NameInput';
import { TextArea } from '../controls/TextArea';
import { useGm } from '../gm/gm';

const WAYS: Field[] = [
  select('kind', 'Kind', optionsOf({ rival: 'Rival', caravan: 'Caravan', monster: 'Monster' }), 'rival'),
  select(
    'plan',
    'It goes',
    optionsOf({ once: 'Along its route', 'to-and-fro': 'To and fro on its route', hunt: 'After the party' }),
    'once',
  ),
];
const SPEED: Field[] = [
  whole('hexes', 'Hexes it covers', 1, 0, 30),
  whole('days', 'In this many days', 1, 1, 30),
];
const IN_PLAY: Field[] = [
  whole('firstDay', 'Sets out on day', 1, 1, 1e6),
  toggle('gone', 'Out of play', false),
];

export function RivalForm(props: { rival: Rival }): JSX.Element {
  const gm = useGm();
  const edit = (changes: Partial<Rival>): void =>
    gm.editWorld('Edit a rival', editRival(props.rival.id, changes));
  const values = (): Omit<Rival, 'route'> => {
    const { route: _route, gone = false, ...rest } = props.rival;
    return { ...rest, gone };
  };
  return (
    <>
      <NameInput label="Name" value={props.rival.name} onChange={(name) => edit({ name })} />
      <Fields fields={WAYS} values={values()} onChange={edit} />
      <Fields class="grid" fields={SPEED} values={values()} onChange={edit} />
      <small>
        That is {distanceName((props.rival.hexes * gm.turn().hexMiles) / props.rival.days, gm.turn())} a day.
      </small>
      <Fields fields={IN_PLAY} values={values()} onChange={edit} />
      <TextArea label="Read aloud on meeting" value={props.rival.text} onChange={(text) => edit({ text })} />
      <TextArea
        label="Read aloud at its tracks"
        value={props.rival.tracks}
        onChange={(tracks) => edit({ tracks })}
      />
      <TextArea label="For the GM" value={props.rival.notes} onChange={(notes) => edit({ notes })} />
    </>
  );
}
