import { ruleSetNamed } from '../../../src/rules';
import * as Y from 'yjs';
import { partsOf } from '../../../src/campaign/sync/party-document';
import { endScene, makeCamp, type Move, setOut } from '../../../src/campaign/moves/play';
import { rollFor } from '../../../src/campaign/moves/dice';
import { Player } from '../../../src/campaign/sync/player';
import { awaited, phaseOf } from '../../../src/campaign/progress';
import { newCampaign } from '../../../src/campaign/record/new-campaign';
import { type GmRecord, type Random } from '../../../src/campaign/record/record';
import { Referee } from '../../../src/campaign/sync/referee';
import { type Game, replayTurn } from '../../../src/campaign/replay';
import { reduce } from '../../../src/campaign/reducer';
import { admit, reseat } from '../../../src/campaign/moves/seating';
import { endAside } from '../../../src/campaign/moves/stepping-in';
import { openAside } from '../../../src/campaign/step-ins';
import { sampleJourney } from '../../../src/content/sample';
import { calmRandom, seededRandom } from './random';

export const OWNER = { device: 'gm', phrase: 'apple river mountain lamp tiger wagon salt' };
export const sampleRecord = (random = calmRandom()) => newCampaign(sampleJourney(), OWNER, random);

/** A campaign played by moves alone, with no document. */
export class Solo {
  game: Game;
  random: Random;

  constructor(random = calmRandom(), record = sampleRecord(random)) {
    this.random = random;
    this.game = replayTurn(record, random);
  }

  get phase() {
    return phaseOf(this.game.run);
  }

  play(...moves: Move[]) {
    for (const move of moves) this.game = reduce(this.game, [], move, this.random);
    return this;
  }

  finishDay() {
    while (this.phase !== 'camp' || openAside(this.game)) this.play(usualMove);
    return this.play(makeCamp);
  }
}

/** The big button of whatever step the day is at. */
export const usualMove: Move = (game, random) => {
  const [[scene], aside] = [awaited(game.run, 'scene'), openAside(game)];
  if (aside) return endAside(aside.id, 'done')(game, random);
  const move = { orders: setOut, rolls: rollFor(), camp: makeCamp }[phaseOf(game.run)];
  return (scene ? endScene(scene.id, { ending: scene.scene.endings[0].value }) : move)(game, random);
};

export function copyInto(to: Y.Doc, from: Y.Doc) {
  Y.applyUpdate(to, Y.encodeStateAsUpdate(from, Y.encodeStateVector(to)));
}

/** A referee and phones whose documents meet only when the test says so. */
export async function seatTable(
  characters: string[],
  random = calmRandom(),
  record: GmRecord = sampleRecord(random),
) {
  const doc = new Y.Doc();
  const saves: GmRecord[] = [];
  const referee = new Referee(record, doc, async (saved) => void saves.push(saved), random);
  const phones = characters.map((character, index) => {
    const own = new Y.Doc();
    const player = new Player(
      `phone${index}`,
      own,
      async () => {},
      seededRandom(index + 1, `p${index}n`),
      ruleSetNamed,
    );
    return {
      character,
      doc: own,
      player,
      rollAll: (typed?) =>
        player.roll(
          player.state().asks.filter((ask) => !ask.thrown && ask.character === character),
          typed,
        ),
    };
  });
  for (const { player, character } of phones) {
    await referee.play(admit(player.device, false));
    await referee.play(reseat(character, player.device));
  }
  async function sync(some = phones) {
    for (const phone of some) copyInto(doc, phone.doc);
    await referee.review();
    for (const phone of some) copyInto(phone.doc, doc);
  }
  await sync();
  return { doc, parts: partsOf(doc), referee, phones, saves, sync };
}
