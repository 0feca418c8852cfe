import { describe, expect, test } from 'vitest';
import { editByHand } from '../../../src/campaign/moves/edits';
import { setOut } from '../../../src/campaign/moves/play';
import { askStance } from '../../../src/campaign/moves/questions';
import { putRulesInForce } from '../../../src/campaign/moves/rules';
import { switchRules } from '../../../src/campaign/moves/switching-rules';
import { lastDecision, undoDecision } from '../../../src/campaign/moves/undo';
import { journeyShown } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { partyForecastInput } from '../../../src/campaign/view/forecast-inputs';
import { project } from '../../../src/campaign/view/projection';
import { rulesNamed } from '../../../src/content/outfits';
import { PRESET_RULES, SAMPLE_RULES } from '../../../src/content/rule-set-names';
import { sampleJourney } from '../../../src/content/sample';
import { run } from '../../../src/engine/runner/run';
import { ruleSetOf } from '../../../src/rules';
import { add, counter, n, of, step, always } from '../rules/own/files';
import { calmRandom, seededRandom } from '../support/random';
import { OWNER, Solo, usualMove } from '../support/table';

const ALL = [...SAMPLE_RULES, ...PRESET_RULES].map(({ value }) => value);
const start = (id: string, random = calmRandom()) =>
  new Solo(random, newCampaign(sampleJourney(id), OWNER, random));
const to = (id: string) => switchRules(rulesNamed(id));
const reloaded = ({ random, game }: Solo) =>
  new Solo(random, migrate(JSON.parse(JSON.stringify(game.record))));

describe('a dawn that has been played', () => {
  const exhaustion = (level: number) =>
    editByHand({ kind: 'track', character: 'tamsin', track: 'exhaustion', to: level });
  const levelOf = ({ game }: Solo) => journeyShown(game).health.tamsin.tracks.exhaustion;

  test.each(['half-the-fun', 'watches'])(
    'is not played over a typed count, on coming back from %s',
    (other) => {
      const table = reloaded(start('fifth-edition').play(exhaustion(3), to(other)));
      expect(levelOf(table.play(to('fifth-edition')))).toBe(3);
      expect(levelOf(table.finishDay())).toBe(2);
    },
  );

  test('is not lost by coming back on a later day', () => {
    const table = start('fifth-edition').play(exhaustion(4)).finishDay();
    expect(levelOf(table)).toBe(3);
    expect(levelOf(table.play(to('half-the-fun')).finishDay().play(to('fifth-edition')))).toBe(2);
  });

  test('keeps its dice, and what they brought', () => {
    const { file } = rulesNamed('old-school');
    const roll = { count: n(1), sides: n(90), read: 'total' } as const;
    const omen = step('omen', { when: 'dawn', roll, bands: always(add('luck', of('roll'))) });
    const table = start('old-school', seededRandom(1)).play(
      putRulesInForce({
        ...file,
        counters: [...file.counters, counter('luck')],
        steps: [...file.steps, omen],
      }),
    );
    const seen = ({ game }: Solo) => [journeyShown(game).supplies.luck, project(game).today.dawn];
    expect(seen(reloaded(reloaded(table).play(to('hit-dice'))).play(to('old-school')))).toEqual(seen(table));
  });
});

test('a count that was typed after a Set out that was undone is carried over', () => {
  const table = start('half-the-fun').play(setOut, editByHand({ kind: 'supply', supply: 'rations', to: 77 }));
  while (table.phase !== 'orders') table.play(undoDecision);
  expect(journeyShown(table.play(to('old-school')).game).supplies.rations).toBe(77);
});

test('a question to the table stays, and can be undone', () => {
  const table = start('half-the-fun').play(askStance, to('red-hack'));
  expect([table.game.record.turn.question, lastDecision(table.game.record)]).toEqual([
    expect.anything(),
    'Ask the table',
  ]);
  expect(table.play(undoDecision).game.record.turn.question).toBeNull();
});

describe('weather that has been told', () => {
  const weatherIn = (events) => events.filter(({ gist }) => gist?.as === 'weather');
  const told = ({ game }: Solo) => weatherIn(project(game).today.news).map(({ gist }) => gist.words);
  /** On its second morning. */
  function morning(id: string, seed: number) {
    const table = start(id, seededRandom(seed));
    while (table.game.record.turn.start.day < 2) table.finishDay();
    return table;
  }
  const inStorm = () => {
    const random = { ...calmRandom(), chance: (sides: number) => sides };
    return start('half-the-fun', random);
  };

  // Red Hack has none until the party sets out.
  test.each(ALL.filter((id) => id !== 'red-hack'))('under %s stands under all other rules', (from) => {
    for (const seed of [1, 2, 3]) {
      const table = morning(from, seed);
      const [words, { news }] = [told(table), project(table.game).today];
      expect(words).toHaveLength(1);
      for (const id of ALL.filter((each) => each !== from))
        expect(told(table.play(to(id))), id).toEqual(words);
      expect(weatherIn(project(table.play(to(from)).game).today.news)).toEqual(weatherIn(news));
    }
  });

  test.each([
    ['red-hack', 'weather', 'storm'],
    ['watches', 'counter/weather party', 5],
  ])('a storm is one under %s, in the GM’s turn and in a phone’s forecast', (id, key, value) => {
    const { game } = inStorm().play(to(id));
    const input = partyForecastInput(project(game), game.record.party.members);
    const forecast = run(ruleSetOf(game.record.rules), { ...input, edits: [] }, () => undefined);
    expect([game.run, forecast].map(({ turn }) => turn.journey.memory.public[key])).toEqual([value, value]);
  });

  test('Red Hack’s travel roll leaves it alone that day, and turns it on the next', () => {
    const table = inStorm().play(to('red-hack'));
    const words = told(table);
    table.random = calmRandom('calm');
    while (table.phase !== 'camp') table.play(usualMove);
    expect(weatherIn(table.game.run.events).map(({ gist }) => gist.words)).toEqual(words);
    expect(table.finishDay().game.record.turn.start.memory.public.weather).toBe('storm');
    expect(table.finishDay().game.record.turn.start.memory.public.weather).not.toBe('storm');
  });
});
