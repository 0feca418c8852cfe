import type { Roles } from '../../engine/state/party';
import { draftOrders, type Move } from './play';
import { amended, type Member, MOST_SEATS, type Proposal, withTurn } from '../record/record';
import { Refusal } from '../../engine/refusal';
import { newSecret } from '../backup/seal';
import { MOST_MODIFIERS, newMember, type Patch, patched } from '../record/sheets';
import { ruleSetOf } from '../../rules';
import { isolated } from '../../engine/text/words';
import { inSequence } from './sequence';

// Who is in the party, in which role, and on which device.

export function addMember(given: Pick<Member, 'id' | 'name' | 'holder'>): Move {
  return ({ record }) => {
    const { members } = record.party;
    if (members.some(({ id }) => id === given.id)) return record;
    return amended(record, {
      party: { members: [...members, newMember(ruleSetOf(record.rules), members.length, given)] },
    });
  };
}

export type NewSheet = Pick<Member, 'id' | 'name' | 'stats' | 'modifiers'>;

/** All join, or none does. */
export function addMembers(sheets: NewSheet[]): Move {
  return inSequence(
    ...sheets.flatMap(({ id, name, ...numbers }) => [
      addMember({ id, name, holder: null }),
      editSheet(id, numbers),
    ]),
  );
}

export function editSheet(id: string, patch: Patch): Move {
  return ({ record }) => {
    const ruleSet = ruleSetOf(record.rules);
    const members = record.party.members.map((member) =>
      member.id === id ? patched(ruleSet, member, patch) : member,
    );
    if (members.some(({ modifiers }) => modifiers.length > MOST_MODIFIERS))
      throw new Refusal(`A sheet holds at most ${MOST_MODIFIERS} named modifiers.`);
    return amended(record, { party: { members } });
  };
}

/** The GM's word overrides the lock that rolling puts on a role. */
export function assignRole(id: string, role: string | null): Move {
  return (game, random) => {
    const record = editSheet(id, { role })(game, random);
    return record.turn.frozen
      ? record
      : withTurn(record, { locked: record.turn.locked.filter((each) => each !== id) });
  };
}

/** Those who are left out get none. A role that rolling has locked stays. */
export function assignRoles(roles: Roles): Move {
  return ({ record }) =>
    amended(record, {
      party: {
        members: record.party.members.map((member) =>
          record.turn.frozen || record.turn.locked.includes(member.id) || member.presence === 'away'
            ? member
            : { ...member, role: roles[member.id] ?? null },
        ),
      },
    });
}

/** Orders, with the roles that go with them if there are any. */
export function adopt({ orders, roles }: Proposal): Move {
  return roles ? inSequence(assignRoles(roles), draftOrders(orders)) : draftOrders(orders);
}

export function reseat(id: string, holder: string | null): Move {
  return editSheet(id, { holder });
}

export function removeMember(id: string): Move {
  return ({ record }) =>
    amended(record, {
      party: {
        members: record.party.members.filter((member) => member.id !== id),
      },
    });
}

/** `given` is the name under which its player asked to join. */
export function admit(device: string, window: boolean, given?: string, display = false): Move {
  return ({ record }) => {
    const { seats } = record.table;
    if (seats.some((seat) => seat.device === device)) return record;
    if (seats.length >= MOST_SEATS) {
      throw new Refusal(
        `The table is full: it seats ${MOST_SEATS + 1} devices. The GM can remove one on the Table page.`,
      );
    }
    const nameOf = (number: number): string =>
      given
        ? `${isolated(given)}${display ? '' : '’s phone'}${number > 1 ? ` ${number}` : ''}`
        : `${display ? 'Display' : window ? 'Window' : 'Phone'} ${number}`;
    let number = 1;
    while (seats.some(({ name }) => name === nameOf(number))) number++;
    return amended(record, {
      table: {
        seats: [
          ...seats,
          { device, name: nameOf(number), window, ...(display && { display }), key: newSecret() },
        ],
      },
    });
  };
}

export function removeSeat(device: string): Move {
  return ({ record }) =>
    amended(record, {
      table: {
        seats: record.table.seats.filter((seat) => seat.device !== device),
        // A new secret, since the removed device may still have the old join link.
        relay: record.table.relay && { ...record.table.relay, secret: newSecret() },
      },
      party: {
        members: record.party.members.map((member) =>
          member.holder === device ? { ...member, holder: null } : member,
        ),
      },
    });
}
