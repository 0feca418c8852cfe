import { Index, type JSX, Show } from 'solid-js';
import { rollFor, typeDice } from '../../campaign/moves/play';
import { type CharacterDie, characterDice } from '../../campaign/progress';
import type { Member } from '../../campaign/record/record';
import { reseat } from '../../campaign/moves/seating';
import { DialogButton } from '../parts/Dialog';
import { catchFocus } from '../parts/focus';
import { Faces, FacesForm } from '../parts/Dice';
import { Dices } from '../parts/icons';
import { edgeOf } from '../parts/wording';
import { useGm } from './gm';
import { Panel } from './Panel';

function Roller(props: { member: Member; dice: CharacterDie[] }): JSX.Element {
  const gm = useGm();
  const awaited = (): CharacterDie[] => props.dice.filter(({ faces }) => !faces);
  const silent = (): boolean => props.member.holder !== null && !gm.isLinked(props.member.holder);
  const state = (): string => {
    if (awaited().length === 0) return 'Rolled';
    if (props.member.holder === null) return 'Yours to roll';
    return silent() ? 'Phone not linked' : 'Still to roll';
  };
  return (
    <li class="stack tight" aria-label={props.member.name}>
      <div class="spread">
        <strong>{props.member.name}</strong>
        <small class={awaited().length > 0 ? 'bad' : 'good'}>{state()}</small>
      </div>
      <Index each={props.dice}>
        {(die) => (
          <div class="spread">
            <span>
              {die().request.label} {edgeOf(die().request.dice, die().request.modifiers)}
            </span>
            <Faces {...die().request.dice} faces={die().faces ?? []} />
          </div>
        )}
      </Index>
      <Show when={awaited().length > 0}>
        <div class="row">
          <button onClick={() => gm.play(rollFor(props.member.id))}>Roll for {props.member.name}</button>
          <DialogButton label="Type dice" title={`${props.member.name}’s real dice`}>
            {() => (
              <Index each={awaited()}>
                {(die) => (
                  <FacesForm
                    label={die().request.label}
                    dice={die().request.dice}
                    action="Enter"
                    onFaces={(faces) => gm.play(typeDice(die().request.id, faces))}
                  />
                )}
              </Index>
            )}
          </DialogButton>
          <Show when={silent()}>
            <button onClick={() => gm.play(reseat(props.member.id, null))}>Take over</button>
          </Show>
        </div>
      </Show>
    </li>
  );
}

export function RollsPanel(): JSX.Element {
  const gm = useGm();
  const rollers = (): { member: Member; dice: CharacterDie[] }[] => {
    const dice = characterDice(gm.game());
    return gm
      .record()
      .party.members.map((member) => ({
        member,
        dice: dice.filter(({ request }) => request.roller === member.id),
      }))
      .filter((roller) => roller.dice.length > 0);
  };
  return (
    <Panel
      actions={
        <button ref={catchFocus} class="large" onClick={() => gm.play(rollFor())}>
          <Dices /> Roll for everyone left
        </button>
      }
    >
      <ul class="ledger" aria-label="Rolls">
        <Index each={rollers()}>{(roller) => <Roller member={roller().member} dice={roller().dice} />}</Index>
      </ul>
    </Panel>
  );
}
