import { type Chance, throwDice } from '../dice/dice';
import { ordersAfter } from '../engine/travel/itinerary';
import type { Journey } from '../engine/state/journey';
import { lookUp } from '../engine/runner/lookup';
import type { Answer, LookRequest, Place, Request, RouteRequest } from '../engine/runner/requests';
import { gridOf } from '../engine/contract/rule-set';
import type { Turn } from '../engine/state/turn';
import { playThrough, turnFrom } from '../engine/runner/run';
import { hasArrived } from '../engine/travel/whereabouts';
import { type Hex, type HexKey, hexToKey, sameHex } from '../hex/hex';
import { ruleSetNamed } from '../rules';
import { drawnAt, learntOf, type Sighting } from '../world/chart';
import { drawEntry, rowsToDraw, tablesLeft } from '../world/tables';
import type { Wilderness } from '../world/world';
import { climateOn } from './guess';
import type { ForecastInput, Plan } from './input';
import { RouteBook } from './route-book';
import { Tracing } from './tracing';

/** One imagined journey. */
export interface Trip {
  /** Today is the first. For a trip that never arrived, the days until it was given up. */
  days: number;
  turns: number;
  arrived: boolean;
  lost: boolean;
  wornOut: boolean;
  encounters: number;
  hazards: number;
  /** The least that the party could have set out with and never gone short. */
  rations: number;
  water: number;
}

/** The world, with each hex as it was last looked up and the routes plotted so far: trips share that work. */
export interface Survey {
  world: Wilderness;
  places: Map<HexKey, Place | null>;
  routes: RouteBook;
}

export function surveyOf(world: Wilderness): Survey {
  return { world, places: new Map(), routes: new RouteBook() };
}

const PLENTY = 1_000_000;

/** Several times quicker than structuredClone, which a short trip would spend much of its time in. */
function copyOf(journey: Journey): Journey {
  return JSON.parse(JSON.stringify(journey)) as Journey;
}

/** Plays the real rules from the input until the party truly stands at its destination, or `mostDays` have passed. */
export function playTrip(
  input: ForecastInput,
  { world, places, routes }: Survey,
  plan: Plan,
  mostDays: number,
  chance: Chance,
): Trip {
  const ruleSet = ruleSetNamed(input.rules, input.file);
  const { food, water } = ruleSet.provisions;
  const journey = copyOf(input.journey);
  Object.assign(journey.supplies, { [food]: PLENTY }, water && { [water]: PLENTY });
  // A look tells what the party knew this morning; its route goes by what it knows by now.
  const [morning, now] = [new Tracing(input.chart, world.lands), new Tracing(input.chart, world.lands)];
  const start = { ...input, journey };
  const trip: Trip = {
    days: 0,
    turns: 0,
    arrived: false,
    lost: journey.lost,
    wornOut: false,
    encounters: 0,
    hazards: 0,
    rations: 0,
    water: 0,
  };
  let { orders } = plan;
  let turn: Turn;
  let way: { drawn: number; from: Hex; within?: Hex; steps: Answer } | undefined;
  let [drawn, hurriedOn] = [0, 0];

  function drawSightings(): void {
    for (; drawn < turn.sightings.length; drawn++) now.draw(turn.sightings[drawn] as Sighting);
  }

  function look(request: LookRequest): Place | null {
    const key = hexToKey(request.hex);
    let place = places.get(key);
    if (place === undefined)
      places.set(key, (place = lookUp({ world, chart: morning.chart }, request) as Place | null));
    const learnt = learntOf(morning.chart, request.hex);
    if (place && place.learnt !== learnt) places.set(key, (place = { ...place, learnt }));
    return place;
  }

  /** The rules ask the way several times between steps. */
  function route(request: RouteRequest): Answer {
    const { kind, id, from, fine, reach } = request;
    if (way?.drawn !== drawn || way.from !== from || way.within !== fine?.within)
      way = {
        drawn,
        from,
        within: fine?.within,
        steps: fine
          ? routes.plot(now.chart, { hex: from, within: fine.within }, request.orders, fine.grid, reach)
          : lookUp(
              { world, chart: now.chart },
              { kind, id, from, reach, orders: request.orders, sightings: [] },
            ),
      };
    return way.steps;
  }

  function answer(request: Request): Answer {
    switch (request.kind) {
      case 'dice':
        return (trip.turns === 1 && input.dawn[request.id]) || throwDice(request.dice, chance);
      case 'choice':
        if (!plan.hurry || request.id !== ruleSet.hurry?.value || hurriedOn === journey.day)
          return request.field.initial;
        hurriedOn = journey.day;
        return true;
      case 'verdict':
        return request.passed;
      case 'look':
        return look(request);
      case 'recall':
        drawSightings();
        return drawnAt(now.chart, request.hex) ?? null;
      case 'route':
        drawSightings();
        return route(request);
      case 'rivals':
        return [];
      case 'draw':
        return drawEntry(rowsToDraw(tablesLeft(world.tables, journey.spent), request), chance);
      case 'orders':
        return { orders, roles: plan.roles };
      case 'scene':
        return { ending: request.scene.endings[0]?.value ?? '' };
    }
  }

  while (!trip.arrived && journey.day - input.journey.day < mostDays) {
    trip.days = journey.day - input.journey.day + 1;
    trip.turns++;
    if (trip.turns > 1) start.climate = climateOn(input, journey.believed);
    turn = turnFrom(ruleSet, start);
    playThrough(ruleSet.playTurn(turn), answer);
    drawSightings();
    for (const sighting of turn.sightings) morning.draw(sighting);
    const { encounters = 0, hazards = 0, worn } = turn.tally;
    trip.arrived =
      sameHex(journey.position, journey.believed) &&
      hasArrived(turn, orders.course, gridOf(ruleSet, orders.values));
    trip.lost ||= journey.lost || turn.sightings.some(({ lesson }) => lesson === 'way-found');
    trip.wornOut = !!worn;
    trip.encounters += encounters;
    trip.hazards += hazards;
    trip.rations = Math.max(trip.rations, PLENTY - (journey.supplies[food] ?? 0));
    if (water) trip.water = Math.max(trip.water, PLENTY - (journey.supplies[water] ?? 0));
    orders = ordersAfter(orders, turn.sightings);
    [drawn, way] = [0, undefined];
  }
  return trip;
}
