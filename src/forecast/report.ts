import { equalityDeep } from 'lib0/function';
import { capitalised } from '../engine/text/words';
import type { Hex } from '../hex/hex';
import { waysOf } from './advice';
import type { Figures } from './figures';
import { Forecast } from './forecast';
import type { StepCostOf } from './step-cost';
import type { ForecastInput, Plan } from './input';
import { planRoute } from './routes';
import { courseAlong } from './waypoints';

export interface RouteQuery {
  /** The waypoints, then the destination. */
  stops: Hex[];
  /** A route that is already being followed or was proposed, to set beside the others. */
  given?: { name: string; hexes: Hex[] };
  /** Without them, only the routes are wanted. */
  withOdds: boolean;
}

/** Each route by each way of travelling it. */
export interface Report {
  refusal?: string;
  routes: { name: string; hexes: Hex[]; figures: Figures[] }[];
  ways: ReturnType<typeof waysOf>;
  /** The figures will get no sharper. */
  done: boolean;
}

function routesFor(
  from: Hex,
  { stops, given }: RouteQuery,
  stepCostOf: StepCostOf,
): Report['routes'] | { refusal: string } {
  const routes: Report['routes'] = given ? [{ ...given, figures: [] }] : [];
  for (const aim of ['quickest', 'safest'] as const) {
    const hexes = planRoute([from, ...stops], aim, stepCostOf);
    if ('refusal' in hexes) return given ? routes : hexes;
    const twin = routes.find((route) => equalityDeep(route.hexes, hexes));
    if (twin) twin.name += ` and ${aim}`;
    else routes.push({ name: capitalised(aim), hexes, figures: [] });
  }
  return routes;
}

/** Plays one more trip of every forecast, again and again, and each time yields a way to read the report as it then stands. */
export function* report(
  input: ForecastInput,
  plan: Plan,
  query: RouteQuery,
  stepCostOf: StepCostOf,
): Generator<() => Report> {
  const routes = routesFor(input.journey.believed, query, stepCostOf);
  if ('refusal' in routes) return yield () => ({ ...routes, routes: [], ways: [], done: true });
  const along = (hexes: Hex[], way: Plan): Plan => ({
    ...way,
    orders: { ...way.orders, course: courseAlong(hexes, false) },
  });
  const ways = query.withOdds ? waysOf(input, along(routes[0]?.hexes ?? [], plan)) : [];
  const forecasts = routes.map(({ hexes }) => ways.map((way) => new Forecast(input, along(hexes, way))));
  const unfinished = (): Forecast[] => forecasts.flat().filter(({ done }) => !done);
  const read = (): Report => ({
    ways,
    routes: routes.map((route, index) => ({
      ...route,
      figures: forecasts[index]?.map((each) => each.figures()) ?? [],
    })),
    done: unfinished().length === 0,
  });
  do {
    for (const forecast of unfinished()) forecast.sharpen();
    yield read;
  } while (unfinished().length > 0);
}
