import { Refusal } from '../../engine/refusal';
import { roleOddsFor } from '../../forecast/advice';
import { searchRoles } from '../../forecast/role-search';
import { type StepCostOf, stepCostsIn } from '../../forecast/step-cost';
import { paintedOver, worldOf } from '../../forecast/guess';
import type { ForecastInput, Plan } from '../../forecast/input';
import { report } from '../../forecast/report';
import { tryOut } from '../../forecast/try-out';
import type { ChartLayer } from '../../world/chart';
import type { Lands } from '../../world/world';
import type { Findings, WorkerReply, WorkerRequest } from './worker-messages';
import { ableBodied } from '../../engine/mechanics/casualties';

/** How long it plays before it reports and looks for a newer request. */
const SLICE_MS = { first: 60, later: 200 };

const layers = { lands: {} as Lands, known: {} as ChartLayer };
let current: number | null = null;
/** Pricing the land is the slow part of finding a route, and a moved waypoint does not change it. */
let priced: { terms: string; stepCostOf: StepCostOf } | null = null;

const reply = (message: WorkerReply): void => postMessage(message);

function stepCostsFor(bare: ForecastInput, input: ForecastInput, plan: Plan): StepCostOf {
  const terms = JSON.stringify([bare.settings, bare.numbers, bare.party, plan.orders.values, plan.roles]);
  if (priced?.terms !== terms) priced = { terms, stepCostOf: stepCostsIn(input, worldOf(input), plan) };
  return priced.stepCostOf;
}

async function begin({
  id,
  input: bare,
  plan,
  task,
}: Extract<WorkerRequest, { type: 'begin' }>): Promise<void> {
  const input: ForecastInput = {
    ...bare,
    chart: { ...bare.chart, known: layers.known },
    world: bare.world && { ...bare.world, lands: layers.lands },
  };
  const progress: Iterator<() => Findings[keyof Findings]> =
    task.kind === 'roles'
      ? searchRoles(roleOddsFor(input, plan), ableBodied(input), plan.roles, task.fixed)
      : task.kind === 'try-out'
        ? tryOut(task, input.world?.tables ?? [])
        : report(input, plan, task.query, stepCostsFor(bare, input, plan));
  let next = progress.next();
  for (let slice = SLICE_MS.first; !next.done && current === id; slice = SLICE_MS.later) {
    const [read, until] = [next.value, performance.now() + slice];
    while (!next.done && performance.now() < until) next = progress.next();
    reply({ id, finding: read() });
    await new Promise((resolve) => setTimeout(resolve));
  }
}

addEventListener('message', ({ data: request }: MessageEvent<WorkerRequest>) => {
  current = request.type === 'begin' ? request.id : null;
  if (request.type === 'hexes') {
    if (request.afresh) layers[request.layer] = {};
    Object.assign(
      layers[request.layer],
      request.layer === 'lands' ? paintedOver(request.hexes as Lands) : request.hexes,
    );
    priced = null;
  }
  if (request.type !== 'begin') return;
  // After any newer requests that are already waiting, which cancel this one.
  setTimeout(() => {
    if (current === request.id)
      begin(request).catch((error: unknown) => {
        console.error(error);
        reply({ id: request.id, refusal: error instanceof Refusal ? error.message : null });
      });
  });
});
