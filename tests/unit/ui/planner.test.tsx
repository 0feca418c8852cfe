import { cleanup, fireEvent, render, screen } from '@solidjs/testing-library';
import { createRoot, untrack } from 'solid-js';
import { afterEach, expect, test } from 'vitest';
import { halfTheFun } from '../../../src/rules/half-the-fun';
import { hitDice } from '../../../src/rules/hit-dice';
import { redHack } from '../../../src/rules/red-hack';
import { createAdviser } from '../../../src/ui/planner/adviser';
import { ChanceList } from '../../../src/ui/planner/Odds';
import { createPlanner } from '../../../src/ui/planner/planner';
import { RoleAdvice } from '../../../src/ui/planner/RoleAdvice';
import { NoticeBoard } from '../../../src/ui/shell/notices';
import { SeatContext } from '../../../src/ui/player/seat';
import { Suggesting, useProposing } from '../../../src/ui/player/Suggesting';
import { forecastInputOf, northward } from '../support/forecast-input';
import '../support/jsdom';

afterEach(cleanup);

const course = northward(5);
const { hexes } = course.route;

/** Its forecaster notes each plan that it is asked about, and gives this answer. */
function adviserFor(
  scenario,
  answer: object = { routes: [{ name: 'Quickest', hexes, figures: [] }], ways: [] },
) {
  const [input, plan] = forecastInputOf(scenario);
  const asked = [];
  const adviser = createRoot(() =>
    createAdviser({
      ruleSet: scenario.ruleSet,
      input: () => input,
      plan: () => plan,
      fixedRoles: () => ({}),
      showsOdds: () => true,
      legend: () => ({}),
      partWay: () => ({ q: 0, r: 0 }),
    }),
  );
  adviser.forecaster.begin = (_input, tried, _request, receive) => {
    asked.push(tried);
    untrack(() => receive(answer));
    return () => undefined;
  };
  return { adviser, asked, input };
}

test.each([
  [halfTheFun, 'stay', 0, 'travel', 'travel'],
  [halfTheFun, 'explore', 0, 'travel', 'travel'],
  [redHack, 'explore', 0, 'travel', 'travel'],
  [redHack, 'explore', 1, 'travel', 'explore'],
  [hitDice, 'camp', 0, 'march', 'march'],
])('a route is forecast and proposed as travelled (%#)', (ruleSet, activity, part, forecast, proposed) => {
  const { adviser, asked, input } = adviserFor({ ruleSet, orders: { activity } });
  input.journey.part = part;
  const planner = createRoot(() => createPlanner(adviser, () => 'turn'));
  planner.open({ destination: course.destination });
  expect([asked[0].orders, planner.proposal().orders].map(({ values }) => values.activity)).toEqual([
    forecast,
    proposed,
  ]);
});

test('a route opens again with the waypoints that lie ahead', () => {
  const planner = createRoot(() => createPlanner(adviserFor({ ruleSet: halfTheFun }).adviser, () => 'turn'));
  const stops = [hexes[1], hexes[3], hexes[5]];
  planner.open({ destination: course.destination });
  planner.setStops(stops);
  const taken = planner.proposal().orders.course;
  planner.open(taken);
  expect(planner.stops()).toEqual(stops);
  planner.open({ ...taken, route: { ...taken.route, reached: 2 } });
  expect(planner.stops()).toEqual(stops.slice(1));
});

test('“Take my part” is offered only to someone whose role would change', () => {
  const scenario = { ruleSet: halfTheFun, party: [{ name: 'A' }, { name: 'B' }] };
  const [first, second] = forecastInputOf(scenario)[0].party.characters;
  const { adviser } = adviserFor(scenario, {
    tried: 1,
    roles: { ...forecastInputOf(scenario)[1].roles, [second.id]: 'scout' },
  });
  const offered = [first, second].map((whose) => {
    cleanup();
    render(() => (
      <RoleAdvice adviser={adviser} action="Take my part" whose={whose} onUse={() => undefined} />
    ));
    fireEvent.click(screen.getByText('Suggest roles'));
    return !!screen.queryByText('Take my part');
  });
  expect(offered).toEqual([false, true]);
});

test('a search for roles shows how far it has got, and can be cancelled', () => {
  const { adviser } = adviserFor({ ruleSet: halfTheFun }, { tried: 1200 });
  const { begin } = adviser.forecaster;
  let stopped = 0;
  adviser.forecaster.begin = (...terms) => (begin(...terms), () => void stopped++);
  render(() => <RoleAdvice adviser={adviser} action="Use these roles" onUse={() => undefined} />);
  fireEvent.click(screen.getByText('Suggest roles'));
  expect([document.body.textContent, stopped]).toEqual([expect.stringContaining('1,200 tried so far'), 0]);
  fireEvent.click(screen.getByText('Cancel'));
  expect([document.querySelector('dialog'), stopped]).toEqual([null, 1]);
});

test('a chance goes with its die, whatever each is called', () => {
  const { adviser } = adviserFor({ ruleSet: halfTheFun });
  const dice = { count: 1, sides: 20 };
  const { container } = render(() => (
    <ChanceList
      adviser={adviser}
      checks={['first', 'second'].map((id) => ({ id, label: 'Scout', dice }))}
      previews={[
        { label: 'Scout', die: 'second', chance: 0.25 },
        { label: 'Look ahead', die: 'first', chance: 0.5 },
      ]}
    />
  ));
  expect(container.textContent).toMatch(/^Scout +50% Scout +25% $/);
});

test('a phone that is not linked does not say that the GM has its route', () => {
  const seat = {
    linked: () => false,
    view: () => ({ today: { turn: 'turn' } }),
    playerState: () => ({ suggested: true, unsent: ['suggestions'] }),
    player: { suggest: () => undefined },
  };
  function Propose() {
    const propose = useProposing();
    return <button onClick={() => propose({ orders: { course, values: {} } })}>Propose</button>;
  }
  render(() => (
    <NoticeBoard>
      <SeatContext.Provider value={seat}>
        <Suggesting />
        <Propose />
      </SeatContext.Provider>
    </NoticeBoard>
  ));
  fireEvent.click(screen.getByText('Propose'));
  expect(document.body.textContent).toMatch(/^Not sent yet.*Not linked\. Your route is kept/);
});

test('suggested roles say what they give up', () => {
  const scenario = { ruleSet: hitDice, party: [{ role: 'leader' }, { role: 'guide' }, { role: 'scout' }] };
  const [{ party }, { roles }] = forecastInputOf(scenario);
  const said = [roles, { ...roles, [party.characters[1].id]: 'hunter' }].map((suggested) => {
    cleanup();
    const { adviser } = adviserFor(scenario, { tried: 1, roles: suggested });
    render(() => <RoleAdvice adviser={adviser} action="Use these roles" onUse={() => undefined} />);
    fireEvent.click(screen.getByText('Suggest roles'));
    return screen.queryByText('Given up:')?.parentElement.textContent;
  });
  expect(said).toEqual([undefined, expect.stringMatching(/Guide\..* Travel falls from \d+% to \d+%/)]);
});
