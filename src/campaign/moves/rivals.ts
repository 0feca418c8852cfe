import { Refusal } from '../../engine/refusal';
import { LONGEST_ROUTE } from '../../engine/runner/requests';
import { type Hex, hexToKey } from '../../hex/hex';
import { MOST_RIVALS, type Rival, routeOnTo } from '../../world/rivals';
import { amended, type GmRecord } from '../record/record';
import type { Move } from './play';

function refuseOffTheMap({ world }: GmRecord, hex: Hex): void {
  if (!world.lands[hexToKey(hex)]) throw new Refusal('That is blank paper. Tap a hex of the map.');
}

function withRival(record: GmRecord, id: string, change: (rival: Rival) => Rival | []): GmRecord {
  const rivals = record.world.rivals.flatMap((rival) => (rival.id === id ? change(rival) : rival));
  return amended(record, { world: { rivals } });
}

export function addRival(id: string, hex: Hex): Move {
  return ({ record }, random) => {
    const { rivals } = record.world;
    refuseOffTheMap(record, hex);
    if (rivals.length >= MOST_RIVALS)
      throw new Refusal(`A map holds at most ${MOST_RIVALS} rivals. Remove one first.`);
    const rival: Rival = {
      id,
      name: `Rival ${rivals.length + 1}`,
      kind: 'rival',
      text: '',
      tracks: '',
      notes: '',
      hexes: 1,
      days: 1,
      firstDay: record.turn.start.day,
      plan: 'once',
      route: [hex],
      placing: random.newId(),
    };
    return amended(record, { world: { rivals: [...rivals, rival] } });
  };
}

export function editRival(id: string, changes: Partial<Omit<Rival, 'id' | 'route' | 'placing'>>): Move {
  return ({ record }) => withRival(record, id, (rival) => ({ ...rival, ...changes }));
}

/** It starts afresh from there, with no route and no tracks. */
export function putRivalDown(id: string, hex: Hex): Move {
  return ({ record }, random) => {
    refuseOffTheMap(record, hex);
    return withRival(record, id, (rival) => ({ ...rival, route: [hex], placing: random.newId() }));
  };
}

export function extendRoute(id: string, hex: Hex): Move {
  return ({ record }) => {
    refuseOffTheMap(record, hex);
    return withRival(record, id, (rival) => {
      const route = routeOnTo(record.world.lands, rival.route, hex);
      if (!route) throw new Refusal(`${rival.name} can find no way to that hex.`);
      if (route.length > LONGEST_ROUTE) throw new Refusal(`A route has at most ${LONGEST_ROUTE} hexes.`);
      return { ...rival, route };
    });
  };
}

export function removeRival(id: string): Move {
  return ({ record }) => withRival(record, id, () => []);
}
