import { createSignal, Index, type JSX, Show } from 'solid-js';
import { pickEntry, rerollEntry, tellScene } from '../../campaign/moves/play';
import { answeredOf } from '../../campaign/progress';
import { spentRows } from '../../campaign/spent-rows';
import { type Field, fillIn, LONGEST_TEXT } from '../../engine/contract/fields';
import { people } from '../../engine/state/party';
import type { DrawRequest, SaveCall, Scene } from '../../engine/runner/requests';
import { sceneKey } from '../../engine/runner/procedure';
import { entriesOf } from '../../world/tables';
import { DialogButton } from '../controls/Dialog';
import { Fields } from '../controls/FieldControl';
import { Megaphone, Pencil, RefreshCw } from '../controls/icons';
import { useGm } from './gm';

export function TellingForm(props: {
  text: string;
  label?: string;
  action?: string;
  onTell: (text: string) => void;
}): JSX.Element {
  const [typed, setTyped] = createSignal<string>();
  return (
    <>
      <label>
        {props.label ?? 'What the phones show'}
        <textarea
          rows={5}
          maxLength={Math.max(LONGEST_TEXT, props.text.length)}
          value={props.text}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button class="primary" onClick={() => props.onTell(typed() ?? props.text)}>
        {props.action ?? 'Tell them this'}
      </button>
    </>
  );
}

/** Tells a scene and stays in it. */
export function Telling(props: { scene: Scene }): JSX.Element {
  const gm = useGm();
  const told = (): string | undefined => gm.record().turn.told[sceneKey(props.scene)];
  return (
    <div class="row">
      <Show
        when={told() === undefined}
        fallback={<button onClick={() => gm.play(tellScene(null))}>Told. Take it back</button>}
      >
        <Show when={props.scene.text}>
          <button onClick={() => gm.play(tellScene(props.scene.text))}>
            <Megaphone /> Tell the players
          </button>
        </Show>
      </Show>
      <DialogButton
        class="quiet"
        label={
          <>
            <Pencil /> In my words
          </>
        }
        title="Tell the players"
      >
        {(close) => (
          <TellingForm
            text={told() ?? props.scene.text}
            onTell={(text) => {
              close();
              gm.play(tellScene(text));
            }}
          />
        )}
      </DialogButton>
    </div>
  );
}

export function Redrawing(props: { draws: string[] }): JSX.Element {
  const gm = useGm();
  const requests = (): DrawRequest[] =>
    answeredOf(gm.game().run, 'draw')
      .map(({ request }) => request)
      .filter(({ id }) => props.draws.includes(id));
  return (
    <Show when={requests()[0]}>
      {(first) => (
        <>
          <button onClick={() => gm.play(rerollEntry(first()))}>
            <RefreshCw /> Reroll
          </button>
          <DialogButton label="Pick another" title="Pick an encounter">
            {(close) => (
              <Index each={requests().toReversed()}>
                {(request) => (
                  <>
                    <h3>{gm.record().world.tables.find(({ id }) => id === request().table)?.name}</h3>
                    <Index each={entriesOf(gm.record().world.tables, request().table)}>
                      {(entry, row) => (
                        <button
                          class="card shelf"
                          onClick={() => {
                            gm.play(pickEntry(request(), { ...entry(), row }));
                            close();
                          }}
                        >
                          <strong>{entry().name}</strong>
                          <Show when={spentRows(gm.game()).includes(entry().once ?? '')}>
                            <span class="chip">Played</span>
                          </Show>
                          <small>{entry().text}</small>
                        </button>
                      )}
                    </Index>
                  </>
                )}
              </Index>
            )}
          </DialogButton>
        </>
      )}
    </Show>
  );
}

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
