import { createMemo, Index, type JSX, Show } from 'solid-js';
import type { CharacterDie } from '../../campaign/progress';
import type { Member } from '../../campaign/record/record';
import { reseat } from '../../campaign/moves/seating';
import { DialogButton } from '../controls/Dialog';
import { catchFocus } from '../controls/focus';
import { Faces, FacesForm } from '../controls/Dice';
import { ForById } from '../controls/ForById';
import { Dices } from '../controls/icons';
import { edgeOf } from '../journal/wording';
import { followDice } from './arriving-dice';
import { useGm } from './gm';
import { Panel } from './Panel';
import { enterDice, rollFor } from '../../campaign/moves/dice';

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
            {(close) => (
              <FacesForm
                wanted={awaited().map(({ request }) => request)}
                action="Enter"
                autofocus
                onFaces={(typed) => {
                  close();
                  gm.play(enterDice(typed));
                }}
              />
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
  const dice = followDice(gm);
  const rollers = createMemo((): { id: string; member: Member; dice: CharacterDie[] }[] =>
    gm
      .record()
      .party.members.map((member) => ({
        id: member.id,
        member,
        dice: dice().filter(({ request }) => request.roller === member.id),
      }))
      .filter((roller) => roller.dice.length > 0),
  );
  return (
    <Panel
      actions={
        <button ref={catchFocus} class="large" onClick={() => gm.play(rollFor())}>
          <Dices /> Roll for everyone left
        </button>
      }
    >
      <ul class="ledger" aria-label="Rolls">
        {/* By id, so that an open dialog stays with its character. */}
        <ForById each={rollers()}>
          {(roller) => <Roller member={roller().member} dice={roller().dice} />}
        </ForById>
      </ul>
    </Panel>
  );
}
