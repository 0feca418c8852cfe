import { fromBase64, toBase64 } from 'lib0/buffer';
import * as Y from 'yjs';
import { liveRandom } from '../../campaign/random';
import { Player } from '../../campaign/sync/player';
import { FORMAT, refuseNewerFormat } from '../../campaign/record/format';
import type { RuleSet } from '../../engine/contract/rule-set';
import { Refusal } from '../../engine/refusal';
import type { GuestSeat, GuestStorage } from '../../link/guest';
import type { Pass } from '../../link/messages';
import type { Room } from '../../link/transport/room';
import { readCopy, storeCopy } from '../../storage/copies';
import type { Database, SeatCard } from '../../storage/database';
import {
  askToPersist,
  certificateIfAny,
  deviceId,
  openStoredValues,
  type StoredValue,
} from '../../storage/device';
import { DocumentStore, readDocument } from '../../storage/document-store';
import { reconnecting } from '../../storage/failures';
import type { OpenStores } from '../../storage/open-stores';
import type { WriteQueue } from '../../storage/write-queue';
import { ArtStore } from '../../storage/art-store';
import { loadRuleSet } from '../../rules/load';
import { DisplayFeed } from '../../link/display-feed';

/** This device's seat at one table, wired to its storage. */
export interface SeatSession extends GuestSeat {
  database: Database;
  readonly card: SeatCard;
  /** Changes what the first screen lists. The write queue notifies the screens of it. */
  keepCard(changes: Partial<SeatCard>): void;
  doc: Y.Doc;
  player: Player;
  /** What a display shows, in place of `doc`. */
  feed: DisplayFeed;
  artStore: ArtStore;
  writeQueue: WriteQueue;
  close(): void;
}

/** The part of a session that outlives its screens while it has play that is not saved. */
interface Loaded extends Pick<SeatSession, 'doc' | 'player' | 'certificate'> {
  card: SeatCard;
  storedValue: <T>(name: string) => StoredValue<T>;
}

async function readCard(
  database: Database,
  id: string,
  fresh?: SeatCard,
): Promise<{ card: SeatCard; played: RuleSet | null }> {
  const stored = await database.seats.get(id);
  const card = stored ?? fresh;
  if (!card) throw new Refusal('This device has no seat at that table. Join it again from the first screen.');
  refuseNewerFormat(card.format);
  // The rules last played are fetched while the document loads. If that fails, the player asks for them again and reports it.
  return { card, played: card.rules ? await loadRuleSet(card.rules).catch(() => null) : null };
}

async function load(
  database: Database,
  writeQueue: WriteQueue,
  id: string,
  fresh?: SeatCard,
): Promise<Loaded> {
  const [{ card, played }, doc, certificate, storedValue] = await Promise.all([
    readCard(database, id, fresh),
    new DocumentStore(database, writeQueue, `seat-${id}`).load(),
    certificateIfAny(database),
    openStoredValues(database, writeQueue, `seat-${id}`),
  ]);
  const ready = [played];
  const player = new Player(
    card.device,
    doc,
    () => writeQueue.settled(),
    liveRandom,
    (rules, file) => {
      // Later rules always take a moment, during which the screens that were drawn from the old ones are put away.
      const found = ready.pop();
      return rules === found?.id && !file ? found : loadRuleSet(rules, file);
    },
  );
  return { card, doc, player, certificate, storedValue };
}

/** `fresh` is the card to use if this device has none for that seat. */
export async function openSeat(
  database: Database,
  stores: OpenStores,
  id: string,
  fresh?: SeatCard,
): Promise<SeatSession> {
  const { loaded, writeQueue, leave } = await stores.open(
    `seat-${id}`,
    'This seat is open in another tab or window. Play there, or close it and try again.',
    (writeQueue) => reconnecting(database, () => load(database, writeQueue, id, fresh)),
  );
  const { card, doc, player, certificate, storedValue } = loaded;
  void askToPersist();
  function keepCard(changes: Partial<SeatCard>): void {
    loaded.card = { ...loaded.card, ...changes };
    void writeQueue.write(database.seats, () => database.seats.put(loaded.card));
  }
  keepCard({ format: FORMAT, playedAt: Date.now() });
  // The copy's label is kept beside it, so that starting up need not read the copy.
  const [pass, copy] = [storedValue<Pass>('pass'), storedValue<string>('copy')];
  const artStore = new ArtStore(database, writeQueue, `seat-${id}`);
  const feed = new DisplayFeed();
  let room: Promise<Room> | undefined;
  return {
    database,
    get card() {
      return loaded.card;
    },
    keepCard,
    doc,
    player,
    feed,
    artStore,
    writeQueue,
    room: () =>
      card.display
        ? feed.openRoom()
        : (room ??= import('../../link/transport/room').then(({ Room }) => Room.open(doc))),
    certificate,
    campaign: card.campaign,
    device: card.device,
    window: card.window,
    display: card.display,
    wayBack: storedValue('way-back'),
    get copy() {
      return copy.kept;
    },
    get pass() {
      return pass.kept;
    },
    stamp: () => player.stamp,
    keepPass: (given) => void pass.keep(given),
    keepRemoved(removed) {
      if (removed !== !!loaded.card.removed) keepCard({ removed });
    },
    keepTile: (key, data) => void artStore.keepTile(key, fromBase64(data).slice()),
    keepPatch: ({ edition, hex, data }) => void artStore.keepPatch(edition, hex, fromBase64(data).slice()),
    keepCopy: (given, askFor) =>
      void writeQueue.write(database.copies, async () => {
        const lacking = await storeCopy(database, id, given);
        if (lacking.length > 0) askFor(lacking);
        else void copy.keep(given.turn);
      }),
    close() {
      void room?.then((opened) => opened.close());
      feed.close();
      leave();
    },
  };
}

/** A phone that has sat at this table before gets its old seat back. As a display, it is another device. */
export async function takeSeat(
  database: Database,
  stores: OpenStores,
  campaign: string,
  name: string,
  display = false,
): Promise<SeatSession> {
  const suffix = display ? '-display' : '';
  const device = (await reconnecting(database, () => deviceId(database))) + suffix;
  const fresh = { id: campaign + suffix, format: FORMAT, campaign, name, device, window: false, display };
  return openSeat(database, stores, fresh.id, fresh);
}

export async function findCopy(database: Database, tag: string): ReturnType<GuestStorage['findCopy']> {
  const copy = await reconnecting(database, () => readCopy(database, tag));
  if (!copy) return null;
  return {
    sealed: copy.sealed,
    parts: copy.parts,
    document: toBase64(Y.encodeStateAsUpdate(await readDocument(database, `seat-${copy.seat}`))),
  };
}
