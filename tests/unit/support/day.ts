import { type Chance, throwDice } from '../../../src/dice/dice';
import { fillIn } from '../../../src/engine/contract/fields';
import type { Journey } from '../../../src/engine/state/journey';
import { lookUp } from '../../../src/engine/runner/lookup';
import type { Numbers } from '../../../src/engine/contract/numbers';
import type { Season } from '../../../src/world/calendar';
import type { Character } from '../../../src/engine/state/party';
import type { Course, Scene, SceneAnswer } from '../../../src/engine/runner/requests';
import type { RuleSet } from '../../../src/engine/contract/rule-set';
import { run } from '../../../src/engine/runner/run';
import { hexToKey, offsetsWithin } from '../../../src/hex/hex';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { addSightings, BLANK_CHART, type Chart } from '../../../src/world/chart';
import type { Land, Values } from '../../../src/world/land';
import type { Entry, Table } from '../../../src/world/tables';
import type { Lands } from '../../../src/world/world';

export const ORIGIN = { q: 0, r: 0 };

export function uniformLands(land: Partial<Land> = {}, radius = 6): Lands {
  const make = () =>
    ({
      terrain: 'hills',
      danger: 2,
      paths: {},
      sites: [],
      details: {},
      ...structuredClone(land),
    }) as Land;
  return Object.fromEntries(offsetsWithin(radius).map((hex) => [hexToKey(hex), make()]));
}

export type Traveller = Partial<Character> & { role?: string };

/** Unless stated: four PCs of level 4 (a, b, c, d), Danger 2, both DCs 15, on foot, heading north. */
export interface Scenario {
  ruleSet?: RuleSet;
  party?: Traveller[];
  size?: number;
  land?: Partial<Land>;
  lands?: Lands;
  chart?: Chart;
  settings?: Values;
  hexMiles?: number;
  /** Edits of the terrain table, and of any table. */
  terrain?: Numbers[string];
  numbers?: Numbers;
  orders?: Values;
  newOrders?: Values;
  course?: Course;
  journey?: Partial<Journey>;
  /** By request id, or by the end of one. */
  dice?: Record<string, number | number[]>;
  /** For the dice that are not given. */
  chance?: Chance;
  choices?: Values;
  /** What each draw gives, in turn. */
  entries?: Partial<Entry>[];
  tables?: Table[];
  /** Each scene's answer, in turn; then the usual ending. */
  endings?: SceneAnswer[];
}

const byId = <T>(given: Record<string, T>, id: string) =>
  given[id] ?? given[Object.keys(given).find((key) => id.endsWith(`/${key}`))];

export function castOf({
  ruleSet = halfTheFun,
  party = [],
  size = Math.max(4, party.length),
  settings,
  journey,
}: Scenario) {
  const travellers = Array.from({ length: size }, (_, index) => {
    const id = 'abcdefgh'[index];
    const stats = fillIn(ruleSet.stats, { level: 4, ...party[index]?.stats });
    return {
      id,
      name: id.toUpperCase(),
      kind: 'pc',
      presence: 'present',
      modifiers: [],
      ...party[index],
      stats,
    } as Character & Traveller;
  });
  const start: Journey = {
    day: 1,
    position: ORIGIN,
    believed: ORIGIN,
    lost: false,
    supplies: { rations: 20 },
    health: {},
    memory: { public: {}, secret: {} },
    ...journey,
  };
  const roles = Object.fromEntries(travellers.flatMap(({ id, role }) => (role ? [[id, role]] : [])));
  return {
    ruleSet,
    travellers,
    roles,
    start,
    settings: fillIn(ruleSet.settings, settings),
    season: (settings?.season ?? 'spring') as Season,
  };
}

export const chartFrom = (lands: Lands, hex = ORIGIN) =>
  addSightings(BLANK_CHART, lands, [
    { lesson: 'visited', hex },
    { lesson: 'seen', hex, radius: 1 },
  ]);

export function playDay(scenario: Scenario = {}) {
  const { ruleSet, travellers, roles, start, settings, season } = castOf(scenario);
  const {
    dice = {},
    choices = {},
    chance = (sides) => (sides === 20 ? 15 : sides),
    course = { heading: 0 },
  } = scenario;
  const lands = scenario.lands ?? uniformLands(scenario.land);
  const world = { lands, tables: scenario.tables ?? [{ id: 'any', name: 'Any', where: {}, entries: [] }] };
  const chart = scenario.chart ?? chartFrom(lands, start.position);
  const [entries, endings, scenes] = [
    [...(scenario.entries ?? [])],
    [...(scenario.endings ?? [])],
    [] as Scene[],
  ];

  const result = run(
    ruleSet,
    {
      journey: start,
      party: { characters: travellers, modifiers: [] },
      settings,
      numbers: { terrain: scenario.terrain, ...scenario.numbers },
      season,
      hexMiles: scenario.hexMiles,
      edits: [],
    },
    (request) => {
      switch (request.kind) {
        case 'dice':
          return [byId(dice, request.id) ?? throwDice(request.dice, chance)].flat();
        case 'choice':
          return byId(choices, request.id) ?? request.field.initial;
        case 'verdict':
          return request.passed;
        case 'draw':
          while (request.withFoes && entries.length > 0 && !entries[0].foes) entries.shift();
          if (request.withFoes && entries.length === 0) return null;
          return { name: 'Wolves', weight: 1, text: 'Wolves.', ...entries.shift() };
        case 'orders': {
          const values = request.id === 'orders' ? scenario.orders : scenario.newOrders;
          return { roles, orders: { course, values: fillIn(ruleSet.orders(settings), values) } };
        }
        case 'scene':
          scenes.push(request.scene);
          return endings.shift() ?? { ending: request.scene.endings[0].value };
        default:
          return lookUp({ world, chart }, request);
      }
    },
  );

  const { journey, sightings } = result.turn;
  const after = addSightings(chart, lands, sightings);
  const notes = result.events.flatMap((event) => (event.kind === 'note' ? event.text : [])).join('\n');
  return {
    ...result,
    journey,
    scenes,
    notes,
    chart: after,
    miles: Number(/Travelled ([\d.]+) miles/.exec(notes)?.[1] ?? 0),
    check: (id: string) =>
      result.events.findLast(
        (event) => event.kind === 'check' && (event.dice === id || event.dice.endsWith(`/${id}`)),
      ),
    asked: result.answered.flatMap(({ request }) =>
      request.kind === 'dice' && request.roller ? request.id : [],
    ),
    offered: result.answered.flatMap(({ request }) => (request.kind === 'choice' ? request.id : [])),
    conditions: (id: string) => (journey.health[id]?.conditions ?? []).map(({ name }) => name),
    fact: (label: string, scene = 0) => scenes[scene].facts.find((fact) => fact.label === label)?.value,
    /** The next day, on the same land with the same party. */
    next: (changes: Scenario = {}) =>
      playDay({ ...scenario, lands, dice: {}, choices: {}, endings: [], journey, chart: after, ...changes }),
  };
}

export const navigator = (survival = 8, stats: Values = {}) => ({
  role: 'navigator',
  stats: { survival, ...stats },
});
/** Cannot get lost. */
export const GUIDE = navigator(40);
export const faces = (sides: number) => Array.from({ length: sides }, (_, index) => index + 1);
export const mean = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0) / numbers.length;
