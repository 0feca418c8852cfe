import { Index, type JSX, Match, Switch } from 'solid-js';
import type { Member } from '../../campaign/record/record';
import { RoleGlyph } from '../controls/Glyph';
import { later } from '../shell/lazy-component';
import { useSeat } from './seat';

const NewCharacter = later(() => import('../party/Sheet'), 'NewCharacter');

export function ClaimButton(props: { member: Member }): JSX.Element {
  const { partyActions, player } = useSeat();
  return (
    <Switch fallback={<small>On another phone</small>}>
      <Match when={props.member.holder === null}>
        <button onClick={() => partyActions.edit(props.member, { holder: player.device })}>
          Play {props.member.name}
        </button>
      </Match>
      <Match when={props.member.holder === player.device}>
        <button class="quiet" onClick={() => partyActions.edit(props.member, { holder: null })}>
          Hand to the GM
        </button>
      </Match>
    </Switch>
  );
}

/** What a phone with no character sees. */
export function Claiming(props: { onMade: (id: string) => void }): JSX.Element {
  const seat = useSeat();
  return (
    <>
      <h1>Who do you play?</h1>
      <ul class="card ledger">
        <Index each={seat.playerState().members.filter(({ kind }) => kind !== 'mount')}>
          {(member) => (
            <li class="emblem">
              <RoleGlyph role={seat.roleOf(member())} />
              <p class="grow">
                <strong>{member().name}</strong>
                <small>{seat.roleOf(member())?.name}</small>
              </p>
              <ClaimButton member={member()} />
            </li>
          )}
        </Index>
      </ul>
      <NewCharacter partyActions={seat.partyActions} onMade={props.onMade} />
    </>
  );
}
