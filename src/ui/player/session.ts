import { fromBase64, toBase64 } from 'lib0/buffer';
import * as Y from 'yjs';
import { liveLuck } from '../../campaign/luck';
import { Player } from '../../campaign/sync/player';
import { FORMAT, refuseNewerFormat } from '../../campaign/record/format';
import { Refusal } from '../../engine/refusal';
import type { Lodging, Place } from '../../link/guest';
import type { Pass } from '../../link/messages';
import type { Room } from '../../link/room';
import type { Database, SeatCard } from '../../storage/database';
import { askToPersist, certificateIfAny, deviceId, type Keepsake, openKeepsakes } from '../../storage/device';
import { DocumentStore, readDocument } from '../../storage/document-store';
import { reconnecting } from '../../storage/failures';
import type { OpenStores } from '../../storage/open-stores';
import type { Scribe } from '../../storage/scribe';
import { writeTiles } from '../../storage/tiles';
import { loadRuleSet } from '../../rules/load';

/** This device's seat at one table, wired to its storage. */
export interface SeatSession extends Place {
  database: Database;
  readonly card: SeatCard;
  /** Changes what the first screen lists. The scribe announces it. */
  keepCard(changes: Partial<SeatCard>): void;
  doc: Y.Doc;
  player: Player;
  scribe: Scribe;
  close(): void;
}

/** The part of a session that outlives its screens while it has play that is not saved. */
interface Loaded extends Pick<SeatSession, 'doc' | 'player' | 'certificate'> {
  card: SeatCard;
  keepsake: <T>(name: string) => Keepsake<T>;
}

async function load(database: Database, scribe: Scribe, id: string, fresh?: SeatCard): Promise<Loaded> {
  const stored = await database.seats.get(id);
  const card = stored ?? fresh;
  if (!card) throw new Refusal('This device has no seat at that table. Join it again from the first screen.');
  refuseNewerFormat(card.format);
  const [doc, certificate, keepsake, played] = await Promise.all([
    new DocumentStore(database, scribe, `seat-${id}`).load(),
    certificateIfAny(database),
    openKeepsakes(database, scribe, `seat-${id}`),
    // Beside the document, and not after it. The screen reports a failure, once the view names these rules.
    card.rules ? loadRuleSet(card.rules).catch(() => null) : null,
  ]);
  const player = new Player(
    card.device,
    doc,
    () => scribe.settled(),
    liveLuck,
    (rules) => (rules === played?.id ? played : loadRuleSet(rules)),
  );
  return { card, doc, player, certificate, keepsake };
}

/** `fresh` is the card to use if this device has none for that seat. */
export async function openSeat(
  database: Database,
  stores: OpenStores,
  id: string,
  fresh?: SeatCard,
): Promise<SeatSession> {
  const { loaded, scribe, leave } = await stores.open(
    `seat-${id}`,
    'This seat is open in another tab or window. Play there, or close it and try again.',
    (scribe) => reconnecting(database, () => load(database, scribe, id, fresh)),
  );
  const { card, doc, player, certificate, keepsake } = loaded;
  void askToPersist();
  function keepCard(changes: Partial<SeatCard>): void {
    loaded.card = { ...loaded.card, ...changes };
    void scribe.write(database.seats, () => database.seats.put(loaded.card));
  }
  keepCard({ format: FORMAT, playedAt: Date.now() });
  // The copy's label is kept beside it, so that starting up need not read the copy.
  const [pass, copy] = [keepsake<Pass>('pass'), keepsake<string>('copy')];
  let room: Promise<Room> | undefined;
  return {
    database,
    get card() {
      return loaded.card;
    },
    keepCard,
    doc,
    player,
    scribe,
    room: () => (room ??= import('../../link/room').then(({ Room }) => Room.open(doc))),
    certificate,
    campaign: card.campaign,
    device: card.device,
    window: card.window,
    wayBack: keepsake('way-back'),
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
    keepTile: (key, data) =>
      void scribe.write(database.tiles, () =>
        writeTiles(database, `seat-${id}`, [{ key, bytes: fromBase64(data).slice() }]),
      ),
    keepCopy: (given) =>
      void scribe.write(database.copies, async () => {
        await database.copies.put({ ...given, seat: id });
        void copy.keep(given.turn);
      }),
    close() {
      void room?.then((opened) => opened.close());
      leave();
    },
  };
}

/** A phone that has sat at this table before gets its old seat back. */
export async function takeSeat(
  database: Database,
  stores: OpenStores,
  campaign: string,
  name: string,
): Promise<SeatSession> {
  const device = await reconnecting(database, () => deviceId(database));
  const fresh = { id: campaign, format: FORMAT, campaign, name, device, window: false };
  return openSeat(database, stores, campaign, fresh);
}

export async function findCopy(database: Database, tag: string): ReturnType<Lodging['findCopy']> {
  const copy = await reconnecting(database, () => database.copies.get({ tag }));
  if (!copy) return null;
  return {
    sealed: copy.sealed,
    document: toBase64(Y.encodeStateAsUpdate(await readDocument(database, `seat-${copy.seat}`))),
  };
}
