import { describe, expect, test } from 'vitest';
import { enterDice, rollFor, typeDice } from '../../../src/campaign/moves/dice';
import { editLands } from '../../../src/campaign/moves/mapmaking';
import { choose, draftOrders, makeCamp, setOut } from '../../../src/campaign/moves/play';
import { admit, assignRole, reseat } from '../../../src/campaign/moves/seating';
import { undoDecision } from '../../../src/campaign/moves/undo';
import { answeredOf, awaited, openChoices, phaseOf } from '../../../src/campaign/progress';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import type { SampleRules } from '../../../src/content/rule-set-names';
import { sampleJourney } from '../../../src/content/sample';
import { uniformLands } from '../support/day';
import { calmRandom } from '../support/random';
import { OWNER, seatTable, Solo, usualMove } from '../support/table';

const made = ({ run }, id: string) => answeredOf(run, 'choice').find(({ request }) => request.id === id);

function inTheHills(rules: SampleRules) {
  const sample = sampleJourney(rules);
  const world = { ...sample.world, lands: uniformLands({ terrain: 'hills' }), rivals: [], reminders: [] };
  return new Solo(calmRandom(), newCampaign({ ...sample, world, lore: [] }, OWNER, calmRandom())).play(
    draftOrders({ course: { heading: 0 } }),
  );
}

async function seated(character: string, solo: Solo) {
  const { referee, phones, sync } = await seatTable([character], calmRandom('seated'), solo.game.record);
  const [{ player, rollAll }] = phones;
  await sync();
  return {
    referee,
    async play(...moves) {
      for (const move of moves) await referee.play(move);
      await sync();
    },
    async playToCamp() {
      while (phaseOf(referee.game.run) !== 'camp') await referee.play(usualMove);
      await sync();
    },
    async send(change) {
      player.send({ turn: referee.view.today.turn, ...change });
      await sync();
    },
    async roll(face: number) {
      const unthrown = player.state().asks.filter(({ thrown }) => !thrown);
      await rollAll(Object.fromEntries(unthrown.map(({ id }) => [id, [face]])));
      await sync();
    },
    shown: () => ({ today: player.state().view.today, refusals: player.state().refusals }),
  };
}

describe('HitDice’s Favors', () => {
  async function changedAtCamp(eventDie: number) {
    const table = await seated('borrec', inTheHills('hit-dice'));
    await table.play(setOut);
    const { dice } = awaited(table.referee.game.run, 'dice').find(({ id }) => id === 'travel/borrec');
    await table.play(enterDice({ 'travel/borrec': [6, 6, ...Array(dice.count).fill(4)] }));
    await table.play(rollFor(), typeDice('march-0/die', [eventDie]));
    await table.playToCamp();
    await table.send({ kind: 'choice', id: 'favors', value: 0 });
    return table;
  }

  test('a change looks the same after an untold scene as after none', async () => {
    const [late, early] = [await changedAtCamp(1), await changedAtCamp(12)];
    expect([late, early].map(({ referee }) => made(referee.game, 'favors').answer)).toEqual([2, 0]);
    expect(late.shown()).toEqual(early.shown());
    const { turn } = late.referee.game.record;
    expect(migrate(JSON.parse(JSON.stringify(late.referee.game.record))).turn.wishes).toEqual(turn.wishes);
  });

  test('the phone follows the GM, who goes back and settles it', async () => {
    const { referee, play, shown } = await changedAtCamp(1);
    await play(undoDecision);
    await play(choose(openChoices(referee.game)[0].request, 1));
    expect(shown().today.choices).toMatchObject([{ value: 1, made: true }]);
  });
});

describe('Red Hack’s going on', () => {
  /** The hex that the party rides into may have something in it. */
  async function afterTheFirstRoll(hasScene: boolean) {
    const site = { id: 'hut', name: 'Hut', kind: 'other', tier: 'secret', opens: 'first' };
    const sites = hasScene ? [{ ...site, description: '', notes: 'Watched.' }] : [];
    const solo = inTheHills('red-hack').play(
      editLands((lands) => ({ ...lands, '0,-1': { ...lands['0,-1'], sites } }) as never),
      ...['wren', 'pike'].map((id) => assignRole(id, null)),
      draftOrders({ values: { travel: 'mount' } }),
    );
    const table = await seated('tamsin', solo);
    await table.play(setOut);
    await table.roll(10);
    return table;
  }

  test('is not made by a phone that no longer plays the leader', async () => {
    const { referee, play, send } = await afterTheFirstRoll(false);
    await play(admit('another', false), reseat('tamsin', 'another'));
    await send({ kind: 'choice', id: 'go-on-1', value: false });
    expect(made(referee.game, 'go-on-1').answer).toBe(true);
    expect(referee.game.record.turn.wishes ?? []).toEqual([]);
  });

  test.each([true, false])('is asked before any scene, and going on: %s tells of none', async (value) => {
    const tables = [await afterTheFirstRoll(true), await afterTheFirstRoll(false)];
    const expectAlike = () => expect(tables[0].shown()).toEqual(tables[1].shown());
    expect(tables[0].shown().today.choices).toMatchObject([{ field: { id: 'go-on-1' } }]);
    expectAlike();
    if (!value) for (const table of tables) await table.send({ kind: 'choice', id: 'go-on-1', value });
    // The travel roll, and then the movement die.
    for (const face of value ? [10, 1] : []) {
      for (const table of tables) await table.roll(face);
      expectAlike();
    }
    expect(tables.map(({ referee }) => phaseOf(referee.game.run))).toEqual(['scene', 'camp']);
    expectAlike();
    for (const table of tables) {
      await table.playToCamp();
      await table.send({ kind: 'choice', id: 'go-on-1', value: !value });
    }
    expectAlike();
  });
});

describe('a recipe that is picked once a night’s scene has opened', () => {
  async function atNight() {
    const solo = new Solo()
      .finishDay()
      .finishDay()
      // With no Scout to hide the camp, the night's die stands.
      .play(draftOrders({ course: { heading: 5 } }), assignRole('pike', 'watch'), setOut)
      .play(typeDice('encounter-dice', [6, 1, 6]));
    while (!made(solo.game, 'recipe')) solo.play(usualMove);
    const table = await seated('wren', solo);
    const { field } = table.shown().today.wishes.find((each) => each.field.id === 'recipe');
    const dish = field.type === 'select' && field.options[2].value;
    async function pickAndRoll() {
      await table.send({ kind: 'wish', choice: 'recipe', character: 'wren', value: dish });
      await table.roll(19);
    }
    async function card() {
      await table.playToCamp();
      await table.play(makeCamp);
      return table.referee.view.trips.wren.latest.map(({ text }) => text).join(' ');
    }
    return { ...table, dish, pickAndRoll, card };
  }

  test('is cooked, and the scene stays as the GM is reading it', async () => {
    const { referee, dish, pickAndRoll, card } = await atNight();
    const scenes = awaited(referee.game.run, 'scene');
    expect(scenes).toHaveLength(1);
    await pickAndRoll();
    expect([made(referee.game, 'recipe').answer, awaited(referee.game.run, 'scene')]).toEqual([dish, scenes]);
    expect(await card()).not.toContain('did not come about');
  });

  test('is not, if the scene has been played; the cook hears so when the day ends', async () => {
    const { referee, playToCamp, pickAndRoll, card } = await atNight();
    await playToCamp();
    const { events } = referee.game.run;
    await pickAndRoll();
    expect(referee.game.run.events).toEqual(events);
    expect(await card()).toContain('did not come about');
  });
});
