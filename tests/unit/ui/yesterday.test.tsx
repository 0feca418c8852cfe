import { cleanup, render } from '@solidjs/testing-library';
import { afterEach, expect, test } from 'vitest';
import { assignRole } from '../../../src/campaign/moves/seating';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { project } from '../../../src/campaign/view/projection';
import { sampleJourney } from '../../../src/content/sample';
import { retell } from '../../../src/engine/text/chronicle';
import { narrationOf } from '../../../src/engine/text/happenings';
import { tell } from '../../../src/engine/text/sentences';
import { ruleSetNamed } from '../../../src/rules';
import { tell as tellHalfTheFun } from '../../../src/rules/half-the-fun/sentences';
import { tell as tellHitDice } from '../../../src/rules/hit-dice/sentences';
import { tell as tellRedHack } from '../../../src/rules/red-hack/sentences';
import { Yesterday } from '../../../src/ui/journal/Yesterday';
import '../support/jsdom';
import { calmRandom } from '../support/random';
import { OWNER, Solo } from '../support/table';

afterEach(cleanup);

const start = (id: string) => new Solo(calmRandom(), newCampaign(sampleJourney(id), OWNER, calmRandom()));
const trek = (way: number) => ({ ways: [way], end: { terrain: 'coast', entered: false }, pointy: false });
const march = (miles: number, way = 0) => tellHitDice('travelled', { miles, trek: trek(way), tokens: 0 });
const said = (...lines) => lines.map((line) => (line.kind === 'scene' ? line : narrationOf(line)));
const MUSSELS = { kind: 'scene', when: 'Dusk', text: 'Mussels: 11 meals.' };

/** The card's lines, on the morning after these turns. */
function shown(id: string, turns: object[][]) {
  const view = project(start(id).game);
  const journal = turns.map((lines) => ({ day: 1, name: null, lines: said(...lines) }));
  const standing = { ...view.standing, supplies: { rations: 59 } };
  const morning = { ...view, journal, standing, today: { ...view.today, day: 2 } };
  const { container } = render(() => <Yesterday view={morning} ruleSet={ruleSetNamed(id)} />);
  return [...container.querySelectorAll('li, .closing')].map((each) => each.textContent.trim());
}

test('Yesterday tells the whole day in order, each thing once, and closes with the figures as they stand', () => {
  const night = [tell('ate', { eaten: 5, left: 48, mouths: 5 }), MUSSELS, tell('gathered', { rations: 11 })];
  expect(shown('hit-dice', [[march(10)], [march(5), tell('blocked')], [march(7.5, 3), ...night]])).toEqual([
    'The party went 15 miles north, along the coast.',
    'The way ahead was blocked.',
    expect.stringMatching(/7\.5 miles.*south|south.*7\.5 miles/),
    'Dusk. Mussels: 11 meals.',
    '22.5 miles in all. Rations: 59.',
  ]);
});

test('a find is still told where no scene gave its number', () => {
  const lines = said({ ...MUSSELS, text: 'Some mussels.' }, tell('gathered', { rations: 11 }));
  expect(retell({ day: 1, lines }).at(-1).text).toBe('The packs were heavier by 11 rations.');
});

test('a find is not told again after a scene that spelt its number out', () => {
  const lines = said({ ...MUSSELS, text: 'Mussels: seven meals.' }, tell('gathered', { rations: 7 }));
  expect(retell({ day: 1, lines }).map(({ text }) => text)).toEqual(['Mussels: seven meals.']);
});

test('a hurt is told once, in the words that a sheet needs', () => {
  const burden = tellRedHack('burdened', { who: [{ name: 'Isaude' }], cause: 'march', laden: [] });
  expect(shown('red-hack', [[burden]]).filter((line) => line.includes('Isaude'))).toEqual([
    expect.stringContaining('A Burden from the forced march'),
  ]);
});

test('it says how far the party stands from its mark', () => {
  const facts = { miles: 18, trek: trek(0), offset: { q: 0, r: -6 }, area: 'area' };
  expect(shown('half-the-fun', [[tellHalfTheFun('travelled', facts)]]).at(-1)).toContain(
    'The party is 6 miles north of its mark on the map.',
  );
});

test('what a character did in the day’s first turn is on their card next morning', () => {
  const solo = start('hit-dice');
  const { id } = solo.game.record.party.members.find(
    ({ role, kind }) => role !== 'leader' && kind !== 'mount',
  );
  const cardOf = () => project(solo.game).trips[id].latest;
  solo.play(assignRole(id, 'gatherer')).finishDay();
  const [gathering] = cardOf();
  while (solo.game.record.turn.start.day === 1) solo.finishDay();
  expect(cardOf()).toContainEqual(gathering);
});

test('lore is told once and only where there is some, and the miles once where they are one march', () => {
  const lore = { who: { name: 'Tamsin' }, direction: 0, pointy: false, farther: false, features: [] };
  const known = tellHitDice('lore', { ...lore, features: ['difficult'] });
  const scene = {
    kind: 'scene',
    when: 'Looking ahead',
    text: 'Tamsin knows what lies to the north: Difficult.',
  };
  expect(
    shown('hit-dice', [
      [known, scene, march(5)],
      [tellHitDice('noLore', lore), march(5)],
    ]),
  ).toEqual([
    `Looking ahead. ${scene.text}`,
    'The party went 10 miles north, along the coast.',
    'Rations: 59.',
  ]);
  expect(shown('hit-dice', [[march(5)], [known, scene, march(5)]])).toEqual([
    'The party went 5 miles north, along the coast.',
    `Looking ahead. ${scene.text}`,
    'Bearing north, the party made 5 miles, along the coast.',
    '10 miles in all. Rations: 59.',
  ]);
});
