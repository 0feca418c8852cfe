import type { Fact, RuleSet, Turn } from '../../engine';
import { only, optionsOf, select, terrainRow } from '../../engine';
import { FALLEN, FED_ORDER, FED_STATS } from '../../engine/mechanics';
import { GOING_BY } from '../../engine/travel';
import { type Direction, neighbour } from '../../hex/hex';
import { CENTRE, scale } from '../../hex/sub-hex';
import { type Land, type Terrain, TERRAINS } from '../../world/land';
import { memoryKey, shownAs } from './counters';
import { perilousSteps } from './crossing';
import { dawnOf, skyOf } from './dawn';
import { choicesAhead, haltAhead, playTurn, roleCard, roleOdds } from './day';
import { describeWear } from './describe';
import {
  checksOf,
  conditionsOf,
  harmsOf,
  orderOf,
  rolesOf,
  statsOf,
  suppliesOf,
  terrainTableOf,
  tracksOf,
  waysOf,
  wearingOf,
} from './fields';
import type { Effect, WholeRules } from './file';
import { HURRY, hurryOf } from './offers';
import { programOf } from './program';
import { publicPart } from './public-part';
import type { Reader } from './reader';
import { referenceOf } from './reference';
import { SAVES, savesOf } from './saves';
import { movesOn, type Rules, STATE } from './today';

const ACTIVITY = select(
  'activity',
  'Mode',
  optionsOf({ travel: 'Travel', explore: 'Explore', stay: 'Stay' }),
  'travel',
);

function effectsOf({ steps }: WholeRules): Effect[] {
  return steps.flatMap(({ bands }) => bands.flatMap(({ effects }) => effects));
}

function movementOf(reader: Reader, { movement }: WholeRules): Rules['movement']['truth'] {
  const rate = (what: 'budget' | 'cost'): Rules['movement']['truth']['cost'] => ({
    amount: reader.quantity(movement[what], what),
    changes: reader.changes.filter(({ on }) => on.what === what),
  });
  return { budget: rate('budget'), cost: rate('cost') };
}

function rulesOf(file: WholeRules): Rules {
  const [program, conditions] = [programOf(file, true), conditionsOf(file)];
  return {
    file,
    program,
    movement: {
      truth: movementOf(program.reader, file),
      reckoned: movementOf(program.open.reader, publicPart(file)),
    },
    dawn: dawnOf(program),
    sky: skyOf(program),
    saves: savesOf(program),
    hasSearch: effectsOf(file).some((effect) => effect.do === 'reveal' && effect.what === 'hidden'),
    hasOffers: effectsOf(file).some((effect) => effect.do === 'offer'),
    perilous: perilousSteps(file),
    *wearOff(turn) {
      for (const who of turn.party.characters) yield* conditions.wearOff(turn, who);
    },
  };
}

/** The first meal's supply is what forecasts call rations. Water is known by its id. */
function provisionsOf(file: WholeRules): RuleSet['provisions'] {
  const eaten = file.meals
    .map(({ supply }) => supply)
    .filter((id) => suppliesOf(file).some(({ value }) => value === id));
  return {
    food: eaten.find((id) => id !== 'water') ?? '',
    ...(eaten.includes('water') && { water: 'water' }),
  };
}

/** By its stats, so that a copy of the preset counts under any id. They are bonuses, which can be below 0, and not scores. */
function hasFifthEditionSheet({ stats }: WholeRules): boolean {
  const isBonus = (id: string): boolean => stats.some((stat) => stat.id === id && stat.min < 0);
  return ['wisdom', 'constitution'].some(isBonus) && ['survival', 'perception', 'stealth'].some(isBonus);
}

/** Turns a rules file into a rule set like any other. The file is never changed afterwards: an edit makes a new one. */
export function compile(file: WholeRules): RuleSet {
  const rules = rulesOf(file);
  const { program, sky } = rules;
  const { columns, rows } = file.terrain;
  const rowOfTerrain = Object.fromEntries(
    TERRAINS.map((terrain) => [
      terrain,
      rows.findLast(({ terrains }) => terrains.includes(terrain))?.id ?? '',
    ]),
  ) as Record<Terrain, string>;
  const [provisions, supplies, tracks] = [provisionsOf(file), suppliesOf(file), tracksOf(file)];
  const hurry = hurryOf(program.open)?.offer;
  const wearing = wearingOf(file);
  const orders = [
    ACTIVITY,
    ...file.choices.map(orderOf),
    only(({ activity }) => activity === 'travel', GOING_BY),
    FED_ORDER,
  ];
  const { budget, cost } = file.movement;

  function describeLand({ terrain, own }: Land, { numbers }: Turn): Fact[] {
    const cells = terrainRow(numbers.terrain ?? {}, rowOfTerrain[terrain], own);
    return columns.map(({ id, name }) => ({ label: name, value: String(cells?.[id] ?? 0) }));
  }

  return {
    id: file.id,
    name: file.name,
    version: 1,
    credit: file.credit,
    settings: [],
    stats: [...statsOf(file), ...FED_STATS],
    ...(hasFifthEditionSheet(file) && { statBlocks: { game: 'fifth-edition', checksOf: {} } }),
    hexDetails: [],
    effects: provisions.food ? { provisions: [] } : {},
    roles: rolesOf(file),
    checks: [...checksOf(file), SAVES],
    conditions: [...conditionsOf(file).kinds, ...FALLEN],
    reference: referenceOf(file),
    numbers: { terrain: terrainTableOf(file.terrain) },
    rowOfTerrain,
    harms: harmsOf(file),
    provisions,
    state: STATE,
    subHexes: 1,
    weathers: sky?.names?.map((name) => name.toLowerCase()) ?? [],
    leftovers: [
      'headway',
      'headwayTo',
      'unseenHeadway',
      ...file.counters.filter((each) => shownAs(each) === 'weather').map(memoryKey),
    ],
    ways: waysOf(file),
    ...(hurry && { hurry: { value: HURRY, label: `“${hurry.options[1]?.name}” every day` } }),
    wornOut: wearing.length > 0 ? `someone ${describeWear(wearing)}` : 'these rules wear nobody out',
    milesPerHex: () => file.hexMiles,
    ...([budget, cost].some(({ source }) => source?.from === 'hex-miles') && { keepsItsMiles: true }),
    gridlessSettings: () => ({}),
    partWay: ({ memory }) =>
      scale(
        neighbour(CENTRE, Number(memory.public.headwayTo ?? 0) as Direction),
        Number(memory.public.headway ?? 0),
      ),
    orders: () => [...orders],
    supplies: () => supplies,
    tracks: () => tracks,
    moves: (given) => movesOn(file, given),
    usesSubHexes: () => false,
    refuseOrders: () => null,
    partName: (part) => (file.day.length > 1 ? (file.day[part]?.name ?? null) : null),
    roleCard: (...card) => roleCard(rules, ...card),
    choicesAhead: (turn, given, { here }) => choicesAhead(rules, turn, given, here),
    ...(effectsOf(file).some((effect) => effect.do === 'stop') && {
      haltAhead: (...ahead) => haltAhead(rules, ...ahead),
    }),
    describeLand,
    roleOdds: (turn) => roleOdds(rules, turn),
    playTurn: (turn) => playTurn(rules, turn),
  };
}
