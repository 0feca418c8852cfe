import { Herald } from '../campaign/herald';
import { FORMAT, Refusal } from '../campaign/record';
import type { Stamp } from '../campaign/stamp';
import { Link } from './link';
import type { Message } from './messages';
import type { Room } from './room';
import type { Wire } from './wire';

/** This device's place at one campaign's table. */
export interface Place {
  device: string;
  room: Room;
  stamp(): Stamp | null;
}

/** Opens this device's copy of the campaign that a GM's device has named. */
export type FindPlace = (campaign: string, name: string) => Promise<Place>;

/** A phone's end of its one link, to the GM. */
export class Guest extends Herald {
  /** Why the GM's device last turned this one away. */
  refusal: string | null = null;
  #link: Link | null = null;

  get linked(): boolean {
    return this.#link?.live ?? false;
  }

  /** Resolves once the GM's device has let this one in. */
  attend(wire: Wire, findPlace: FindPlace): Promise<void> {
    this.#link?.close();
    return new Promise((resolve, reject) => {
      // The welcome can come twice: once unasked, and once for the knock.
      let finding: Promise<Place> | undefined;
      let place: Place | undefined;
      const hear = async (message: Message): Promise<void> => {
        if (message.type === 'welcome') {
          if (message.format > FORMAT)
            throw new Refusal('The GM has a newer Hexfare. Update the app on this phone.');
          place = await (finding ??= findPlace(message.campaign, message.name));
          link.send({ type: 'hello', device: place.device, stamp: place.stamp() });
        }
        if (message.type === 'refused') throw new Refusal(message.reason);
        if (message.type === 'admitted' && place) {
          this.refusal = null;
          link.sync(place.room);
          resolve();
        }
      };
      const link = new Link(wire, {
        onChange: () => this.announce(),
        onMessage: (message) =>
          void hear(message).catch((error: Error) => {
            this.refusal = error.message;
            link.close();
            reject(error);
          }),
      });
      this.#link = link;
      link.start();
      link.send({ type: 'knock', format: FORMAT });
    });
  }

  close(): void {
    this.#link?.close();
  }
}
