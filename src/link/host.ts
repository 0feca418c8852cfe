import { Herald } from '../campaign/herald';
import { FORMAT, Refusal } from '../campaign/record';
import type { Referee } from '../campaign/referee';
import type { Stamp } from '../campaign/stamp';
import { admit, removeSeat } from '../campaign/upkeep';
import { Link } from './link';
import type { Room } from './room';
import { type Wire, windowWire } from './wire';

/** Long enough for a last word to leave before the connection closes. */
const FAREWELL_MS = 500;

/** The GM's end of every link: the table is a star around it. */
export class Host extends Herald {
  readonly #referee: Referee;
  readonly #room: Room;
  readonly #links = new Set<Link>();
  readonly #seated = new Map<string, Link>();

  constructor(referee: Referee, room: Room) {
    super();
    this.#referee = referee;
    this.#room = room;
    for (const seat of referee.game.record.seats) if (seat.window) this.#listenToWindow(seat.device);
  }

  isLinked(device: string): boolean {
    return this.#seated.get(device)?.live ?? false;
  }

  /** Takes a wire that the GM has just paired. Resolves with the device once it has a seat. */
  receive(wire: Wire): Promise<string> {
    return new Promise((resolve, reject) => {
      const welcome = (): void => {
        const { id, name } = this.#referee.game.record;
        link.send({ type: 'welcome', format: FORMAT, campaign: id, name });
      };
      const link = new Link(wire, {
        onChange: () => this.announce(),
        onMessage: (message) => {
          if (message.type === 'knock') {
            welcome();
            if (message.format > FORMAT)
              reject(new Refusal('That phone has a newer Hexfare. Update the app on this device.'));
          }
          if (message.type !== 'hello') return;
          this.#seat(link, message.device, message.stamp).then(() => resolve(message.device), reject);
        },
      });
      this.#links.add(link);
      link.start();
      welcome();
    });
  }

  async openWindowSeat(device: string): Promise<void> {
    await this.#referee.play(admit(device, true));
    this.#listenToWindow(device);
  }

  async remove(device: string): Promise<void> {
    const link = this.#seated.get(device);
    if (link) this.#dismiss(link, 'The GM removed this device from the table.');
    this.#seated.delete(device);
    await this.#referee.play(removeSeat(device));
  }

  close(): void {
    for (const link of this.#links) link.close();
  }

  #listenToWindow(device: string): void {
    // A refusal is shown in that window.
    this.receive(windowWire(this.#referee.game.record.id, device)).catch(() => undefined);
  }

  async #seat(link: Link, device: string, stamp: Stamp | null): Promise<void> {
    if (!this.#links.has(link)) return;
    try {
      if (!this.#referee.compareStamp(stamp)) {
        throw new Refusal(
          'This phone has seen later play than the GM’s device holds. The GM must choose to carry on, then pair again.',
        );
      }
      await this.#referee.play(admit(device, false));
    } catch (error) {
      this.#dismiss(link, (error as Error).message);
      throw error;
    }
    const earlier = this.#seated.get(device);
    if (earlier && earlier !== link) {
      this.#links.delete(earlier);
      earlier.close();
    }
    this.#seated.set(device, link);
    link.send({ type: 'admitted' });
    link.sync(this.#room);
  }

  #dismiss(link: Link, reason: string): void {
    this.#links.delete(link);
    link.stopSyncing();
    link.send({ type: 'refused', reason });
    setTimeout(() => link.close(), FAREWELL_MS);
  }
}
