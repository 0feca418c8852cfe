import { createMemo, createSignal, Index, type JSX, onMount, Show } from 'solid-js';
import type { Note } from '../../campaign/record/notes';
import { toggle } from '../../engine/contract/fields';
import { people } from '../../engine/state/party';
import type { Figures } from '../../forecast/figures';
import { commonestLand, GUESSED_DANGER } from '../../forecast/guess';
import { cellName, type Hex, hexToKey, routeLength } from '../../hex/hex';
import { drawnAt } from '../../world/chart';
import { terrainName } from '../../world/land';
import { FieldControl } from '../controls/FieldControl';
import { X } from '../controls/icons';
import { ErrorText } from '../shell/notices';
import { goalPhrase } from '../journal/wording';
import type { Adviser } from './adviser';
import type { Planner, Proposal } from './planner';
import { spanOf, WayCard } from './WayCard';
import { daysInWords, percent, roleChanges } from './wording';

function nameOf({ input }: Adviser, hex: Hex, pins: readonly Note[]): string {
  const { world, chart } = input();
  return goalPhrase(world?.lands[hexToKey(hex)] ?? drawnAt(chart, hex), hex, pins);
}

/** How far the figures can be trusted, and what they leave out. */
function SmallPrint(props: { adviser: Adviser; figures: Figures; done: boolean }): JSX.Element {
  const margins = (): string => {
    const { days, lost, wornOut, encounters } = props.figures;
    const shares = Math.ceil(100 * Math.max(lost.error, wornOut?.error ?? 0));
    const tenths = (error: number): string => (Math.ceil(error * 10) / 10).toFixed(1);
    const mean = days
      ? `The mean is ${days.value.toFixed(1)} ± ${tenths(days.error)} days; chances`
      : 'Chances';
    return `${mean} are within ±${shares} points and encounters within ±${tenths(encounters.error)}, 99 times in 100.`;
  };
  return (
    <div class="stack tight small-print" data-done={props.done}>
      <p>
        <Show when={props.adviser.ruleSet.provisions.food}>
          <strong>Rations</strong> are enough nine times in ten. The{' '}
          {props.adviser.input().journey.supplies[props.adviser.ruleSet.provisions.food] ?? 0} in hand last{' '}
          {percent(props.figures.fed.value)} of these journeys.{' '}
        </Show>
        <strong>Worn out:</strong> on arriving, {props.adviser.ruleSet.wornOut}.
      </p>
      <p>
        From {props.figures.trips.toLocaleString('en')} journeys played by the rules
        {props.done ? '' : ' so far'}. {margins()}
      </p>
      <p>
        <strong>Left out:</strong> how fights end, and what the party does about them. It keeps these orders
        and roles, never runs out of food, and is shown where it is when the land plainly differs from its
        map.
      </p>
    </div>
  );
}

function Forecasts(props: { planner: Planner; all: Figures[] }): JSX.Element {
  const adviser = (): Adviser => props.planner.adviser;
  const span = createMemo(() => spanOf(props.all));
  const shows = createMemo(() => ({
    hazards: props.all.some(({ hazards }) => hazards.value > 0),
    rations: adviser().ruleSet.provisions.food !== '',
    water: adviser()
      .ruleSet.supplies(adviser().input().settings)
      .some(({ value }) => value === adviser().ruleSet.provisions.water),
  }));
  const wayAt = (index: number): Proposal & { label?: string } =>
    props.planner.report()?.ways[index] ?? adviser().plan();
  return (
    <>
      <div class="stack" role="radiogroup" aria-label="Ways of travelling">
        <Index each={props.all}>
          {(figures, index) => (
            <WayCard
              label={wayAt(index).label ?? ''}
              roleChanges={roleChanges(
                adviser().ruleSet,
                people(adviser().input().party),
                adviser().plan().roles,
                wayAt(index).roles ?? {},
              )}
              figures={figures()}
              span={span()}
              shows={shows()}
              chosen={index === props.planner.way()}
              onChoose={() => props.planner.pickWay(index)}
            />
          )}
        </Index>
      </div>
      <Show when={adviser().ruleSet.hurry}>
        {' '}
        <FieldControl
          field={toggle(
            'hurry',
            `What if: ${adviser().ruleSet.hurry?.label}`,
            false,
            props.planner.hurry() ? 'It is still chosen at each camp.' : undefined,
          )}
          value={props.planner.hurry()}
          onChange={(on) => props.planner.setHurry(on === true)}
        />
      </Show>
      <Show when={props.all[props.planner.way()]}>
        {(figures) => (
          <SmallPrint
            adviser={adviser()}
            figures={figures()}
            done={!!props.planner.report()?.done && !props.planner.stale()}
          />
        )}
      </Show>
    </>
  );
}

export function PlannerPanel(props: {
  pins: readonly Note[];
  planner: Planner;
  action: string;
  onTake: (proposal: Proposal) => void;
}): JSX.Element {
  // oxlint-disable-next-line solid/reactivity -- a session keeps one planner
  const { planner } = props;
  const { adviser, stops, report } = planner;
  const [heading, setHeading] = createSignal<HTMLElement>();
  // The button that opened this has gone.
  onMount(() => heading()?.focus());
  const blankPaper = createMemo(() => adviser.guesses() && terrainName(commonestLand(adviser.input().chart)));
  function take(): void {
    const proposal = planner.take();
    if (proposal) props.onTake(proposal);
  }
  return (
    <section class="day planner" aria-label="The route" aria-busy={planner.stale()}>
      <header>
        <h1 ref={setHeading} tabIndex={-1}>
          To {nameOf(adviser, stops().at(-1) ?? adviser.input().journey.believed, props.pins)}
        </h1>
        <small>Drag the route, or tap a {cellName(adviser.legend())}, to add a waypoint.</small>
      </header>
      <div class="panel-body">
        <div class="row">
          <Index each={stops().slice(0, -1)}>
            {(stop, index) => (
              <button class="waypoint" onClick={() => planner.setStops(stops().toSpliced(index, 1))}>
                <X /> Drop waypoint {index + 1}: {nameOf(adviser, stop(), props.pins)}
              </button>
            )}
          </Index>
        </div>
        <ErrorText text={report()?.refusal} />
        <Show
          when={report()}
          fallback={
            <p class="empty" role="status">
              Finding the way…
            </p>
          }
        >
          <div class="routes" role="radiogroup" aria-label="Routes" hidden={!!report()?.refusal}>
            <Index each={report()?.routes}>
              {(route, index) => (
                <label class="card choice">
                  <input
                    type="radio"
                    name="route"
                    checked={index === planner.route()}
                    onChange={() => planner.pickRoute(index)}
                  />
                  <strong>{route().name}</strong>{' '}
                  <small>{routeLength(planner.start(), route().hexes.slice(1), adviser.legend())}</small>{' '}
                  <Show when={route().figures[planner.way()]}>
                    {(figures) => (
                      <small>
                        {daysInWords(figures())}, {figures().encounters.value.toFixed(1)} encounters
                      </small>
                    )}
                  </Show>
                </label>
              )}
            </Index>
          </div>
        </Show>
        <Show when={report()?.routes[planner.route()]?.figures.length}>
          <Show when={blankPaper()}>
            <p class="muted">
              <strong>An estimate</strong> from your map. Blank paper is taken for {blankPaper()}, and wild
              land that you have not scouted for Danger {GUESSED_DANGER.elsewhere}.
            </p>
          </Show>
          <Forecasts planner={planner} all={report()?.routes[planner.route()]?.figures ?? []} />
        </Show>
      </div>
      <footer class="panel-actions">
        <button class="large" onClick={() => planner.close()}>
          Cancel
        </button>
        <button class="primary large" disabled={!planner.proposal()} onClick={take}>
          {props.action}
        </button>
      </footer>
    </section>
  );
}
