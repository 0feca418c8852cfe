import * as Y from 'yjs';
import type { Player } from '../../campaign/sync/player';
import { Refusal } from '../../engine/refusal';
import type { Referee } from '../../campaign/sync/referee';
import { isLater } from '../../campaign/record/stamp';
import { applyParcel, openParcel, packParcel } from './parcel';
import { playersSeats } from '../../campaign/record/seats';

// Passing a turn by camera: the phone shows what it has done, and the GM's device shows back what the phone lacks.

export function parcelFromPhone(player: Player, doc: Y.Doc, key: string): Promise<Uint8Array> {
  return packParcel(key, 'phone', player.stamp, doc, Y.encodeStateVector(player.acknowledged()));
}

export async function answerPhone(
  referee: Referee,
  doc: Y.Doc,
  sealed: Uint8Array,
): Promise<{ device: string; sealed: Uint8Array }> {
  for (const { device, key } of playersSeats(referee.game.record.table)) {
    const parcel = await openParcel(key, 'phone', sealed);
    if (!parcel) continue;
    if (!(await referee.meet(parcel.stamp)))
      throw new Refusal('That phone has seen later play than this device holds.');
    applyParcel(doc, parcel);
    await referee.review();
    return { device, sealed: await packParcel(key, 'gm', referee.game.record.table.stamp, doc, parcel.has) };
  }
  throw new Refusal('That phone has no seat at this table. Pair it over Wi-Fi once first.');
}

export async function takeAnswer(player: Player, doc: Y.Doc, key: string, sealed: Uint8Array): Promise<void> {
  const parcel = await openParcel(key, 'gm', sealed);
  if (!parcel) throw new Refusal('That code is for another phone. Show yours to the GM first.');
  if (parcel.stamp && player.stamp && isLater(player.stamp, parcel.stamp))
    throw new Refusal('That code is older than what this phone already has.');
  applyParcel(doc, parcel);
}
