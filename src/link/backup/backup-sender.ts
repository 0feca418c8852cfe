import { uuidv4 } from 'lib0/random';
import { keyFromPhrase } from '../../campaign/backup/phrase';
import { type CopyWith, type SealedCopy, Sealer } from '../../campaign/backup/sealed-copy';
import type { GmRecord } from '../../campaign/record/record';
import type { Stamp } from '../../campaign/record/stamp';
import type { Link } from '../link';

/** After camp, or a phone's arrival: lets the news reach every screen before the work of sealing begins. */
export const SOON_MS = 1500;
/** Any other change has settled once the record has been left alone for so long. */
const SETTLED_MS = 3000;
/** Copies between camps are spaced out to this rate, so that a large campaign's do not hold up the dice. */
const BYTES_PER_MS = 100;

/** How the labels of one writer's copies begin. The rest is a count of copies, which their arrival tells anyway. */
export function labelPrefix({ epoch, device }: Stamp): string {
  return `${epoch}/${device}/`;
}

/** Leaves a sealed copy of the GM record on each linked phone, after every change that has settled. */
export class BackupSender {
  readonly #held = new WeakMap<Link, string | null>();
  readonly #sentTo = new WeakSet<Link>();
  readonly #page = uuidv4();
  #count = 0;
  #sealer: Promise<Sealer> | undefined;
  #record: GmRecord | undefined;
  #links: Link[] = [];
  #latest: { record: GmRecord; label: string; copyWith: Promise<CopyWith> } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The timer is one that further changes do not put off. */
  #soon = false;
  #restUntil = 0;

  /** Records the label of the copy that a phone arrived with. */
  arrived(link: Link, label: string | null): void {
    this.#held.set(link, label);
  }

  /** To be told whenever the record or the links change. */
  follow(record: GmRecord, links: Link[]): void {
    const [before, live] = [this.#record, links.filter((link) => link.live)];
    const soon = record.turn.id !== before?.turn.id || live.some((link) => !this.#links.includes(link));
    [this.#record, this.#links] = [record, live];
    if (this.#soon || (!soon && record === before)) return;
    clearTimeout(this.#timer);
    this.#soon = soon;
    const wait = soon ? SOON_MS : Math.max(SETTLED_MS, this.#restUntil - Date.now());
    this.#timer = setTimeout(() => void this.#send(), wait);
  }

  /** Answers a phone that cannot store a copy for lack of some of its parts. */
  async sendParts(link: Link, names: string[]): Promise<void> {
    // Only a link that has been sent a copy, so never a display's.
    if (!this.#latest || !this.#sentTo.has(link)) return;
    const latest = this.#latest;
    const copy = await (await latest.copyWith)(names);
    // An earlier copy must not arrive after a later one. The phone asks again when that comes.
    if (latest === this.#latest) this.#deliver(link, copy);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  async #send(): Promise<void> {
    this.#soon = false;
    const record = this.#record;
    if (!record || this.#links.length === 0) return;
    if (this.#latest?.record !== record) {
      const label = `${labelPrefix(record.table.stamp)}${this.#page}/${++this.#count}`;
      this.#sealer ??= keyFromPhrase(record.table.phrase).then((key) => new Sealer(key));
      this.#latest = { record, label, copyWith: this.#sealer.then((sealer) => sealer.seal(record, label)) };
    }
    const latest = this.#latest;
    const copy = await (await latest.copyWith)([]);
    if (latest !== this.#latest) return;
    const lacking = this.#links.filter((link) => link.syncing && this.#held.get(link) !== latest.label);
    for (const link of lacking) this.#deliver(link, copy);
  }

  #deliver(link: Link, copy: SealedCopy): void {
    this.#held.set(link, copy.turn);
    this.#sentTo.add(link);
    link.send({ type: 'keep', copy });
    const bytes = Object.values(copy.parts).reduce((sum, part) => sum + part.length, copy.sealed.length);
    this.#restUntil = Math.max(this.#restUntil, Date.now() + (this.#links.length * bytes) / BYTES_PER_MS);
  }
}
