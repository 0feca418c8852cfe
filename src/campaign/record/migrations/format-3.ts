import { parseOrRefuse } from '../checking';
import { calendarWithMonths } from './calendar';
import { changeFinished, Format2, type OldChartLayer, type OldJourney, type OldRecord } from './format-2';
import { giveSiteIds, siteId, updateConditions } from './ids';
import { keyTheLands, sitesMet } from './key';
import { restartedTurn } from './open-turn';
import { ADDED_ORDERS, ADDED_STATS } from './added-fields';

const PUBLIC_MEMORY: Record<string, RegExp> = {
  'half-the-fun': /^carriedMiles$/,
  'red-hack': /^weather$/,
  'hit-dice':
    /^(held|claimed|focus|work|switches|between|done hunt|done gather) |^(leader|rested|extraTurns)$/,
};

function updateJourney(rules: string, journey: OldJourney): void {
  for (const { conditions } of Object.values(journey.health)) updateConditions(rules, conditions);
  const half = (shown: boolean): object =>
    Object.fromEntries(
      Object.entries(journey.memory).filter(([key]) => PUBLIC_MEMORY[rules]?.test(key) === shown),
    );
  journey.memory = { public: half(true), secret: half(false) };
}

function giveIds(record: OldRecord): void {
  const { chart, rules, turn } = record;
  const updateLayer = giveSiteIds(record);
  [chart.known, chart.sketched, chart.withheld].forEach(updateLayer);
  for (const [name, text] of Object.entries(chart.bound)) {
    const block = JSON.parse(text) as OldChartLayer;
    updateLayer(block);
    chart.bound[name] = JSON.stringify(block);
  }
  updateJourney(rules, turn.start);
  changeFinished(record, (finished) => {
    const { known, sketched, withheld } = finished.erasure;
    [known, sketched, withheld].forEach(updateLayer);
    updateJourney(rules, finished.start);
    finished.name ??= null;
    finished.chartUndo = finished.erasure;
    Reflect.deleteProperty(finished, 'erasure');
  });
}

/** Red Hack had a Season setting beside the calendar. Where the GM never set the calendar, it takes that season. */
function keepOneSeason(record: OldRecord): void {
  const seasons = ['spring', 'summer', 'autumn', 'winter'];
  const { season, ...settings } = record.settings;
  const passed = Math.floor((record.turn.start.day - 1) / 91) % 4;
  const first = typeof season === 'string' ? seasons.at(seasons.indexOf(season) - passed) : 'spring';
  record.settings = settings;
  record.calendar ??= { season: first, firstDay: 1, daysInSeason: 91 };
}

/** A row that led to another table had that table's name for its text, which was never read out. Now it would be. */
function blankLinkTexts({ world: { tables } }: OldRecord): void {
  const names = new Map<unknown, unknown>(tables.map(({ id, name }) => [id, name]));
  for (const entry of tables.flatMap(({ entries }) => entries))
    if (entry.table && [entry.name, names.get(entry.table)].includes(entry.text)) entry.text = '';
}

function fillAddedFields({ rules, members, orders, turn }: OldRecord): void {
  for (const member of [...members, ...(turn.frozen?.party.characters ?? [])])
    member.stats = { ...ADDED_STATS[rules], ...member.stats };
  // An exploring party may be at the edge of a town's hex, and not in the town.
  if (rules === 'red-hack' && orders.values.activity === 'explore')
    Object.assign(turn.start.memory.public as object, { onSubHexes: true });
  orders.values = { ...ADDED_ORDERS[rules], ...orders.values };
}

function nested(record: OldRecord): unknown {
  const turn = restartedTurn(record);
  fillAddedFields(record);
  const {
    name,
    stamp,
    inherited,
    overtakenBy,
    phrase,
    relay,
    hideOdds = false,
    rollForPhoneless,
    seats,
    appliedChanges,
  } = record;
  const { id, settings, terrain = {}, calendar, members, orders, volumes, finished, notes } = record;
  const { bound, ...layers } = record.chart;
  return {
    format: 3,
    id,
    table: {
      name,
      stamp,
      inherited,
      overtakenBy,
      phrase,
      relay,
      hideOdds,
      rollForPhoneless,
      seats,
      appliedChanges,
      refusals: [],
      changes: 0,
    },
    rules: {
      id: record.rules,
      settings,
      numbers: { terrain },
      calendar: calendarWithMonths(calendar),
      scale: { size: null, unit: 'miles' },
    },
    world: {
      numbering: { pointy: false, shoved: 'even', origin: [8, 8] },
      images: {},
      regions: [],
      terrains: [],
      rivals: [],
      reminders: [],
      ...record.world,
    },
    party: {
      members,
      modifiers: record.partyModifiers,
      orders,
      chart: { ...layers, archived: bound, archivedSketches: {} },
      ink: {
        sending: 'whole',
        edition: null,
        // Before the first turn, the party's position is common knowledge.
        inkings: volumes.length + finished.length > 0 ? [] : [{ day: 1, part: 0, by: 'place', hexes: {} }],
        heldBack: {},
      },
    },
    history: {
      archives: volumes,
      finished,
      previousTurn: null,
      notes,
      mapSince: 0,
      mapsLaid: 0,
      replacedMaps: [],
    },
    turn,
  };
}

export function toFormat3(stored: unknown): unknown {
  // The parser's copy is ours to change.
  const record = parseOrRefuse(Format2, stored);
  giveIds(record);
  keyTheLands(record, (key) => siteId(record, `${key}/notes`));
  Object.assign(record.turn.start.memory.secret as object, sitesMet(record));
  keepOneSeason(record);
  blankLinkTexts(record);
  return nested(record);
}
