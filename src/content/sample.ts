import type { Orders } from '../engine/runner/requests';
import type { Hex } from '../hex/hex';
import { ruleSetOf, type RulesFile } from '../rules';
import type { Sighting } from '../world/chart';
import type { Atlas, World, WorldAdditions } from '../world/world';
import type { Scale } from '../hex/scale';
import { outfitOf, rulesNamed } from './outfits';
import type { ReadyCharacter } from './parties';
import { COAST_ROAD, ORE_ROAD, saltmere, SURVEYORS_RUMOURS, SURVEYORS_DEADLINE } from './saltmere';
import { SALTMERE_TABLES } from './saltmere-tables';
import { STOCK_EVENTS } from './stock-events';

/** All that a campaign starts from. */
export interface Scenario {
  name: string;
  rules: string;
  file?: RulesFile;
  scale?: Scale;
  world: Omit<World, keyof WorldAdditions> & Partial<WorldAdditions>;
  home: Hex;
  /** What the party knows before it sets out. */
  lore: Sighting[];
  /** Pinned on the party's map. */
  rumours?: { hex: Hex; title: string; text: string }[];
  characters: ReadyCharacter[];
  supplies: Record<string, number>;
  orders: Orders;
}

export function sampleJourney(rules = 'half-the-fun'): Scenario {
  const [home, chosen] = [{ q: 0, r: 0 }, rulesNamed(rules)];
  return {
    name: 'The Saltmere Reach',
    rules,
    file: chosen.file,
    world: {
      lands: saltmere(rules),
      tables: rules === 'half-the-fun' ? SALTMERE_TABLES : STOCK_EVENTS,
      numbering: { pointy: false, shoved: 'even', origin: [8, 8] },
      images: {},
    },
    home,
    lore: [
      { lesson: 'seen', hex: home, radius: 2 },
      ...[...COAST_ROAD, ...ORE_ROAD].map((hex): Sighting => ({ lesson: 'seen', hex })),
    ],
    ...outfitOf(chosen),
    orders: { course: { heading: 0 }, values: {} },
  };
}

/** Time to reach the Hollow Crown by way of its clues, and to come home. */
const LAST_DAY: Record<string, number> = { 'half-the-fun': 25, 'red-hack': 61 };
const USUAL_LAST_DAY = 21;

/** The sample as a GM starts it: with its rumours pinned, and its quest's days running. */
export function sampleQuest(rules: string): Scenario {
  const sample = sampleJourney(rules);
  return {
    ...sample,
    rumours: SURVEYORS_RUMOURS,
    world: {
      ...sample.world,
      reminders: [{ ...SURVEYORS_DEADLINE, day: LAST_DAY[rules] ?? USUAL_LAST_DAY }],
    },
  };
}

/** A campaign on the GM's own map, with the stock tables. */
export function ownJourney(name: string, rules: string, atlas: Atlas, readyParty: boolean): Scenario {
  const [home, chosen] = [{ q: 0, r: 0 }, rulesNamed(rules)];
  const { characters, supplies } = outfitOf(chosen);
  const tables = STOCK_EVENTS.filter(({ where }) => !where?.path || ruleSetOf(chosen).drawsByPath);
  const [heading = 0] = atlas.lands['0,0']?.paths.road ?? [];
  return {
    name,
    rules,
    file: chosen.file,
    home,
    world: { ...atlas, tables, images: {} },
    lore: [{ lesson: 'seen', hex: home, radius: 2 }],
    characters: readyParty ? characters : [],
    supplies,
    orders: { course: { heading }, values: {} },
  };
}
