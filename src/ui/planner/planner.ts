import { equalityDeep } from 'lib0/function';
import { type Accessor, batch, createEffect, createMemo, createSignal, on, onCleanup } from 'solid-js';
import { wholeWayAhead } from '../../engine/travel/itinerary';
import type { Roles } from '../../engine/state/party';
import type { Course, Orders } from '../../engine/runner/requests';
import type { Plan } from '../../forecast/input';
import type { Report, RouteQuery } from '../../forecast/report';
import { courseAlong, stopsWith, stopsWithDragged } from '../../forecast/waypoints';
import { type Hex, sameHex, shift } from '../../hex/hex';
import type { Marker, Picture } from '../map/picture';
import type { Adviser } from './adviser';
import { ordersToTravel, travelling, waypointsAhead, withWaypoints } from './travelling';

/** Orders, with roles if they are to change. */
export interface Proposal {
  orders: Orders;
  roles?: Roles;
}

interface Draft extends Pick<RouteQuery, 'stops' | 'given'> {
  proposal?: Proposal;
}

interface MapProps {
  picture: Picture;
  onUse?: (cells: Hex[]) => void;
  onGrab?: (hex: Hex) => ((to: Hex) => void) | undefined;
}

/** A route being planned, shared by the map and the panel beside it. */
export interface Planner {
  adviser: Adviser;
  isOpen: Accessor<boolean>;
  open(course: Course, proposal?: Proposal): void;
  close(): void;
  /** Where the party believes it stands, which may be between two hexes' centres. */
  start: Accessor<Hex>;
  stops: Accessor<Hex[]>;
  setStops(stops: Hex[]): void;
  /** Undefined until the first. It is `stale` while a newer one is on its way. */
  report: Accessor<Report | undefined>;
  stale: Accessor<boolean>;
  /** Indexes in the report's lists. */
  route: Accessor<number>;
  way: Accessor<number>;
  pickRoute(index: number): void;
  pickWay(index: number): void;
  hurry: Accessor<boolean>;
  setHurry(hurry: boolean): void;
  proposal: Accessor<Proposal | null>;
  /** Closes the planner, and gives the proposal if there is one. */
  take(): Proposal | null;
  mapProps(picture: Picture): MapProps;
}

/** `occasion` names the turn whose orders are being settled, or is false. The planner closes when it changes. */
export function createPlanner(adviser: Adviser, occasion: Accessor<string | false>): Planner {
  const [draft, setDraft] = createSignal<Draft>();
  const [report, setReport] = createSignal<Report>();
  const [stale, setStale] = createSignal(false);
  const [hurry, setHurry] = createSignal(false);
  const [routeName, setRouteName] = createSignal('');
  const [wayLabel, setWayLabel] = createSignal('');
  const [fit, setFit] = createSignal<Hex[]>();
  const isOpen = createMemo(() => !!draft());
  const stops = (): Hex[] => draft()?.stops ?? [];
  const from = (): Hex => adviser.input().journey.believed;
  const start = (): Hex => shift(from(), adviser.partWay());
  const route = (): number =>
    Math.max(0, report()?.routes.findIndex(({ name }) => name.toLowerCase().includes(routeName())) ?? 0);
  const way = (): number =>
    Math.max(
      0,
      report()?.ways.findIndex(({ label, current }) => (wayLabel() ? label === wayLabel() : current)) ?? 0,
    );
  const hexes = (): Hex[] => report()?.routes[route()]?.hexes ?? [];
  const setStops = (changed: Hex[]): void => void setDraft({ stops: changed, proposal: draft()?.proposal });
  function plan(): Plan {
    const { orders = adviser.plan().orders, roles = adviser.plan().roles } = draft()?.proposal ?? {};
    return { orders: travelling(adviser, orders), roles, hurry: hurry() };
  }

  function receive(fresh: Report): void {
    batch(() => {
      // Only a route that has changed is drawn again.
      const kept = !stale() && report()?.routes;
      setReport({
        ...fresh,
        routes: fresh.routes.map((each, index) => ({
          ...each,
          hexes: (kept && kept[index]?.hexes) || each.hexes,
        })),
      });
      setStale(false);
      if (!fit()) setFit([from(), ...stops(), ...fresh.routes.flatMap((each) => each.hexes)]);
    });
  }

  const turn = createMemo(occasion);
  /** The course that this phone has proposed, which the orders do not yet have. */
  let proposed: Course | undefined;
  createEffect(
    on(turn, () => {
      proposed = undefined;
      setDraft();
    }),
  );
  createEffect(() => {
    const asked = draft();
    if (!asked) return;
    setStale(true);
    const query = { stops: asked.stops, given: asked.given, withOdds: adviser.showsOdds() };
    const fail = (why: string): void =>
      receive({ refusal: `The route could not be worked out. ${why}`, routes: [], ways: [], done: true });
    onCleanup(adviser.forecaster.begin(adviser.input(), plan(), { kind: 'report', query }, receive, fail));
  });

  function tap([hex]: Hex[]): void {
    if (!hex || sameHex(hex, from()) || sameHex(hex, stops().at(-1) as Hex)) return;
    const others = stops().filter((stop) => !sameHex(stop, hex));
    setStops(others.length < stops().length ? others : stopsWith(from(), stops(), hex));
  }

  function grab(hex: Hex): ((to: Hex) => void) | undefined {
    const held = [...stops(), ...hexes().slice(1)].some((each) => sameHex(each, hex));
    // oxlint-disable-next-line solid/reactivity -- an event handler
    return held ? (to) => setStops(stopsWithDragged(stops(), hexes(), hex, to)) : undefined;
  }

  const lines = createMemo(() => report()?.routes.map((each) => each.hexes) ?? [], [], {
    equals: (a, b) => a.length === b.length && a.every((each, index) => each === b[index]),
  });
  const chosen = createMemo(route);

  function drawnOver(picture: Picture): Picture {
    const marks = stops().map((hex, index): Marker =>
      index < stops().length - 1
        ? { hex, kind: 'waypoint', label: String(index + 1) }
        : { hex, kind: 'destination' },
    );
    const drawn = lines().map((line) => [start(), ...line.slice(1)]);
    return {
      ...picture,
      grid: 1,
      fit: fit(),
      route: drawn[chosen()] ?? [],
      otherRoutes: drawn.filter((_, index) => index !== chosen()),
      markers: [...picture.markers.filter(({ kind }) => kind !== 'destination'), ...marks],
    };
  }

  function proposal(): Proposal | null {
    if (stale() || hexes().length < 2) return null;
    const { orders, roles } = report()?.ways[way()] ?? plan();
    const byPlayers = adviser.guesses() || (!!draft()?.proposal && !!draft()?.given && route() === 0);
    const recast = !equalityDeep(roles, adviser.plan().roles);
    const course = withWaypoints(courseAlong(hexes(), byPlayers), stops().slice(0, -1));
    return { orders: ordersToTravel(adviser, course, orders.values), ...(recast && { roles }) };
  }

  return {
    adviser,
    isOpen,
    start,
    stops,
    setStops,
    report,
    stale,
    route,
    way,
    hurry,
    setHurry,
    open(asked, theirs) {
      if (!('destination' in asked)) return;
      const leadsThere = (each: Course | undefined): boolean =>
        !!each && 'route' in each && !!each.route && sameHex(each.destination, asked.destination);
      const course =
        (theirs ? undefined : [asked, proposed, adviser.plan().orders.course].find(leadsThere)) ?? asked;
      const ahead = wholeWayAhead(course, from());
      const given =
        ahead.length > 0
          ? { name: theirs || course === proposed ? 'Proposed' : 'Present', hexes: [from(), ...ahead] }
          : undefined;
      batch(() => {
        setReport();
        setFit();
        setRouteName('');
        setWayLabel('');
        setDraft({ stops: [...waypointsAhead(course), asked.destination], given, proposal: theirs });
      });
    },
    close: () => setDraft(),
    pickRoute: (index) => void setRouteName(report()?.routes[index]?.name.split(' ')[0]?.toLowerCase() ?? ''),
    pickWay: (index) => void setWayLabel(report()?.ways[index]?.label ?? ''),
    proposal,
    take() {
      const taken = proposal();
      if (adviser.guesses()) proposed = taken?.orders.course;
      setDraft();
      return taken;
    },
    mapProps: (picture) =>
      isOpen() ? { picture: drawnOver(picture), onUse: tap, onGrab: grab } : { picture },
  };
}
