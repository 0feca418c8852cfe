import { Refusal } from '../../engine/refusal';
import { counselFor, suggestRoles } from '../../forecast/advice';
import { goingIn, type GoingOf } from '../../forecast/going';
import { paintedOver, worldOf } from '../../forecast/guess';
import type { Outset, Plan } from '../../forecast/outset';
import { report } from '../../forecast/report';
import type { Leaf } from '../../world/chart';
import type { Lands } from '../../world/world';
import type { Errand, Reply } from './errands';
import { ableIn } from '../../forecast/role-odds';

/** How long it plays before it reports and looks for a newer errand. */
const SLICE_MS = { first: 60, later: 200 };

const layers = { lands: {} as Lands, known: {} as Leaf };
let current: number | null = null;
/** Pricing the land is the slow part of finding a route, and a moved waypoint does not change it. */
let priced: { terms: string; goingOf: GoingOf } | null = null;

const reply = (message: Reply): void => postMessage(message);

function goingFor(bare: Outset, outset: Outset, plan: Plan): GoingOf {
  const terms = JSON.stringify([bare.settings, bare.numbers, bare.party, plan.orders.values, plan.roles]);
  if (priced?.terms !== terms) priced = { terms, goingOf: goingIn(outset, worldOf(outset), plan) };
  return priced.goingOf;
}

async function begin({ id, outset: bare, plan, task }: Extract<Errand, { type: 'begin' }>): Promise<void> {
  const outset: Outset = {
    ...bare,
    chart: { ...bare.chart, known: layers.known },
    world: bare.world && { ...bare.world, lands: layers.lands },
  };
  if (task.kind === 'roles')
    return reply({
      id,
      finding: suggestRoles(counselFor(outset, plan), ableIn(outset), plan.roles, task.fixed),
    });
  const steps = report(outset, plan, task.enquiry, goingFor(bare, outset, plan));
  let step = steps.next();
  for (let slice = SLICE_MS.first; !step.done && current === id; slice = SLICE_MS.later) {
    const [read, until] = [step.value, performance.now() + slice];
    while (!step.done && performance.now() < until) step = steps.next();
    reply({ id, finding: read() });
    await new Promise((resolve) => setTimeout(resolve));
  }
}

addEventListener('message', ({ data: errand }: MessageEvent<Errand>) => {
  current = errand.type === 'begin' ? errand.id : null;
  if (errand.type === 'hexes') {
    if (errand.afresh) layers[errand.layer] = {};
    Object.assign(
      layers[errand.layer],
      errand.layer === 'lands' ? paintedOver(errand.hexes as Lands) : errand.hexes,
    );
    priced = null;
  }
  if (errand.type !== 'begin') return;
  // After any newer errands that are already waiting, which cancel this one.
  setTimeout(() => {
    if (current === errand.id)
      begin(errand).catch((error: unknown) => {
        console.error(error);
        reply({ id: errand.id, refusal: error instanceof Refusal ? error.message : null });
      });
  });
});
