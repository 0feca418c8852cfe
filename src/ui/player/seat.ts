import { type Accessor, createContext, useContext } from 'solid-js';
import { liveRandom } from '../../campaign/random';
import { partyForecastInput } from '../../campaign/view/forecast-inputs';
import type { Player, PlayerState } from '../../campaign/sync/player';
import type { Member } from '../../campaign/record/record';
import { newMember } from '../../campaign/record/sheets';
import { chartOf, type View } from '../../campaign/view/view';
import type { Roles } from '../../engine/state/party';
import type { Role, RuleSet } from '../../engine/contract/rule-set';
import type { Hex } from '../../hex/hex';
import { drawnAt, type KnownHex } from '../../world/chart';
import { createSettled } from '../shell/after-paint';
import type { Notebook } from '../journal/Notes';
import { IN_GOOD_HEALTH, type PartyActions } from '../party/party-actions';
import { type Adviser, createAdviser } from '../planner/adviser';
import { createPlanner, type Planner } from '../planner/planner';

/** The seat as a phone's screens read it. */
export interface Seat {
  player: Player;
  ruleSet: RuleSet;
  playerState: Accessor<PlayerState>;
  view: Accessor<View>;
  drawnAt: (hex: Hex) => KnownHex | undefined;
  linked: Accessor<boolean>;
  /** The GM has taken this phone's seat away. */
  removed: Accessor<boolean>;
  /** The characters that this phone plays. */
  own: Accessor<Member[]>;
  roleOf(member: Member): Role | undefined;
  partyActions: PartyActions;
  notebook: Notebook;
  adviser: Adviser;
  planner: Planner;
}

export const SeatContext = createContext<Seat>();

export function useSeat(): Seat {
  return useContext(SeatContext) as Seat;
}

export function createSeat(source: {
  player: Player;
  playerState: PlayerState;
  linked: boolean;
  removed: boolean;
}): Seat {
  const { player } = source;
  const [playerState, linked] = [(): PlayerState => source.playerState, (): boolean => source.linked];
  const view = (): View => playerState().view;
  const { ruleSet } = playerState();
  const isOwn = ({ holder }: Member): boolean => holder === player.device;
  function roleOf(member: Member): Role | undefined {
    const { phase, fixedRoles } = view().today;
    const role =
      fixedRoles[member.id] ?? (phase === 'orders' && member.presence !== 'away' ? member.role : null);
    return ruleSet.roles.find(({ id }) => id === role);
  }
  const roles = (): Roles =>
    Object.fromEntries(
      playerState().members.flatMap((member) => {
        // A camp role lasts for this turn only, so the odds go by the role for the march.
        const role = roleOf(member)?.sets ? member.role : roleOf(member)?.id;
        return member.kind !== 'mount' && role ? [[member.id, role]] : [];
      }),
    );
  const settled = createSettled();
  const adviser = createAdviser({
    ruleSet,
    input: () => partyForecastInput(view(), playerState().members),
    plan: () => ({ orders: view().today.orders, roles: roles() }),
    fixedRoles: () => view().today.fixedRoles,
    legend: () => view().table,
    partWay: () => view().standing.partWay,
    showsOdds: () => settled() && !view().table.hideOdds,
  });
  return {
    adviser,
    planner: createPlanner(
      adviser,
      () => view().today.phase === 'orders' && `${view().today.turn}/${view().table.mapsLaid}`,
    ),
    player,
    ruleSet,
    playerState,
    view,
    linked,
    removed: () => source.removed,
    drawnAt: (hex) => drawnAt(chartOf(view()), hex),
    notebook: {
      keepsSecrets: false,
      notes: () => playerState().notes,
      add: (note) => player.write({ ...note, author: playerState().members.find(isOwn)?.name ?? 'A player' }),
      mayRemove: ({ device }) => device === player.device,
      remove: ({ id }) => player.send({ kind: 'remove-note', id }),
      mayEdit: ({ device }) => device === player.device,
      edit: (note, { text }) => player.write({ ...note, text }),
    },
    own: () => playerState().members.filter(isOwn),
    roleOf,
    partyActions: {
      ruleSet,
      settings: () => view().table.settings,
      day: () => view().today.day,
      members: () => playerState().members,
      supplies: () => view().standing.supplies,
      health: (id) => view().standing.health[id] ?? IN_GOOD_HEALTH,
      partyModifiers: () => view().table.modifiers,
      trip: (id) => view().trips?.[id],
      mayEdit: isOwn,
      add(name) {
        const member = newMember(ruleSet, playerState().members.length, {
          id: liveRandom.newId(),
          name,
          holder: player.device,
        });
        player.send({ kind: 'character', character: member.id, name });
        return member.id;
      },
      edit: (member, changes) => player.editSheet(member, changes),
      change: (change) => player.editByHand(change),
    },
  };
}
