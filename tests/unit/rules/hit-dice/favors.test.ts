import { expect, test } from 'vitest';
import { enterDice, rollFor } from '../../../../src/campaign/moves/dice';
import { editLands } from '../../../../src/campaign/moves/mapmaking';
import { choose, draftOrders, setOut } from '../../../../src/campaign/moves/play';
import { admit, reseat } from '../../../../src/campaign/moves/seating';
import { changeSettings } from '../../../../src/campaign/moves/settings';
import { openChoices } from '../../../../src/campaign/progress';
import { newCampaign } from '../../../../src/campaign/record/new-campaign';
import { project } from '../../../../src/campaign/view/projection';
import { sampleJourney } from '../../../../src/content/sample';
import { uniformLands } from '../../support/day';
import { calmRandom } from '../../support/random';
import { OWNER, Solo } from '../../support/table';

const SIX_FAVORS = [6, 6, 6, 6, 6, 6, 1, 1, 1, 1];

/** A lone Leader on the plains, with this terrain in the next tile to the north. */
function facing(terrain: string, course: object = { heading: 0 }) {
  const [sample, lands] = [sampleJourney('hit-dice'), uniformLands({ terrain: 'plains', danger: 0 })];
  lands['0,-1'] = { ...lands['0,-1'], terrain };
  const characters = [{ ...sample.characters[0], id: 'a', role: 'leader', stats: {} }];
  const scenario = { ...sample, characters, lore: [], world: { ...sample.world, lands } };
  return new Solo(calmRandom(), newCampaign(scenario, OWNER, calmRandom())).play(
    draftOrders({ course }),
    admit('phone', false),
    reseat('a', 'phone'),
  );
}
const rolled = (solo: Solo) => solo.play(setOut, enterDice({ 'travel/a': SIX_FAVORS }), rollFor());
const favorsIn = ({ game }: Solo) => project(game).today.choices[0].field;

test.each([
  ['plains', { heading: 0 }],
  ['mountains', { heading: 0 }],
  ['lake', { heading: 0 }],
  ['forest', { destination: { q: 0, r: -1 } }],
])('toward %s, each number of Favors buys what the preview said', (terrain, course) => {
  const solo = rolled(facing(terrain, course));
  const { hint, max } = favorsIn(solo);
  for (let spent = 0; spent <= max; spent++) {
    solo.play(choose(openChoices(solo.game).find(({ request }) => request.id === 'favors').request, spent));
    const { events, turn } = solo.game.run;
    const steps = events.find(({ what }) => what === 'travelled').gist.ways.length;
    const [, said, tokens = 0] = new RegExp(`With ${spent}: (\\d+) steps?(?: and ([\\d.]+) token)?`).exec(
      hint,
    );
    expect([spent, Number(said), Number(tokens)]).toEqual([spent, steps, turn.journey.supplies.progress]);
  }
});

test('Favors are kept, unless the Leader says otherwise, where the party’s map shows that they buy nothing', () => {
  const [open, blocked] = ['plains', 'lake'].map((terrain) => favorsIn(rolled(facing(terrain))));
  expect([open.initial, blocked.initial]).toEqual([6, 0]);
  expect(blocked.hint).toContain('where the way is blocked');
});

test('the preview tells nothing of land that is not on the party’s map', () => {
  const beyond = (terrain: string) =>
    favorsIn(
      rolled(
        facing('plains').play(
          changeSettings({ fastTravel: true }),
          editLands((lands) => ({ ...lands, '0,-2': { ...lands['0,-2'], terrain } })),
        ),
      ),
    );
  expect(beyond('lake')).toEqual(beyond('plains'));
  expect(beyond('swamp')).toEqual(beyond('plains'));
});

test('no Favor is said to be spent while the choice is open', () => {
  const { progress } = project(rolled(facing('plains')).game).today;
  expect(progress.find(({ label }) => label === 'Favors').value).toBe('Still being chosen');
});
