import { createSignal, type JSX, Match, Show, Switch } from 'solid-js';
import type { AsideWords } from '../../campaign/aside-dice';
import type { Move } from '../../campaign/moves/play';
import { addScene, rollTable } from '../../campaign/moves/stepping-in';
import { optionsOf, toggle, whole } from '../../engine/contract/fields';
import { hexToKey } from '../../hex/hex';
import { tableFor } from '../../world/tables';
import { FieldControl, Segments, Select } from '../controls/FieldControl';
import { NameInput } from '../controls/NameInput';
import { byName } from '../controls/options';
import { TextArea } from '../controls/TextArea';
import { useGm } from './gm';

interface FormProps {
  onMove: (move: Move) => void;
}

interface Draft {
  words: AsideWords | undefined;
  onWords: (words?: AsideWords) => void;
}

function SceneForm(props: FormProps & Draft): JSX.Element {
  const words = (): AsideWords => props.words ?? { title: 'A scene', text: '', notes: '' };
  const write = (part: keyof AsideWords, text: string): void => props.onWords({ ...words(), [part]: text });
  function open(): void {
    const [move, clear] = [addScene(words()), props.onWords];
    props.onMove(move);
    clear();
  }
  return (
    <>
      <NameInput label="Title" value={words().title} onChange={(text) => write('title', text)} />
      <TextArea label="Read aloud" value={words().text} onChange={(text) => write('text', text)} />
      <TextArea label="For the GM" value={words().notes} onChange={(text) => write('notes', text)} />
      <button class="primary" onClick={open}>
        Open the scene
      </button>
      <p class="muted">For a later day, add a reminder under Dates on the World page.</p>
    </>
  );
}

function TableForm(props: FormProps): JSX.Element {
  const gm = useGm();
  const { tables, lands } = gm.record().world;
  const here = lands[hexToKey(gm.turn().journey.position)];
  const [table, setTable] = createSignal(((here && tableFor(tables, here)) ?? tables[0])?.id);
  const [dark, setDark] = createSignal(false);
  return (
    <Show when={table()} fallback={<p class="muted">There are no tables. Make one on the World page.</p>}>
      {(chosen) => (
        <>
          <label>
            Table
            <Select options={byName(tables)} value={chosen()} onChange={setTable} />
          </label>
          <FieldControl
            field={toggle('dark', 'After dark', false)}
            value={dark()}
            onChange={(on) => setDark(!!on)}
          />
          <button class="primary" onClick={() => props.onMove(rollTable({ table: chosen(), dark: dark() }))}>
            Roll it
          </button>
        </>
      )}
    </Show>
  );
}

function DaysForm(props: { onDone: () => void }): JSX.Element {
  const gm = useGm();
  const [days, setDays] = createSignal(7);
  return (
    <Show
      when={!gm.record().turn.frozen}
      fallback={<p>The party is under way. Finish this turn, or undo it, first.</p>}
    >
      <p>
        The party stays where it is, and the journal gets one line. Healing, disease, food and the rivals all
        run. It stops for a scene or for trouble, but not for weather.
      </p>
      <FieldControl
        field={whole('days', 'Days', 7, 1, 365)}
        value={days()}
        onChange={(value) => setDays(Number(value))}
      />
      <button
        class="primary"
        onClick={() => {
          gm.passDays(days());
          props.onDone();
        }}
      >
        Let them pass
      </button>
    </Show>
  );
}

const WAYS = optionsOf({ table: 'Roll a table', scene: 'Add a scene', days: 'Pass days' });

export function StepIn(props: Draft & { onDone: () => void }): JSX.Element {
  const gm = useGm();
  // oxlint-disable-next-line solid/reactivity -- only how it opens
  const [way, setWay] = createSignal(props.words ? 'scene' : 'table');
  function play(move: Move): void {
    props.onDone();
    gm.play(move);
  }
  return (
    <>
      <Segments label="What to do" options={WAYS} value={way()} onChange={(value) => setWay(String(value))} />
      <Switch fallback={<TableForm onMove={play} />}>
        <Match when={way() === 'scene'}>
          <SceneForm words={props.words} onWords={props.onWords} onMove={play} />
        </Match>
        <Match when={way() === 'days'}>
          <DaysForm onDone={props.onDone} />
        </Match>
      </Switch>
      <p class="muted">
        To move the party between turns, or to reveal a site or pin a rumour, tap its place on the map.
      </p>
    </>
  );
}
