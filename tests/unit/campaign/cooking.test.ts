import { expect, test } from 'vitest';
import { enterDice, rollFor } from '../../../src/campaign/moves/dice';
import { draftOrders, setOut } from '../../../src/campaign/moves/play';
import { admit, editSheet, reseat } from '../../../src/campaign/moves/seating';
import { wish } from '../../../src/campaign/moves/wishes';
import { project } from '../../../src/campaign/view/projection';
import { Solo } from '../support/table';

const menuIn = ({ game }: Solo) => project(game).today.wishes.find(({ field }) => field.id === 'recipe');
const inTheForest = () =>
  new Solo()
    .finishDay()
    .finishDay()
    .play(draftOrders({ course: { heading: 5 } }), admit('phone', false), reseat('wren', 'phone'));

test.each([1, 20])('the menu closes when the forage die is thrown, and a %i tells nothing more', (face) => {
  const solo = inTheForest().play(setOut);
  expect(menuIn(solo).fixed).toBe(false);
  expect(menuIn(solo.play(enterDice({ 'forage/wren': [face] }))).fixed).toBe(true);
});

test('a cook whose forage failed is told what became of the dish', () => {
  const solo = inTheForest();
  const { stats } = solo.game.record.party.members.find(({ id }) => id === 'wren');
  solo.play(editSheet('wren', { stats: { ...stats, survival: 0 } }));
  solo.play(wish('recipe', 'wren', menuIn(solo).field.options[2].value), setOut);
  solo.play(enterDice({ 'forage/wren': [1] }), rollFor()).finishDay();
  expect(project(solo.game).trips.wren.latest.map(({ text }) => text)).toContain(
    'With nothing fresh for the pot, Wren’s dish will have to wait.',
  );
});
