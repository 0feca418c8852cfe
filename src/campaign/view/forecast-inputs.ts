import type { TurnEvent } from '../../engine/runner/events';
import type { ForecastInput } from '../../forecast/input';
import { dateOf } from '../../world/calendar';
import { addSightings } from '../../world/chart';
import { type Member, partyOf } from '../record/record';
import type { Game } from '../replay';
import { chartOf, type View } from './view';

/** The faces of the dice among these events, by id. */
export function diceIn(events: readonly TurnEvent[]): ForecastInput['dawn'] {
  return Object.fromEntries(
    events.flatMap((event) => (event.kind === 'throw' ? [[event.id, event.faces]] : [])),
  );
}

/** For the GM's forecast: the truth. `chart` is the party's with today's sightings. */
export function trueForecastInput(
  { record, run }: Game,
  chart = addSightings(record.party.chart, record.world.lands, run.turn.sightings),
): ForecastInput {
  const [rules, world] = [record.rules.id, record.world];
  const { journey, party, settings, numbers, season, pointy = false, gridMiles = null } = run.turn;
  const { unit = 'miles', hexMiles, climate } = run.turn;
  const dawn = diceIn(run.events.slice(0, run.opening));
  return {
    rules,
    file: record.rules.file,
    settings,
    numbers,
    season,
    pointy,
    gridMiles,
    unit,
    hexMiles,
    climate,
    party,
    journey,
    dawn,
    world,
    chart,
  };
}

/** For a phone's: it is given nothing but the view and the sheets, so it has no secret to leak. */
export function partyForecastInput(view: View, members: Member[]): ForecastInput {
  const { table, today, standing } = view;
  const { position, within, supplies, health, memory, part } = standing;
  return {
    rules: table.rules,
    file: view.rulesFile ?? undefined,
    settings: table.settings,
    numbers: table.numbers,
    season: dateOf(table.calendar, today.day).season,
    pointy: table.pointy,
    gridMiles: table.gridMiles ?? null,
    unit: table.unit,
    hexMiles: table.hexMiles,
    climate: table.climate,
    party: partyOf({ members, modifiers: table.modifiers }),
    journey: {
      day: today.day,
      part,
      position,
      believed: position,
      within,
      believedWithin: within,
      lost: false,
      supplies,
      health,
      memory: { public: memory, secret: {} },
    },
    dawn: today.dawn,
    chart: chartOf(view),
    world: null,
  };
}
