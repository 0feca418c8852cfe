import { type Accessor, createContext, useContext } from 'solid-js';
import { liveLuck } from '../../campaign/luck';
import { partyOutset } from '../../campaign/view/outsets';
import type { Outlook, Player } from '../../campaign/sync/player';
import type { Member } from '../../campaign/record/record';
import { newMember } from '../../campaign/record/sheets';
import { chartOf, type View } from '../../campaign/view/view';
import type { Roles } from '../../engine/party';
import type { Role, RuleSet } from '../../engine/rule-set';
import type { Hex } from '../../hex/hex';
import { drawnAt, type KnownHex } from '../../world/chart';
import { createSettled } from '../parts/after-paint';
import type { Notebook } from '../parts/Notes';
import { type Desk, IN_GOOD_HEALTH } from '../party/desk';
import { type Adviser, createAdviser } from '../planner/adviser';
import { createPlanner, type Planner } from '../planner/planner';

/** The seat as a phone's screens read it. */
export interface Seat {
  player: Player;
  ruleSet: RuleSet;
  outlook: Accessor<Outlook>;
  view: Accessor<View>;
  drawnAt: (hex: Hex) => KnownHex | undefined;
  linked: Accessor<boolean>;
  /** The GM has taken this phone's seat away. */
  removed: Accessor<boolean>;
  /** The characters that this phone plays. */
  own: Accessor<Member[]>;
  roleOf(member: Member): Role | undefined;
  desk: Desk;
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
  outlook: Outlook;
  linked: boolean;
  removed: boolean;
}): Seat {
  const { player } = source;
  const [outlook, linked] = [(): Outlook => source.outlook, (): boolean => source.linked];
  const view = (): View => outlook().view;
  const { ruleSet } = outlook();
  const isOwn = ({ holder }: Member): boolean => holder === player.device;
  function roleOf(member: Member): Role | undefined {
    const { phase, fixedRoles } = view().today;
    const role =
      fixedRoles[member.id] ?? (phase === 'orders' && member.presence !== 'away' ? member.role : null);
    return ruleSet.roles.find(({ id }) => id === role);
  }
  const roles = (): Roles =>
    Object.fromEntries(
      outlook().members.flatMap((member) =>
        member.kind !== 'mount' && roleOf(member) ? [[member.id, roleOf(member)?.id ?? '']] : [],
      ),
    );
  const settled = createSettled();
  const adviser = createAdviser({
    ruleSet,
    outset: () => partyOutset(view(), outlook().members),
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
    outlook,
    view,
    linked,
    removed: () => source.removed,
    drawnAt: (hex) => drawnAt(chartOf(view()), hex),
    notebook: {
      keepsSecrets: false,
      notes: () => outlook().notes,
      add: (note) => player.write({ ...note, author: outlook().members.find(isOwn)?.name ?? 'A player' }),
      mayRemove: ({ device }) => device === player.device,
      remove: ({ id }) => player.send({ kind: 'remove-note', id }),
      mayEdit: ({ device }) => device === player.device,
      edit: (note, { text }) => player.write({ ...note, text }),
    },
    own: () => outlook().members.filter(isOwn),
    roleOf,
    desk: {
      ruleSet,
      settings: () => view().table.settings,
      day: () => view().today.day,
      members: () => outlook().members,
      supplies: () => view().standing.supplies,
      health: (id) => view().standing.health[id] ?? IN_GOOD_HEALTH,
      partyModifiers: () => view().table.modifiers,
      mayEdit: isOwn,
      add(name) {
        const member = newMember(ruleSet, outlook().members.length, {
          id: liveLuck.newId(),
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
