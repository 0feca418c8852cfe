import { sampleJourney } from '../../../src/content/sample';
import { seededChance } from '../../../src/dice/seeded';
import { playTrip, surveyOf } from '../../../src/forecast/trip';
import { settingOut, timed } from './sample';

// Not in a worker, where the browser cannot slow the processor. The address names the rule set.
const { input, plan } = settingOut(sampleJourney(location.search.slice(1)));
const survey = surveyOf(input.world);

const LEAST_DAYS = 1000;
/** The plain loop is too quick to time once. */
const LOOPS = 50;

function play(chance) {
  let days = 0;
  while (days < LEAST_DAYS) days += playTrip(input, survey, plan, 200, chance).days;
  return days;
}

const [thrown, recorded] = [[], seededChance(1)];
const days = play((sides) => (thrown.push(sides), recorded(sides)));

/** Microseconds a day: through the rules, and for the same dice alone. */
function sample() {
  const [chance, plain] = [seededChance(1), seededChance(1)];
  let total = 0;
  const measured = timed(() => play(chance));
  const baseline = timed(() => {
    for (let loop = 0; loop < LOOPS; loop++) for (const sides of thrown) total += plain(sides);
  });
  return { measured: (1000 * measured) / days, baseline: (1000 * baseline) / days / LOOPS, total };
}

Object.assign(window, { sample });
