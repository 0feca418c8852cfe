import * as v from 'valibot';
import { couldShow, cutDown } from '../../dice/pool';
import { awaited } from '../progress';
import { liveRandom } from '../random';
import { offerKeys } from '../record/record';
import type { Game } from '../replay';
import { ChangeSchema, type InboxItem } from './changes';
import { takeIn } from './intake';

/**
 * The faces that these changes bring for dice that the turn awaits, by the die's id, without replaying the turn. A phone
 * keeps its roll until the record has it, so they outlast a crash. A secret die has none yet: the GM's device throws it.
 */
export function facesArriving(game: Game, items: readonly InboxItem[]): Map<string, number[]> {
  const rolls = items.filter(({ change }) => v.is(ChangeSchema, change) && change.kind === 'roll');
  // Taking in a roll throws nothing.
  const { turn } = rolls.reduce((record, item) => takeIn(item)({ ...game, record }, liveRandom), game.record);
  const arriving = new Map<string, number[]>();
  for (const { roller, ...request } of awaited(game.run, 'dice')) {
    if (!roller || request.secret) continue;
    const faces = offerKeys(turn.asked, { ...request, roller })
      .map((key) => turn.offered[key])
      .find((offer) => offer !== undefined);
    if (faces && couldShow(request.dice, faces)) arriving.set(request.id, cutDown(request.dice, faces));
  }
  return arriving;
}
