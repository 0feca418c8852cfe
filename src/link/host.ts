import { toBase64 } from 'lib0/buffer';
import { equalityDeep } from 'lib0/function';
import type { Tile } from '../campaign/backup/backup';
import type { Origin } from '../campaign/backup/comparison';
import { Observable } from '../campaign/observable';
import { LINK_VERSION } from '../campaign/record/format';
import type { GmRecord } from '../campaign/record/record';
import { Refusal } from '../engine/refusal';
import type { Referee } from '../campaign/sync/referee';
import type { Stamp } from '../campaign/record/stamp';
import { admit, removeSeat } from '../campaign/moves/seating';
import { allTilesOf } from '../world/map-image';
import { BackupSender } from './backup/backup-sender';
import { type LaterPlayStore, meetPhone } from './backup/later-play';
import { Link } from './link';
import type { Message, MessageOf, Pass } from './messages';
import { type CutPatch, PatchSender } from './patch-sender';
import { Recovery } from './backup/recovery';
import { RelayListener } from './relay/listener';
import type { WayBackStore } from './reconnect/redialer';
import type { Room } from './transport/room';
import { Reconnector } from './reconnect/reconnector';
import { versionFault } from './versions';
import { type Wire, windowWire } from './transport/wire';

/** Phones call first: it is nearly always they that slept or moved. */
const PATIENCE_MS = 3000;
/** For a phone to say who it is. */
const HANDSHAKE_MS = 30_000;
const BETWEEN_TILES_MS = 40;

/** What the GM's device has stored for its links. */
export interface HostStorage {
  /** Null in a browser with no WebRTC, where only windows can sit. */
  certificate: RTCCertificate | null;
  wayBack(device: string): WayBackStore;
  readTiles(keys: string[]): Promise<Tile[]>;
  cutPatch: CutPatch;
  /** Null unless the campaign was restored on this device. */
  origin: Origin | null;
  /** The later play that a phone holds, fetched when this device turned out to be behind. */
  laterPlay: LaterPlayStore;
}

interface Seated {
  link: Link;
  attempt: MessageOf<'hello'>['attempt'];
  pass: Pass;
  /** Each side has stored a way back. */
  armed: boolean;
  image?: string;
  patches?: PatchSender;
}

/** The GM's end of every link: the table is a star around it. */
export class Host extends Observable {
  relayListener: RelayListener | null = null;
  /** The link's version on each seated device that tried to come back with another. */
  readonly otherVersions = new Map<string, number>();

  readonly #referee: Referee;
  readonly #room: Room | Promise<Room>;
  readonly #storage: HostStorage;
  readonly #links = new Set<Link>();
  readonly #seated = new Map<string, Seated>();
  readonly #reconnectors = new Map<string, Reconnector>();
  readonly #windows = new Set<string>();
  readonly #stamps = new Map<string, Stamp | null>();
  readonly #backupSender = new BackupSender();
  readonly #stopFollowing: () => void;
  #relay: GmRecord['table']['relay'] = null;

  constructor(referee: Referee, room: Room | Promise<Room>, storage: HostStorage) {
    super();
    this.#referee = referee;
    this.#room = room;
    this.#storage = storage;
    this.#stopFollowing = referee.subscribe(() => this.#follow());
    this.#follow();
  }

  get #record(): GmRecord {
    return this.#referee.game.record;
  }

  /** Said only once either device could reload and come back, though play flows a moment sooner. */
  isLinked(device: string): boolean {
    const seated = this.#seated.get(device);
    return !!seated?.armed && seated.link.live;
  }

  /** Whether the view has changed since this device last said what it had. */
  hasNewsFor(device: string): boolean {
    return !equalityDeep(this.#stamps.get(device), this.#record.table.stamp);
  }

  reconnectorFor(device: string): Reconnector | undefined {
    return this.#reconnectors.get(device);
  }

  /**
   * Resolves with the device once it has a seat. A wire that the GM paired or let in may be anyone's; any other
   * is good only for the seat that it was made for.
   */
  receive(wire: Wire, only?: string, name?: string): Promise<string> {
    return new Promise((resolve, reject) => {
      let device: string | undefined;
      const welcome = (): void =>
        link.send({
          type: 'welcome',
          format: LINK_VERSION,
          campaign: this.#record.id,
          name: this.#record.table.name,
        });
      const isWindow = only !== undefined && this.#windows.has(only);
      const giveUp = (): void => {
        if (device || isWindow) return;
        this.#drop(link);
        reject(
          new Refusal(
            'That phone linked, but did not take a seat. See what its screen says, and have it scan again.',
          ),
        );
      };
      const link = new Link(wire, {
        onGone() {
          recovery.giveUp();
          giveUp();
        },
        onChange: () => this.#linksChanged(),
        onMessage: (message) => {
          recovery.hear(message);
          if (message.type === 'knock') welcome();
          const fault = 'format' in message && versionFault(message.format, 'That phone');
          if (fault) {
            // The welcome has told the phone, which then hangs up.
            if (only) this.otherVersions.set(only, message.format);
            this.notify();
            reject(new Refusal(fault));
          } else if (message.type === 'hello') {
            // One wire, one seat.
            device ??= only ?? message.device;
            this.#seat(link, recovery, message, device, only !== undefined, name).then(
              () => resolve(message.device),
              reject,
            );
          } else if (device && this.#seated.get(device)?.link === link) {
            if (message.type === 'want-parts') void this.#backupSender.sendParts(link, message.names);
            this.#hear(device, message);
          }
        },
      });
      const recovery = new Recovery(link);
      this.#links.add(link);
      link.start();
      // A window may have knocked before this page was here to hear it.
      if (isWindow) welcome();
      else setTimeout(giveUp, HANDSHAKE_MS);
    });
  }

  remove(device: string): Promise<void> {
    const link = this.#seated.get(device)?.link;
    if (link) this.#dismiss(link, 'The GM removed this device from the table.', true);
    return this.#referee.play(removeSeat(device));
  }

  close(): void {
    this.#stopFollowing();
    this.relayListener?.close();
    for (const each of [...this.#links, ...this.#reconnectors.values()]) each.close();
    this.#backupSender.close();
  }

  /** Brings the links into line with the record: its seats, its relay, and whether this device still referees. */
  #follow(): void {
    const record = this.#record;
    const steppedDown = record.table.overtakenBy !== null;
    const seats = steppedDown ? [] : record.table.seats;
    const receive = (wire: Wire, device?: string, name?: string): void =>
      void this.receive(wire, device, name).catch(() => undefined);
    for (const [device, { link }] of this.#seated) {
      if (seats.some((seat) => seat.device === device)) continue;
      this.#dismiss(link, 'This GM’s device no longer runs the table.', false);
      this.#seated.delete(device);
      this.#windows.delete(device);
    }
    for (const [device, reconnector] of this.#reconnectors) {
      if (!seats.some((seat) => seat.device === device) && this.#reconnectors.delete(device))
        reconnector.close();
    }
    const { certificate } = this.#storage;
    for (const { device, window } of seats) {
      if (window && !this.#windows.has(device)) {
        this.#windows.add(device);
        receive(windowWire(record.id, device), device);
      } else if (!window && certificate && !this.#reconnectors.has(device)) {
        const options = {
          certificate,
          store: this.#storage.wayBack(device),
          patience: PATIENCE_MS,
        };
        this.#reconnectors.set(
          device,
          new Reconnector({ ...options, onWire: (wire) => receive(wire, device) }),
        );
      }
      const seated = this.#seated.get(device);
      // A phone drops an image that is withdrawn, and needs it again if it comes back.
      if (seated?.image && seated.image !== this.#referee.view.table.image?.id) delete seated.image;
      if (seated && !equalityDeep(seated.pass, this.#passOf(device)))
        seated.link.send({ type: 'pass', pass: (seated.pass = this.#passOf(device)) });
    }
    const relay = steppedDown || !certificate ? null : record.table.relay;
    if (relay !== this.#relay) {
      this.relayListener?.close();
      this.relayListener = (this.#relay = relay) && new RelayListener(relay, receive);
      this.relayListener?.subscribe(() => this.notify());
    }
    this.relayListener?.setSeats(seats);
    this.#linksChanged();
  }

  #linksChanged(): void {
    const phones = [...this.#seated].flatMap(([device, { link }]) =>
      this.#windows.has(device) || this.#isDisplay(device) ? [] : link,
    );
    this.#backupSender.follow(this.#record, phones);
    this.notify();
  }

  #isDisplay(device: string): boolean {
    return this.#record.table.seats.some((seat) => seat.device === device && seat.display);
  }

  #passOf(device: string): Pass {
    const { seats, relay } = this.#record.table;
    return {
      key: seats.find((seat) => seat.device === device)?.key ?? '',
      relay: relay && { url: relay.url, iceServers: relay.iceServers },
    };
  }

  #hear(device: string, message: Message): void {
    if (message.type === 'superseded' && !this.#isDisplay(device)) void this.#referee.meet(message.stamp);
    if (message.type === 'beat' && !equalityDeep(message.stamp, this.#stamps.get(device))) {
      this.#stamps.set(device, message.stamp);
      this.notify();
    }
    if (message.type === 'want-image') void this.#sendImage(device);
    if (message.type === 'want-patches') this.#sendPatches(device, message);
    this.#reconnectors.get(device)?.hear(message);
  }

  #sendPatches(device: string, wanted: MessageOf<'want-patches'>): void {
    const seated = this.#seated.get(device);
    if (!seated) return;
    seated.patches ??= new PatchSender(this.#referee, seated.link, this.#storage.cutPatch);
    seated.patches.want(wanted);
  }

  /** Only ever the image that the view names, and once for each link while it is named. */
  async #sendImage(device: string): Promise<void> {
    const [{ image }, seated] = [this.#referee.view.table, this.#seated.get(device)];
    if (!image || !seated || seated.image === image.id) return;
    seated.image = image.id;
    for (const { key } of allTilesOf(image)) {
      const [tile] = await this.#storage.readTiles([key]).catch(() => []);
      if (!seated.link.syncing || this.#referee.view.table.image?.id !== image.id) return;
      if (tile) seated.link.send({ type: 'tile', key, data: toBase64(tile.bytes) });
      // Dice and news pass between the tiles.
      await new Promise((resolve) => setTimeout(resolve, BETWEEN_TILES_MS));
    }
  }

  async #seat(
    link: Link,
    recovery: Recovery,
    hello: MessageOf<'hello'>,
    device: string,
    mustBeSeated: boolean,
    name: string | undefined,
  ): Promise<void> {
    const isStranger = (): boolean =>
      hello.device !== device ||
      (mustBeSeated && !this.#record.table.seats.some((seat) => seat.device === device));
    const room = await this.#room;
    if (!this.#links.has(link)) return;
    try {
      if (isStranger()) throw new Refusal('This device has no seat at the table. Ask the GM to pair it.');
      // What a display says that it has seen cannot make this device step down.
      const seen = hello.display || this.#isDisplay(device) ? { ...hello, stamp: null, copy: null } : hello;
      if (!(await meetPhone(this.#referee, seen, recovery, this.#storage))) {
        throw new Refusal(
          'This phone has seen later play than that GM’s device holds. Pair again once the GM has chosen what to do.',
        );
      }
      // Asked again inside the move, in case the GM removed the seat meanwhile.
      await this.#referee.play((game, random) =>
        isStranger() ? game.record : admit(device, false, name, hello.display)(game, random),
      );
      if (isStranger()) throw new Refusal('The GM removed this device from the table.');
    } catch (error) {
      const reason =
        error instanceof Refusal
          ? error.message
          : 'The GM’s device could not seat this one. Scan its code again.';
      this.#dismiss(link, reason, isStranger());
      throw error;
    }
    const { attempt } = hello;
    const earlier = this.#seated.get(device);
    if (earlier?.attempt.page === attempt.page && earlier.attempt.count > attempt.count)
      return this.#drop(link);
    if (earlier && earlier.link !== link) this.#drop(earlier.link);
    const pass = this.#passOf(device);
    const seated = { link, attempt, pass, armed: false };
    this.#seated.set(device, seated);
    this.otherVersions.delete(device);
    this.#backupSender.arrived(link, hello.copy);
    link.send({ type: 'admitted', stamp: this.#record.table.stamp, pass });
    link.sync(room, this.#isDisplay(device));
    await this.#reconnectors.get(device)?.attach(link);
    seated.armed = true;
    this.notify();
  }

  #drop(link: Link): void {
    this.#links.delete(link);
    link.close();
  }

  #dismiss(link: Link, reason: string, removed: boolean): void {
    if (this.#links.delete(link)) link.part({ type: 'refused', reason, removed });
  }
}
