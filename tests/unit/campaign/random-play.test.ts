import fc from 'fast-check';
import { equalityDeep } from 'lib0/function';
import { expect, test } from 'vitest';
import * as Y from 'yjs';
import { scenesAtStake } from '../../../src/campaign/moves/dice';
import { journeyShown, playedScenes } from '../../../src/campaign/progress';
import { turnsPlayed } from '../../../src/campaign/record/archiving';
import { migrate } from '../../../src/campaign/record/migrate';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { Refusal } from '../../../src/engine/refusal';
import { replayTurn } from '../../../src/campaign/replay';
import { project } from '../../../src/campaign/view/projection';
import { seededRandom } from '../support/random';
import { randomPlayer } from '../support/random-player';
import { OWNER, seatTable } from '../support/table';
import { fileOf, runsFor, sampleUnder, WITH_RANDOM_RULES } from '../support/rule-sets';

const ACTIONS = 250;
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** The sample, with so much Danger that most days have a scene. */
function perilous(ruleSet, random) {
  const sample = sampleUnder(ruleSet);
  const lands = Object.entries(sample.world.lands).map(([key, land]) => [
    key,
    { ...land, danger: 5, paths: {} },
  ]);
  return newCampaign(
    { ...sample, world: { ...sample.world, lands: Object.fromEntries(lands) } },
    OWNER,
    random,
  );
}

/** The open turn's events, as far as its last played scene. */
function played(game) {
  const keys = playedScenes(game).map(({ key }) => key);
  return game.run.events.slice(0, game.run.events.findLastIndex((event) => keys.includes(event.key)) + 1);
}

/** The events of the turn that was open `before`, whether or not it still is. */
function eventsOfThatTurn(before, after) {
  const since = turnsPlayed(after.record) - turnsPlayed(before.record);
  if (since === 0) return after.run.events;
  // A finished turn also has what the GM stepped in with.
  const isRules = ({ key, what }) => !key?.startsWith('aside/') && what !== 'revealed';
  return after.record.history.finished.at(-since).events.filter(isRules);
}

const diceOf = ({ record }) =>
  Object.entries(record.turn.answers).filter(([question]) => question.startsWith('["dice"'));
const tellings = (game) => project(game).today.news.filter(({ kind }) => kind === 'scene');
const countIn = ({ supplies, health }, edit) =>
  edit.supply ? supplies[edit.supply] : health[edit.character].tracks[edit.track];

function expectPlayedStands(before, after, { name, effect }) {
  const sameTurn = after.record.turn.id === before.record.turn.id;
  if (effect === 'undoes') return;
  const { finished } = before.record.history;
  if (after.record.history.archives === before.record.history.archives)
    expect(after.record.history.finished.slice(0, finished.length)).toEqual(finished);
  if (effect === 'overrules') return;

  // A pool may grow, but no die that was thrown changes.
  for (const [question, faces] of sameTurn ? diceOf(before) : []) {
    if (!equalityDeep(after.record.turn.answers[question], faces)) {
      expect(after.record.turn.answers[question].length).toBeGreaterThan(faces.length);
      expect(after.record.turn.answers[question]).toEqual(expect.arrayContaining(faces));
    }
  }
  // The GM may draw the open scene again even after telling it; and a die that was asked for again is an overruled one.
  if (effect === 'redraws' || before.record.turn.rewound) return;
  const standing = played(before);
  expect(eventsOfThatTurn(before, after).slice(0, standing.length), name).toEqual(standing);
  if (sameTurn && name !== 'tell') expect(tellings(after)).toEqual(expect.arrayContaining(tellings(before)));
  // A hand edit rewrites nothing that has happened, scene or no scene.
  if (effect === 'edits')
    expect(after.run.events.slice(0, before.run.events.length)).toEqual(before.run.events);
}

function expectReloadsAlike(game) {
  const noRandom = {
    chance: () => expect.unreachable('a reload threw a die'),
    newId: () => expect.unreachable(),
  };
  const reloaded = replayTurn(migrate(asJson(game.record)), noRandom);
  expect(asJson([reloaded.run.events, project(reloaded)])).toEqual(asJson([game.run.events, project(game)]));
}

test.each(WITH_RANDOM_RULES)(
  '$name: whatever is done at the table, what has been played stands',
  async (ruleSet) => {
    const seen = { afterAScene: 0, turns: 0, scenesLost: 0 };
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const [random, tester] = [seededRandom(seed), randomPlayer(ruleSet, seed)];
        const { referee, phones, doc, sync } = await seatTable(
          ['tamsin', 'borrec', 'wren'],
          random,
          perilous(ruleSet, random),
        );
        for (let count = 0; count < ACTIONS; count++) {
          const before = referee.game;
          let action = { name: 'phone', effect: 'keeps' };
          if (tester.chance(3) === 1) {
            const phone = tester.pick(phones);
            // Otherwise it is cut off: it acts on an old view, and what it does arrives late.
            const linked = tester.chance(4) > 1;
            if (linked) await sync([phone]);
            expectPlayedStands(before, referee.game, action);
            const caughtUp = referee.game;
            await tester.phone(phone.player);
            if (linked) await sync([phone]);
            expectPlayedStands(caughtUp, referee.game, action);
            continue;
          }
          action = tester.gm(before);
          if (!action.move) continue;
          await referee.play(action.move).catch((error) => {
            if (!(error instanceof Refusal)) throw error;
          });
          const after = referee.game;
          expectPlayedStands(before, after, action);
          seen.afterAScene += +(played(before).length > 0);
          seen.turns += +(turnsPlayed(after.record) > turnsPlayed(before.record));

          if (action.edit?.to !== undefined)
            expect([
              countIn(journeyShown(after), action.edit),
              countIn(referee.view.standing, action.edit),
            ]).toEqual([action.edit.to, action.edit.to]);
          if (action.effect === 'overrules') {
            const warned = scenesAtStake(before, action.move).scenes;
            const lost =
              after.run.open.length > 0
                ? []
                : playedScenes(before).filter(
                    ({ key }) => !after.run.events.some((event) => event.key === key),
                  );
            expect(warned).toEqual(expect.arrayContaining(lost));
            seen.scenesLost += warned.length;
          }
          if (count % 10 === 0) expectReloadsAlike(after);
        }

        await sync();
        await sync();
        for (const { player } of phones)
          expect(player.state()).toMatchObject({ view: referee.view, unsent: [] });
        expect(Buffer.from(Y.encodeStateAsUpdate(doc)).includes('SECRET')).toBe(false);
      }),
      { numRuns: runsFor(ruleSet, fc.readConfigureGlobal().numRuns / 5), endOnFailure: true },
    );
    expect(seen.turns).toBeGreaterThan(0);
    // A rules file has fewer runs, and need have no scenes.
    if (fileOf(ruleSet)) return;
    expect(seen.afterAScene).toBeGreaterThan(150);
    expect(seen.turns).toBeGreaterThan(50);
    expect(seen.scenesLost).toBeGreaterThan(3);
  },
  600_000,
);
