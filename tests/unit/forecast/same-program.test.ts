import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trueForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { currentRoles } from '../../../src/campaign/record/record';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { throwDice } from '../../../src/dice/dice';
import { seededChance } from '../../../src/dice/seeded';
import { fillIn } from '../../../src/engine/contract/fields';
import { lookUp } from '../../../src/engine/runner/lookup';
import { playThrough, run, turnFrom } from '../../../src/engine/runner/run';
import { addSightings } from '../../../src/world/chart';
import { drawEntry, rowsToDraw } from '../../../src/world/tables';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';
import { runsFor, sampleUnder, WITH_RANDOM_RULES } from '../support/rule-sets';

const hashOf = (text) => Array.from(text).reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0);

test.each(WITH_RANDOM_RULES)(
  '$name: a forecast’s turn comes out as the same turn played at the table',
  (ruleSet) => {
    const { game } = new Solo(calmRandom(), newCampaign(sampleUnder(ruleSet), OWNER, calmRandom()));
    const [input, roles] = [trueForecastInput(game), currentRoles(game.record)];
    const days = fc.array(
      fc.record({
        heading: fc.nat(5),
        pace: fc.constantFrom('slow', 'normal', 'fast'),
        travel: fc.constantFrom('foot', 'mount'),
      }),
      { minLength: 14, maxLength: 14 },
    );
    fc.assert(
      fc.property(fc.nat(), days, (seed, turns) => {
        let { journey, chart } = { ...input, journey: { ...input.journey, supplies: { rations: 10 } } };
        for (const [index, { heading, ...values }] of turns.entries()) {
          // By id, so that a die which one of them skips does not shift the others.
          const chanceFor = ({ id }) => seededChance(hashOf(`${seed}/${index}/${id}`));
          const answers = {
            dice: (request) => throwDice(request.dice, chanceFor(request)),
            draw: (request) => drawEntry(rowsToDraw(input.world.tables, request), chanceFor(request)),
            choice: ({ field }) => field.initial,
            verdict: ({ passed }) => passed,
            scene: ({ scene }) => ({ ending: scene.endings[0].value }),
            orders: () => ({
              roles,
              orders: { course: { heading }, values: fillIn(ruleSet.orders(input.settings), values) },
            }),
          };
          const answer = (request) =>
            (answers[request.kind] ?? ((asked) => lookUp({ world: input.world, chart }, asked)))(request);
          const { turn } = run(ruleSet, { ...input, journey, edits: [] }, answer);
          const imagined = turnFrom(ruleSet, { ...input, journey: structuredClone(journey) });
          playThrough(ruleSet.playTurn(imagined), answer);
          expect([imagined.journey, imagined.sightings, imagined.tally]).toEqual([
            turn.journey,
            turn.sightings,
            turn.tally,
          ]);
          [journey, chart] = [turn.journey, addSightings(chart, input.world.lands, turn.sightings)];
        }
      }),
      { numRuns: runsFor(ruleSet, 30) },
    );
  },
);
