import { equalityDeep } from 'lib0/function';
import { uint32 } from 'lib0/random';
import type { SealedCopy } from '../campaign/backup/sealed-copy';
import { Observable } from '../campaign/observable';
import { LINK_VERSION } from '../campaign/record/format';
import { Refusal } from '../engine/refusal';
import type { Stamp } from '../campaign/record/stamp';
import type { ShownArt } from '../campaign/view/shown-art';
import { Link } from './link';
import type { Message, MessageOf, Pass } from './messages';
import type { RelayCaller } from './relay/caller';
import type { WayBackStore } from './reconnect/redialer';
import type { Room } from './transport/room';
import { Reconnector } from './reconnect/reconnector';
import { versionFault } from './versions';
import { type Wire, windowWire } from './transport/wire';

/** This device's seat at one campaign's table. */
export interface GuestSeat {
  campaign: string;
  device: string;
  /** A second window on the GM's own device. */
  window: boolean;
  display?: boolean;
  /** Opened when a link first needs it. */
  room(): Promise<Room>;
  /** Null in a browser with no WebRTC. */
  certificate: RTCCertificate | null;
  wayBack: WayBackStore;
  pass: Pass | null;
  /** The label of the sealed copy that it holds. */
  copy: string | null;
  stamp(): Stamp | null;
  keepPass(pass: Pass | null): void;
  /** Whether the GM has removed this device from the table. */
  keepRemoved(removed: boolean): void;
  /** `askFor` is given the names of its parts that this device lacks, if any. */
  keepCopy(copy: SealedCopy, askFor: (names: string[]) => void): void;
  keepTile(key: string, data: string): void;
  keepPatch(patch: MessageOf<'patch'>): void;
}

export interface GuestStorage {
  /** Opens this device's seat in the campaign that a GM's device has named. */
  openSeat(campaign: string, name: string): Promise<GuestSeat>;
  findCopy(tag: string): Promise<MessageOf<'recovered'>['found']>;
}

/** A phone's end of its one link, to the GM. */
export class Guest extends Observable {
  /** Why the last link that opened did not seat this device. */
  notice: unknown = null;
  reconnector: Reconnector | null = null;

  readonly #storage: GuestStorage;
  readonly #page = uint32();
  #attempts = 0;
  #seat: GuestSeat | null = null;
  #seated: { link: Link; stamp: Stamp; armed: boolean } | null = null;
  /** The old link is kept until this one is admitted. */
  #knocking: Link | null = null;
  #caller: Promise<RelayCaller> | null = null;

  constructor(storage: GuestStorage) {
    super();
    this.#storage = storage;
  }

  /** Said only once either device could reload and come back, though play flows a moment sooner. */
  get linked(): boolean {
    return !!this.#seated?.armed && this.#seated.link.live;
  }

  /** Starts trying every way back to the GM that the seat has stored. */
  resume(seat: GuestSeat): void {
    this.#leave();
    this.#seat = seat;
    if (seat.window) return this.comeBack(windowWire(seat.campaign, seat.device));
    if (!seat.certificate) return;
    this.reconnector = new Reconnector({
      certificate: seat.certificate,
      store: seat.wayBack,
      patience: 0,
      onWire: (wire) => this.comeBack(wire),
    });
    this.#callRelay(seat);
  }

  /** Takes a wire that opened by itself. A refusal becomes the notice. */
  comeBack(wire: Wire): void {
    this.attend(wire).catch(() => undefined);
  }

  /** Resolves once the GM's device has let this one in. */
  attend(wire: Wire): Promise<void> {
    this.#knocking?.close();
    const attempt = { page: this.#page, count: ++this.#attempts };
    return new Promise((resolve, reject) => {
      // A window is welcomed again whenever the GM's reloads.
      let finding: Promise<GuestSeat> | undefined;
      let seat: GuestSeat | undefined;
      let room: Room | undefined;
      let heard = false;
      const hear = async (message: Message): Promise<void> => {
        heard = true;
        if (message.type === 'welcome') {
          const fault = versionFault(message.format, 'The GM’s device');
          if (fault) throw new Refusal(fault);
          seat = await (finding ??= this.#storage.openSeat(message.campaign, message.name));
          room = await seat.room();
          link.send({
            type: 'hello',
            format: LINK_VERSION,
            device: seat.device,
            stamp: seat.stamp(),
            copy: seat.copy,
            display: seat.display,
            attempt,
          });
        } else if (message.type === 'admitted' && seat && room) {
          await this.#sit(link, seat, room, message);
          resolve();
        } else if (message.type === 'refused') {
          if (message.removed && seat) this.#forget(seat);
          throw new Refusal(message.reason);
        } else if (message.type === 'recover') {
          const found = await this.#storage.findCopy(message.tag);
          link.send({ type: 'recovered', found });
          if (found && !seat)
            reject(
              new Refusal(
                'This phone’s copy has gone to the GM’s new device. Pair again once the campaign is open there.',
              ),
            );
        } else if (seat && this.#seated?.link === link) {
          if (message.type === 'keep')
            seat.keepCopy(message.copy, (names) => link.send({ type: 'want-parts', names }));
          if (message.type === 'tile') seat.keepTile(message.key, message.data);
          if (message.type === 'patch') seat.keepPatch(message);
          if (message.type === 'pass') this.#takePass(seat, message.pass);
          this.reconnector?.hear(message);
        }
      };
      const link = new Link(wire, {
        stamp: () => seat?.stamp() ?? null,
        onChange: () => this.notify(),
        onGone: () => {
          // A device that speaks and does not welcome is being restored, and its GM may be away looking up the phrase.
          if (this.#seat?.window || (heard && !finding)) return;
          link.close();
          reject(new Refusal('The GM’s device stopped answering. Scan its code again.'));
        },
        onMessage: (message) =>
          void hear(message).catch((error: unknown) => {
            this.notice = error;
            // A window's wire stays open, so that the GM's window can welcome it again.
            if (seat?.window) link.stopSyncing();
            else link.close();
            reject(error);
          }),
      });
      this.#knocking = link;
      link.start();
      link.send({ type: 'knock', format: LINK_VERSION });
    });
  }

  askForImage(): void {
    this.#seated?.link.send({ type: 'want-image' });
  }

  askForPatches({ edition, hexes }: ShownArt): void {
    this.#seated?.link.send({ type: 'want-patches', edition, hexes });
  }

  close(): void {
    this.#knocking?.close();
    this.#leave();
  }

  async #sit(link: Link, seat: GuestSeat, room: Room, { stamp, pass }: MessageOf<'admitted'>): Promise<void> {
    if (seat !== this.#seat) this.resume(seat);
    const earlier = this.#seated;
    // This is how a device that has been replaced learns of it.
    if (earlier && earlier.stamp.epoch < stamp.epoch && earlier.stamp.device !== stamp.device)
      earlier.link.part({ type: 'superseded', stamp });
    else if (earlier?.link !== link) earlier?.link.close();
    if (this.#knocking === link) this.#knocking = null;
    const seated = { link, stamp, armed: false };
    this.#seated = seated;
    this.notice = null;
    seat.keepRemoved(false);
    this.#takePass(seat, pass);
    link.sync(room);
    await this.reconnector?.attach(link);
    seated.armed = true;
    this.notify();
  }

  #takePass(seat: GuestSeat, pass: Pass | null): void {
    if (equalityDeep(pass, seat.pass)) return;
    seat.keepPass(pass);
    this.#callRelay(seat);
  }

  #callRelay({ pass, certificate, window }: GuestSeat): void {
    this.#hangUp();
    if (!pass?.relay || window || !certificate) return;
    const { relay, key: secret } = pass;
    // Few tables use a relay, so a phone does not wait for its script.
    this.#caller = import('./relay/caller').then(
      ({ RelayCaller }) =>
        new RelayCaller({
          relay,
          secret,
          name: '',
          certificate,
          wanted: () => !this.#seated?.link.live,
          onWire: (wire) => this.comeBack(wire),
        }),
    );
  }

  #hangUp(): void {
    void this.#caller?.then((caller) => caller.close());
    this.#caller = null;
  }

  /** The GM removed this device, so nothing that it stored will open the table again. */
  #forget(seat: GuestSeat): void {
    seat.keepRemoved(true);
    this.#takePass(seat, null);
    void seat.wayBack.keep(null);
    this.#leave();
  }

  #leave(): void {
    for (const each of [this.#seated?.link, this.reconnector]) each?.close();
    this.#hangUp();
    this.#seated = this.reconnector = this.#seat = null;
  }
}
