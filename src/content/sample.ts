import type { Character } from '../engine/party';
import type { Orders } from '../engine/requests';
import type { Hex } from '../hex/hex';
import type { Sighting } from '../world/chart';
import type { Values } from '../world/land';
import type { World } from '../world/world';
import { COAST_ROAD, ORE_ROAD, saltmere } from './saltmere';
import { SALTMERE_TABLES } from './saltmere-tables';

/** All that a campaign starts from. */
export interface Setting {
  name: string;
  rules: string;
  world: World;
  home: Hex;
  /** What the party knows before it sets out. */
  lore: Sighting[];
  characters: (Character & { role: string | null })[];
  supplies: Record<string, number>;
  orders: Orders;
}

function hero(id: string, name: string, role: string, stats: Values): Setting['characters'][number] {
  return { id, name, role, kind: 'pc', presence: 'present', stats: { level: 4, ...stats }, modifiers: [] };
}

export function sampleJourney(): Setting {
  const home = { q: 0, r: 0 };
  const favouredTerrain = {
    id: 'woods',
    label: 'favoured terrain',
    amount: 2,
    checks: ['navigate', 'watch', 'explore', 'forage', 'scout'],
    terrain: 'forest',
    lastDay: null,
  } as const;
  return {
    name: 'The Saltmere Reach',
    rules: 'half-the-fun',
    world: { lands: saltmere(), tables: SALTMERE_TABLES },
    home,
    lore: [
      { lesson: 'seen', hex: home, radius: 2 },
      ...[...COAST_ROAD, ...ORE_ROAD].map((hex): Sighting => ({ lesson: 'seen', hex })),
    ],
    characters: [
      {
        ...hero('tamsin', 'Tamsin', 'navigator', {
          survival: 8,
          perception: 8,
          stealth: 8,
          cartography: 6,
          fortitude: 5,
          reflex: 7,
          will: 2,
          constitution: 1,
        }),
        modifiers: [{ ...favouredTerrain, checks: [...favouredTerrain.checks] }],
      },
      hero('borrec', 'Borrec', 'watch', {
        survival: 7,
        perception: 10,
        stealth: -1,
        fortitude: 7,
        reflex: 2,
        will: 3,
        constitution: 3,
        seesInDark: true,
      }),
      hero('wren', 'Wren', 'forager', {
        survival: 10,
        perception: 6,
        stealth: 5,
        religion: 4,
        cooking: 8,
        fortitude: 5,
        reflex: 3,
        will: 7,
        constitution: 1,
        divineCaster: true,
        trainedCook: true,
      }),
      hero('isaude', 'Isaude', 'inspiration', {
        survival: 1,
        perception: 5,
        stealth: 6,
        diplomacy: 10,
        perform: 11,
        religion: 5,
        linguistics: 8,
        fortitude: 2,
        reflex: 6,
        will: 4,
        constitution: 1,
        bard: true,
      }),
      hero('pike', 'Pike', 'scout', {
        survival: 4,
        perception: 8,
        stealth: 12,
        diplomacy: 3,
        linguistics: 5,
        fortitude: 1,
        reflex: 8,
        will: 1,
        constitution: 0,
      }),
    ],
    supplies: { rations: 30, water: 20 },
    orders: { course: { heading: 0 }, values: {} },
  };
}
