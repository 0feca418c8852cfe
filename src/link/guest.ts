import { equalityDeep } from 'lib0/function';
import { uint32 } from 'lib0/random';
import type { SealedCopy } from '../campaign/backup/backup';
import { Herald } from '../campaign/herald';
import { LINK_VERSION } from '../campaign/record/format';
import { Refusal } from '../engine/refusal';
import type { Stamp } from '../campaign/record/stamp';
import { Link } from './link';
import type { Message, MessageOf, Pass } from './messages';
import type { RelayCaller } from './relay-caller';
import type { WayBackStore } from './returner';
import type { Room } from './room';
import { Tether } from './tether';
import { versionFault } from './versions';
import { type Wire, windowWire } from './wire';

/** This device's place at one campaign's table. */
export interface Place {
  campaign: string;
  device: string;
  /** A second window on the GM's own device. */
  window: boolean;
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
  keepCopy(copy: SealedCopy): void;
  keepTile(key: string, data: string): void;
}

export interface Lodging {
  /** Opens this device's place in the campaign that a GM's device has named. */
  findPlace(campaign: string, name: string): Promise<Place>;
  findCopy(tag: string): Promise<MessageOf<'recovered'>['found']>;
}

/** A phone's end of its one link, to the GM. */
export class Guest extends Herald {
  /** Why the last link that opened did not seat this device. */
  notice: unknown = null;
  tether: Tether | null = null;

  readonly #lodging: Lodging;
  readonly #page = uint32();
  #attempts = 0;
  #place: Place | null = null;
  #seated: { link: Link; stamp: Stamp; armed: boolean } | null = null;
  /** The old link is kept until this one is admitted. */
  #knocking: Link | null = null;
  #caller: Promise<RelayCaller> | null = null;

  constructor(lodging: Lodging) {
    super();
    this.#lodging = lodging;
  }

  /** Said only once either device could reload and come back, though play flows a moment sooner. */
  get linked(): boolean {
    return !!this.#seated?.armed && this.#seated.link.live;
  }

  /** Starts trying every way back to the GM that the place has stored. */
  resume(place: Place): void {
    this.#leave();
    this.#place = place;
    if (place.window) return this.comeBack(windowWire(place.campaign, place.device));
    if (!place.certificate) return;
    this.tether = new Tether({
      certificate: place.certificate,
      store: place.wayBack,
      patience: 0,
      onWire: (wire) => this.comeBack(wire),
    });
    this.#callRelay(place);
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
      let finding: Promise<Place> | undefined;
      let place: Place | undefined;
      let room: Room | undefined;
      let heard = false;
      const hear = async (message: Message): Promise<void> => {
        heard = true;
        if (message.type === 'welcome') {
          const fault = versionFault(message.format, 'The GM’s device');
          if (fault) throw new Refusal(fault);
          place = await (finding ??= this.#lodging.findPlace(message.campaign, message.name));
          room = await place.room();
          link.send({
            type: 'hello',
            format: LINK_VERSION,
            device: place.device,
            stamp: place.stamp(),
            copy: place.copy,
            attempt,
          });
        } else if (message.type === 'admitted' && place && room) {
          await this.#sit(link, place, room, message);
          resolve();
        } else if (message.type === 'refused') {
          if (message.removed && place) this.#forget(place);
          throw new Refusal(message.reason);
        } else if (message.type === 'recover') {
          const found = await this.#lodging.findCopy(message.tag);
          link.send({ type: 'recovered', found });
          if (found && !place)
            reject(
              new Refusal(
                'This phone’s copy has gone to the GM’s new device. Pair again once the campaign is open there.',
              ),
            );
        } else if (place && this.#seated?.link === link) {
          if (message.type === 'keep') place.keepCopy(message.copy);
          if (message.type === 'tile') place.keepTile(message.key, message.data);
          if (message.type === 'pass') this.#takePass(place, message.pass);
          this.tether?.hear(message);
        }
      };
      const link = new Link(wire, {
        stamp: () => place?.stamp() ?? null,
        onChange: () => this.announce(),
        onGone: () => {
          // A device that speaks and does not welcome is being restored, and its GM may be away looking up the phrase.
          if (this.#place?.window || (heard && !finding)) return;
          link.close();
          reject(new Refusal('The GM’s device stopped answering. Scan its code again.'));
        },
        onMessage: (message) =>
          void hear(message).catch((error: unknown) => {
            this.notice = error;
            // A window's wire stays open, so that the GM's window can welcome it again.
            if (place?.window) link.stopSyncing();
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

  close(): void {
    this.#knocking?.close();
    this.#leave();
  }

  async #sit(link: Link, place: Place, room: Room, { stamp, pass }: MessageOf<'admitted'>): Promise<void> {
    if (place !== this.#place) this.resume(place);
    const earlier = this.#seated;
    // This is how a device that has been replaced learns of it.
    if (earlier && earlier.stamp.epoch < stamp.epoch && earlier.stamp.device !== stamp.device)
      earlier.link.part({ type: 'superseded', stamp });
    else if (earlier?.link !== link) earlier?.link.close();
    if (this.#knocking === link) this.#knocking = null;
    const seated = { link, stamp, armed: false };
    this.#seated = seated;
    this.notice = null;
    place.keepRemoved(false);
    this.#takePass(place, pass);
    link.sync(room);
    await this.tether?.attach(link);
    seated.armed = true;
    this.announce();
  }

  #takePass(place: Place, pass: Pass | null): void {
    if (equalityDeep(pass, place.pass)) return;
    place.keepPass(pass);
    this.#callRelay(place);
  }

  #callRelay({ pass, certificate, window }: Place): void {
    this.#hangUp();
    if (!pass?.relay || window || !certificate) return;
    const { relay, key: secret } = pass;
    // Few tables use a relay, so a phone does not wait for its script.
    this.#caller = import('./relay-caller').then(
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
  #forget(place: Place): void {
    place.keepRemoved(true);
    this.#takePass(place, null);
    void place.wayBack.keep(null);
    this.#leave();
  }

  #leave(): void {
    for (const each of [this.#seated?.link, this.tether]) each?.close();
    this.#hangUp();
    this.#seated = this.tether = this.#place = null;
  }
}
