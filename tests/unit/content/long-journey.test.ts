import { expect, test } from 'vitest';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { currentRoles, termsOf } from '../../../src/campaign/record/record';
import { sampleJourney } from '../../../src/content/sample';
import { throwDice } from '../../../src/dice/dice';
import { isDead, isDown } from '../../../src/engine/mechanics/casualties';
import { lookUp } from '../../../src/engine/runner/lookup';
import { gridOf } from '../../../src/engine/contract/rule-set';
import { playThrough, turnFrom } from '../../../src/engine/runner/run';
import { hasArrived } from '../../../src/engine/travel/whereabouts';
import { distance, keyToHex, sameHex } from '../../../src/hex/hex';
import { addSightings } from '../../../src/world/chart';
import { hasTown, isWater } from '../../../src/world/land';
import { drawEntry, rowsToDraw } from '../../../src/world/tables';
import { seededRandom } from '../support/random';
import { OWNER } from '../support/table';
import { runsFor, WITH_PRESETS } from '../support/rule-sets';

const [DAYS, RUNS] = [45, 40];
const HUNGER = { 'half-the-fun': 'daysUnfed', 'red-hack': 'hunger', 'hit-dice': 'daysUnfed' };

/** To any place on the map that is not hidden, then to the nearest town, and so on, with every usual answer. */
function playUnattended(ruleSet, seed: number) {
  const random = seededRandom(seed);
  const sample = sampleJourney(ruleSet.id);
  const record = newCampaign(sample, OWNER, random);
  const [{ world }, terms, roles, { values }] = [
    record,
    termsOf(record),
    currentRoles(record),
    record.party.orders,
  ];
  const hexesWhere = (wanted) =>
    Object.entries(world.lands).flatMap(([key, land]) => (wanted(land) ? keyToHex(key) : []));
  const towns = hexesWhere(hasTown);
  const places = hexesWhere((land) => !isWater(land.terrain) && land.sites.some(({ hidden }) => !hidden));
  const journey = structuredClone(record.turn.start);
  let { chart } = record.party;
  let [course, unfedDays, hasFallen] = [null, 0, false];

  function chooseCourse() {
    const away = (hex) => distance(hex, journey.believed);
    const others = places.filter((hex) => away(hex) > 0);
    const isInTown = towns.some((town) => sameHex(town, journey.believed));
    const [nearest] = towns.toSorted((a, b) => away(a) - away(b));
    return { destination: isInTown ? others[random.chance(others.length) - 1] : nearest };
  }
  const toBuy = (supply) => Math.max(0, sample.supplies[supply] - journey.supplies[supply]);
  const wares = sample.file ? Object.values(ruleSet.provisions) : ['rations'];
  const answers = {
    dice: ({ dice }) => throwDice(dice, random.chance),
    draw: (request) => drawEntry(rowsToDraw(world.tables, request), random.chance),
    choice: ({ id, field }) =>
      wares.some((ware) => id === `resupply/${ware}`) ? toBuy(id.split('/')[1]) : field.initial,
    verdict: ({ passed }) => passed,
    scene: ({ scene }) => ({ ending: scene.endings[0].value }),
    orders: () => ({ roles, orders: { course, values } }),
  };
  const hunger = () =>
    terms.party.characters.map(({ id }) => journey.health[id]?.tracks[HUNGER[ruleSet.id] ?? 'hunger'] ?? 0);

  while (journey.day <= DAYS && !hasFallen) {
    const [turn, before] = [turnFrom(ruleSet, { ...terms, journey }), hunger()];
    if (!course || hasArrived(turn, course, gridOf(ruleSet, values))) course = chooseCourse();
    playThrough(
      ruleSet.playTurn(turn),
      (request) =>
        answers[request.kind]?.(request) ??
        (answers[request.kind] ? null : lookUp({ world, chart }, request)),
    );
    chart = addSightings(chart, world.lands, turn.sightings);
    if (hunger().some((days, index) => days > before[index])) unfedDays++;
    hasFallen = terms.party.characters.some((each) => isDown(turn, each) || isDead(turn, each));
  }
  return { hasFallen, unfedDays, days: journey.day - 1, visited: Object.keys(chart.known).length };
}

test.each(WITH_PRESETS)('$name: the sample’s party comes through 45 unattended days', (ruleSet) => {
  const runs = Array.from({ length: runsFor(ruleSet, RUNS) }, (_, seed) => playUnattended(ruleSet, seed + 1));
  const total = (figure) => runs.reduce((sum, run) => sum + Number(run[figure]), 0);
  // It has really been travelling.
  expect(total('visited') / runs.length).toBeGreaterThan(60);
  expect(total('hasFallen') / runs.length).toBeLessThan(0.1);
  expect(total('unfedDays') / total('days')).toBeLessThan(0.15);
});
