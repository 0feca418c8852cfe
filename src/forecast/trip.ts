import { type Chance, throwDice } from '../dice/dice';
import { courseAfter } from '../engine/itinerary';
import { lookUp } from '../engine/lookup';
import type { Answer, Request } from '../engine/requests';
import { gridOf, type Turn } from '../engine/rule-set';
import { playThrough, turnFrom } from '../engine/run';
import { hasArrived } from '../engine/whereabouts';
import { sameHex } from '../hex/hex';
import { ruleSetNamed } from '../rules';
import { type Chart, drawSighting, type Sighting } from '../world/chart';
import { drawEntry, entriesOf } from '../world/tables';
import type { World } from '../world/world';
import type { Outset, Plan } from './outset';

/** One imagined journey. */
export interface Trip {
  /** Today is the first. For a trip that never arrived, the days until it was given up. */
  days: number;
  arrived: boolean;
  lost: boolean;
  wornOut: boolean;
  encounters: number;
  hazards: number;
  /** The least that the party could have set out with and never gone short. */
  rations: number;
  water: number;
}

const PLENTY = 1_000_000;

/** Drawn over the party's chart, which may be too large to copy for each trip. */
function tracing({ known, sketched, withheld }: Chart): Chart {
  return {
    known: Object.create(known) as Chart['known'],
    sketched: { ...sketched },
    withheld: { ...withheld },
  };
}

/** Plays the real rules from the outset until the party truly stands at its destination, or `mostDays` have passed. */
export function playTrip(outset: Outset, world: World, plan: Plan, mostDays: number, chance: Chance): Trip {
  const ruleSet = ruleSetNamed(outset.rules);
  const journey = structuredClone(outset.journey);
  Object.assign(journey.supplies, { rations: PLENTY, water: PLENTY });
  // A look tells what the party knew this morning; its route goes by what it knows by now.
  const [morning, now] = [
    { world, chart: tracing(outset.chart) },
    { world, chart: tracing(outset.chart) },
  ];
  const trip: Trip = {
    days: 0,
    arrived: false,
    lost: journey.lost,
    wornOut: false,
    encounters: 0,
    hazards: 0,
    rations: 0,
    water: 0,
  };
  let [{ orders }, { dawn }] = [plan, outset];
  let turn: Turn;
  let [drawn, hurriedOn] = [0, 0];

  function drawSightings(): void {
    for (; drawn < turn.sightings.length; drawn++)
      drawSighting(now.chart, world.lands, turn.sightings[drawn] as Sighting);
  }

  function answer(request: Request): Answer {
    switch (request.kind) {
      case 'dice':
        return dawn[request.id] ?? throwDice(request.dice, chance);
      case 'choice':
        if (!plan.hurry || request.id !== ruleSet.hurry.value || hurriedOn === journey.day)
          return request.field.initial;
        hurriedOn = journey.day;
        return true;
      case 'verdict':
        return request.passed;
      case 'look':
        return lookUp(morning, request);
      case 'recall':
      case 'route':
        drawSightings();
        return lookUp(now, { ...request, sightings: [] });
      case 'draw':
        return drawEntry(entriesOf(world.tables, request.table), chance);
      case 'orders':
        return { orders, roles: plan.roles };
      case 'scene':
        return { ending: request.scene.endings[0]?.value ?? '' };
    }
  }

  while (!trip.arrived && journey.day - outset.journey.day < mostDays) {
    trip.days = journey.day - outset.journey.day + 1;
    turn = turnFrom({ ...outset, journey });
    playThrough(ruleSet.playTurn(turn), answer);
    drawSightings();
    for (const sighting of turn.sightings) drawSighting(morning.chart, world.lands, sighting);
    const { encounters = 0, hazards = 0, worn } = turn.tally;
    trip.arrived =
      sameHex(journey.position, journey.believed) &&
      hasArrived(turn, orders.course, gridOf(ruleSet, orders.values));
    trip.lost ||= journey.lost || turn.sightings.some(({ lesson }) => lesson === 'way-found');
    trip.wornOut = !!worn;
    trip.encounters += encounters;
    trip.hazards += hazards;
    trip.rations = Math.max(trip.rations, PLENTY - (journey.supplies.rations ?? 0));
    trip.water = Math.max(trip.water, PLENTY - (journey.supplies.water ?? 0));
    orders = { ...orders, course: courseAfter(orders.course, turn.sightings) };
    [dawn, drawn] = [{}, 0];
  }
  return trip;
}
