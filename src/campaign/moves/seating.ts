import type { Roles } from '../../engine/party';
import type { Orders } from '../../engine/requests';
import { draftOrders, type Move } from './play';
import { amended, type GmRecord, type Member, MOST_SEATS, withTurn } from '../record/record';
import { Refusal } from '../refusal';
import { newSecret } from '../backup/seal';

// Who is in the party, in which role, and on which device.

function editMember(record: GmRecord, id: string, changes: Partial<Member>): GmRecord {
  return amended(record, {
    party: {
      members: record.party.members.map((member) => (member.id === id ? { ...member, ...changes } : member)),
    },
  });
}

/** The GM's word overrides the lock that rolling puts on a role. */
export function assignRole(id: string, role: string | null): Move {
  return ({ record }) => {
    const { [id]: _unlocked, ...rolledAs } = record.turn.rolledAs;
    return withTurn(editMember(record, id, { role }), { rolledAs });
  };
}

/** Those who are left out get none. A role that rolling has locked stays. */
export function assignRoles(roles: Roles): Move {
  return ({ record }) =>
    amended(record, {
      party: {
        members: record.party.members.map((member) =>
          record.turn.frozen || record.turn.rolledAs[member.id] || member.presence === 'away'
            ? member
            : { ...member, role: roles[member.id] ?? null },
        ),
      },
    });
}

/** Orders, with the roles that go with them if there are any. */
export function adopt({ orders, roles }: { orders: Orders; roles?: Roles }): Move {
  return (game, luck) =>
    draftOrders(orders)({ ...game, record: roles ? assignRoles(roles)(game, luck) : game.record }, luck);
}

export function reseat(id: string, holder: string | null): Move {
  return ({ record }) => editMember(record, id, { holder });
}

export function removeMember(id: string): Move {
  return ({ record }) =>
    amended(record, {
      party: {
        members: record.party.members.filter((member) => member.id !== id),
        removedMembers: [...record.party.removedMembers, id],
      },
    });
}

export function admit(device: string, window: boolean): Move {
  return ({ record }) => {
    const { seats } = record.table;
    if (seats.some((seat) => seat.device === device)) return record;
    if (seats.length >= MOST_SEATS) {
      throw new Refusal(
        `The table is full: it seats ${MOST_SEATS + 1} devices. The GM can remove one on the Table page.`,
      );
    }
    const nameOf = (number: number): string => `${window ? 'Window' : 'Phone'} ${number}`;
    let number = 1;
    while (seats.some(({ name }) => name === nameOf(number))) number++;
    return amended(record, {
      table: { seats: [...seats, { device, name: nameOf(number), window, key: newSecret() }] },
    });
  };
}

export function removeSeat(device: string): Move {
  return ({ record }) =>
    amended(record, {
      table: {
        seats: record.table.seats.filter((seat) => seat.device !== device),
        // It may still have the link.
        relay: record.table.relay && { ...record.table.relay, secret: newSecret() },
      },
      party: {
        members: record.party.members.map((member) =>
          member.holder === device ? { ...member, holder: null } : member,
        ),
      },
    });
}
